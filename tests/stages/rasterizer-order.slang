//TEST:SIMPLE(filecheck=CHECK):-target spirv-asm

RasterizerOrderedTexture2D<float> depths;

void blend(uint2 pixel) { depths[pixel] = depths[pixel] * 0.5; }

// CHECK: OpExecutionMode %ordered PixelInterlockOrderedEXT
// CHECK-NOT: PixelInterlockOrderedEXT
// CHECK: OpDecorate %depths Coherent
// CHECK: OpBeginInvocationInterlockEXT
// CHECK: OpFunctionCall %void %blend
// CHECK: OpEndInvocationInterlockEXT
[shader("fragment")]
void ordered(float4 position : SV_Position) { blend(uint2(position.xy)); }

[shader("fragment")]
void unordered() {}
