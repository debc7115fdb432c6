// The built-in constants. The limits are the least that the specification allows, or those that glslc assumes.

[__requires(GL_KHR_memory_scope_semantics)] static const int gl_ScopeDevice = 1;
[__requires(GL_KHR_memory_scope_semantics)] static const int gl_ScopeWorkgroup = 2;
[__requires(GL_KHR_memory_scope_semantics)] static const int gl_ScopeSubgroup = 3;
[__requires(GL_KHR_memory_scope_semantics)] static const int gl_ScopeInvocation = 4;
[__requires(GL_KHR_memory_scope_semantics), __memory_model] static const int gl_ScopeQueueFamily = 5;
[__requires(GL_KHR_memory_scope_semantics)] static const int gl_ScopeShaderCallEXT = 6;

[__requires(GL_KHR_memory_scope_semantics)] static const int gl_SemanticsRelaxed = 0;
[__requires(GL_KHR_memory_scope_semantics)] static const int gl_SemanticsAcquire = 0x2;
[__requires(GL_KHR_memory_scope_semantics)] static const int gl_SemanticsRelease = 0x4;
[__requires(GL_KHR_memory_scope_semantics)] static const int gl_SemanticsAcquireRelease = 0x8;
[__requires(GL_KHR_memory_scope_semantics), __memory_model] static const int gl_SemanticsMakeAvailable = 0x2000;
[__requires(GL_KHR_memory_scope_semantics), __memory_model] static const int gl_SemanticsMakeVisible = 0x4000;
[__requires(GL_KHR_memory_scope_semantics), __memory_model] static const int gl_SemanticsVolatile = 0x8000;

[__requires(GL_KHR_memory_scope_semantics)] static const int gl_StorageSemanticsNone = 0;
[__requires(GL_KHR_memory_scope_semantics)] static const int gl_StorageSemanticsBuffer = 0x40;
[__requires(GL_KHR_memory_scope_semantics)] static const int gl_StorageSemanticsShared = 0x100;
[__requires(GL_KHR_memory_scope_semantics)] static const int gl_StorageSemanticsImage = 0x800;
[__requires(GL_KHR_memory_scope_semantics), __memory_model] static const int gl_StorageSemanticsOutput = 0x1000;

[__requires(GL_KHR_cooperative_matrix)] static const int gl_MatrixUseA = 0;
[__requires(GL_KHR_cooperative_matrix)] static const int gl_MatrixUseB = 1;
[__requires(GL_KHR_cooperative_matrix)] static const int gl_MatrixUseAccumulator = 2;

[__requires(GL_KHR_cooperative_matrix)] static const int gl_CooperativeMatrixLayoutRowMajor = 0;
[__requires(GL_KHR_cooperative_matrix)] static const int gl_CooperativeMatrixLayoutColumnMajor = 1;

[__requires(GL_KHR_cooperative_matrix), __capability(CooperativeMatrixLayoutsARM)]
static const int gl_CooperativeMatrixLayoutRowBlockedInterleavedARM = 4202;
[__requires(GL_KHR_cooperative_matrix), __capability(CooperativeMatrixLayoutsARM)]
static const int gl_CooperativeMatrixLayoutColumnBlockedInterleavedARM = 4203;

[__requires(GL_KHR_cooperative_matrix)] static const int gl_MatrixOperandsSaturatingAccumulation = 0x10;

[__requires(GL_NV_cooperative_matrix2)] static const int gl_CooperativeMatrixClampModeUndefinedNV = 0;
[__requires(GL_NV_cooperative_matrix2)] static const int gl_CooperativeMatrixClampModeConstantNV = 1;
[__requires(GL_NV_cooperative_matrix2)] static const int gl_CooperativeMatrixClampModeClampToEdgeNV = 2;
[__requires(GL_NV_cooperative_matrix2)] static const int gl_CooperativeMatrixClampModeRepeatNV = 3;
[__requires(GL_NV_cooperative_matrix2)] static const int gl_CooperativeMatrixClampModeMirrorRepeatNV = 4;

[__requires(GL_NV_cooperative_matrix2)] static const int gl_CooperativeMatrixReduceRowNV = 1;
[__requires(GL_NV_cooperative_matrix2)] static const int gl_CooperativeMatrixReduceColumnNV = 2;
[__requires(GL_NV_cooperative_matrix2)] static const int gl_CooperativeMatrixReduceRowAndColumnNV = 3;
[__requires(GL_NV_cooperative_matrix2)] static const int gl_CooperativeMatrixReduce2x2NV = 4;

