// `__target_switch` takes the best case that is enabled, and `__stage_switch` that of the entry point.
//TEST:COMPARE_COMPUTE(filecheck-buffer=CHECK):-vk -output-using-type
//TEST:SIMPLE(filecheck=OLD):-target spirv-asm -entry computeMain -stage compute -profile spirv_1_3
//TEST:SIMPLE(filecheck=CLOCK):-target spirv-asm -entry computeMain -stage compute -capability spvShaderClockKHR

//TEST_INPUT:ubuffer(data=[0 0 0], stride=4):out,name=output
RWStructuredBuffer<int> output;

int byTarget()
{
    __target_switch
    {
    case hlsl: return onlyInHlsl();
    case spirv_1_0: return 1010;
    case spirv_1_4: return 1014;
    case spirv_1_6: return 1016;
    case spvShaderClockKHR: return 2000;
    default: return 0;
    }
}

int byStage()
{
    int result = 0;
    __stage_switch
    {
    case fragment: discard;
    case vertex:
    case compute:
        result += 5;
    default: result += 100;
    }
    return result;
}

int byDefault()
{
    __stage_switch
    {
    case fragment: return 1;
    default: return 2;
    }
}

[numthreads(1, 1, 1)]
void computeMain()
{
    // CHECK: 1014
    // OLD: OpConstant %int 1010
    // CLOCK: OpConstant %int 2000
    output[0] = byTarget();
    // CHECK-NEXT: 5
    output[1] = byStage();
    // CHECK-NEXT: 2
    output[2] = byDefault();
}
