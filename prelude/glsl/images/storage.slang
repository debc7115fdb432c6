// Storage images. Each function has a second form, for a multisampled image, which also takes a sample.

__Rgba<T> imageLoad<T : ITexelElement, S : __ITextureShape, let A : int>(__Image<T, S, A> image, __Index<int, S, A> p) { return __fetch<__Rgba<T>>(__With.Nothing, image, p); }
void imageStore<T : ITexelElement, S : __ITextureShape, let A : int>(__Image<T, S, A> image, __Index<int, S, A> p, __Rgba<T> texel) { __write(__With.Nothing, image, p, texel); }
[__requires(GL_ARB_sparse_texture2)]
int sparseImageLoadARB<T : ITexelElement, S : __ITextureShape, let A : int>(__Image<T, S, A> image, __Index<int, S, A> p, out __Rgba<T> texel)
{ return __fetch<__Sparse<__Rgba<T>>>(__With.Nothing, image, p).giveTexel(texel); }

__Rgba<T> imageLoad<T : ITexelElement, let A : int>(__Image<T, __Shape2D, A, 1> image, vector<int, 2 + A> p, int sample) { return __fetch<__Rgba<T>>(__With.Sample, image, p, sample); }
void imageStore<T : ITexelElement, let A : int>(__Image<T, __Shape2D, A, 1> image, vector<int, 2 + A> p, int sample, __Rgba<T> texel) { __write(__With.Sample, image, p, texel, sample); }
[__requires(GL_ARB_sparse_texture2)]
int sparseImageLoadARB<T : ITexelElement, let A : int>(__Image<T, __Shape2D, A, 1> image, vector<int, 2 + A> p, int sample, out __Rgba<T> texel)
{ return __fetch<__Sparse<__Rgba<T>>>(__With.Sample, image, p, sample).giveTexel(texel); }

vector<int, S.planeDimensions + A> imageSize<T : ITexelElement, S : __ITextureShape, let A : int, let M : int>(__Image<T, S, A, M> image)
{ return vector<int, S.planeDimensions + A>(image.__size()); }
int imageSamples<T : ITexelElement, let A : int>(__Image<T, __Shape2D, A, 1> image) { return int(image.__sampleCount()); }

__elementOf(T) imageAtomicAdd<T : ITexelElement, S : __ITextureShape, let A : int>(__Image<T, S, A> image, __Index<int, S, A> p, __elementOf(T) value)
{ return __atomicAdd(*__texelPointer<__elementOf(T)>(image, p), value); }
[__requires(GL_KHR_memory_scope_semantics)]
__elementOf(T) imageAtomicAdd<T : ITexelElement, S : __ITextureShape, let A : int>(__Image<T, S, A> image, __Index<int, S, A> p, __elementOf(T) value, constexpr int scope, constexpr int storage, constexpr int semantics)
{ return __atomicAdd(*__texelPointer<__elementOf(T)>(image, p), value, scope, storage | semantics); }
__elementOf(T) imageAtomicAdd<T : ITexelElement, let A : int>(__Image<T, __Shape2D, A, 1> image, vector<int, 2 + A> p, int sample, __elementOf(T) value)
{ return __atomicAdd(*__texelPointer<__elementOf(T)>(image, p, sample), value); }
[__requires(GL_KHR_memory_scope_semantics)]
__elementOf(T) imageAtomicAdd<T : ITexelElement, let A : int>(__Image<T, __Shape2D, A, 1> image, vector<int, 2 + A> p, int sample, __elementOf(T) value, constexpr int scope, constexpr int storage, constexpr int semantics)
{ return __atomicAdd(*__texelPointer<__elementOf(T)>(image, p, sample), value, scope, storage | semantics); }

