// Descriptions of sessions and targets. Include slang.h.
#pragma once

#include "slang-base.h"

enum SlangCompileTarget : int { SLANG_TARGET_UNKNOWN = 0, SLANG_SPIRV = 6, SLANG_SPIRV_ASM = 7 };
enum SlangProfileID : unsigned { SLANG_PROFILE_UNKNOWN };
enum SlangCapabilityID : int32_t { SLANG_CAPABILITY_UNKNOWN };
enum SlangFloatingPointMode : unsigned {
    SLANG_FLOATING_POINT_MODE_DEFAULT,
    SLANG_FLOATING_POINT_MODE_FAST,
    SLANG_FLOATING_POINT_MODE_PRECISE
};
enum SlangFpDenormalMode : unsigned {
    SLANG_FP_DENORM_MODE_ANY,
    SLANG_FP_DENORM_MODE_PRESERVE,
    SLANG_FP_DENORM_MODE_FTZ
};
enum SlangLineDirectiveMode : unsigned {
    SLANG_LINE_DIRECTIVE_MODE_DEFAULT,
    SLANG_LINE_DIRECTIVE_MODE_NONE,
    SLANG_LINE_DIRECTIVE_MODE_STANDARD
};
enum SlangMatrixLayoutMode : unsigned {
    SLANG_MATRIX_LAYOUT_MODE_UNKNOWN,
    SLANG_MATRIX_LAYOUT_ROW_MAJOR,
    SLANG_MATRIX_LAYOUT_COLUMN_MAJOR
};
enum SlangDebugInfoLevel : uint32_t {
    SLANG_DEBUG_INFO_LEVEL_NONE,
    SLANG_DEBUG_INFO_LEVEL_MINIMAL,
    SLANG_DEBUG_INFO_LEVEL_STANDARD,
    SLANG_DEBUG_INFO_LEVEL_MAXIMAL
};
enum SlangOptimizationLevel : uint32_t {
    SLANG_OPTIMIZATION_LEVEL_NONE,
    SLANG_OPTIMIZATION_LEVEL_DEFAULT,
    SLANG_OPTIMIZATION_LEVEL_HIGH,
    SLANG_OPTIMIZATION_LEVEL_MAXIMAL
};
enum SlangLanguageVersion {
    SLANG_LANGUAGE_VERSION_LEGACY = 2018,
    SLANG_LANGUAGE_VERSION_2025 = 2025,
    SLANG_LANGUAGE_VERSION_2026 = 2026,
    SLANG_LANGUAGE_VERSION_NEXT = 2027,
    SLANG_LANGUAGE_VERSION_DEFAULT = SLANG_LANGUAGE_VERSION_LEGACY,
    SLANG_LANGUAGE_VERSION_LATEST = SLANG_LANGUAGE_VERSION_2026,
};
enum SlangStage : uint32_t {
    SLANG_STAGE_NONE,
    SLANG_STAGE_VERTEX,
    SLANG_STAGE_HULL,
    SLANG_STAGE_DOMAIN,
    SLANG_STAGE_GEOMETRY,
    SLANG_STAGE_FRAGMENT,
    SLANG_STAGE_COMPUTE,
    SLANG_STAGE_RAY_GENERATION,
    SLANG_STAGE_INTERSECTION,
    SLANG_STAGE_ANY_HIT,
    SLANG_STAGE_CLOSEST_HIT,
    SLANG_STAGE_MISS,
    SLANG_STAGE_CALLABLE,
    SLANG_STAGE_MESH,
    SLANG_STAGE_AMPLIFICATION,
    SLANG_STAGE_COUNT,
    SLANG_STAGE_PIXEL = SLANG_STAGE_FRAGMENT,
};

using SlangTargetFlags = unsigned;
/// Argot always does both.
enum : SlangTargetFlags {
    SLANG_TARGET_FLAG_GENERATE_WHOLE_PROGRAM = 1 << 8,
    SLANG_TARGET_FLAG_GENERATE_SPIRV_DIRECTLY = 1 << 10
};

