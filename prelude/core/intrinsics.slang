// Functions that the compiler implements, in source/lower/intrinsics.cpp.

void static_assert(constexpr bool condition, String message);

/// A hash of a string that is known at compile time.
int getStringHash(String text);

/// The value with the same bytes. The sizes must be equal.
T bit_cast<T, U>(U value);
/// The value with the same first bytes, and zeros for any that are missing.
T reinterpret<T, U>(U value);

bool any<T : __Values>(T value);
bool all<T : __Values>(T value);

/// Marks an index into an array of resources that differs between invocations.
T NonUniformResourceIndex<T>(T index);
int3 WorkgroupSize();
/// Whether the entry point has one of a set of stages. The cases of `__stage_switch` call it.
bool __isStage(int stages);

// The built-in operators, conversion and splat, for any shape that SPIR-V has, cooperative types included.
T __add<T>(T a, T b);
T __subtract<T>(T a, T b);
T __multiply<T>(T a, T b);
T __divide<T>(T a, T b);
T __remainder<T>(T a, T b);
T __negate<T>(T value);
T __select<C, T>(C condition, T first, T second);
T __convert<T, U>(U value);
T __splat<T, E>(E element);
T __undefined<T>();

/// The array in a buffer, an array itself, or the array that starts at a pointer. A byte-address buffer is seen as
/// an array of `T`; any other memory keeps its own element type, so only addresses in the result are meaningful.
T[] __elementsOf<T, M>(__constref M memory);
T __loadBytes<T, B>(B buffer, uint offset);
void __storeBytes<T, B>(B buffer, uint offset, T value);
/// Of the array in a buffer.
uint __lengthOf<B>(B buffer);
uint __strideOf<B>(B buffer);
