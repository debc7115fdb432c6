#include "sema/scopes.h"

#include "sema/extensions.h"
#include "sema/prelude.h"
#include "support/numbered_map.h"

namespace argot::sema {
namespace {

using ast::DeclKind;

struct Slot {
    ast::Decl* latest = nullptr;
    uint8_t loadedLibraries = 0;
};

struct Scopes : Component {
    /// By name and container.
    NumberedMap<Slot, const ast::Decl*> slots;
    Map<std::pair<const ast::Decl*, NameKey>, ast::ContainerDecl*> namespaces;
    bool hasUserOperators = false;
    bool hasUserConversions = false;
};

/// A type keeps this many names itself, as the table of a large program is out of the cache.
constexpr size_t firstNameLimit = 12;

ast::Decl** findFirstName(const ast::ContainerDecl& container, Name name) {
    ast::Decl** found = std::ranges::find(container.firstNames, name, &ast::Decl::name);
    return found == container.firstNames.end() ? nullptr : found;
}

bool usesTable(const ast::ContainerDecl& container) {
    return container.kind == DeclKind::Namespace || container.firstNames.size() == firstNameLimit;
}

/// An extension is an error there, and no type could supply the outer arguments.
bool isInsideGeneric(const ast::Decl& decl) {
    return decl.parent && (decl.parent->generics || isInsideGeneric(*decl.parent));
}

void enter(Context& context, ast::Decl& decl, ast::ContainerDecl& container) {
    ast::Decl** latest = findFirstName(container, decl.name);
    if (!latest && !usesTable(container)) {
        decl.nextOverload = nullptr;
        return container.firstNames.push(context.arena, &decl);
    }
    Scopes& scopes = context.state<Scopes>();
    decl.nextOverload = std::exchange(
        latest ? *latest : scopes.slots.at(context.workspace.names.numberOf(decl.name), &identityOf(container)).latest,
        &decl);
    scopes.hasUserOperators |=
        container.kind == DeclKind::Namespace && !decl.module->isPrelude && decl.name.text().starts_with("operator");
}

} // namespace

void attach(Context& context, ast::Decl& decl, ast::Decl& parent) {
    decl.parent = &parent;
    decl.module = parent.module;
    if (decl.generics)
        for (ast::VarDecl* parameter : decl.generics->parameters) attach(context, *parameter, decl);
    if (auto* function = decl.as<ast::FuncDecl>()) {
        for (ast::VarDecl* parameter : function->parameters) attach(context, *parameter, decl);
        for (ast::FuncDecl* accessor : function->accessors) attach(context, *accessor, decl);
    } else if (auto* container = decl.as<ast::ContainerDecl>()) {
        if (const auto* outer = parent.as<ast::ContainerDecl>(); outer && decl.kind == DeclKind::Namespace)
            container->canonical = context.state<Scopes>()
                                       .namespaces.try_emplace({&identityOf(*outer), decl.name}, container)
                                       .first->second;
        if (decl.kind == DeclKind::Enum && context.options.unscopedEnums && !decl.module->isPrelude &&
            !decl.attribute("__scoped"_n))
            decl.modifiers |= ast::Transparent;
        declareMembers(context, *container);
        if ((decl.kind == DeclKind::Extension && !isInsideGeneric(decl)) || decl.kind == DeclKind::Interface)
            registerMembers(context, *container);
    }
}

void declare(Context& context, ast::Decl& decl, ast::ContainerDecl& parent) {
    attach(context, decl, parent);
    if (decl.kind == DeclKind::Constructor && !decl.module->isPrelude && isImplicitConstructor(decl))
        context.state<Scopes>().hasUserConversions = true;
    // A module that opens a namespace again adds no meaning to its name.
    const ast::Decl* earlier = decl.kind == DeclKind::Namespace ? findDeclared(context, parent, decl.name) : nullptr;
    if (earlier && earlier->kind == DeclKind::Namespace && earlier->module == decl.module) return;
    // A `using` is filed under the empty name.
    if (decl.kind >= DeclKind::Using && decl.kind != DeclKind::StaticAssert && decl.kind != DeclKind::Extension)
        enter(context, decl, parent);
}

ForwardDecl& makeForward(Context& context, ast::Decl& owner, const ast::Decl& member) {
    ForwardDecl& forward = *context.arena.make<ForwardDecl>();
    forward.kind = DeclKind::Using;
    forward.state = ast::CheckState::Checked;
    forward.modifiers = (owner.modifiers | member.modifiers) & (ast::Public | ast::Internal);
    forward.loc = member.loc;
    forward.name = member.name;
    forward.parent = owner.parent;
    forward.module = owner.module;
    forward.owner = &owner;
    return forward;
}

void declareMembers(Context& context, ast::ContainerDecl& container, size_t first) {
    for (size_t i = first; i < container.members.size(); ++i) {
        ast::Decl& member = *container.members[i];
        declare(context, member, container);
        if (!member.has(ast::Transparent)) continue;
        // The struct of a transparent buffer stands just before its variable.
        const ast::Decl& contents = member.kind == DeclKind::Variable ? *container.members[i - 1] : member;
        for (const ast::Decl* inner : contents.as<ast::ContainerDecl>()->members)
            enter(context, makeForward(context, member, *inner), container);
    }
}

ast::Decl* findDeclared(Context& context, const ast::ContainerDecl& container, Name name, uint8_t libraries) {
    if (ast::Decl** latest = findFirstName(container, name)) return *latest;
    if (!usesTable(container)) return nullptr;
    auto& slots = context.state<Scopes>().slots;
    const uint32_t number = context.workspace.names.numberOf(name);
    const ast::ContainerDecl& identity = identityOf(container);
    const Slot* slot = slots.find(number, &identity);
    const auto missing = static_cast<uint8_t>(libraries & ~(slot ? slot->loadedLibraries : 0));
    if (missing == 0) return slot ? slot->latest : nullptr;
    slots.at(number, &identity).loadedLibraries |= missing;
    loadPreludeDeclarations(context, missing, identity, name);
    return slots.at(number, &identity).latest;
}

ast::Decl& preludeDecl(Context& context, Name name) {
    ast::Decl* decl = findDeclared(context, context.globalNamespace, name, context.libraries[0].libraries);
    while (decl && !decl->module->isPrelude) decl = decl->nextOverload;
    if (decl) return *decl;
    context.report({}, diag::internalError, "the prelude lacks '" + toText(name) + "'");
    throw CompilationAborted{};
}

bool sees(Context& context, const Module& module, const Module& other) {
    if (other.isPrelude) return module.libraries >> (&other - context.libraries) & 1;
    return &module == &other || module.visible.contains(&other);
}

bool hasUserConversions(Context& context) {
    return context.state<Scopes>().hasUserConversions;
}

bool hasUserOperators(Context& context) {
    return context.state<Scopes>().hasUserOperators;
}

} // namespace argot::sema
