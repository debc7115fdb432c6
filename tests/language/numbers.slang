// Arithmetic wraps at the width of its type, and conversions truncate.
//TEST:COMPARE_COMPUTE(filecheck-buffer=CHECK):-vk -output-using-type
//TEST:COMPARE_COMPUTE(filecheck-buffer=CHECK):-vk -output-using-type -Xslang -O2

//TEST_INPUT: set output = out ubuffer(stride=4, count=9)
RWStructuredBuffer<int> output;

[numthreads(1, 1, 1)]
void computeMain(int id : SV_DispatchThreadID)
{
    uint8_t small = uint8_t(id + 250);
    small += uint8_t(10);
    output[0] = small;
    output[1] = int16_t(id + 40000);
    output[2] = int((uint64_t(id + 3) << 40) >> 39);
    output[3] = (id - 7) / 2;
    output[4] = (id - 7) % 3;
    output[5] = int(id - 2.75);
    output[6] = (id - 8) >> 1;
    output[7] = int(half(id + 1024) * 2.0h);
    output[8] = bit_cast<int>(id + 1.0) >> 23;
}

// CHECK: type:
// CHECK-NEXT: {{^}}4{{$}}
// CHECK-NEXT: {{^}}-25536{{$}}
// CHECK-NEXT: {{^}}6{{$}}
// CHECK-NEXT: {{^}}-3{{$}}
// CHECK-NEXT: {{^}}-1{{$}}
// CHECK-NEXT: {{^}}-2{{$}}
// CHECK-NEXT: {{^}}-4{{$}}
// CHECK-NEXT: {{^}}2048{{$}}
// CHECK-NEXT: {{^}}127{{$}}
