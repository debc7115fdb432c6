// The built-in variables of workgroups and subgroups, and those of every stage. sema/glsl/names.h explains their
// attributes.

[__builtin_variable(NumWorkgroups), __stages(compute, task, mesh)] in uint3 gl_NumWorkGroups;
[__builtin_variable(WorkgroupId), __stages(compute, task, mesh)] in uint3 gl_WorkGroupID;
[__builtin_variable(LocalInvocationId), __stages(compute, task, mesh)] in uint3 gl_LocalInvocationID;
[__builtin_variable(GlobalInvocationId), __stages(compute, task, mesh)] in uint3 gl_GlobalInvocationID;
[__builtin_variable(LocalInvocationIndex), __stages(compute, task, mesh)] in uint gl_LocalInvocationIndex;

[__builtin_variable(NumSubgroups), __stages(compute, task, mesh), __requires(GL_KHR_shader_subgroup_basic)]
in uint gl_NumSubgroups;
[__builtin_variable(SubgroupId), __stages(compute, task, mesh), __requires(GL_KHR_shader_subgroup_basic)]
in uint gl_SubgroupID;
[__builtin_variable(SubgroupSize), __requires(GL_KHR_shader_subgroup_basic)] in uint gl_SubgroupSize;
[__builtin_variable(SubgroupLocalInvocationId), __requires(GL_KHR_shader_subgroup_basic)]
in uint gl_SubgroupInvocationID;
[__builtin_variable(SubgroupEqMask, GroupNonUniformBallot), __requires(GL_KHR_shader_subgroup_ballot)]
in uint4 gl_SubgroupEqMask;
[__builtin_variable(SubgroupGeMask, GroupNonUniformBallot), __requires(GL_KHR_shader_subgroup_ballot)]
in uint4 gl_SubgroupGeMask;
[__builtin_variable(SubgroupGtMask, GroupNonUniformBallot), __requires(GL_KHR_shader_subgroup_ballot)]
in uint4 gl_SubgroupGtMask;
[__builtin_variable(SubgroupLeMask, GroupNonUniformBallot), __requires(GL_KHR_shader_subgroup_ballot)]
in uint4 gl_SubgroupLeMask;
[__builtin_variable(SubgroupLtMask, GroupNonUniformBallot), __requires(GL_KHR_shader_subgroup_ballot)]
in uint4 gl_SubgroupLtMask;

[__requires(GL_ARB_shader_ballot)]
property uint gl_SubGroupSizeARB { get { return gl_SubgroupSize; } }
[__requires(GL_ARB_shader_ballot)]
property uint gl_SubGroupInvocationARB { get { return gl_SubgroupInvocationID; } }
[__requires(GL_ARB_shader_ballot)]
property uint64_t gl_SubGroupEqMaskARB { get { return bit_cast<uint64_t>(gl_SubgroupEqMask.xy); } }
[__requires(GL_ARB_shader_ballot)]
property uint64_t gl_SubGroupGeMaskARB { get { return bit_cast<uint64_t>(gl_SubgroupGeMask.xy); } }
[__requires(GL_ARB_shader_ballot)]
property uint64_t gl_SubGroupGtMaskARB { get { return bit_cast<uint64_t>(gl_SubgroupGtMask.xy); } }
[__requires(GL_ARB_shader_ballot)]
property uint64_t gl_SubGroupLeMaskARB { get { return bit_cast<uint64_t>(gl_SubgroupLeMask.xy); } }
[__requires(GL_ARB_shader_ballot)]
property uint64_t gl_SubGroupLtMaskARB { get { return bit_cast<uint64_t>(gl_SubgroupLtMask.xy); } }

[__builtin_variable(DeviceIndex), __requires(GL_EXT_device_group)] in int gl_DeviceIndex;
[__builtin_variable(ViewIndex), __stages(vertex, hull, domain, geometry, fragment, mesh), __requires(GL_EXT_multiview)]
in int gl_ViewIndex;
[__builtin_variable(WarpsPerSMNV), __requires(GL_NV_shader_sm_builtins)] in uint gl_WarpsPerSMNV;
[__builtin_variable(SMCountNV), __requires(GL_NV_shader_sm_builtins)] in uint gl_SMCountNV;
[__builtin_variable(WarpIDNV), __requires(GL_NV_shader_sm_builtins)] in uint gl_WarpIDNV;
[__builtin_variable(SMIDNV), __requires(GL_NV_shader_sm_builtins)] in uint gl_SMIDNV;
[__builtin_variable(CoreIDARM), __requires(GL_ARM_shader_core_builtins)] in uint gl_CoreIDARM;
[__builtin_variable(CoreCountARM), __requires(GL_ARM_shader_core_builtins)] in uint gl_CoreCountARM;
[__builtin_variable(CoreMaxIDARM), __requires(GL_ARM_shader_core_builtins)] in uint gl_CoreMaxIDARM;
[__builtin_variable(WarpIDARM), __requires(GL_ARM_shader_core_builtins)] in uint gl_WarpIDARM;
[__builtin_variable(WarpMaxIDARM), __requires(GL_ARM_shader_core_builtins)] in uint gl_WarpMaxIDARM;
