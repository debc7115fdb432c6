#include "sema/validation/capabilities.h"

#include "sema/check.h"
#include "sema/declarations.h"
#include "sema/flow/diagnostics.h"
#include "sema/flow/uses.h"
#include "sema/scopes.h"
#include "sema/validation/diagnostics.h"
#include "syntax/slang/diagnostics.h"

namespace argot::sema {
namespace {

using ast::Attribute;
using ast::DeclKind;

struct Pending : Component {
    Set<ast::Decl*> declarations;
    Set<std::pair<ast::ContainerDecl*, ast::ContainerDecl*>> conformances;
};

/// The names in `a + b, c`.
SmallVector<const ast::Expr*> namesOf(const Attribute& attribute) {
    SmallVector<const ast::Expr*> names;
    for (const ast::Expr* argument : attribute.arguments) {
        for (; argument->kind == ast::ExprKind::Binary; argument = argument->operands[0])
            names.push(argument->operands[1]);
        names.push(argument);
    }
    return names;
}

Capabilities named(const ast::Expr& name) {
    return findCapability(name.name.text()).value_or(Capabilities{.isExact = false});
}

Capabilities allOf(const Attribute& attribute) {
    Capabilities all;
    for (const ast::Expr* name : namesOf(attribute)) all.require(named(*name));
    return all;
}

std::optional<Capabilities> ownCapabilities(const ast::Decl& decl) {
    std::optional<Capabilities> any;
    for (const Attribute& attribute : decl.attributes) {
        if (attribute.name != "require"_n && attribute.name != "__stages"_n) continue;
        if (any)
            any->allow(allOf(attribute));
        else
            any = allOf(attribute);
    }
    return any;
}

/// A member is available on its own targets and on those of its parents, and needs what both need.
std::optional<Capabilities> declaredCapabilities(const ast::Decl& decl) {
    if (!decl.parent) {
        const List<ast::Decl*>& members = decl.module->root.members;
        return !members.empty() && members[0]->kind == DeclKind::ModuleName ? ownCapabilities(*members[0])
                                                                            : std::nullopt;
    }
    std::optional<Capabilities> own = ownCapabilities(decl);
    const std::optional<Capabilities> outer = declaredCapabilities(*decl.parent);
    if (!own || !outer) return own ? own : outer;
    const TargetSet targets = own->targets | (outer->targets == allTargets ? 0 : outer->targets);
    const StageSet stages = own->stages;
    if (outer->targets & spirvTarget) own->require(*outer);
    own->targets = targets;
    if (stages != allStages) own->stages = stages;
    return own;
}

Capabilities capabilitiesOfStatement(const Attribute* statement) {
    if (!statement) return {.stages = stageSetOf(Stage::Fragment)};
    if (statement->name == "__stage_switch"_n) return {.stages = static_cast<StageSet>(statement->arguments[0]->value)};
    if (statement->name == "__requireCapability"_n) return allOf(*statement);
    if (statement->name != "__target_switch"_n) return {};
    Capabilities cases{.targets = 0};
    for (const ast::Expr* label : statement->arguments) cases.targets |= named(*label).targets;
    return cases;
}

/// How something that needs `needed` fails to be available wherever `claimed` holds; empty if it does not.
std::string describeGap(const Capabilities& claimed, const Capabilities& needed) {
    const auto missingTargets = static_cast<TargetSet>(claimed.targets & ~needed.targets);
    const auto missingStages = static_cast<StageSet>(claimed.stages & ~needed.stages);
    if (missingTargets != 0 && claimed.targets != allTargets && (claimed.isExact || missingTargets == claimed.targets))
        return "is not available for " + std::string(firstTarget(missingTargets));
    if (missingStages != 0 && claimed.stages != allStages)
        return "is not available in the " + std::string(firstStage(missingStages)) + " stage";
    if (claimed.isExact && claimed.shaderModel != 0 && claimed.features.empty() &&
        needed.shaderModel > claimed.shaderModel)
        return "needs sm_" + argot::toText(needed.shaderModel >> 4) + "_" + argot::toText(needed.shaderModel & 15);
    if (!claimed.isExact || !(claimed.targets & spirvTarget)) return {};
    for (const std::string_view feature : needed.features)
        if (!claimed.grants(feature)) return "needs " + std::string(feature);
    return {};
}

/// A breadth-first search of the call graph for the first use that a claim does not cover.
class GapSearch {
public:
    GapSearch(Context& context, Capabilities claimed, bool isProgram = false)
        : context_(context), claimed_(std::move(claimed)), isProgram_(isProgram) {}

