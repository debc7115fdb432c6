// Pointers. The checker provides their operators and conversions.

enum Access { ReadWrite, Read, Immutable }
enum AddressSpace { Device = 1, UserPointer = 1, Function = 2, GroupShared = 3 }

struct Ptr<T, let access : Access = Access.ReadWrite, let space : AddressSpace = AddressSpace.Device, L : IBufferDataLayout = DefaultDataLayout> {}

typealias LayoutPtr<T, L : IBufferDataLayout> = Ptr<T, Access.ReadWrite, AddressSpace.Device, L>;
typealias ImmutablePtr<T, let space : AddressSpace = AddressSpace.Device> = Ptr<T, Access.Immutable, space>;
