// The built-in variables of the ray-tracing stages. sema/glsl/names.h explains their attributes.

[__builtin_variable(LaunchIdKHR), __stages(raygeneration, intersection, anyhit, closesthit, miss, callable),
 __requires(GL_EXT_ray_tracing)]
in uint3 gl_LaunchIDEXT;
[__builtin_variable(LaunchSizeKHR), __stages(raygeneration, intersection, anyhit, closesthit, miss, callable),
 __requires(GL_EXT_ray_tracing)]
in uint3 gl_LaunchSizeEXT;
[__builtin_variable(InstanceId), __stages(intersection, anyhit, closesthit),
 __requires(GL_EXT_ray_tracing, GL_NV_ray_tracing)]
in int gl_InstanceID;
[__builtin_variable(InstanceCustomIndexKHR), __stages(intersection, anyhit, closesthit), __requires(GL_EXT_ray_tracing)]
in int gl_InstanceCustomIndexEXT;
[__builtin_variable(RayGeometryIndexKHR), __stages(intersection, anyhit, closesthit), __requires(GL_EXT_ray_tracing)]
in int gl_GeometryIndexEXT;
[__builtin_variable(WorldRayOriginKHR), __stages(intersection, anyhit, closesthit, miss),
 __requires(GL_EXT_ray_tracing)]
in float3 gl_WorldRayOriginEXT;
[__builtin_variable(WorldRayDirectionKHR), __stages(intersection, anyhit, closesthit, miss),
 __requires(GL_EXT_ray_tracing)]
in float3 gl_WorldRayDirectionEXT;
[__builtin_variable(ObjectRayOriginKHR), __stages(intersection, anyhit, closesthit), __requires(GL_EXT_ray_tracing)]
in float3 gl_ObjectRayOriginEXT;
[__builtin_variable(ObjectRayDirectionKHR), __stages(intersection, anyhit, closesthit), __requires(GL_EXT_ray_tracing)]
in float3 gl_ObjectRayDirectionEXT;
[__builtin_variable(RayTminKHR), __stages(intersection, anyhit, closesthit, miss), __requires(GL_EXT_ray_tracing)]
in float gl_RayTminEXT;
[__builtin_variable(RayTmaxKHR), __stages(intersection, anyhit, closesthit, miss), __requires(GL_EXT_ray_tracing)]
in float gl_RayTmaxEXT;
[__builtin_variable(IncomingRayFlagsKHR), __stages(intersection, anyhit, closesthit, miss),
 __requires(GL_EXT_ray_tracing)]
in uint gl_IncomingRayFlagsEXT;
[__builtin_variable(RayTmaxKHR), __stages(anyhit, closesthit), __requires(GL_EXT_ray_tracing)] in float gl_HitTEXT;
[__builtin_variable(HitKindKHR), __stages(anyhit, closesthit), __requires(GL_EXT_ray_tracing)] in uint gl_HitKindEXT;
[__builtin_variable(ObjectToWorldKHR), __stages(intersection, anyhit, closesthit), __requires(GL_EXT_ray_tracing)]
in float4x3 gl_ObjectToWorldEXT;
[__builtin_variable(WorldToObjectKHR), __stages(intersection, anyhit, closesthit), __requires(GL_EXT_ray_tracing)]
in float4x3 gl_WorldToObjectEXT;
[__builtin_variable(CullMaskKHR), __stages(intersection, anyhit, closesthit, miss), __requires(GL_EXT_ray_cull_mask)]
in uint gl_CullMaskEXT;
[__builtin_variable(HitTriangleVertexPositionsKHR), __stages(anyhit, closesthit),
 __requires(GL_EXT_ray_tracing_position_fetch)]
in float3 gl_HitTriangleVertexPositionsEXT[3];

[__stages(intersection, anyhit, closesthit), __requires(GL_EXT_ray_tracing)]
property float3x4 gl_ObjectToWorld3x4EXT { get { return transpose(gl_ObjectToWorldEXT); } }
[__stages(intersection, anyhit, closesthit), __requires(GL_EXT_ray_tracing)]
property float3x4 gl_WorldToObject3x4EXT { get { return transpose(gl_WorldToObjectEXT); } }

[__builtin_variable(LaunchIdKHR), __stages(raygeneration, intersection, anyhit, closesthit, miss, callable),
 __requires(GL_NV_ray_tracing)]
in uint3 gl_LaunchIDNV;
[__builtin_variable(LaunchSizeKHR), __stages(raygeneration, intersection, anyhit, closesthit, miss, callable),
 __requires(GL_NV_ray_tracing)]