    /// Whether there is a gap in the body of a function, or with `includesOwn`, in what it declares.
    bool run(ast::Decl& function, bool includesOwn) {
        const std::optional<Capabilities> own = includesOwn ? declaredCapabilities(function) : std::nullopt;
        if (own) gap_ = describeGap(claimed_, *own);
        steps_.push_back({{.stages = claimed_.stages, .decl = &function}, 0});
        for (size_t i = 0; i < steps_.size() && gap_.empty(); ++i) enter(i);
        return !gap_.empty();
    }

    /// Reports the gap as the last argument of a diagnostic, and the uses that lead to it.
    template <class... Arguments>
    void report(SourceLoc loc, const DiagnosticKind& kind, const Arguments&... arguments) const {
        constexpr size_t noteLimit = 8;
        context_.report(loc, kind, arguments..., gap_);
        SmallVector<const Use*> path;
        for (size_t i = steps_.size() - 1; i != 0 && path.size() < noteLimit; i = steps_[i].caller)
            path.push(&steps_[i].use);
        while (!path.empty()) {
            const Use& use = *path.pop();
            context_.report(use.loc, diag::throughUse,
                            use.decl        ? use.decl->name
                            : use.statement ? use.statement->name
                                            : "discard"_n);
        }
    }

private:
    struct Step {
        Use use;
        size_t caller;
    };

    void enter(size_t index) {
        auto* function = steps_[index].use.decl->as<ast::FuncDecl>();
        if (!function) return;
        const ast::FuncDecl& definition = definitionOf(context_, *function);
        const BodyUses body = usesOf(context_, definition);
        if (isProgram_ && body.neverReturns)
            context_.report(definition.loc, diag::neverReturns, definition.name, definition.type);
        for (const Use& use : body.uses) follow(use, index);
        // Without knowing which accessor a use calls, only the getter is certain enough.
        if (const ast::FuncDecl* getter = function->accessors.size() == 1 ? function->accessors[0] : nullptr)
            for (const Use& use : usesOf(context_, *getter).uses) follow(use, index);
    }

    void follow(Use use, size_t caller) {
        use.stages &= steps_[caller].use.stages;
        use.isForOneTarget |= steps_[caller].use.isForOneTarget;
        if (!gap_.empty() || use.stages == 0 || (use.isForOneTarget && !(claimed_.targets & spirvTarget))) return;
        if (use.decl) {
            StageSet& seen = seen_[use.decl];
            if ((use.stages & ~seen) == 0) return;
            seen |= use.stages;
        }
        const std::optional<Capabilities> needed =
            use.decl ? declaredCapabilities(*use.decl) : capabilitiesOfStatement(use.statement);
        if (needed && !context_.workspace.capabilities.isIgnored) gap_ = describeGap(claimAt(use), *needed);
        // A function with a `[require]` of its own is checked against that.
        const bool hasBody =
            use.decl && !use.decl->module->isPrelude && (isProgram_ || !use.decl->attribute("require"_n));
        if (hasBody || !gap_.empty()) steps_.push_back({use, caller});
    }

    Capabilities claimAt(const Use& use) const {
        Capabilities claim = claimed_;
        if (claim.stages != allStages) claim.stages = use.stages;
        if (use.isForOneTarget) {
            claim.targets = spirvTarget;
            claim.isExact = false;
        }
        return claim;
    }

