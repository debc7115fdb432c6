// What is known about a GLSL shader beyond its declarations.
#pragma once

#include "grammar/grammar.h"
#include "sema/diagnostics.h"
#include "sema/glsl/dialect.h"
#include "syntax/glsl/diagnostics.h"
#include "syntax/glsl/directives.h"

namespace argot {
struct Parser;
}

namespace argot::sema::glsl {

struct ExecutionMode {
    spv::ExecutionMode mode;
    View<uint32_t> operands;
};

struct Shader {
    Shader(Context& owner, Module& home, const Options& settings)
        : context(owner), module(home), options(settings), directives(owner.workspace) {}

    Context& context;
    Module& module;
    Options options;
    GlslDirectives directives;
    Stage stage = Stage::Compute;

    std::vector<ExecutionMode> modes;
    /// Null where the shader gives none.
    const Term* workgroupSize[3]{};
    Set<spv::Capability> capabilities;
    Set<std::string_view> spirvExtensions;
    /// Whether a mode or a storage class of GL_EXT_spirv_intrinsics calls for validation.
    bool hasWrittenSpirv = false;
    /// The layout qualifiers given without a variable: by storage qualifier, the latest first.
    Map<NameKey, List<ast::Attribute>> defaults;

    /// Of each array without a size: one more than its highest constant index, and the expressions that name it.
    Map<ast::Decl*, uint64_t> indexedSizes;
    std::vector<Expr*> unsizedUses;
    /// The same for the elements of a built-in array, such as `gl_in[].gl_ClipDistance[]`.
    Map<ast::Decl*, uint64_t> innerSizes;
    /// Of each struct, with those of the structs in it.
    Map<const ast::Decl*, size_t> nestedFields;

    /// While the shader is being parsed.
    const Parser* parser = nullptr;
    ast::FuncDecl* function = nullptr;
    /// Whether what is being checked must be constant, as the size of an array must.
    bool wantsConstant = false;
    bool hasFloatPrecision = false;
    /// How many shared variables have been named. The `index` of each is its rank among them, from 1.
    uint32_t sharedMentioned = 0;

    Site site() const { return {context, function ? static_cast<ast::Decl*>(function) : &module.root}; }
    bool isEs() const { return directives.isEs; }
    /// A version of 0 stands for never.
    bool isAtLeast(uint32_t desktop, uint32_t es) const {
        const uint32_t needed = isEs() ? es : desktop;
        return needed != 0 && directives.version >= needed;
    }

    /// Whether the extension is enabled where the parser stands.
    bool has(NameKey extension);
    /// These report a feature that is used without any of the extensions, or before the version, that has it.
    bool requireExtension(SourceLoc loc, std::string_view feature, View<Name> extensions);
    bool requireVersion(SourceLoc loc, std::string_view feature, uint32_t desktop, uint32_t es,
                        View<Name> extensions = {});

    const ExecutionMode* findMode(spv::ExecutionMode mode) const;

private:
    Set<NameKey> enabled_;
    size_t appliedChanges_ = 0;
};

Shader& createShader(Context& context, Module& module, const Options& options);
Shader& shaderOf(Context& context, const Module& module);
inline Shader& shaderOf(const Site& site) {
    return shaderOf(site.context, site.module());
}

} // namespace argot::sema::glsl