[__requires(GL_NV_cooperative_vector)] static const int gl_ComponentTypeFloat16NV = 0;
[__requires(GL_NV_cooperative_vector)] static const int gl_ComponentTypeFloat32NV = 1;
[__requires(GL_NV_cooperative_vector)] static const int gl_ComponentTypeFloat64NV = 2;
[__requires(GL_NV_cooperative_vector)] static const int gl_ComponentTypeSignedInt8NV = 3;
[__requires(GL_NV_cooperative_vector)] static const int gl_ComponentTypeSignedInt16NV = 4;
[__requires(GL_NV_cooperative_vector)] static const int gl_ComponentTypeSignedInt32NV = 5;
[__requires(GL_NV_cooperative_vector)] static const int gl_ComponentTypeSignedInt64NV = 6;
[__requires(GL_NV_cooperative_vector)] static const int gl_ComponentTypeUnsignedInt8NV = 7;
[__requires(GL_NV_cooperative_vector)] static const int gl_ComponentTypeUnsignedInt16NV = 8;
[__requires(GL_NV_cooperative_vector)] static const int gl_ComponentTypeUnsignedInt32NV = 9;
[__requires(GL_NV_cooperative_vector)] static const int gl_ComponentTypeUnsignedInt64NV = 10;
[__requires(GL_NV_cooperative_vector)] static const int gl_ComponentTypeSignedInt8PackedNV = 1000491000;
[__requires(GL_NV_cooperative_vector)] static const int gl_ComponentTypeUnsignedInt8PackedNV = 1000491001;
[__requires(GL_NV_cooperative_vector)] static const int gl_ComponentTypeFloatE4M3NV = 1000491002;
[__requires(GL_NV_cooperative_vector)] static const int gl_ComponentTypeFloatE5M2NV = 1000491003;

static const int gl_CooperativeVectorMatrixLayoutRowMajorNV = 0;
static const int gl_CooperativeVectorMatrixLayoutColumnMajorNV = 1;
static const int gl_CooperativeVectorMatrixLayoutInferencingOptimalNV = 2;
static const int gl_CooperativeVectorMatrixLayoutTrainingOptimalNV = 3;

[__requires(GL_EXT_fragment_shading_rate)] static const int gl_ShadingRateFlag2VerticalPixelsEXT = 1;
[__requires(GL_EXT_fragment_shading_rate)] static const int gl_ShadingRateFlag4VerticalPixelsEXT = 2;
[__requires(GL_EXT_fragment_shading_rate)] static const int gl_ShadingRateFlag2HorizontalPixelsEXT = 4;
[__requires(GL_EXT_fragment_shading_rate)] static const int gl_ShadingRateFlag4HorizontalPixelsEXT = 8;

static const int gl_MinProgramTexelOffset = -8;
static const int gl_MaxProgramTexelOffset = 7;
static const int gl_MaxVertexAttribs = 16;
static const int gl_MaxVertexUniformComponents = 4096;
static const int gl_MaxVertexUniformVectors = 256;
static const int gl_MaxVertexOutputComponents = 64;
static const int gl_MaxVertexOutputVectors = 16;
static const int gl_MaxVaryingComponents = 60;
static const int gl_MaxVaryingVectors = 15;
static const int gl_MaxFragmentInputComponents = 128;
static const int gl_MaxFragmentInputVectors = 15;
static const int gl_MaxFragmentUniformComponents = 1024;
static const int gl_MaxFragmentUniformVectors = 256;
static const int gl_MaxDrawBuffers = 8;
static const int gl_MaxTextureImageUnits = 16;
static const int gl_MaxVertexTextureImageUnits = 16;
static const int gl_MaxCombinedTextureImageUnits = 80;
static const int gl_MaxClipDistances = 8;
static const int gl_MaxCullDistances = 8;
static const int gl_MaxCombinedClipAndCullDistances = 8;
static const int gl_MaxSamples = 4;
static const int gl_MaxViewports = 16;
static const int gl_MaxImageUnits = 8;
static const int gl_MaxImageSamples = 0;
static const int gl_MaxCombinedImageUniforms = 8;
static const int gl_MaxCombinedShaderOutputResources = 8;
static const int gl_MaxVertexImageUniforms = 0;
static const int gl_MaxFragmentImageUniforms = 8;
static const int gl_MaxComputeUniformComponents = 512;
static const int gl_MaxComputeTextureImageUnits = 16;
static const int gl_MaxComputeImageUniforms = 8;
static const int gl_MaxComputeAtomicCounters = 8;
static const int gl_MaxComputeAtomicCounterBuffers = 1;
static const int gl_MaxGeometryInputComponents = 64;
static const int gl_MaxGeometryOutputComponents = 128;
static const int gl_MaxGeometryTextureImageUnits = 16;
static const int gl_MaxGeometryOutputVertices = 256;
static const int gl_MaxGeometryTotalOutputComponents = 1024;
static const int gl_MaxGeometryUniformComponents = 512;
static const int gl_MaxTessControlInputComponents = 128;
static const int gl_MaxTessControlOutputComponents = 128;
static const int gl_MaxTessControlTextureImageUnits = 16;
static const int gl_MaxTessControlUniformComponents = 1024;
static const int gl_MaxTessControlTotalOutputComponents = 4096;
static const int gl_MaxTessEvaluationInputComponents = 128;
static const int gl_MaxTessEvaluationOutputComponents = 128;
static const int gl_MaxTessEvaluationTextureImageUnits = 16;
static const int gl_MaxTessEvaluationUniformComponents = 1024;
static const int gl_MaxTessPatchComponents = 120;
static const int gl_MaxPatchVertices = 32;
static const int gl_MaxTessGenLevel = 64;
static const int gl_MaxTransformFeedbackBuffers = 4;
static const int gl_MaxTransformFeedbackInterleavedComponents = 64;
static const int3 gl_MaxComputeWorkGroupCount = int3(65535, 65535, 65535);
static const int3 gl_MaxComputeWorkGroupSize = int3(1024, 1024, 64);

/// A shader may declare it again with another value, or as a specialization constant.
[__requires(GL_EXT_opacity_micromap_ray_query_mode)] static const bool gl_EnableOpacityMicromapEXT = false;