in uint3 gl_LaunchSizeNV;
[__builtin_variable(InstanceCustomIndexKHR), __stages(intersection, anyhit, closesthit), __requires(GL_NV_ray_tracing)]
in int gl_InstanceCustomIndexNV;
[__builtin_variable(WorldRayOriginKHR), __stages(intersection, anyhit, closesthit, miss), __requires(GL_NV_ray_tracing)]
in float3 gl_WorldRayOriginNV;
[__builtin_variable(WorldRayDirectionKHR), __stages(intersection, anyhit, closesthit, miss),
 __requires(GL_NV_ray_tracing)]
in float3 gl_WorldRayDirectionNV;
[__builtin_variable(ObjectRayOriginKHR), __stages(intersection, anyhit, closesthit), __requires(GL_NV_ray_tracing)]
in float3 gl_ObjectRayOriginNV;
[__builtin_variable(ObjectRayDirectionKHR), __stages(intersection, anyhit, closesthit), __requires(GL_NV_ray_tracing)]
in float3 gl_ObjectRayDirectionNV;
[__builtin_variable(RayTminKHR), __stages(intersection, anyhit, closesthit, miss), __requires(GL_NV_ray_tracing)]
in float gl_RayTminNV;
[__builtin_variable(RayTmaxKHR), __stages(intersection, anyhit, closesthit, miss), __requires(GL_NV_ray_tracing)]
in float gl_RayTmaxNV;
[__builtin_variable(IncomingRayFlagsKHR), __stages(intersection, anyhit, closesthit, miss),
 __requires(GL_NV_ray_tracing)]
in uint gl_IncomingRayFlagsNV;
[__builtin_variable(HitTNV), __stages(anyhit, closesthit), __requires(GL_NV_ray_tracing)]
in float gl_HitTNV;
[__builtin_variable(HitKindKHR), __stages(anyhit, closesthit), __requires(GL_NV_ray_tracing)]
in uint gl_HitKindNV;
[__builtin_variable(ObjectToWorldKHR), __stages(intersection, anyhit, closesthit), __requires(GL_NV_ray_tracing)]
in float4x3 gl_ObjectToWorldNV;
[__builtin_variable(WorldToObjectKHR), __stages(intersection, anyhit, closesthit), __requires(GL_NV_ray_tracing)]
in float4x3 gl_WorldToObjectNV;

[__builtin_variable(CurrentRayTimeNV), __stages(intersection, anyhit, closesthit, miss),
 __requires(GL_NV_ray_tracing_motion_blur)]
in float gl_CurrentRayTimeNV;
[__builtin_variable(ClusterIDNV), __stages(anyhit, closesthit), __requires(GL_NV_cluster_acceleration_structure)]
in int gl_ClusterIDNV;
[__builtin_variable(HitIsSphereNV), __stages(anyhit, closesthit), __requires(GL_NV_linear_swept_spheres)]
in bool gl_HitIsSphereNV;
[__builtin_variable(HitIsLSSNV), __stages(anyhit, closesthit), __requires(GL_NV_linear_swept_spheres)]
in bool gl_HitIsLSSNV;
[__builtin_variable(HitSpherePositionNV), __stages(anyhit, closesthit), __requires(GL_NV_linear_swept_spheres)]
in float3 gl_HitSpherePositionNV;
[__builtin_variable(HitSphereRadiusNV), __stages(anyhit, closesthit), __requires(GL_NV_linear_swept_spheres)]
in float gl_HitSphereRadiusNV;
[__builtin_variable(HitLSSPositionsNV), __stages(anyhit, closesthit), __requires(GL_NV_linear_swept_spheres)]
in float3[2] gl_HitLSSPositionsNV;
[__builtin_variable(HitLSSRadiiNV), __stages(anyhit, closesthit), __requires(GL_NV_linear_swept_spheres)]
in float[2] gl_HitLSSRadiiNV;
[__builtin_variable(HitMicroTriangleVertexPositionsNV), __stages(anyhit, closesthit),
 __requires(GL_NV_displacement_micromap)]
in float3[3] gl_HitMicroTriangleVertexPositionsNV;
[__builtin_variable(HitMicroTriangleVertexBarycentricsNV), __stages(anyhit, closesthit),
 __requires(GL_NV_displacement_micromap)]
in float2[3] gl_HitMicroTriangleVertexBarycentricsNV;
[__builtin_variable(HitKindFrontFacingMicroTriangleNV), __stages(anyhit, closesthit),
 __requires(GL_NV_displacement_micromap)]
in uint gl_HitKindFrontFacingMicroTriangleNV;
[__builtin_variable(HitKindBackFacingMicroTriangleNV), __stages(anyhit, closesthit),
 __requires(GL_NV_displacement_micromap)]
in uint gl_HitKindBackFacingMicroTriangleNV;
