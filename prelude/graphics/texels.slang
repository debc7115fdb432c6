// Reading and writing single texels, and asking for sizes.

/// The last component of a location is the level.
extension<T : ITexelElement, S : __IMipShape, let A : int, let D : int, let C : int> _Texture<T, S, A, 0, 0, 0, D, C, 0>
{
    T Load(vector<int, S.dimensions + A + 1> location, __Offset offset = 0)
    {
        return __fetch<T>(__With.Lod | __With.Offset, this, location, location[S.dimensions + A], offset);
    }

    T Load(vector<int, S.dimensions + A + 1> location, __Offset offset, out uint status)
    {
        return __fetch<__Sparse<T>>(__With.Lod | __With.Offset, this, location, location[S.dimensions + A], offset).giveStatus(status);
    }
}

extension<T : ITexelElement, let C : int> _Texture<T, __ShapeBuffer, 0, 0, 0, 0, 0, C, 0>
{
    T Load(int index) { return __fetch<T>(__With.Nothing, this, index); }
    T Load(int index, out uint status) { return __fetch<__Sparse<T>>(__With.Nothing, this, index).giveStatus(status); }
}

extension<T : ITexelElement, S : __ITextureShape, let A : int, let D : int, let C : int> _Texture<T, S, A, 0, 0, 0, D, C, 0>
{
    __subscript(__Index<uint, S, A> index) -> T { get { return __fetch<T>(__With.Lod, this, index, 0); } }
}

extension<T : ITexelElement, let A : int, let N : int, let D : int, let C : int> _Texture<T, __Shape2D, A, 1, N, 0, D, C, 0>
{
    T Load(vector<int, 2 + A> location, int sample, int2 offset = 0) { return __fetch<T>(__With.Offset | __With.Sample, this, location, offset, sample); }
    T Load(vector<int, 3 + A> location) { return __fetch<T>(__With.Sample, this, location, location[2 + A]); }
    T Load(vector<int, 2 + A> location, int sample, int2 offset, out uint status)
    {
        return __fetch<__Sparse<T>>(__With.Offset | __With.Sample, this, location, offset, sample).giveStatus(status);
    }

    __subscript(vector<uint, 2 + A> index, int sample = 0) -> T { get { return __fetch<T>(__With.Sample, this, index, sample); } }
}

extension<T : ITexelElement, S : __ITextureShape, let A : int, let F : int> _Texture<T, S, A, 0, 0, 1, 0, 0, F>
{
    T Load(__Index<int, S, A> index) { return __fetch<T>(__With.Nothing, this, index); }
    T Load(__Index<int, S, A> index, out uint status) { return __fetch<__Sparse<T>>(__With.Nothing, this, index).giveStatus(status); }
    void Store(__Index<uint, S, A> index, T value) { __write(__With.Nothing, this, index, value); }
    __subscript(__Index<uint, S, A> index) -> T
    {
        get { return __fetch<T>(__With.Nothing, this, index); }
        [nonmutating] set { __write(__With.Nothing, this, index, newValue); }
    }
}

extension<T : ITexelElement, let A : int, let N : int, let F : int> _Texture<T, __Shape2D, A, 1, N, 1, 0, 0, F>
{
    T Load(vector<int, 2 + A> index, int sample) { return __fetch<T>(__With.Sample, this, index, sample); }
    T Load(vector<int, 2 + A> index, int sample, out uint status) { return __fetch<__Sparse<T>>(__With.Sample, this, index, sample).giveStatus(status); }
    __subscript(vector<uint, 2 + A> index, int sample) -> T
    {
        get { return __fetch<T>(__With.Sample, this, index, sample); }
        [nonmutating] set { __write(__With.Sample, this, index, newValue, sample); }
    }
}

extension<T : ITexelElement, S : __ITextureShape, let A : int, let F : int> _Texture<T, S, A, 0, 0, 2, 0, 0, F>
{
    void Store(__Index<uint, S, A> index, T value) { __write(__With.Nothing, this, index, value); }
}

