// Among many overloads the exact one wins, and conversions still apply.
//TEST:COMPARE_COMPUTE(filecheck-buffer=CHECK):-vk -output-using-type
#version 460
#define ONE(n) int pick(int values[n]) { return n; }
#define TEN(n) ONE(n##0) ONE(n##1) ONE(n##2) ONE(n##3) ONE(n##4) ONE(n##5) ONE(n##6) ONE(n##7) ONE(n##8) ONE(n##9)
int pick(float x);
TEN(1) TEN(2) TEN(3)

//TEST_INPUT: set results = out ubuffer(stride=4, count=3)
layout(binding = 0) buffer Results { int values[]; } results;
layout(local_size_x = 1) in;

void main()
{
    int values[27];
    results.values[0] = pick(values);
    results.values[1] = pick(1);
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
