#include "sema/lookup.h"

#include "sema/access.h"
#include "sema/bit_fields.h"
#include "sema/bodies.h"
#include "sema/calls.h"
#include "sema/conformance.h"
#include "sema/declarations.h"
#include "sema/expressions.h"
#include "sema/overload_index.h"
#include "sema/scopes.h"
#include "sema/substitution.h"
#include "sema/validation/availability.h"
#include "sema/validation/suggestions.h"

namespace argot::sema {
namespace {

using ast::ContainerDecl;
using ast::DeclKind;

constexpr uint32_t scopeDistance = 256;

bool isFunction(const ast::Decl& decl) {
    return decl.kind == DeclKind::Function || decl.kind == DeclKind::Constructor || decl.kind == DeclKind::Subscript;
}

/// In `typedef Foo Foo;` and `Foo Foo;` the type is an outer `Foo`.
bool isOwnName(const Site& site, const ast::Decl& decl) {
    return &decl == site.scope && site.isHeader && (decl.kind == DeclKind::Alias || decl.kind == DeclKind::Variable);
}

bool isComplete(const Candidates& found) {
    return !found.empty() && !isFunction(*found[0].decl);
}

void lookupThroughUsings(const Site& site, ast::Decl* directive, const ast::Decl* scope, Name name, uint32_t distance,
                         Candidates& found) {
    for (; directive; directive = directive->nextOverload) {
        const bool applies =
            scope ? directive->parent == scope
                  : directive->module == &site.module() ||
                        (!directive->parent->name.empty() && sees(site.context, site.module(), *directive->module));
        if (const ContainerDecl* space =
                applies && directive->kind == DeclKind::Using ? usedNamespace(site.context, *directive) : nullptr)
            lookupInNamespace(site, *space, name, distance, found);
    }
}

void lookupInFunction(const Site& site, ast::Decl& function, Name name, uint32_t distance, Candidates& found) {
    for (ast::Decl* local = findLocal(site.context, name); local; local = local->nextOverload)
        if (local->parent == &function) {
            const bool isPlainLocal = local->as<ast::VarDecl>() && !local->has(ast::Static);
            found.push(
                {local, isPlainLocal ? Terms() : genericParametersOf(site.context, function), nullptr, distance});
            if (!isFunction(*local)) return;
        }
    if (hasLocalUsings(site.context))
        lookupThroughUsings(site, findLocal(site.context, {}), &function, name, distance, found);
}

void lookupInType(const Site& site, ContainerDecl& container, bool isInnermost, Name name, uint32_t distance,
                  Candidates& found) {
    Candidates members;
    lookupMember(site, selfTypeOf(site.context, container), nullptr, name, members);
    const bool wantsObject = isInnermost && std::any_of(members.begin(), members.end(), [](const Candidate& member) {
                                 return needsObject(*member.decl);
                             });
    if (Expr* object = wantsObject ? findThis(site, container.loc) : nullptr) {
        members.clear();
        lookupMember(site, object->type, object, name, members);
    }
    for (Candidate member : members) {
        if (isOwnName(site, *member.decl)) continue;
        member.distance += distance;
        found.push(member);
    }
}

Expr* referenceVariable(const Site& site, SourceLoc loc, const Candidate& candidate) {
    Context& context = site.context;
    auto& variable = static_cast<ast::VarDecl&>(*candidate.decl);
    const bool isGlobal = variable.has(ast::Static | ast::GroupShared) || variable.parent->as<ContainerDecl>();
    if (!isGlobal) return referenceLocal(site, loc, variable);
    if (needsObject(variable) && variable.parent->kind != DeclKind::Struct)
        return site.error(loc, diag::notSupportedYet, "a stored field outside a struct");
    if (candidate.base && isBitField(variable)) return accessBitField(site, loc, candidate.base, variable);
    if (needsObject(variable))
        return candidate.base ? accessField(site, loc, candidate.base, variable.index)
                              : site.error(loc, diag::needsInstance, variable.name);
    const Type type = substitute(context, typeOf(context, variable), candidate.outerArguments);
    if (variable.kind == DeclKind::EnumCase) {
        checkSignature(context, variable);
        return variable.constant ? site.make(ExprKind::Constant, loc, type, {},
                                             substitute(context, variable.constant, candidate.outerArguments))
                                 : site.poison(loc);
    }
    Expr* global =
        site.make(ExprKind::Global, loc, type, {}, context.terms.reference(variable, candidate.outerArguments));
    global->category = variable.has(ast::Static | ast::GroupShared | ast::Out) && !variable.has(ast::Const)
                           ? Category::Mutable
                           : Category::ReadOnly;
    return global;
}

/// The same entity may be reached twice, as may two declarations that are linked into one.
bool areDistinct(const Candidate& a, const Candidate& b) {
    const bool areLinked = a.decl->has(ast::Extern | ast::Export) && b.decl->has(ast::Extern | ast::Export);
    return a.distance == b.distance && a.decl != b.decl && a.decl->module != b.decl->module &&
           a.decl->kind != DeclKind::Namespace && !areLinked &&
           !(a.decl->kind == DeclKind::Alias && b.decl->kind == DeclKind::Alias);
}

} // namespace

const ContainerDecl* usedNamespace(Context& context, ast::Decl& directive) {
    if (directive.state == ast::CheckState::Unchecked) {
        const EnterDeclaration entered(context, directive);
        directive.state = ast::CheckState::Checking;
        const Expr* named = check({context, directive.parent}, *directive.typeSyntax);
        if (named->kind == ExprKind::Namespace)
            directive.type = context.terms.reference(*named->decl, {});
        else if (!named->isError())
            context.report(named->loc, diag::expectedNamespace);
        directive.state = ast::CheckState::Checked;
    }
    return directive.type ? &directive.type->container() : nullptr;
}

void lookupInNamespace(const Site& site, const ContainerDecl& space, Name name, uint32_t distance, Candidates& found) {
    const Module& module = site.module();
    const size_t first = found.size();
    for (ast::Decl* decl : overloadsToTry(&site, findDeclared(site.context, space, name, module.libraries))) {
        if (isOwnName(site, *decl)) continue;
        if (decl->module == &module)
            found.push({decl, {}, nullptr, distance});
        else if (sees(site.context, module, *decl->module))
            found.push({decl,
                        {},
                        nullptr,
                        distance + (decl->module->isPrelude     ? 3
                                    : isAccessible(site, *decl) ? 1
                                                                : 4)});
    }
    if (found.size() > first + 1) {
        const auto isNearer = [](const Candidate& a, const Candidate& b) { return a.distance < b.distance; };
        std::iter_swap(found.begin() + first, std::min_element(found.begin() + first, found.end(), isNearer));
    }
}

void lookupName(const Site& site, Name name, Candidates& found) {
    uint32_t distance = 0;
    bool isInnermostType = true;
    for (ast::Decl* scope = site.scope; scope && !isComplete(found); scope = scope->parent, distance += scopeDistance) {
        auto* container = scope->as<ContainerDecl>();
        if (scope->as<ast::FuncDecl>()) lookupInFunction(site, *scope, name, distance, found);
        for (ast::VarDecl* parameter : ownParameters(*scope))
            if (parameter->name == name && !parameter->has(ast::Synthesized) && found.empty())
                found.push({parameter, {}, nullptr, distance});
        if (!container || isComplete(found)) continue;
        if (scope->kind == DeclKind::Namespace) {
            lookupInNamespace(site, *container, name, distance, found);
            if (isComplete(found) && !found[0].decl->module->isPrelude) break;
            const size_t direct = found.size();
            lookupThroughUsings(site, findDeclared(site.context, *container, {}), nullptr, name, distance + 1, found);
            if (direct != 0 && found.size() > direct && found[direct].distance < found[0].distance)
                std::swap(found[0], found[direct]);
        } else if (!scope->has(ast::Synthesized) && !(scope == site.scope && site.isHeader) &&
                   scope->kind != DeclKind::AssociatedType) {
            lookupInType(site, *container, std::exchange(isInnermostType, false), name, distance, found);
        }
    }
}

Expr* referenceDeclaration(const Site& site, SourceLoc loc, const Candidate& candidate) {
    Context& context = site.context;
    ast::Decl& decl = *candidate.decl;
    switch (decl.kind) {
    case DeclKind::Variable:
    case DeclKind::Parameter:
    case DeclKind::EnumCase: return referenceVariable(site, loc, candidate);
    case DeclKind::Property: return resolveCall(site, loc, {decl.name, {&candidate, 1}}, {});
    case DeclKind::Using:
        return accessMember(
            site, loc,
            referenceDeclaration(site, loc, {static_cast<ForwardDecl&>(decl).owner, candidate.outerArguments}),
            decl.name);
    case DeclKind::ValueParameter: {
        const Term* value = substitute(context, context.terms.parameter(decl), candidate.outerArguments);
        const Type type = substitute(context, typeOf(context, decl), candidate.outerArguments);
        return site.make(ExprKind::Constant, loc, decl.has(ast::Pack) ? makeExpand(context, type, value) : type, {},
                         value);
    }
    case DeclKind::Namespace: {
        Expr* space = site.make(ExprKind::Namespace, loc, context.terms.voidType);
        space->decl = &decl;
        return space;
    }
    default: {
        const Type type = namedType(context, decl, candidate.outerArguments);
        return type ? site.make(ExprKind::TypeName, loc, applyEqualities(context, type))
                    : site.error(loc, diag::expectedValue, "a function");
    }
    }
}

Expr* referenceCandidates(const Site& site, SourceLoc loc, Name name, const Candidates& found) {
    const Candidate& nearest = found[0];
    const bool namesFunction = isFunction(*nearest.decl);
    Candidates kept;
    for (const Candidate& candidate : found)
        if (namesFunction && isFunction(*candidate.decl) && isAccessible(site, *candidate.decl)) kept.push(candidate);
    if (kept.empty() && !isAccessible(site, *nearest.decl)) return site.error(loc, diag::notAccessible, name);
    if (!namesFunction) {
        for (const Candidate& other : found)
            if (areDistinct(nearest, other)) return site.error(loc, diag::ambiguousName, name);
        if (!nearest.decl->attributes.empty()) checkAvailability(site, loc, *nearest.decl);
        if (ownParameters(*nearest.decl).empty()) return referenceDeclaration(site, loc, nearest);
        kept.push(nearest);
    }
    Expr* overloads = site.make(ExprKind::Overloads, loc, site.terms().voidType);
    overloads->overloads = site.context.arena.make<OverloadSet>(name, View<Candidate>(site.context.arena.copy(kept)));
    return overloads;
}

Expr* checkName(const Site& site, SourceLoc loc, Name name) {
    Candidates found;
    lookupName(site, name, found);
    if (!found.empty()) return referenceCandidates(site, loc, name, found);
    if (name == "nullptr"_n) return site.literal(loc, site.terms().make(TermKind::Null, {}), 0);
    for (ast::Decl* scope = site.scope; scope && name == "This"_n; scope = scope->parent)
        if (scope->kind > DeclKind::Namespace && scope->kind != DeclKind::AssociatedType &&
            !scope->has(ast::Synthesized))
            return site.make(ExprKind::TypeName, loc, selfTypeOf(site.context, *scope->as<ContainerDecl>()));
    return reportUndefined(site, loc, name);
}

} // namespace argot::sema
