// COMMENT
#include "lib/scale.slangh"
#define SCALED(x) \
    (x * scale)

RWStructuredBuffer<float> data;

[shader("compute")]
[numthreads(1, 1, 1)]
void main()
{
    data[0] = SCALED(data[1]);
}
