//TEST:COMPARE_COMPUTE(filecheck-buffer=CHECK):-vk -output-using-type

// Each slot is 1 if both modes agree with central differences.

//TEST_INPUT:ubuffer(data=[0.3 0.5 0.7], stride=4):name=input
StructuredBuffer<float> input;
//TEST_INPUT:ubuffer(data=[0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0], stride=4):out,name=output
RWStructuredBuffer<int> output;

[Differentiable]
float3x3 rows(float3 x) { return float3x3(x, x.yzx * x, x.zxy + 1.0); }

[Differentiable]
float evaluate(int which, float3 x)
{
    switch (which)
    {
    case 0: return abs(x.x - 1.0) + frac(x.y * 3.0) + fmod(x.z * 7.0, x.x);
    case 1: return radians(x.x) + degrees(x.y) * 0.01 + rcp(x.z);
    case 2: return sin(x.x) * cos(x.y) + tan(x.z);
    case 3: return asin(x.x) * acos(x.y) + atan(x.z) + atan2(x.x, x.y);
    case 4: return sinh(x.x) * cosh(x.y) + tanh(x.z);
    case 5: return asinh(x.x) * acosh(x.y + 1.0) + atanh(x.z);
    case 6: return exp(x.x) * exp2(x.y) + exp10(x.z) + ldexp(x.x, x.y);
    case 7: return log(x.x) * log2(x.y) + log10(x.z);
    case 8: return sqrt(x.x) * rsqrt(x.y) + pow(x.z, x.x);
    case 9: return min(x.x, x.y) * max(x.y, x.z) + clamp(x.x, x.y, x.z) + clamp(x.y, x.x, x.z) + saturate(x.z);
    case 10: return lerp(x.x, x.y, x.z) + smoothstep(x.x, x.z, x.y) + mad(x.x, x.y, x.z);
    case 11: return length(x) + distance(x, x.zxy) + normalize(x).y + dot(x, x.yzx);
    case 12: return cross(x, x.zxy * x).y + reflect(x, x.yzx).z + faceforward(x, x, x).x;
    case 13: return refract(normalize(x), normalize(-x.yzx), x.y).x;
    case 14: return determinant(rows(x)) + determinant(float2x2(x.xy, x.zx));
    case 15: return mul(rows(x), x).y + mul(x, rows(x)).z;
    case 16: return mul(float2x3(x, x * x), transpose(rows(x)))[1][2] + (rows(x) * rows(x.zyx))._m12;
    case 17: return float(double(x.x) * double(x.y)) + floor(x.z + 1.0) * x.z + select(x > 0.4, x * x, -x).y;
    default: return 0.0;
    }
}

[numthreads(18, 1, 1)]
void computeMain(int which : SV_DispatchThreadID)
{
    var x = diffPair(float3(input[0], input[1], input[2]));
    bwd_diff(evaluate)(which, x, 1.0);
    bool agrees = any(x.d != 0.0);
    for (int i = 0; i < 3; ++i)
    {
        let axis = float3(i == 0, i == 1, i == 2);
        let expected = (evaluate(which, x.p + 0.002 * axis) - evaluate(which, x.p - 0.002 * axis)) / 0.004;
        let forward = fwd_diff(evaluate)(which, diffPair(x.p, axis)).d;
        agrees = agrees && abs(forward - expected) < 0.01 && abs(x.d[i] - expected) < 0.01;
    }
    output[which] = agrees;
}

// CHECK: type: int
// CHECK-COUNT-18: {{^1$}}
