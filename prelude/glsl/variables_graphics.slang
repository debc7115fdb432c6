// The built-in variables of the stages that draw. sema/glsl/names.h explains their attributes.

[__builtin_variable(VertexIndex), __stages(vertex)] in int gl_VertexIndex;
[__builtin_variable(InstanceIndex), __stages(vertex)] in int gl_InstanceIndex;
[__builtin_variable(BaseVertex), __stages(vertex), __since(460, 0)] in int gl_BaseVertex;
[__builtin_variable(BaseVertex), __stages(vertex), __requires(GL_ARB_shader_draw_parameters)] in int gl_BaseVertexARB;
[__builtin_variable(BaseInstance), __stages(vertex), __since(460, 0)] in int gl_BaseInstance;
[__builtin_variable(BaseInstance), __stages(vertex), __requires(GL_ARB_shader_draw_parameters)]
in int gl_BaseInstanceARB;
[__builtin_variable(DrawIndex, DrawParameters), __stages(vertex, task, mesh),
 __requires(GL_EXT_mesh_shader, GL_NV_mesh_shader), __since(460, 0)]
in int gl_DrawID;
[__builtin_variable(DrawIndex, DrawParameters), __stages(vertex, task, mesh), __requires(GL_ARB_shader_draw_parameters)]
in int gl_DrawIDARB;

[__builtin_variable(Position), __stages(vertex, domain, geometry)] out float4 gl_Position;
[__builtin_variable(PointSize), __stages(vertex, domain, geometry)] out float gl_PointSize;
[__builtin_variable(ClipDistance), __stages(vertex, domain, geometry)] out float gl_ClipDistance[];
[__builtin_variable(CullDistance), __stages(vertex, domain, geometry)] out float gl_CullDistance[];

[__builtin_variable(Position), __stages(hull, domain, geometry), __arrayed] in float4 gl_in__gl_Position[];
[__builtin_variable(PointSize), __stages(hull, domain, geometry), __arrayed] in float gl_in__gl_PointSize[];
[__builtin_variable(ClipDistance), __stages(hull, domain, geometry), __arrayed] in float gl_in__gl_ClipDistance[][];
[__builtin_variable(CullDistance), __stages(hull, domain, geometry), __arrayed] in float gl_in__gl_CullDistance[][];

[__builtin_variable(Position), __stages(hull), __arrayed] out float4 gl_out__gl_Position[];
[__builtin_variable(PointSize), __stages(hull), __arrayed] out float gl_out__gl_PointSize[];
[__builtin_variable(ClipDistance), __stages(hull), __arrayed] out float gl_out__gl_ClipDistance[][];
[__builtin_variable(CullDistance), __stages(hull), __arrayed] out float gl_out__gl_CullDistance[][];

[__builtin_variable(Position), __stages(mesh), __arrayed] out float4 gl_MeshVerticesEXT__gl_Position[];
[__builtin_variable(PointSize), __stages(mesh), __arrayed] out float gl_MeshVerticesEXT__gl_PointSize[];
[__builtin_variable(ClipDistance), __stages(mesh), __arrayed] out float gl_MeshVerticesEXT__gl_ClipDistance[][];
[__builtin_variable(CullDistance), __stages(mesh), __arrayed] out float gl_MeshVerticesEXT__gl_CullDistance[][];

[__builtin_variable(PatchVertices), __stages(hull, domain)] in int gl_PatchVerticesIn;
[__builtin_variable(InvocationId), __stages(hull, geometry)] in int gl_InvocationID;
[__builtin_variable(TessCoord), __stages(domain)] in float3 gl_TessCoord;
[__builtin_variable(TessLevelOuter), __stages(hull), patch] out float gl_TessLevelOuter[4];
[__builtin_variable(TessLevelInner), __stages(hull), patch] out float gl_TessLevelInner[2];
[__builtin_variable(TessLevelOuter), __stages(domain), patch] in float gl_TessLevelOuter[4];
[__builtin_variable(TessLevelInner), __stages(domain), patch] in float gl_TessLevelInner[2];

[__builtin_variable(PrimitiveId), __stages(geometry)] out int gl_PrimitiveID;
[__builtin_variable(PrimitiveId), __stages(hull, domain, fragment, intersection, anyhit, closesthit)]
in int gl_PrimitiveID;
[__builtin_variable(PrimitiveId), __stages(geometry)] in int gl_PrimitiveIDIn;
[__builtin_variable(Layer), __stages(fragment)] in int gl_Layer;
[__builtin_variable(Layer), __stages(geometry)] out int gl_Layer;
[__builtin_variable(Layer), __stages(vertex, domain),
 __requires(GL_ARB_shader_viewport_layer_array, GL_NV_viewport_array2)] out int gl_Layer;
