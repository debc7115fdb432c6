// The built-in variables of the ray-tracing stages. sema/glsl/names.h explains their attributes.

[__builtin_variable(LaunchIdKHR), __stages(raygeneration, intersection, anyhit, closesthit, miss, callable), __requires(GL_EXT_ray_tracing)]
in uint3 gl_LaunchIDEXT;
[__builtin_variable(LaunchSizeKHR), __stages(raygeneration, intersection, anyhit, closesthit, miss, callable), __requires(GL_EXT_ray_tracing)]
in uint3 gl_LaunchSizeEXT;
[__builtin_variable(InstanceId), __stages(intersection, anyhit, closesthit), __requires(GL_EXT_ray_tracing)]
in int gl_InstanceID;
[__builtin_variable(InstanceCustomIndexKHR), __stages(intersection, anyhit, closesthit), __requires(GL_EXT_ray_tracing)]
in int gl_InstanceCustomIndexEXT;
[__builtin_variable(RayGeometryIndexKHR), __stages(intersection, anyhit, closesthit), __requires(GL_EXT_ray_tracing)]
in int gl_GeometryIndexEXT;
[__builtin_variable(WorldRayOriginKHR), __stages(intersection, anyhit, closesthit, miss), __requires(GL_EXT_ray_tracing)]
in float3 gl_WorldRayOriginEXT;
[__builtin_variable(WorldRayDirectionKHR), __stages(intersection, anyhit, closesthit, miss), __requires(GL_EXT_ray_tracing)]
in float3 gl_WorldRayDirectionEXT;
[__builtin_variable(ObjectRayOriginKHR), __stages(intersection, anyhit, closesthit), __requires(GL_EXT_ray_tracing)]
in float3 gl_ObjectRayOriginEXT;
[__builtin_variable(ObjectRayDirectionKHR), __stages(intersection, anyhit, closesthit), __requires(GL_EXT_ray_tracing)]
in float3 gl_ObjectRayDirectionEXT;
[__builtin_variable(RayTminKHR), __stages(intersection, anyhit, closesthit, miss), __requires(GL_EXT_ray_tracing)]
in float gl_RayTminEXT;
[__builtin_variable(RayTmaxKHR), __stages(intersection, anyhit, closesthit, miss), __requires(GL_EXT_ray_tracing)]
in float gl_RayTmaxEXT;
[__builtin_variable(IncomingRayFlagsKHR), __stages(intersection, anyhit, closesthit, miss), __requires(GL_EXT_ray_tracing)]
in uint gl_IncomingRayFlagsEXT;
[__builtin_variable(RayTmaxKHR), __stages(anyhit, closesthit), __requires(GL_EXT_ray_tracing)] in float gl_HitTEXT;
[__builtin_variable(HitKindKHR), __stages(anyhit, closesthit), __requires(GL_EXT_ray_tracing)] in uint gl_HitKindEXT;
[__builtin_variable(ObjectToWorldKHR), __stages(intersection, anyhit, closesthit), __requires(GL_EXT_ray_tracing)]
in float4x3 gl_ObjectToWorldEXT;
[__builtin_variable(WorldToObjectKHR), __stages(intersection, anyhit, closesthit), __requires(GL_EXT_ray_tracing)]
in float4x3 gl_WorldToObjectEXT;
[__builtin_variable(CullMaskKHR), __stages(intersection, anyhit, closesthit, miss), __requires(GL_EXT_ray_cull_mask)]
in uint gl_CullMaskEXT;
[__builtin_variable(HitTriangleVertexPositionsKHR), __stages(anyhit, closesthit), __requires(GL_EXT_ray_tracing_position_fetch)]
in float3 gl_HitTriangleVertexPositionsEXT[3];

[__stages(intersection, anyhit, closesthit), __requires(GL_EXT_ray_tracing)]
property float3x4 gl_ObjectToWorld3x4EXT { get { return transpose(gl_ObjectToWorldEXT); } }
[__stages(intersection, anyhit, closesthit), __requires(GL_EXT_ray_tracing)]
property float3x4 gl_WorldToObject3x4EXT { get { return transpose(gl_WorldToObjectEXT); } }
