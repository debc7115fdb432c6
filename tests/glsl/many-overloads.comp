// Among many overloads the exact one wins, and conversions still apply.
//TEST:COMPARE_COMPUTE(filecheck-buffer=CHECK):-vk -output-using-type
#version 460
#define ONE(n) int pick(int values[n]) { return n; }
#define TEN(n) ONE(n##0) ONE(n##1) ONE(n##2) ONE(n##3) ONE(n##4) ONE(n##5) ONE(n##6) ONE(n##7) ONE(n##8) ONE(n##9)
int pick(float x);
TEN(1) TEN(2) TEN(3)
#undef ONE
#define ONE(n) struct Tag##n { int value; }; int scale(Tag##n tag, float by) { return int(n * by) + tag.value; }
TEN(1) TEN(2) TEN(3)
int early() { return scale(Tag17(1), 2); }
TEN(4)

//TEST_INPUT: set results = out ubuffer(stride=4, count=5)
layout(binding = 0) buffer Results { int values[]; } results;
layout(local_size_x = 1) in;

void main()
{
    int values[27];
    results.values[0] = pick(values);
    results.values[1] = pick(1);
    results.values[3] = early();
    results.values[4] = scale(Tag45(2), 2);
    switch (results.values[2])
    {
    case 0u: results.values[2] = 5;
    }
}

int pick(float x) { return -1; }

// CHECK: type: int32_t
// CHECK-NEXT: {{^}}27
// CHECK-NEXT: {{^}}-1
// CHECK-NEXT: {{^}}5
// CHECK-NEXT: {{^}}35
// CHECK-NEXT: {{^}}92
