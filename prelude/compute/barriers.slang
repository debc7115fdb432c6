// Barriers. Those "WithGroupSync" also wait for the whole workgroup.

void GroupMemoryBarrier() { spirv_asm { OpMemoryBarrier Workgroup AcquireRelease|WorkgroupMemory }; }
void DeviceMemoryBarrier() { spirv_asm { OpMemoryBarrier Device AcquireRelease|UniformMemory|ImageMemory }; }
void AllMemoryBarrier() { spirv_asm { OpMemoryBarrier Device AcquireRelease|UniformMemory|WorkgroupMemory|ImageMemory }; }

void GroupMemoryBarrierWithGroupSync() { spirv_asm { OpControlBarrier Workgroup Workgroup AcquireRelease|WorkgroupMemory }; }
void DeviceMemoryBarrierWithGroupSync() { spirv_asm { OpControlBarrier Workgroup Device AcquireRelease|UniformMemory|ImageMemory }; }
void AllMemoryBarrierWithGroupSync() { spirv_asm { OpControlBarrier Workgroup Device AcquireRelease|UniformMemory|WorkgroupMemory|ImageMemory }; }

void GroupMemoryBarrierWithWaveSync() { spirv_asm { OpControlBarrier Subgroup Subgroup AcquireRelease|WorkgroupMemory }; }
void AllMemoryBarrierWithWaveSync() { spirv_asm { OpControlBarrier Subgroup Subgroup AcquireRelease|UniformMemory|WorkgroupMemory|ImageMemory }; }
