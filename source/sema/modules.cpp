#include "sema/modules.h"

#include "sema/scopes.h"
#include "syntax/slang/declarations.h"
#include "syntax/slang/directives.h"

#include <filesystem>

namespace argot::sema {
namespace {

using ast::DeclKind;

constexpr uint8_t glslLibrary = 1U << static_cast<unsigned>(Library::Glsl);

/// `a_b` may be the file `a-b.slang` or `a_b.slang`.
const SourceFile* findModuleFile(Context& context, const ast::Decl& reference) {
    std::string path = toText(reference.name);
    if (!path.ends_with(".slang") && !path.ends_with(".hlsl")) path += ".slang";
    const SourceFile* referrer = context.workspace.sources.fileOf(reference.loc);
    for (const SourceFile* from : {referrer, reference.module->files[0]}) {
        std::string hyphenated = path;
        std::replace(hyphenated.begin(), hyphenated.end(), '_', '-');
        for (const std::string& name : {path, hyphenated})
            if (const SourceFile* file = context.workspace.find(name, from)) return file;
    }
    context.report(reference.loc, diag::moduleNotFound, reference.name);
    return nullptr;
}

void makeVisible(Module& module, const Module& imported) {
    if (module.visible.insert(&imported).second)
        for (const Module* exported : imported.exported) makeVisible(module, *exported);
}

void importModule(Context& context, Module& module, const ast::Decl& import) {
    if (import.name == "glsl"_n) {
        module.libraries |= glslLibrary;
        return;
    }
    const SourceFile* file = findModuleFile(context, import);
    if (!file) return;
    Module& imported = loadModule(context, *file);
    if (imported.state == ast::CheckState::Checking)
        return context.report(import.loc, diag::recursiveImport, import.name);
    module.imports.push_back(&imported);
    if (import.has(ast::Export | ast::Public)) module.exported.push_back(&imported);
    makeVisible(module, imported);
}

bool controlsAccess(const ast::Decl& decl) {
    const auto* container = decl.as<ast::ContainerDecl>();
    return decl.kind == DeclKind::ModuleName || decl.kind == DeclKind::Include ||
           decl.has(ast::Public | ast::Private | ast::Internal) ||
           (container && std::any_of(container->members.begin(), container->members.end(),
                                     [](const ast::Decl* member) { return controlsAccess(*member); }));
}

void addFile(Context& context, Module& module, const SourceFile& file);

void followReferences(Context& context, Module& module, const ast::ContainerDecl& container, size_t first) {
    const size_t end = container.members.size();
    for (size_t i = first; i < end; ++i) {
        const ast::Decl& member = *container.members[i];
        if (member.kind == DeclKind::Import)
            importModule(context, module, member);
        else if (member.kind == DeclKind::Namespace)
            followReferences(context, module, *member.as<ast::ContainerDecl>(), 0);
        else if (const SourceFile* file = member.kind == DeclKind::Include ? findModuleFile(context, member) : nullptr)
            addFile(context, module, *file);
    }
}

void addFile(Context& context, Module& module, const SourceFile& file) {
    if (contains(module.files, &file)) return;
    const DepthGuard guard = context.nest(file.start);
    module.files.push_back(&file);
    SlangDirectives directives(context.workspace, module.version);
    const std::vector<Token>& tokens =
        module.tokens.emplace_back(preprocess(context.workspace, file, context.options.definitions, directives));
    module.version = directives.version;
    if (directives.allowsGlsl || context.options.allowsGlsl) module.libraries |= glslLibrary;
    const size_t first = module.root.members.size();
    parseSlangFile(context.workspace, tokens.data(), module.root);
    declareMembers(context, module.root, first);
    followReferences(context, module, module.root, first);
}

} // namespace

Module& loadModule(Context& context, const SourceFile& file) {
    for (Module& module : context.modules)
        if (module.files[0] == &file) return module;
    Module& module = context.modules.emplace_back();
    module.name = context.workspace.names.intern(std::filesystem::path(file.path).stem().string());
    module.version = context.options.version;
    module.root.kind = DeclKind::Namespace;
    module.root.module = &module;
    module.root.canonical = &context.globalNamespace;
    // A module counts as being checked while its imports load, which reveals a cycle.
    const ScopedValue loading(module.state, ast::CheckState::Checking);
    addFile(context, module, file);
    module.exposesAll = module.version == LanguageVersion::Legacy && !controlsAccess(module.root);
    return module;
}

std::string preprocessFile(Context& context, const SourceFile& file) {
    SlangDirectives directives(context.workspace, context.options.version);
    return printTokens(preprocess(context.workspace, file, context.options.definitions, directives));
}

} // namespace argot::sema
