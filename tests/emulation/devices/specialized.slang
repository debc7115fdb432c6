[vk::constant_id(0)] const uint size = 32;
[vk::constant_id(1)] const bool scales = false;
[vk::constant_id(2)] const float factor = 2;

RWStructuredBuffer<float> values;
groupshared float staged[size * 2];

[shader("compute")]
[numthreads(size, 1, 1)]
void main(uint thread : SV_GroupIndex)
{
    staged[thread] = values[thread];
    values[thread] = scales ? staged[0] * factor : staged[1];
}