__elementOf(T) imageAtomicMin<T : ITexelElement, S : __ITextureShape, let A : int>(__Image<T, S, A> image, __Index<int, S, A> p, __elementOf(T) value)
{ return __atomicMin(*__texelPointer<__elementOf(T)>(image, p), value); }
[__requires(GL_KHR_memory_scope_semantics)]
__elementOf(T) imageAtomicMin<T : ITexelElement, S : __ITextureShape, let A : int>(__Image<T, S, A> image, __Index<int, S, A> p, __elementOf(T) value, constexpr int scope, constexpr int storage, constexpr int semantics)
{ return __atomicMin(*__texelPointer<__elementOf(T)>(image, p), value, scope, storage | semantics); }
__elementOf(T) imageAtomicMin<T : ITexelElement, let A : int>(__Image<T, __Shape2D, A, 1> image, vector<int, 2 + A> p, int sample, __elementOf(T) value)
{ return __atomicMin(*__texelPointer<__elementOf(T)>(image, p, sample), value); }
[__requires(GL_KHR_memory_scope_semantics)]
__elementOf(T) imageAtomicMin<T : ITexelElement, let A : int>(__Image<T, __Shape2D, A, 1> image, vector<int, 2 + A> p, int sample, __elementOf(T) value, constexpr int scope, constexpr int storage, constexpr int semantics)
{ return __atomicMin(*__texelPointer<__elementOf(T)>(image, p, sample), value, scope, storage | semantics); }

__elementOf(T) imageAtomicMax<T : ITexelElement, S : __ITextureShape, let A : int>(__Image<T, S, A> image, __Index<int, S, A> p, __elementOf(T) value)
{ return __atomicMax(*__texelPointer<__elementOf(T)>(image, p), value); }
[__requires(GL_KHR_memory_scope_semantics)]
__elementOf(T) imageAtomicMax<T : ITexelElement, S : __ITextureShape, let A : int>(__Image<T, S, A> image, __Index<int, S, A> p, __elementOf(T) value, constexpr int scope, constexpr int storage, constexpr int semantics)
{ return __atomicMax(*__texelPointer<__elementOf(T)>(image, p), value, scope, storage | semantics); }
__elementOf(T) imageAtomicMax<T : ITexelElement, let A : int>(__Image<T, __Shape2D, A, 1> image, vector<int, 2 + A> p, int sample, __elementOf(T) value)
{ return __atomicMax(*__texelPointer<__elementOf(T)>(image, p, sample), value); }
[__requires(GL_KHR_memory_scope_semantics)]
__elementOf(T) imageAtomicMax<T : ITexelElement, let A : int>(__Image<T, __Shape2D, A, 1> image, vector<int, 2 + A> p, int sample, __elementOf(T) value, constexpr int scope, constexpr int storage, constexpr int semantics)
{ return __atomicMax(*__texelPointer<__elementOf(T)>(image, p, sample), value, scope, storage | semantics); }

__elementOf(T) imageAtomicAnd<T : ITexelElement, S : __ITextureShape, let A : int>(__Image<T, S, A> image, __Index<int, S, A> p, __elementOf(T) value) where T : __Integers
{ return __atomicAnd(*__texelPointer<__elementOf(T)>(image, p), value); }
[__requires(GL_KHR_memory_scope_semantics)]
__elementOf(T) imageAtomicAnd<T : ITexelElement, S : __ITextureShape, let A : int>(__Image<T, S, A> image, __Index<int, S, A> p, __elementOf(T) value, constexpr int scope, constexpr int storage, constexpr int semantics) where T : __Integers
{ return __atomicAnd(*__texelPointer<__elementOf(T)>(image, p), value, scope, storage | semantics); }
__elementOf(T) imageAtomicAnd<T : ITexelElement, let A : int>(__Image<T, __Shape2D, A, 1> image, vector<int, 2 + A> p, int sample, __elementOf(T) value) where T : __Integers
{ return __atomicAnd(*__texelPointer<__elementOf(T)>(image, p, sample), value); }
[__requires(GL_KHR_memory_scope_semantics)]
__elementOf(T) imageAtomicAnd<T : ITexelElement, let A : int>(__Image<T, __Shape2D, A, 1> image, vector<int, 2 + A> p, int sample, __elementOf(T) value, constexpr int scope, constexpr int storage, constexpr int semantics) where T : __Integers
{ return __atomicAnd(*__texelPointer<__elementOf(T)>(image, p, sample), value, scope, storage | semantics); }