extension<T : ITexelElement, S : __ITextureShape, let A : int, let F : int> _Texture<T, S, A, 0, 0, 3, 0, 0, F>
{
    void Store(__Index<uint, S, A> index, T value) { __write(__With.Nothing, this, index, value); }
    T Load(__Index<int, S, A> index) { return __fetch<T>(__With.Nothing, this, index); }
    __subscript(__Index<uint, S, A> index) -> T
    {
        get { return __fetch<T>(__With.Nothing, this, index); }
        [nonmutating] set { __write(__With.Nothing, this, index, newValue); }
    }
}

extension<S : __ITextureShape, let A : int, let F : int> _Texture<float, S, A, 0, 0, 1, 0, 0, F>
{
    float InterlockedAddF32(__Index<uint, S, A> index, float value) { return __atomicAdd(*__texelPointer<float>(this, index), value); }
    void InterlockedAddF32(__Index<uint, S, A> index, float value, out float original) { original = InterlockedAddF32(index, value); }
}

extension<T : ITexelElement> SubpassInput<T>
{
    [__stages(fragment)] T SubpassLoad() { return __fetch<T>(__With.Nothing, this, int2(0)); }
}

extension<T : ITexelElement> SubpassInputMS<T>
{
    [__stages(fragment)] T SubpassLoad(int sample) { return __fetch<T>(__With.Sample, this, int2(0), sample); }
}

/// Sizes are the width, then any height, then any depth or count of layers.
extension<T : ITexelElement, S : __ITextureShape, let A : int, let W : int, let D : int, let C : int, let F : int> _Texture<T, S, A, 0, 0, W, D, C, F>
{
    void GetDimensions(out uint x) where __Size == uint1 { x = __size()[0]; }
    void GetDimensions(out uint x, out uint y) where __Size == uint2 { __split(__size(), x, y); }
    void GetDimensions(out uint x, out uint y, out uint z) where __Size == uint3 { __split(__size(), x, y, z); }
    void GetDimensions(uint level, out uint x, out uint levels) where __Size == uint1 { __split(uint2(__size(level)[0], __levelCount()), x, levels); }

    void GetDimensions(uint level, out uint x, out uint y, out uint levels) where __Size == uint2
    {
        __split(__size(level), x, y);
        levels = __levelCount();
    }

    void GetDimensions(uint level, out uint x, out uint y, out uint z, out uint levels) where __Size == uint3
    {
        __split(__size(level), x, y, z);
        levels = __levelCount();
    }
}

extension<T : ITexelElement, let A : int, let N : int, let W : int, let D : int, let C : int, let F : int> _Texture<T, __Shape2D, A, 1, N, W, D, C, F>
{
    void GetDimensions(out uint x, out uint y, out uint samples) where __Size == uint2
    {
        __split(__size(), x, y);
        samples = __sampleCount();
    }

    void GetDimensions(out uint x, out uint y, out uint layers, out uint samples) where __Size == uint3
    {
        __split(__size(), x, y, layers);
        samples = __sampleCount();
    }
}

void __split<let N : int>(vector<uint, N> size, out uint x, out uint y)
{
    x = size[0];
    y = size[1];
}

void __split<let N : int>(vector<uint, N> size, out uint x, out uint y, out uint z)
{
    __split(size, x, y);
    z = size[2];
}

/// `texture.mips[level][index]` and `texture.sample[sample][index]`.
struct __Slices<Texture, T, I, let with : __With>
{
    Texture texture;

    __subscript(int slice) -> __Slice<Texture, T, I, with> { get { return { texture, slice }; } }
}

struct __Slice<Texture, T, I, let with : __With>
{
    Texture texture;
    int slice;

    __subscript(I index) -> T { get { return __fetch<T>(with, texture, index, slice); } }
}

extension<T : ITexelElement, S : __IMipShape, let A : int, let D : int, let C : int> _Texture<T, S, A, 0, 0, 0, D, C, 0>
{
    property mips : __Slices<This, T, __Index<uint, S, A>, __With.Lod> { get { return { this }; } }
}

extension<T : ITexelElement, let A : int, let N : int, let D : int, let C : int> _Texture<T, __Shape2D, A, 1, N, 0, D, C, 0>
{
    property sample : __Slices<This, T, vector<uint, 2 + A>, __With.Sample> { get { return { this }; } }
}
