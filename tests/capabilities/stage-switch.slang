// The entry points of one module each get their own case of a shared function.
//TEST:SIMPLE(filecheck=CHECK):-target spirv-asm -validate

float shade(float x)
{
    __stage_switch
    {
    case fragment: return ddx(x);
    default: return sqrt(x);
    }
}

// CHECK-DAG: Sqrt
[shader("vertex")]
float4 vertexMain(float x : X) : SV_Position { return shade(x); }

// CHECK-DAG: OpDPdx
[shader("fragment")]
float4 fragmentMain(float x : X) : SV_Target { return shade(x); }
