//TEST:SIMPLE(filecheck=FORMAT):-target spirv-asm -entry computeMain -stage compute -DFORMAT
//TEST:SIMPLE(filecheck=ATOMIC):-target spirv-asm -entry computeMain -stage compute -DATOMIC
//TEST:SIMPLE(filecheck=ALIGNMENT):-target spirv-asm -entry computeMain -stage compute -DALIGNMENT
//TEST:SIMPLE(filecheck=CLUSTER):-target spirv-asm -entry computeMain -stage compute -allow-glsl -DCLUSTER
#ifdef FORMAT
// FORMAT: error[E31101]: there is no image format 'rgb7'
[format("rgb7")]
#endif
RWTexture2D<float> image;
uniform float* pointer;

[numthreads(1, 1, 1)]
void computeMain()
{
    image[uint2(0)] = 1;
#if defined(ATOMIC)
    // ATOMIC: error[E41410]: an atomic operation needs an image of the format
    InterlockedAdd(image[uint2(0)], 1.0);
#elif defined(ALIGNMENT)
    // ALIGNMENT: error[E41301]
    storeAligned<12>(pointer, 1.0);
#elif defined(CLUSTER)
    // CLUSTER: error[E41412]
    *pointer = subgroupClusteredAdd(*pointer, 3);
#endif
}