struct SlangGlobalSessionDesc {
    uint32_t structureSize = sizeof(SlangGlobalSessionDesc);
    uint32_t apiVersion = SLANG_API_VERSION;
    uint32_t minLanguageVersion = SLANG_LANGUAGE_VERSION_2025;
    /// GLSL is always available.
    bool enableGLSL = false;
};

namespace slang {

enum class CompilerOptionName {
    // What source code means. These belong to a session, not to `linkWithOptions`.
    MacroDefine,
    Include,
    MatrixLayoutColumn,
    MatrixLayoutRow,
    LanguageVersion,
    AllowGLSL,
    UnscopedEnum,
    UseMSVCStyleBitfieldPacking,
    EnableExperimentalDynamicDispatch,
    WarningsAsErrors,
    DisableWarnings,
    DisableWarning,
    EnableWarning,
    IgnoreCapabilities,
    RestrictiveCapabilityCheck,
    DisableDynamicDispatch,
    ReportDynamicDispatchSites,
    // The generated code.
    Profile,
    Capability,
    Optimization,
    DebugInformation,
    FloatingPointMode,
    DenormalModeFp16,
    DenormalModeFp32,
    DenormalModeFp64,
    PreserveParameters,
    TypeConformance,
    BindlessSpaceIndex,
    VulkanBindShift,
    VulkanBindShiftAll,
    VulkanBindGlobals,
    VulkanInvertY,
    VulkanUseDxPositionW,
    VulkanUseEntryPointName,
    VulkanUseGLLayout,
    GLSLForceScalarLayout,
    ForceDXLayout,
    ForceCLayout,
    ValidateIr,
    // These leave the meaning of a program alone, and Argot has no use for them.
    EmitSpirvDirectly,
    GenerateWholeProgram,
    SkipSPIRVValidation,
    MinimumSlangOptimization,
    DisableNonEssentialValidations,
    ValidateUniformity,
    ExperimentalFeature,
    LineDirectiveMode,
};

enum class CompilerOptionValueKind { Int, String };

struct CompilerOptionValue {
    CompilerOptionValueKind kind = CompilerOptionValueKind::Int;
    int32_t intValue0 = 0;
    int32_t intValue1 = 0;
    const char* stringValue0 = nullptr;
    const char* stringValue1 = nullptr;
};

struct CompilerOptionEntry {
    CompilerOptionName name;
    CompilerOptionValue value;
};

struct PreprocessorMacroDesc {
    const char* name;
    const char* value;
};

// Clients use designated initializers, so the fields keep Slang's order.

struct TargetDesc {
    size_t structureSize = sizeof(TargetDesc);
    SlangCompileTarget format = SLANG_TARGET_UNKNOWN;
    SlangProfileID profile = SLANG_PROFILE_UNKNOWN;
    SlangTargetFlags flags = SLANG_TARGET_FLAG_GENERATE_SPIRV_DIRECTLY;
    SlangFloatingPointMode floatingPointMode = SLANG_FLOATING_POINT_MODE_DEFAULT;
    SlangLineDirectiveMode lineDirectiveMode = SLANG_LINE_DIRECTIVE_MODE_DEFAULT;
    bool forceGLSLScalarBufferLayout = false;
    const CompilerOptionEntry* compilerOptionEntries = nullptr;
    uint32_t compilerOptionEntryCount = 0;
};

using SessionFlags = uint32_t;
enum : SessionFlags { kSessionFlags_None };

struct SessionDesc {
    size_t structureSize = sizeof(SessionDesc);
    const TargetDesc* targets = nullptr;
    SlangInt targetCount = 0;
    SessionFlags flags = kSessionFlags_None;
    /// Unlike slangc's.
    SlangMatrixLayoutMode defaultMatrixLayoutMode = SLANG_MATRIX_LAYOUT_ROW_MAJOR;
    const char* const* searchPaths = nullptr;
    SlangInt searchPathCount = 0;
    const PreprocessorMacroDesc* preprocessorMacros = nullptr;
    SlangInt preprocessorMacroCount = 0;
    ISlangFileSystem* fileSystem = nullptr;
    bool allowGLSLSyntax = false;
    const CompilerOptionEntry* compilerOptionEntries = nullptr;
    uint32_t compilerOptionEntryCount = 0;
    bool skipSPIRVValidation = false;
};

} // namespace slang
