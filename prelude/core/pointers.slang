// Pointers. The checker provides their operators and conversions.

enum Access { ReadWrite, Read, Immutable }
enum AddressSpace { Device = 1, UserPointer = 1, Function = 2, GroupShared = 3 }

struct Ptr<T, let access : Access = Access.ReadWrite, let space : AddressSpace = AddressSpace.Device, L : IBufferDataLayout = DefaultDataLayout> {}

typealias LayoutPtr<T, L : IBufferDataLayout> = Ptr<T, Access.ReadWrite, AddressSpace.Device, L>;
typealias ImmutablePtr<T, let space : AddressSpace = AddressSpace.Device> = Ptr<T, Access.Immutable, space>;

/// An access that may assume more alignment than its type has.
T loadAligned<let alignment : int, T, let access : Access, let space : AddressSpace, L : IBufferDataLayout>(Ptr<T, access, space, L> pointer)
{
    return __loadWith<T>(pointer, alignment);
}

void storeAligned<let alignment : int, T, let space : AddressSpace, L : IBufferDataLayout>(Ptr<T, Access.ReadWrite, space, L> pointer, T value)
{
    __storeWith(pointer, value, alignment);
}

/// An access that other invocations within `scope` take part in without a barrier. It needs Vulkan's memory model.
T loadCoherent<let alignment : int, let scope : MemoryScope, T, let access : Access, let space : AddressSpace, L : IBufferDataLayout>(Ptr<T, access, space, L> pointer)
{
    return __loadWith<T>(pointer, alignment, scope);
}

void storeCoherent<let alignment : int, let scope : MemoryScope, T, let space : AddressSpace, L : IBufferDataLayout>(Ptr<T, Access.ReadWrite, space, L> pointer, T value)
{
    __storeWith(pointer, value, alignment, scope);
}

T __loadWith<T, P, each S>(P pointer, constexpr int alignment, expand each S scope);
void __storeWith<P, T, each S>(P pointer, T value, constexpr int alignment, expand each S scope);

/// A read-only pointer with a known alignment.
struct ConstBufferPointer<T, let alignment : int = 16>
{
    T* __pointer;

    __init(T* pointer) { __pointer = pointer; }
    __init(uint64_t address) { __pointer = (T*)address; }
    static This fromUInt(uint64_t address) { return This(address); }
    uint64_t toUInt() { return uint64_t(__pointer); }
    bool isValid() { return __pointer != nullptr; }
    T get() { return loadAligned<alignment>(__pointer); }
    __subscript(int index) -> T { get { return __pointer[index]; } }
}

namespace vk
{
struct BufferPointer<T, let alignment : int = 0>
{
    T* __pointer;

    __init(T* pointer) { __pointer = pointer; }
    __init(uint64_t address) { __pointer = (T*)address; }
    Ptr<T> Get() { return __pointer; }
}

T RawBufferLoad<T = uint>(uint64_t address, uint alignment = 4) { return *(T*)address; }
void RawBufferStore<T>(uint64_t address, T value, uint alignment = 4) { *(T*)address = value; }
}
