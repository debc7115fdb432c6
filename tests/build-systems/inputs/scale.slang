import factor;

RWStructuredBuffer<uint> data;

[shader("compute")]
[numthreads(1, 1, 1)]
void scale()
{
    data[0] *= factor() + EXTRA;
}