__elementOf(T) imageAtomicOr<T : ITexelElement, S : __ITextureShape, let A : int>(__Image<T, S, A> image, __Index<int, S, A> p, __elementOf(T) value) where T : __Integers
{ return __atomicOr(*__texelPointer<__elementOf(T)>(image, p), value); }
[__requires(GL_KHR_memory_scope_semantics)]
__elementOf(T) imageAtomicOr<T : ITexelElement, S : __ITextureShape, let A : int>(__Image<T, S, A> image, __Index<int, S, A> p, __elementOf(T) value, constexpr int scope, constexpr int storage, constexpr int semantics) where T : __Integers
{ return __atomicOr(*__texelPointer<__elementOf(T)>(image, p), value, scope, storage | semantics); }
__elementOf(T) imageAtomicOr<T : ITexelElement, let A : int>(__Image<T, __Shape2D, A, 1> image, vector<int, 2 + A> p, int sample, __elementOf(T) value) where T : __Integers
{ return __atomicOr(*__texelPointer<__elementOf(T)>(image, p, sample), value); }
[__requires(GL_KHR_memory_scope_semantics)]
__elementOf(T) imageAtomicOr<T : ITexelElement, let A : int>(__Image<T, __Shape2D, A, 1> image, vector<int, 2 + A> p, int sample, __elementOf(T) value, constexpr int scope, constexpr int storage, constexpr int semantics) where T : __Integers
{ return __atomicOr(*__texelPointer<__elementOf(T)>(image, p, sample), value, scope, storage | semantics); }

__elementOf(T) imageAtomicXor<T : ITexelElement, S : __ITextureShape, let A : int>(__Image<T, S, A> image, __Index<int, S, A> p, __elementOf(T) value) where T : __Integers
{ return __atomicXor(*__texelPointer<__elementOf(T)>(image, p), value); }
[__requires(GL_KHR_memory_scope_semantics)]
__elementOf(T) imageAtomicXor<T : ITexelElement, S : __ITextureShape, let A : int>(__Image<T, S, A> image, __Index<int, S, A> p, __elementOf(T) value, constexpr int scope, constexpr int storage, constexpr int semantics) where T : __Integers
{ return __atomicXor(*__texelPointer<__elementOf(T)>(image, p), value, scope, storage | semantics); }
__elementOf(T) imageAtomicXor<T : ITexelElement, let A : int>(__Image<T, __Shape2D, A, 1> image, vector<int, 2 + A> p, int sample, __elementOf(T) value) where T : __Integers
{ return __atomicXor(*__texelPointer<__elementOf(T)>(image, p, sample), value); }
[__requires(GL_KHR_memory_scope_semantics)]
__elementOf(T) imageAtomicXor<T : ITexelElement, let A : int>(__Image<T, __Shape2D, A, 1> image, vector<int, 2 + A> p, int sample, __elementOf(T) value, constexpr int scope, constexpr int storage, constexpr int semantics) where T : __Integers
{ return __atomicXor(*__texelPointer<__elementOf(T)>(image, p, sample), value, scope, storage | semantics); }

__elementOf(T) imageAtomicExchange<T : ITexelElement, S : __ITextureShape, let A : int>(__Image<T, S, A> image, __Index<int, S, A> p, __elementOf(T) value)
{ return __atomicExchange(*__texelPointer<__elementOf(T)>(image, p), value); }
[__requires(GL_KHR_memory_scope_semantics)]
__elementOf(T) imageAtomicExchange<T : ITexelElement, S : __ITextureShape, let A : int>(__Image<T, S, A> image, __Index<int, S, A> p, __elementOf(T) value, constexpr int scope, constexpr int storage, constexpr int semantics)
{ return __atomicExchange(*__texelPointer<__elementOf(T)>(image, p), value, scope, storage | semantics); }
__elementOf(T) imageAtomicExchange<T : ITexelElement, let A : int>(__Image<T, __Shape2D, A, 1> image, vector<int, 2 + A> p, int sample, __elementOf(T) value)
{ return __atomicExchange(*__texelPointer<__elementOf(T)>(image, p, sample), value); }
[__requires(GL_KHR_memory_scope_semantics)]
__elementOf(T) imageAtomicExchange<T : ITexelElement, let A : int>(__Image<T, __Shape2D, A, 1> image, vector<int, 2 + A> p, int sample, __elementOf(T) value, constexpr int scope, constexpr int storage, constexpr int semantics)
{ return __atomicExchange(*__texelPointer<__elementOf(T)>(image, p, sample), value, scope, storage | semantics); }

