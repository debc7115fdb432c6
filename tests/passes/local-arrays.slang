// Each call of a function brings its own copy of the function's arrays.
//TEST:SIMPLE(filecheck=OWN):-target spirv-asm
// OWN: [[FIRST:%[0-9a-z_]+]] = OpVariable %_ptr_Function__arr_int_uint_4
// OWN: [[SECOND:%[0-9a-z_]+]] = OpVariable %_ptr_Function__arr_int_uint_4
// OWN: OpFunctionCall %int %sumOfSquares %int_4 [[FIRST]]
// OWN: OpFunctionCall %int %sumOfSquares %{{.*}} [[SECOND]]

//TEST:SIMPLE(filecheck=SHARED):-target spirv-asm -O0
// SHARED: OpFunctionCall %int %sumOfSquares %int_4{{$}}

//TEST:COMPARE_COMPUTE(filecheck-buffer=SUM):-vk -output-using-type
//TEST:COMPARE_COMPUTE(filecheck-buffer=SUM):-vk -output-using-type -xslang -g2
// SUM: type: int
// SUM-NEXT: {{^}}30
// SUM-NEXT: {{^}}5
//TEST_INPUT: ubuffer(data=[0 2], stride=4):out,name=output
RWStructuredBuffer<int> output;

int sumOfSquares(int count)
{
    int squares[4];
    [unroll] for (int i = 0; i < count; ++i)
        squares[i] = (i + 1) * (i + 1);
    int sum = 0;
    [unroll] for (int i = 0; i < count; ++i)
        sum += squares[i];
    return sum;
}

[shader("compute")]
[numthreads(1, 1, 1)]
void computeMain()
{
    output[0] = sumOfSquares(4);
    output[1] = sumOfSquares(output[1]);
}
