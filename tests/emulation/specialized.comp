// A GLSL kernel whose sizes are specialization constants, with a decode function that casts its pointer, extra operands
// of a per-element function, and a clipped load that keeps the other elements.
//TEST:COMPARE_COMPUTE(filecheck-buffer=CHECK):-vk -output-using-type -emulate all -subgroup-size 8 -DHELD=c.length() -DBYTES=4
//TEST:COMPARE_COMPUTE(filecheck-buffer=CHECK):-cpu -output-using-type -emulate cooperative-matrix-2 -tile-shape 8x8x8 -subgroup-size 8 -DHELD=256 -DBYTES=4
//TEST:COMPARE_COMPUTE(filecheck-buffer=CHECK):-cpu -output-using-type -emulate cooperative-matrix-2 -tile-shape 8x8x8 -subgroup-size 8 -constant 0=32,1=32,2=8,4=4 -DBYTES=8 -DHELD=256
// CHECK: type: uint
// CHECK-NEXT: {{^}}1{{$}}
// CHECK-NEXT: {{^}}0{{$}}
#version 450
#extension GL_EXT_buffer_reference : require
#extension GL_EXT_shader_explicit_arithmetic_types : require
#extension GL_KHR_cooperative_matrix : require
#extension GL_KHR_memory_scope_semantics : require
#extension GL_NV_cooperative_matrix2 : require

layout(local_size_x = 16, local_size_x_id = 0) in;
layout(constant_id = 1) const uint M = 16;
layout(constant_id = 2) const int N = 24;
layout(constant_id = 3) const uint Clamp = gl_CooperativeMatrixClampModeConstantNV;
layout(constant_id = 4) const uint BlockSize = BYTES;
const uint K = 16;

//TEST_INPUT: ubuffer(data=[0 0], stride=4):out,name=Verdict
layout(binding = 0) buffer Verdict { uint verdict[]; };
//TEST_INPUT: ubuffer(stride=4, count=1024):name=Words
layout(binding = 1) restrict buffer Words { uvec4 header; uint words[]; };
//TEST_INPUT: ubuffer(stride=4, count=1024):name=Halves
layout(binding = 2) buffer Halves { float16_t halves[]; };
//TEST_INPUT: ubuffer(stride=4, count=1024):name=Results
layout(binding = 3) buffer Results { float results[]; };

layout(buffer_reference, std430, buffer_reference_align = 4) buffer Block { uint8_t bytes[BlockSize]; };
layout(buffer_reference, std430, buffer_reference_align = 4) buffer Word { uint word; };

uint nibbleOf(Word block, uint index) { return block.word >> index * 4 & 15; }

float16_t decode(const in Block block, const in uint blockCoord[2], const in uint coordInBlock[2])
{
    return float16_t(nibbleOf(Word(block), coordInBlock[1]) + block.bytes[3] % 2);
}

float add(const in float a, const in float b) { return a + b; }
float blend(const in uint row, const in uint column, const in float x, const in float y, const in uint scale) { return x * scale + y + row; }

uint wordAt(uint i) { return (i + 1) * 0x9E3779B1; }
float left(uint row, uint k) { return (wordAt(row * 2 + k / 8) >> k % 8 * 4 & 15) + (wordAt(row * 2 + k / 8) >> 24) % 2; }
float right(uint k, uint column) { return k >= 10 ? 2 : column >= 20 ? 0 : (k * 20 + column) % 3; }

float product(uint row, uint column)
{
    float sum = 0;
    for (uint k = 0; k < K; ++k)
        sum += left(row, k) * right(k, column);
    return sum;
}

void main()
{
    for (uint i = gl_LocalInvocationIndex; i < 320; i += gl_WorkGroupSize.x)
    {
        words[i] = wordAt(i);
        halves[i] = float16_t(i % 3);
    }
    controlBarrier(gl_ScopeWorkgroup, gl_ScopeWorkgroup, gl_StorageSemanticsBuffer, gl_SemanticsAcquireRelease);

    tensorLayoutNV<2> blocks = setTensorLayoutDimensionNV(setTensorLayoutBlockSizeNV(createTensorLayoutNV(2), 1, 8), M, K);
    tensorLayoutNV<2, Clamp> clamped = sliceTensorLayoutNV(setTensorLayoutDimensionNV(createTensorLayoutNV(2, Clamp), K, 20), 0, K, 0, N);
    tensorViewNV<2, false, 0, 1> top = setTensorViewClipNV(createTensorViewNV(2, false, 0, 1), 0, 10, 0, N);
    coopmat<float16_t, gl_ScopeWorkgroup, M, K, gl_MatrixUseA> a;
    coopmat<float16_t, gl_ScopeWorkgroup, K, N, gl_MatrixUseB> b = coopmat<float16_t, gl_ScopeWorkgroup, K, N, gl_MatrixUseB>(2);
    coopmat<float, gl_ScopeWorkgroup, M, N, gl_MatrixUseAccumulator> c = coopmat<float, gl_ScopeWorkgroup, M, N, gl_MatrixUseAccumulator>(0), sums;
    coopMatLoadTensorNV(a, words, 0, blocks, decode);
    coopMatLoadTensorNV(b, halves, 0, clamped, top);
    c = coopMatMulAdd(a, b, c);
    coopMatReduceNV(sums, c, gl_CooperativeMatrixReduceRowNV, add);
    float held[HELD];
    for (int i = 0; i < c.length(); ++i)
        held[i] = c[i] + 1;
    for (int i = 0; i < c.length(); ++i)
        c[i] = held[i];
    coopMatPerElementNV(c, c, blend, sums, 3u);
    coopMatStore(c, results, 0, N, gl_CooperativeMatrixLayoutRowMajor);
    controlBarrier(gl_ScopeWorkgroup, gl_ScopeWorkgroup, gl_StorageSemanticsBuffer, gl_SemanticsAcquireRelease);

    for (uint row = gl_LocalInvocationIndex; row < M; row += gl_WorkGroupSize.x)
    {
        float sum = 0;
        for (uint column = 0; column < N; ++column)
            sum += product(row, column);
        for (uint column = 0; column < N; ++column)
            atomicOr(verdict[results[row * N + column] == (product(row, column) + 1) * 3 + sum + row ? 0 : 1], 1);
    }
}
