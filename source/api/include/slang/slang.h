// The part of Slang's C++ API that Argot offers, so that an application written for Slang recompiles unchanged. It is
// compatible in source, not in binary. What is missing here is not offered; docs/slang-api.md lists it.
#pragma once

#include "slang-base.h"
#include "slang-options.h"
#include "slang-reflection.h"

namespace slang {

using IBlob = ISlangBlob;
struct IGlobalSession;
struct IModule;
struct ISession;

struct SpecializationArg {
    enum class Kind : int32_t { Unknown, Type, Expr };
    Kind kind;
    union {
        TypeReflection* type;
        const char* expr;
    };

    static SpecializationArg fromType(TypeReflection* type) { return {Kind::Type, {type}}; }
    static SpecializationArg fromExpr(const char* text) {
        SpecializationArg argument{Kind::Expr, {}};
        argument.expr = text;
        return argument;
    }
};

/// Some modules, entry points and conformances. Every component keeps its session alive.
struct IComponentType : ISlangUnknown {
    SLANG_COM_INTERFACE(0x5bc42be8, 0x5c50, 0x4929, {0x9e, 0x5e, 0xd1, 0x5e, 0x7c, 0x24, 0x01, 0x5f})

    virtual ISession* getSession() = 0;
    /// It lives as long as the component.
    virtual ProgramLayout* getLayout(SlangInt target = 0, IBlob** diagnostics = nullptr) = 0;
    virtual SlangResult getEntryPointCode(SlangInt entryPoint, SlangInt target, IBlob** code,
                                          IBlob** diagnostics = nullptr) = 0;
    /// One SPIR-V module with all the entry points; if none were added, with those that the modules mark.
    virtual SlangResult getTargetCode(SlangInt target, IBlob** code, IBlob** diagnostics = nullptr) = 0;
    /// The generic parameters of the entry points.
    virtual SlangInt getSpecializationParamCount() = 0;
    virtual SlangResult specialize(const SpecializationArg* arguments, SlangInt count, IComponentType** specialized,
                                   IBlob** diagnostics = nullptr) = 0;
    virtual SlangResult link(IComponentType** linked, IBlob** diagnostics = nullptr) = 0;
    virtual SlangResult linkWithOptions(IComponentType** linked, uint32_t count, const CompilerOptionEntry* options,
                                        IBlob** diagnostics = nullptr) = 0;
};

struct IEntryPoint : IComponentType {
    SLANG_COM_INTERFACE(0x8f241361, 0xf5bd, 0x4ca0, {0xa3, 0xac, 0x02, 0xf7, 0xfa, 0x24, 0x02, 0xb8})

    virtual FunctionReflection* getFunctionReflection() = 0;
};

struct ITypeConformance : IComponentType {
    SLANG_COM_INTERFACE(0x73eb3147, 0xe544, 0x41b5, {0xb8, 0xf0, 0xa2, 0x44, 0xdf, 0x21, 0x94, 0x0b})
};

/// It belongs to its session, which returns it without adding a reference.
struct IModule : IComponentType {
    SLANG_COM_INTERFACE(0x0c720e64, 0x8722, 0x4d31, {0x89, 0x90, 0x63, 0x8a, 0x98, 0xb1, 0xc2, 0x79})

    virtual const char* getName() = 0;
    virtual const char* getFilePath() = 0;
    virtual const char* getUniqueIdentity() = 0;
    /// Finds only a function marked `[shader(...)]`.
    virtual SlangResult findEntryPointByName(const char* name, IEntryPoint** entryPoint) = 0;
    virtual SlangResult findAndCheckEntryPoint(const char* name, SlangStage stage, IEntryPoint** entryPoint,
                                               IBlob** diagnostics) = 0;
    virtual SlangInt32 getDefinedEntryPointCount() = 0;
    virtual SlangResult getDefinedEntryPoint(SlangInt32 index, IEntryPoint** entryPoint) = 0;
    /// The module's own file comes first.
    virtual SlangInt32 getDependencyFileCount() = 0;
    virtual const char* getDependencyFilePath(SlangInt32 index) = 0;
    /// As a `.slang-module` file of Argot's.
    virtual SlangResult serialize(IBlob** serialized) = 0;
    virtual SlangResult writeToFile(const char* path) = 0;
};

/// One thread at a time may use a session and its components. It reads each file once.
struct ISession : ISlangUnknown {
    SLANG_COM_INTERFACE(0x67618701, 0xd116, 0x468f, {0xab, 0x3b, 0x47, 0x4b, 0xed, 0xce, 0x0e, 0x3d})

    virtual IGlobalSession* getGlobalSession() = 0;
    virtual IModule* loadModule(const char* name, IBlob** diagnostics = nullptr) = 0;
    /// Without a source, it reads the file at `path`.
    virtual IModule* loadModuleFromSource(const char* name, const char* path, IBlob* source,
                                          IBlob** diagnostics = nullptr) = 0;
    virtual IModule* loadModuleFromSourceString(const char* name, const char* path, const char* source,
                                                IBlob** diagnostics = nullptr) = 0;
    virtual IModule* loadModuleFromIRBlob(const char* name, const char* path, IBlob* serialized,
                                          IBlob** diagnostics = nullptr) = 0;
    virtual SlangInt getLoadedModuleCount() = 0;
    virtual IModule* getLoadedModule(SlangInt index) = 0;
    virtual SlangResult createCompositeComponentType(IComponentType* const* parts, SlangInt count,
                                                     IComponentType** composite, IBlob** diagnostics = nullptr) = 0;
    /// A negative id leaves the choice to the compiler.
    virtual SlangResult createTypeConformanceComponentType(TypeReflection* type, TypeReflection* interfaceType,
                                                           ITypeConformance** conformance, SlangInt id,
                                                           IBlob** diagnostics) = 0;
};

/// It costs nothing to create, and any number of threads may share it.
struct IGlobalSession : ISlangUnknown {
    SLANG_COM_INTERFACE(0xc140b5fd, 0x0c78, 0x452e, {0xba, 0x7c, 0x1a, 0x1e, 0x70, 0xc7, 0xf7, 0x1c})

    virtual SlangResult createSession(const SessionDesc& description, ISession** session) = 0;
    virtual SlangProfileID findProfile(const char* name) = 0;
    virtual SlangCapabilityID findCapability(const char* name) = 0;
    virtual SlangResult checkCompileTargetSupport(SlangCompileTarget target) = 0;
    virtual const char* getBuildTagString() = 0;
};

} // namespace slang

extern "C" {
SLANG_API SlangResult slang_createGlobalSession(SlangInt apiVersion, slang::IGlobalSession** session);
SLANG_API SlangResult slang_createGlobalSession2(const SlangGlobalSessionDesc* description,
                                                 slang::IGlobalSession** session);
/// A copy of the bytes, with one reference.
SLANG_API ISlangBlob* slang_createBlob(const void* data, size_t size);
}

namespace slang {

inline SlangResult createGlobalSession(IGlobalSession** session) {
    return slang_createGlobalSession(SLANG_API_VERSION, session);
}
inline SlangResult createGlobalSession(const SlangGlobalSessionDesc* description, IGlobalSession** session) {
    return slang_createGlobalSession2(description, session);
}
/// There is no global state to free.
inline void shutdown() {}

} // namespace slang
