// Trains a small network to map the position of a pixel to its colour. The only gradient code is one `bwd_diff`.

static const int side = 64;
static const int width = 32;
static const int layerCount = 3;
static const int batchSize = 256;

// Each layer has its matrix, with room to spare for the device's own layout, and then its bias.
static const int matrixBytes = 4096;
static const int layerBytes = matrixBytes + 128;

struct Moments
{
    float value;
    float mean;
    float variance;
}

struct Step
{
    uint index;
    uint count;
}

RWByteAddressBuffer parameters;
RWByteAddressBuffer gradients;
RWStructuredBuffer<Moments> moments;
/// The image and, to its right, what the network makes of it.
RWStructuredBuffer<float4> picture;
[[vk::push_constant]] ConstantBuffer<Step> progress;

typealias Activations = CoopVec<half, width>;

float random(uint seed)
{
    seed = (seed ^ (seed >> 16)) * 0x7feb352d;
    seed = (seed ^ (seed >> 15)) * 0x846ca68b;
    return float(seed >> 8) / float(1 << 24);
}

/// A sun over two ranges of hills.
float3 image(float2 at)
{
    float3 color = lerp(float3(0.15, 0.2, 0.55), float3(1.0, 0.6, 0.35), at.y * 1.4);
    color = lerp(float3(1.0, 0.95, 0.6), color, smoothstep(0.15, 0.18, distance(at, float2(0.62, 0.42))));
    color = lerp(color, float3(0.35, 0.2, 0.4), smoothstep(0.0, 0.03, at.y - 0.58 - 0.08 * sin(9.0 * at.x)));
    return lerp(color, float3(0.05, 0.15, 0.15), smoothstep(0.0, 0.03, at.y - 0.78 - 0.07 * cos(7.0 * at.x)));
}

/// Waves of rising frequency, in directions a golden angle apart.
Activations encode(float2 at)
{
    Activations features;
    for (int i = 0; i < width / 2; ++i)
    {
        let phase = (2.0 + 1.2 * i) * dot(at, float2(cos(2.4 * i), sin(2.4 * i)));
        features[2 * i] = half(sin(phase));
        features[2 * i + 1] = half(cos(phase));
    }
    return features;
}

[Differentiable]
Activations applyLayer(Activations input, int layer)
{
    TrainableBuffer<RWByteAddressBuffer, RWByteAddressBuffer> memory = { parameters, gradients };
    let format = CoopVecComponentType.Float16;
    return coopVecMatMulAdd<half, width>(input, format, memory, layer * layerBytes, format,
        memory, layer * layerBytes + matrixBytes, format, CoopVecMatrixLayout.TrainingOptimal, false, 0);
}

[Differentiable]
float3 predict(no_diff float2 at)
{
    Activations x = encode(at);
    for (int layer = 0; layer < layerCount - 1; ++layer)
        x = max(applyLayer(x, layer), Activations(0.0h));
    x = applyLayer(x, layerCount - 1);
    return float3(x[0], x[1], x[2]);
}

[Differentiable]
float loss(no_diff float2 at)
{
    let error = predict(at) - image(at);
    return dot(error, error);
}

[shader("compute"), numthreads(64, 1, 1)]
void initialize(uint i : SV_DispatchThreadID)
{
    let value = (random(i + 1) - 0.5) * 0.4;
    moments[i] = { value, 0.0, 0.0 };
    parameters.Store<half>(2 * i, half(value));
}

[shader("compute"), numthreads(64, 1, 1)]
void accumulate(uint i : SV_DispatchThreadID)
{
    let seed = 2 * (progress.index * batchSize + i);
    bwd_diff(loss)(float2(random(seed), random(seed + 1)), 1.0);
}

/// Adam. Values and gradients have one layout, so it need not know which.
[shader("compute"), numthreads(64, 1, 1)]
void update(uint i : SV_DispatchThreadID)
{
    let gradient = float(gradients.Load<half>(2 * i)) / batchSize;
    let steps = float(progress.index + 1);
    let rate = 0.01 * (1.0 - float(progress.index) / progress.count);
    var own = moments[i];
    own.mean = lerp(gradient, own.mean, 0.9);
    own.variance = lerp(gradient * gradient, own.variance, 0.99);
    own.value -= rate * own.mean / (1.0 - pow(0.9, steps)) / (sqrt(own.variance / (1.0 - pow(0.99, steps))) + 1e-6);
    moments[i] = own;
    parameters.Store<half>(2 * i, half(own.value));
    gradients.Store<half>(2 * i, 0.0h);
}

[shader("compute"), numthreads(64, 1, 1)]
void draw(uint i : SV_DispatchThreadID)
{
    let pixel = uint2(i % side, i / side);
    let at = (pixel + 0.5) / side;
    picture[pixel.y * 2 * side + pixel.x] = float4(image(at), 0.0);
    picture[pixel.y * 2 * side + side + pixel.x] = float4(predict(at), loss(at));
}
