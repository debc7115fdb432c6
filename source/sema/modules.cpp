#include "sema/modules.h"

#include "sema/module_diagnostics.h"
#include "sema/module_files.h"
#include "sema/scopes.h"
#include "syntax/slang/declarations.h"
#include "syntax/slang/directives.h"

#include <filesystem>

namespace argot::sema {
namespace {

using ast::DeclKind;

constexpr uint8_t glslLibrary = 1U << static_cast<unsigned>(Library::Glsl);

struct Loaded : Component {
    Map<const SourceFile*, Module*> modules;
    /// The `.slang-module` files that were asked for, by `plainName`. An import of that name means them.
    Map<std::string, const SourceFile*> precompiled;
};

/// A module's name without folders, extension or case, and with `_` for `-`.
std::string plainName(std::string_view path) {
    std::string name = std::string(path.substr(path.find_last_of("/\\") + 1));
    if (name.ends_with(".slang") || name.ends_with(".hlsl") || name.ends_with(moduleFileExtension))
        name.resize(name.rfind('.'));
    for (char& c : name) c = c == '-' ? '_' : static_cast<char>(std::tolower(static_cast<unsigned char>(c)));
    return name;
}

/// `a_b` may be the file `a-b.slang` or `a_b.slang`.
const SourceFile* findFile(Context& context, const ast::Decl& reference, const std::string& path) {
    std::string hyphenated = path;
    std::replace(hyphenated.begin(), hyphenated.end(), '_', '-');
    for (const SourceFile* from : {context.workspace.sources.fileOf(reference.loc), reference.module->files[0]})
        for (const std::string& name : {path, hyphenated})
            if (const SourceFile* file = context.workspace.find(name, from)) return file;
    return nullptr;
}

/// Source comes before a `.slang-module` that was not asked for, which may be out of date.
const SourceFile* findModuleFile(Context& context, const ast::Decl& reference) {
    const bool isImport = reference.kind == DeclKind::Import;
    const auto& precompiled = context.state<Loaded>().precompiled;
    if (const auto given = precompiled.find(plainName(reference.name.text())); isImport && given != precompiled.end())
        return given->second;
    std::string path = toText(reference.name);
    if (!path.ends_with(".slang") && !path.ends_with(".hlsl") && !path.ends_with(moduleFileExtension)) path += ".slang";
    const SourceFile* file = findFile(context, reference, path);
    if (!file && isImport)
        file = findFile(context, reference, path.substr(0, path.rfind('.')) + std::string(moduleFileExtension));
    if (!file) context.report(reference.loc, diag::moduleNotFound, reference.name);
    return file;
}

/// The `module` or `implementing` among the members from `first` on, or null.
const ast::Decl* findHeader(const Module& module, size_t first) {
    for (const ast::Decl* member : View<ast::Decl*>(module.root.members).subspan(first)) {
        if (member->kind == DeclKind::ModuleName) return member;
        // What follows may belong to the included file.
        if (member->kind == DeclKind::Include) break;
    }
    return nullptr;
}

bool isImplementing(const ast::Decl* header) {
    return header && header->has(ast::Extern);
}

void checkIncludedHeader(Context& context, const Module& module, const ast::Decl& include, const ast::Decl* header) {
    if (!header) return context.report(include.loc, diag::missingImplementing, include.name, module.name);
    if (!isImplementing(header)) return context.report(include.loc, diag::includesModule, include.name);
    const std::string name = plainName(header->name.text());
    const ast::Decl* primary = findHeader(module, 0);
    if (name != plainName(module.name.text()) && (!primary || name != plainName(primary->name.text())))
        context.report(header->loc, diag::implementsOther, module.name, header->name);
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
    if (const ast::Decl* header = findHeader(imported, 0); isImplementing(header))
        return context.report(import.loc, diag::importsPart, import.name, header->name);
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

void addFile(Context& context, Module& module, const SourceFile& file, const ast::Decl* include);

void followReferences(Context& context, Module& module, const ast::ContainerDecl& container, size_t first) {
    const size_t end = container.members.size();
    for (size_t i = first; i < end; ++i) {
        const ast::Decl& member = *container.members[i];
        if (member.has(ast::Extern | ast::Export) && member.kind > DeclKind::Alias) context.isReusable = false;
        const bool isIncluded = member.kind == DeclKind::Include && !isModuleFile(*module.files[0]);
        if (member.kind == DeclKind::Import)
            importModule(context, module, member);
        else if (member.kind == DeclKind::Namespace)
            followReferences(context, module, *member.as<ast::ContainerDecl>(), 0);
        else if (const SourceFile* file = isIncluded ? findModuleFile(context, member) : nullptr)
            addFile(context, module, *file, &member);
    }
}

/// `include` is null for the first file of a module.
void addFile(Context& context, Module& module, const SourceFile& file, const ast::Decl* include) {
    if (contains(module.files, &file)) return;
    const DepthGuard guard = context.nest(file.start);
    module.files.push_back(&file);
    if (isModuleFile(file)) requireValidModuleFile(context, file);
    const View<MacroDefinition> definitions =
        isModuleFile(file) ? View<MacroDefinition>() : context.options.definitions;
    SlangDirectives directives(context.workspace, module.version);
    const std::vector<Token>& tokens =
        module.tokens.emplace_back(preprocess(context.workspace, file, definitions, directives));
    module.version = directives.version;
    if (directives.allowsGlsl || context.options.allowsGlsl) module.libraries |= glslLibrary;
    const size_t first = module.root.members.size();
    parseSlangFile(context.workspace, tokens.data(), module.root);
    declareMembers(context, module.root, first);
    if (include) checkIncludedHeader(context, module, *include, findHeader(module, first));
    followReferences(context, module, module.root, first);
}

} // namespace

Module& loadModule(Context& context, const SourceFile& file) {
    Module*& known = context.state<Loaded>().modules[&file];
    if (known) return *known;
    Module& module = *(known = &context.modules.emplace_back());
    module.name = context.workspace.names.intern(std::filesystem::path(file.path).stem().string());
    module.version = context.options.version;
    module.root.kind = DeclKind::Namespace;
    module.root.module = &module;
    module.root.canonical = &context.globalNamespace;
    // A module counts as being checked while its imports load, which reveals a cycle.
    const ScopedValue loading(module.state, ast::CheckState::Checking);
    addFile(context, module, file, nullptr);
    module.exposesAll = module.version == LanguageVersion::Legacy && !controlsAccess(module.root);
    return module;
}

std::vector<Module*> loadModules(Context& context, View<const SourceFile*> files) {
    if (files.size() > 1) context.isReusable = false;
    for (const SourceFile* file : files)
        if (isModuleFile(*file) && files.size() > 1) context.state<Loaded>().precompiled[plainName(file->path)] = file;
    std::vector<Module*> modules;
    for (const SourceFile* file : files) {
        Module& module = loadModule(context, *file);
        if (const ast::Decl* header = findHeader(module, 0); isImplementing(header))
            context.report(header->loc, diag::partAsPrimary, header->name);
        if (!contains(modules, &module)) modules.push_back(&module);
    }
    for (Module* module : modules)
        for (const Module* other : modules)
            if (other != module && !isModuleFile(*module->files[0]) && !isModuleFile(*other->files[0]))
                makeVisible(*module, *other);
    return modules;
}

std::string preprocessFile(Context& context, const SourceFile& file) {
    SlangDirectives directives(context.workspace, context.options.version);
    return printTokens(preprocess(context.workspace, file, context.options.definitions, directives));
}

} // namespace argot::sema
