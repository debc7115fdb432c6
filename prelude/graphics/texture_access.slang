// The image instructions, on which the texture functions of both languages are built. source/lower/images.cpp
// implements them.

/// The optional operands that a call passes, in this order, and what else it asks for. `Automatic` takes level 0
/// where there are no derivatives.
enum __With { Nothing, Bias = 0x1, Lod = 0x2, Grad = 0x4, Offset = 0x10, Offsets = 0x20, Sample = 0x40, MinLod = 0x80, Compare = 0x100, Project = 0x200, Automatic = 0x400 }

// The operands are the texture, a sampler if it needs one, the coordinate, which may have components to spare, then
// the reference of a comparison, the component to gather or the texel to write, then those that `with` names. The
// result is a texel of any size, or a `__Sparse` one.
R __sample<R, each O>(constexpr __With with, expand each O operands);
R __gather<R, each O>(constexpr __With with, expand each O operands);
R __fetch<R, each O>(constexpr __With with, expand each O operands);
void __write<each O>(constexpr __With with, expand each O operands);
/// For atomics. The operands are an image, a coordinate, and perhaps a sample.
Ptr<E, Access.ReadWrite, AddressSpace.Function> __texelPointer<E, each O>(expand each O operands);
R __withSampler<R, T, S>(T texture, S sampler);

struct __Sparse<T>
{
    uint status;
    T texel;

    T giveStatus(out uint given)
    {
        given = status;
        return texel;
    }

    int giveTexel(out T given)
    {
        given = texel;
        return int(status);
    }
}

bool CheckAccessFullyMapped(uint status) { return spirv_asm { result : $$bool = OpImageSparseTexelsResident $status }; }

extension<T : ITexelElement, S : __ITextureShape, let A : int, let M : int, let N : int, let W : int, let D : int, let C : int, let F : int>
    _Texture<T, S, A, M, N, W, D, C, F>
{
    bool __hasLevels() { return W == 0 && M == 0 && S is __ISampledShape; }
    uint __levelCount() { return __hasLevels() ? spirv_asm { result : $$uint = OpImageQueryLevels __image(this) } : 1; }
    uint __sampleCount() { return spirv_asm { result : $$uint = OpImageQuerySamples __image(this) }; }
    __Size __size(int level = 0)
    {
        return __hasLevels() ? spirv_asm { result : $$__Size = OpImageQuerySizeLod __image(this) $level }
            : spirv_asm { result : $$__Size = OpImageQuerySize __image(this) };
    }
}

/// The level of detail that sampling would use, with and without clamping.
float2 __queryLevel<T, P>(T texture, P location) { return spirv_asm { result : $$float2 = OpImageQueryLod $texture $location }; }