[__builtin_variable(ViewportIndex), __stages(fragment)] in int gl_ViewportIndex;
[__builtin_variable(ViewportIndex), __stages(geometry)] out int gl_ViewportIndex;
[__builtin_variable(ViewportIndex), __stages(vertex, domain),
 __requires(GL_ARB_shader_viewport_layer_array, GL_NV_viewport_array2)]
out int gl_ViewportIndex;
[__builtin_variable(PrimitiveShadingRateKHR), __stages(vertex, geometry), __requires(GL_EXT_fragment_shading_rate)]
out int gl_PrimitiveShadingRateEXT;

[__builtin_variable(PrimitiveId), __stages(mesh), __arrayed, perprimitiveEXT]
out int gl_MeshPrimitivesEXT__gl_PrimitiveID[];
[__builtin_variable(Layer), __stages(mesh), __arrayed, perprimitiveEXT] out int gl_MeshPrimitivesEXT__gl_Layer[];
[__builtin_variable(ViewportIndex), __stages(mesh), __arrayed, perprimitiveEXT]
out int gl_MeshPrimitivesEXT__gl_ViewportIndex[];
[__builtin_variable(CullPrimitiveEXT), __stages(mesh), __arrayed, perprimitiveEXT]
out bool gl_MeshPrimitivesEXT__gl_CullPrimitiveEXT[];
[__builtin_variable(PrimitiveShadingRateKHR), __stages(mesh), __arrayed, perprimitiveEXT]
out int gl_MeshPrimitivesEXT__gl_PrimitiveShadingRateEXT[];
[__builtin_variable(PrimitivePointIndicesEXT), __stages(mesh), __arrayed, __indices]
out uint gl_PrimitivePointIndicesEXT[];
[__builtin_variable(PrimitiveLineIndicesEXT), __stages(mesh), __arrayed, __indices]
out uint2 gl_PrimitiveLineIndicesEXT[];
[__builtin_variable(PrimitiveTriangleIndicesEXT), __stages(mesh), __arrayed, __indices]
out uint3 gl_PrimitiveTriangleIndicesEXT[];

[__builtin_variable(FragCoord), __stages(fragment)] in float4 gl_FragCoord;
[__builtin_variable(FrontFacing), __stages(fragment)] in bool gl_FrontFacing;
[__builtin_variable(PointCoord), __stages(fragment)] in float2 gl_PointCoord;
[__builtin_variable(HelperInvocation), __stages(fragment)] in bool gl_HelperInvocation;
[__builtin_variable(ClipDistance), __stages(fragment)] in float gl_ClipDistance[];
[__builtin_variable(CullDistance), __stages(fragment)] in float gl_CullDistance[];
[__builtin_variable(SampleId), __stages(fragment)] in int gl_SampleID;
[__builtin_variable(SamplePosition), __stages(fragment)] in float2 gl_SamplePosition;
[__builtin_variable(SampleMask), __stages(fragment)] in int gl_SampleMaskIn[1];
[__builtin_variable(SampleMask), __stages(fragment)] out int gl_SampleMask[1];
[__builtin_variable(FragDepth), __stages(fragment)] out float gl_FragDepth;
[__builtin_variable(FragStencilRefEXT), __stages(fragment), __requires(GL_ARB_shader_stencil_export)]
out int gl_FragStencilRefARB;
[__builtin_variable(ShadingRateKHR), __stages(fragment), __requires(GL_EXT_fragment_shading_rate)]
in int gl_ShadingRateEXT;
[__builtin_variable(FragSizeEXT), __stages(fragment), __requires(GL_EXT_fragment_invocation_density)]
in int2 gl_FragSizeEXT;
[__builtin_variable(FragInvocationCountEXT), __stages(fragment), __requires(GL_EXT_fragment_invocation_density)]
in int gl_FragInvocationCountEXT;
[__builtin_variable(BaryCoordKHR), __stages(fragment), __requires(GL_EXT_fragment_shader_barycentric)]
in float3 gl_BaryCoordEXT;
[__builtin_variable(BaryCoordNoPerspKHR), __stages(fragment), __requires(GL_EXT_fragment_shader_barycentric)]
in float3 gl_BaryCoordNoPerspEXT;
[__builtin_variable(BaryCoordKHR), __stages(fragment), __requires(GL_NV_fragment_shader_barycentric)]
in float3 gl_BaryCoordNV;
[__builtin_variable(BaryCoordNoPerspKHR), __stages(fragment), __requires(GL_NV_fragment_shader_barycentric)]
in float3 gl_BaryCoordNoPerspNV;

// Ordinary outputs at location 0, which later versions lack.
[__stages(fragment), __before(420)] out float4 gl_FragColor;
[__stages(fragment), __before(420)] out float4 gl_FragData[];
