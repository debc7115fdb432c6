import scene;

extern static const int count;
extern struct Sampler : ISampler;
extern int bias();

RWStructuredBuffer<int> output;

[shader("compute")]
[numthreads(count, 1, 1)]
void main()
{
    Sampler sampler;
    int values[count * Sampler.taps];
    output[0] = sampler.sample(values.getCount());
    output[1] = answer() + bias();
}