__elementOf(T) imageAtomicCompSwap<T : ITexelElement, S : __ITextureShape, let A : int>(__Image<T, S, A> image, __Index<int, S, A> p, __elementOf(T) expected, __elementOf(T) value) where T : __Integers
{ return __atomicCompareExchange(*__texelPointer<__elementOf(T)>(image, p), expected, value); }
[__requires(GL_KHR_memory_scope_semantics)]
__elementOf(T) imageAtomicCompSwap<T : ITexelElement, S : __ITextureShape, let A : int>(__Image<T, S, A> image, __Index<int, S, A> p, __elementOf(T) expected, __elementOf(T) value, constexpr int scope, constexpr int storage, constexpr int semantics, constexpr int failureStorage, constexpr int failureSemantics) where T : __Integers
{ return __atomicCompareExchange(*__texelPointer<__elementOf(T)>(image, p), expected, value, scope, storage | semantics, failureStorage | failureSemantics); }
__elementOf(T) imageAtomicCompSwap<T : ITexelElement, let A : int>(__Image<T, __Shape2D, A, 1> image, vector<int, 2 + A> p, int sample, __elementOf(T) expected, __elementOf(T) value) where T : __Integers
{ return __atomicCompareExchange(*__texelPointer<__elementOf(T)>(image, p, sample), expected, value); }
[__requires(GL_KHR_memory_scope_semantics)]
__elementOf(T) imageAtomicCompSwap<T : ITexelElement, let A : int>(__Image<T, __Shape2D, A, 1> image, vector<int, 2 + A> p, int sample, __elementOf(T) expected, __elementOf(T) value, constexpr int scope, constexpr int storage, constexpr int semantics, constexpr int failureStorage, constexpr int failureSemantics) where T : __Integers
{ return __atomicCompareExchange(*__texelPointer<__elementOf(T)>(image, p, sample), expected, value, scope, storage | semantics, failureStorage | failureSemantics); }

[__requires(GL_KHR_memory_scope_semantics)]
__elementOf(T) imageAtomicLoad<T : ITexelElement, S : __ITextureShape, let A : int>(__Image<T, S, A> image, __Index<int, S, A> p, constexpr int scope, constexpr int storage, constexpr int semantics)
{ return __atomicLoad(*__texelPointer<__elementOf(T)>(image, p), scope, storage | semantics); }
[__requires(GL_KHR_memory_scope_semantics)]
__elementOf(T) imageAtomicLoad<T : ITexelElement, let A : int>(__Image<T, __Shape2D, A, 1> image, vector<int, 2 + A> p, int sample, constexpr int scope, constexpr int storage, constexpr int semantics)
{ return __atomicLoad(*__texelPointer<__elementOf(T)>(image, p, sample), scope, storage | semantics); }

[__requires(GL_KHR_memory_scope_semantics)]
void imageAtomicStore<T : ITexelElement, S : __ITextureShape, let A : int>(__Image<T, S, A> image, __Index<int, S, A> p, __elementOf(T) value, constexpr int scope, constexpr int storage, constexpr int semantics)
{ __atomicStore(*__texelPointer<__elementOf(T)>(image, p), value, scope, storage | semantics); }
[__requires(GL_KHR_memory_scope_semantics)]
void imageAtomicStore<T : ITexelElement, let A : int>(__Image<T, __Shape2D, A, 1> image, vector<int, 2 + A> p, int sample, __elementOf(T) value, constexpr int scope, constexpr int storage, constexpr int semantics)
{ __atomicStore(*__texelPointer<__elementOf(T)>(image, p, sample), value, scope, storage | semantics); }
