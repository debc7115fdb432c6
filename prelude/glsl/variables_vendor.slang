// The built-ins of NVIDIA's mesh shaders and viewport extensions, and of OVR_multiview.

[__builtin_variable(Position), __stages(mesh), __requires(GL_NV_mesh_shader), __arrayed]
out float4 gl_MeshVerticesNV__gl_Position[];
[__builtin_variable(PointSize), __stages(mesh), __requires(GL_NV_mesh_shader), __arrayed]
out float gl_MeshVerticesNV__gl_PointSize[];
[__builtin_variable(ClipDistance), __stages(mesh), __requires(GL_NV_mesh_shader), __arrayed]
out float gl_MeshVerticesNV__gl_ClipDistance[][];
[__builtin_variable(CullDistance), __stages(mesh), __requires(GL_NV_mesh_shader), __arrayed]
out float gl_MeshVerticesNV__gl_CullDistance[][];
[__builtin_variable(PrimitiveId), __stages(mesh), __requires(GL_NV_mesh_shader), __arrayed, perprimitiveEXT]
out int gl_MeshPrimitivesNV__gl_PrimitiveID[];
[__builtin_variable(Layer), __stages(mesh), __requires(GL_NV_mesh_shader), __arrayed, perprimitiveEXT]
out int gl_MeshPrimitivesNV__gl_Layer[];
[__builtin_variable(ViewportIndex), __stages(mesh), __requires(GL_NV_mesh_shader), __arrayed, perprimitiveEXT]
out int gl_MeshPrimitivesNV__gl_ViewportIndex[];
[__builtin_variable(ViewportMaskNV), __stages(mesh), __requires(GL_NV_mesh_shader), __arrayed, perprimitiveEXT]
out int gl_MeshPrimitivesNV__gl_ViewportMask[][1];
[__builtin_variable(PositionPerViewNV), __stages(mesh), __requires(GL_NV_mesh_shader), __arrayed, perviewNV]
out float4 gl_MeshVerticesNV__gl_PositionPerViewNV[][4];
[__builtin_variable(ClipDistancePerViewNV), __stages(mesh), __requires(GL_NV_mesh_shader), __arrayed, perviewNV]
out float gl_MeshVerticesNV__gl_ClipDistancePerViewNV[][4][4];
[__builtin_variable(CullDistancePerViewNV), __stages(mesh), __requires(GL_NV_mesh_shader), __arrayed, perviewNV]
out float gl_MeshVerticesNV__gl_CullDistancePerViewNV[][4][4];
[__builtin_variable(LayerPerViewNV), __stages(mesh), __requires(GL_NV_mesh_shader),
 __arrayed, perprimitiveEXT, perviewNV]
out int gl_MeshPrimitivesNV__gl_LayerPerViewNV[][4];
[__builtin_variable(ViewportMaskPerViewNV), __stages(mesh), __requires(GL_NV_mesh_shader),
 __arrayed, perprimitiveEXT, perviewNV]
out int gl_MeshPrimitivesNV__gl_ViewportMaskPerViewNV[][4][1];
[__builtin_variable(PrimitiveCountNV), __stages(mesh), __requires(GL_NV_mesh_shader)]
out uint gl_PrimitiveCountNV;
[__builtin_variable(PrimitiveIndicesNV), __stages(mesh), __requires(GL_NV_mesh_shader),
 __arrayed, __indices, __flat_indices]
out uint gl_PrimitiveIndicesNV[];
[__builtin_variable(TaskCountNV), __stages(task), __requires(GL_NV_mesh_shader)]
out uint gl_TaskCountNV;
[__builtin_variable(MeshViewCountNV), __stages(task, mesh), __requires(GL_NV_mesh_shader)]
in uint gl_MeshViewCountNV;
[__builtin_variable(MeshViewIndicesNV), __stages(task, mesh), __requires(GL_NV_mesh_shader)]
in uint gl_MeshViewIndicesNV[4];
[__requires(GL_NV_mesh_shader)] static const int gl_MaxMeshViewCountNV = 4;

[__stages(mesh), __requires(GL_NV_mesh_shader)]
void writePackedPrimitiveIndices4x8NV(uint offset, uint indices) {
    spirv_asm { OpWritePackedPrimitiveIndices4x8NV $offset $indices };
}

[__builtin_variable(ViewportMaskNV, ShaderViewportMaskNV), __stages(vertex, domain, geometry),
 __requires(GL_NV_viewport_array2)]
out int gl_ViewportMask[1];
[__builtin_variable(ViewportMaskNV, ShaderViewportMaskNV), __stages(hull), __requires(GL_NV_viewport_array2), __arrayed]
out int gl_out__gl_ViewportMask[][1];
[__builtin_variable(SecondaryPositionNV), __stages(vertex, domain, geometry), __requires(GL_NV_stereo_view_rendering)]
out float4 gl_SecondaryPositionNV;
[__builtin_variable(SecondaryPositionNV), __stages(hull), __requires(GL_NV_stereo_view_rendering), __arrayed]
out float4 gl_out__gl_SecondaryPositionNV[];
[__builtin_variable(SecondaryPositionNV), __stages(hull, domain, geometry), __requires(GL_NV_stereo_view_rendering),
 __arrayed]
in float4 gl_in__gl_SecondaryPositionNV[];
[__builtin_variable(SecondaryViewportMaskNV), __stages(vertex, domain, geometry),
 __requires(GL_NV_stereo_view_rendering)]
out int gl_SecondaryViewportMaskNV[2];
[__builtin_variable(SecondaryViewportMaskNV), __stages(hull), __requires(GL_NV_stereo_view_rendering), __arrayed]
out int gl_out__gl_SecondaryViewportMaskNV[][2];
[__builtin_variable(PositionPerViewNV, PerViewAttributesNV), __stages(vertex, domain, geometry),
 __requires(GL_NVX_multiview_per_view_attributes)]
out float4 gl_PositionPerViewNV[];
[__builtin_variable(PositionPerViewNV, PerViewAttributesNV), __stages(hull),
 __requires(GL_NVX_multiview_per_view_attributes), __arrayed]
out float4 gl_out__gl_PositionPerViewNV[][];
[__builtin_variable(PositionPerViewNV, PerViewAttributesNV), __stages(hull, domain, geometry),
 __requires(GL_NVX_multiview_per_view_attributes), __arrayed]
in float4 gl_in__gl_PositionPerViewNV[][];
[__builtin_variable(ViewportMaskPerViewNV, PerViewAttributesNV), __stages(vertex, domain, geometry),
 __requires(GL_NVX_multiview_per_view_attributes)]
out int gl_ViewportMaskPerViewNV[];
[__builtin_variable(ViewportMaskPerViewNV, PerViewAttributesNV), __stages(hull),
 __requires(GL_NVX_multiview_per_view_attributes), __arrayed]
out int gl_out__gl_ViewportMaskPerViewNV[][];

[__builtin_variable(ViewIndex), __stages(vertex, hull, domain, geometry, fragment),
 __requires(GL_OVR_multiview, GL_OVR_multiview2)]
in uint gl_ViewID_OVR;
