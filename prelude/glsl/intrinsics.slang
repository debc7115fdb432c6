// What the checker builds GLSL's own constructs from.

/// The variable of a `buffer` block.
[__buffer(Storage, L)]
struct __StorageBlock<T, L : IBufferDataLayout> { T __target; }

/// A descriptor of an array that is declared with `layout(descriptor_heap)`.
T __heapElement<T, A, I>(__constref A heap, I index);

/// Whether all the scalars of two values are equal.
bool __equal<T>(T a, T b);

/// The identity matrix with a scalar on its diagonal, or with a matrix in its upper left.
T __matrixFrom<T, U>(U value);
