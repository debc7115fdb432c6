// The kinds of memory that cooperative types are loaded from and stored to.

enum MemoryScope : uint { CrossDevice, Device, Workgroup, Subgroup, Invocation, QueueFamily, ShaderCall }

/// A buffer, a pointer, or an array in groupshared memory or in a buffer.
interface __IMemory {}
interface __IWritableMemory : __IMemory {}
interface __IElementMemory<Element> : __IMemory {}

extension<T, let N : int> T[N] : __IElementMemory<T>, __IWritableMemory {}

extension<T, let access : Access, let space : AddressSpace, L : IBufferDataLayout> Ptr<T, access, space, L> : __IElementMemory<T> {}
extension<T, let space : AddressSpace, L : IBufferDataLayout> Ptr<T, Access.ReadWrite, space, L> : __IWritableMemory {}
