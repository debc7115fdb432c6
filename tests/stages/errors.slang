//DIAGNOSTIC_TEST:SIMPLE(diag=CHECK):-target spirv -no-codegen

[shader("fragment")]
void unknown(float x : SV_Nothing) {}
//CHECK:               ^ E30700

[shader("fragment")]
void misplaced(uint x : SV_VertexID) {}
//CHECK:                ^ E30702

[shader("vertex")]
void mistyped(out uint4 x : SV_Position) { x = 0; }
//CHECK:                    ^ E30701

[shader("fragment")]
void twoDepths(out float a : SV_Depth, out float b : SV_DepthLessEqual) { a = b = 0; }
//CHECK:                                         ^ E30703

[shader("vertex")]
void streamed(PointStream<float> s) {}
//CHECK:                         ^ belongs to another stage

[shader("geometry")]
void unbounded(inout PointStream<float> s) {}
//CHECK: maxvertexcount

[shader("miss")]
void missed(float x) {}
//CHECK:          ^ E38050

struct Mixed { [vk::location(2)] float a; float b; }
//CHECK:                                        ^ E39023
[shader("fragment")]
void mixed(Mixed m) {}

[shader("fragment")]
float4 skipped() : SV_Target1 { return 0; }
//CHECK: E39030

[shader("domain")]
[domain("pentagon")]
//CHECK: E38052
void shaped() {}