    Context& context_;
    Capabilities claimed_;
    bool isProgram_;
    std::vector<Step> steps_;
    Map<const ast::Decl*, StageSet> seen_;
    std::string gap_;
};

/// An extension, or a member of one that needs an object, can only be used where its type can.
bool conflictsWithExtendedType(Context& context, const ast::Decl& decl, const Capabilities& own) {
    const ast::Decl* extension = decl.kind == DeclKind::Extension ? &decl : ownerOf(decl);
    if (!extension || extension->kind != DeclKind::Extension || decl.has(ast::Static)) return false;
    const ast::Decl* type = extension->type->is(TermKind::Reference) ? extension->type->decl : nullptr;
    const std::optional<Capabilities> available = type ? declaredCapabilities(*type) : std::nullopt;
    if (!available || ((available->targets & own.targets) && (available->stages & own.stages))) return false;
    context.report(decl.loc, diag::conflictingCapabilities, extension == &decl ? "extension"_n : decl.name, type->name);
    return true;
}

void checkDeclared(Context& context, ast::Decl& decl) {
    const std::optional<Capabilities> own = ownCapabilities(decl);
    std::optional<Capabilities> declared = declaredCapabilities(decl);
    if (!own || !declared || own->targets == 0 || conflictsWithExtendedType(context, decl, *own)) return;
    if (GapSearch search(context, std::move(*declared)); search.run(decl, false))
        search.report(decl.loc, diag::undeclaredCapability, decl.name);
}

void checkImplementation(Context& context, ast::ContainerDecl& container, const ast::Decl& requirement) {
    ast::Decl* member = findDeclared(context, container, requirement.name);
    std::optional<Capabilities> allowed = declaredCapabilities(requirement);
    if (!allowed || !member || member->nextOverload) return;
    if (GapSearch search(context, std::move(*allowed)); search.run(*member, member->attribute("require"_n)))
        search.report(member->loc, diag::requirementCapability, member->name, requirement.parent->name);
}

void checkConformance(Context& context, ast::ContainerDecl& container, const ast::ContainerDecl& interface) {
    const std::optional<Capabilities> allowed = ownCapabilities(interface);
    const std::optional<Capabilities> own = ownCapabilities(container);
    if (allowed && own) {
        std::string gap = describeGap(*allowed, *own);
        if (const auto extra = static_cast<TargetSet>(own->targets & ~allowed->targets);
            gap.empty() && extra != 0 && own->targets != allTargets && own->isExact)
            gap = "is also declared for " + std::string(firstTarget(extra));
        if (!gap.empty())
            return context.report(container.loc, diag::requirementCapability, selfTypeOf(context, container),
                                  interface.name, gap);
    }
    for (const ast::Decl* requirement : interface.members) checkImplementation(context, container, *requirement);
}

} // namespace

void validateRequire(Context& context, ast::Decl& decl, const Attribute& attribute) {
    if (context.workspace.capabilities.isIgnored) return;
    for (const ast::Expr* name : namesOf(attribute))
        if (!findCapability(name->name.text())) context.report(name->loc, diag::unknownCapability, name->name);
    if (allOf(attribute).targets == 0) context.report(attribute.loc, diag::impossibleCapability);
    context.state<Pending>().declarations.insert(&decl);
}

void noteConformance(Context& context, ast::ContainerDecl& container, ast::ContainerDecl& interface) {
    const auto hasRequire = [](const ast::Decl* decl) { return decl->attribute("require"_n) != nullptr; };
    if (hasRequire(&interface) || std::any_of(interface.members.begin(), interface.members.end(), hasRequire))
        context.state<Pending>().conformances.emplace(&container, &interface);
}

void checkDeclaredCapabilities(Context& context) {
    Pending& pending = context.state<Pending>();
    if (context.workspace.capabilities.isIgnored) return;
    for (ast::Decl* decl : std::exchange(pending.declarations, {})) checkDeclared(context, *decl);
    for (const auto& [container, interface] : std::exchange(pending.conformances, {}))
        checkConformance(context, *container, *interface);
}

void checkEntryPoint(Context& context, ast::FuncDecl& function, Stage stage) {
    const CapabilityOptions& options = context.workspace.capabilities;
    GapSearch search(context, {.targets = spirvTarget, .stages = stageSetOf(stage), .isExact = false}, true);
    if (search.run(function, !options.isIgnored))
        return search.report(function.loc, diag::entryPointCapability, function.name);
    if (options.enabled.empty() || options.isIgnored) return;
    Capabilities enabled = enabledCapabilities(options);
    enabled.stages = stageSetOf(stage);
    if (GapSearch beyond(context, std::move(enabled)); beyond.run(function, true))
        beyond.report(function.loc,
                      options.isRestrictive ? diag::capabilityNotInProfile : diag::profileImplicitlyUpgraded,
                      function.name);
}

} // namespace argot::sema
