//TEST:SIMPLE(filecheck=CHECK):-target spirv-asm

// The flat input is read through the array of the vertices, as the two cannot share a location.
// CHECK: OpDecorate [[COLORS:%[a-z0-9_]+]] Location 0
// CHECK: OpDecorate [[COLORS]] PerVertexKHR
// CHECK: BaryCoordNoPerspKHR
// CHECK-DAG: OpAccessChain {{.*}} [[COLORS]] %uint_2
// CHECK-DAG: OpAccessChain {{.*}} [[COLORS]] %uint_0
[shader("fragment")]
float3 main(nointerpolation float3 color, noperspective float3 weights : SV_Barycentrics) : SV_Target
{
    return GetAttributeAtVertex(color, 2) * weights.z + color;
}
