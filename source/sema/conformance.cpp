#include "sema/conformance.h"

#include "sema/closures.h"
#include "sema/conversions.h"
#include "sema/declarations.h"
#include "sema/extensions.h"
#include "sema/linking.h"
#include "sema/members.h"
#include "sema/numeric.h"
#include "sema/scopes.h"
#include "sema/substitution.h"
#include "support/numbered_map.h"

namespace argot::sema {
namespace {

using ast::Constraint;
using ast::ContainerDecl;
using ast::DeclKind;

struct Assumption {
    const ast::Decl* owner;
    Constraint::Kind kind;
    const Term* bound;
};

struct Conformances : Component {
    Map<const Term*, List<Assumption>> assumptions;
    bool hasEqualities = false;
    /// Only successes for concrete types: a later import may add a conformance.
    NumberedMap<Conformance, const void*> known;
    /// For long lists of interfaces: by the declarer, the type and an interface, its instances that the list implies.
    Map<std::tuple<const ContainerDecl*, Type, const ast::Decl*>, List<Type>> declared;
    /// How much of each such list has been filed.
    Map<std::pair<const ContainerDecl*, Type>, size_t> filed;
};

bool isInScope(const Context& context, const Term* subject, const Assumption& assumption) {
    const Term* parameter = subject->is(TermKind::Each) ? subject->argument(0) : subject;
    if (!context.current || (parameter->is(TermKind::Parameter) && parameter->decl->parent == assumption.owner))
        return true;
    const ast::Decl* scope = context.current;
    while (scope && scope != assumption.owner) scope = scope->parent;
    return scope != nullptr;
}

TermList assumedBounds(Context& context, const Term* subject, Constraint::Kind kind) {
    TermList bounds;
    const auto& assumptions = context.state<Conformances>().assumptions;
    if (const auto found = assumptions.find(subject); found != assumptions.end())
        for (const Assumption& assumption : found->second)
            if (assumption.kind == kind && isInScope(context, subject, assumption)) bounds.push(assumption.bound);
    // The `where` clauses of an associated type hold for every conforming type.
    for (const Term* outer = subject; outer->is(TermKind::Associated); outer = outer->arguments.back())
        for (const Constraint& constraint :
             outer->decl->generics ? View<Constraint>(outer->decl->generics->constraints) : View<Constraint>())
            if (constraint.kind == kind && constraint.subject && constraint.bound &&
                substitute(context, constraint.subject, outer->arguments) == subject)
                bounds.push(substitute(context, constraint.bound, outer->arguments));
    return bounds;
}

void addClosure(Context& context, Type bound, Type self, TermList& closure) {
    if (bound->is(TermKind::Conjunction))
        for (const Type part : bound->arguments) addClosure(context, part, self, closure);
    if (!bound->refersTo(DeclKind::Interface) || contains(closure, bound)) return;
    const DepthGuard guard = context.nest(bound->decl->loc);
    closure.push(bound);
    checkHeader(context, *bound->decl);
    for (const Type base : bound->container().interfaces)
        addClosure(context, base->isDependent ? substitute(context, base, memberArguments(context, bound, self)) : base,
                   self, closure);
}

/// The bounds that every one of `alternatives` has, among those that the first declares.
void addCommonBounds(Context& context, Terms alternatives, Type self, TermList& closure) {
    if (alternatives.empty()) return;
    TermList candidates = boundsOf(context, alternatives[0]);
    if (alternatives[0]->refersTo(DeclKind::Struct)) {
        checkHeader(context, *alternatives[0]->decl);
        for (const Type declared : alternatives[0]->container().interfaces)
            addClosure(context, substitute(context, declared, alternatives[0]->arguments), self, candidates);
    }
    for (const Type bound : candidates)
        if (std::all_of(alternatives.begin(), alternatives.end(),
                        [&](Type type) { return conforms(context, type, bound); }))
            addClosure(context, bound, self, closure);
}

void addStructuralBounds(Context& context, Type type, TermList& closure) {
    if (type->is(TermKind::Associated)) {
        checkHeader(context, *type->decl);
        for (const Type bound : type->container().interfaces)
            addClosure(context, substitute(context, bound, type->arguments), type, closure);
    } else if (type->is(TermKind::Each) && type->argument(0)->is(TermKind::Pack)) {
        addCommonBounds(context, type->argument(0)->arguments, type, closure);
    } else if (type->is(TermKind::Query) && type->query == Query::PackBranch) {
        addCommonBounds(context, type->arguments.subspan(1), type, closure);
    } else if (type->is(TermKind::Query) || (type->is(TermKind::Each) && type->argument(0)->is(TermKind::Query))) {
        // An end or a part of a pack has the bounds of its elements.
        const Term* source = (type->is(TermKind::Each) ? type->argument(0) : type)->argument(0);
        if (isPack(source)) closure.append(boundsOf(context, makeEach(context, source)));
    }
}

Type pick(Terms interfaces, const ContainerDecl& interface, Type wanted) {
    for (const Type candidate : interfaces)
        if (candidate->decl == &interface && (!wanted || candidate == wanted)) return candidate;
    return nullptr;
}

Type findDeclared(Context& context, const ContainerDecl& declarer, Terms arguments, Type self,
                  const ContainerDecl& interface, Type wanted) {
    constexpr size_t shortList = 16;
    if (declarer.interfaces.size() <= shortList) {
        TermList closure;
        for (const Type declared : declarer.interfaces)
            addClosure(context, substitute(context, declared, arguments), self, closure);
        return pick(closure, interface, wanted);
    }
    Conformances& conformances = context.state<Conformances>();
    for (size_t i = conformances.filed[{&declarer, self}]; i < declarer.interfaces.size(); ++i) {
        for (const Type implied :
             interfaceClosure(context, substitute(context, declarer.interfaces[i], arguments), self))
            conformances.declared[{&declarer, self, implied->decl}].push(context.arena, implied);
        conformances.filed[{&declarer, self}] = i + 1;
    }
    return pick(conformances.declared[{&declarer, self, &interface}], interface, wanted);
}

Conformance search(Context& context, Type type, ContainerDecl& interface, Type wanted) {
    if (const Type bound = pick(boundsOf(context, type), interface, wanted)) return {bound};
    if (type->is(TermKind::Reference) && type->decl->as<ContainerDecl>() && !isExistential(type)) {
        checkHeader(context, *type->decl);
        if (const Type declared = findDeclared(context, type->container(), type->arguments, type, interface, wanted))
            return {declared, &type->container(), type->arguments};
        // What a closure returns may convert to what is wanted.
        const Type own = wanted && isClosure(*type->decl)
                             ? findDeclared(context, type->container(), type->arguments, type, interface, nullptr)
                             : nullptr;
        if (own && own->argument(1) == wanted->argument(1) &&
            isImplicitlyConvertible(context, own->argument(0), wanted->argument(0)))
            return {wanted, &type->container(), type->arguments};
    }
    for (ContainerDecl* extension : findConformingExtensions(context, interface, type))
        if (const std::optional<Terms> arguments = matchExtension(context, *extension, type))
            if (const Type declared = findDeclared(context, *extension, *arguments, type, interface, wanted))
                return {declared, extension, *arguments};
    // A derived struct satisfies the requirements through the members that it inherits.
    if (const Type base = baseStructOf(context, type))
        if (const Conformance inherited = findConformance(context, base, interface, wanted))
            return {inherited.interface, &type->container(), type->arguments};
    return {};
}

} // namespace

TermList interfaceClosure(Context& context, Type bound, Type self) {
    TermList closure;
    addClosure(context, bound, self, closure);
    return closure;
}

TermList boundsOf(Context& context, Type type) {
    TermList closure;
    addClosure(context, type, type, closure);
    if (isUnlinked(type)) {
        checkHeader(context, *type->decl);
        for (const Type declared : type->container().interfaces)
            addClosure(context, substitute(context, declared, type->arguments), type, closure);
    }
    if (!type->isDependent && !isAbstract(type)) return closure;
    if (type->is(TermKind::Parameter)) checkHeader(context, *type->decl->parent);
    for (const Type bound : assumedBounds(context, type, Constraint::Conforms))
        addClosure(context, bound, type, closure);
    addStructuralBounds(context, type, closure);
    return closure;
}

Terms memberArguments(Context& context, Type interface, Type self) {
    const std::span arguments = context.arena.array<const Term*>(interface->arguments.size() + 1);
    *std::copy(interface->arguments.begin(), interface->arguments.end(), arguments.begin()) = self;
    return arguments;
}

bool hasDefault(const ast::Decl& requirement) {
    if (const auto* function = requirement.as<ast::FuncDecl>())
        return function->bodyTokens || (!function->accessors.empty() && function->accessors[0]->bodyTokens);
    if (const auto* variable = requirement.as<ast::VarDecl>()) return variable->initializerSyntax != nullptr;
    return requirement.typeSyntax != nullptr;
}

Conformance findConformance(Context& context, Type type, ContainerDecl& interface, Type wanted) {
    if (const uint32_t allowed = numericSetOf(interface))
        return {isWithin(numericSetOf(context, type), allowed) ? context.terms.reference(interface, {}) : nullptr};
    if (type->isDependent) return search(context, type, interface, wanted);
    auto& known = context.state<Conformances>().known;
    const void* sought = wanted ? static_cast<const void*>(wanted) : &interface;
    if (const Conformance* found = known.find(type->number, sought)) return *found;
    const Conformance conformance = search(context, type, interface, wanted);
    if (conformance) known.at(type->number, sought) = conformance;
    return conformance;
}

bool conforms(Context& context, Type type, Type bound) {
    if (type->isError() || bound->isError()) return true;
    if (bound->is(TermKind::Conjunction))
        return conforms(context, type, bound->argument(0)) && conforms(context, type, bound->argument(1));
    if (type->is(TermKind::Each) && type->argument(0)->is(TermKind::Pack)) type = type->argument(0);
    if (type->is(TermKind::Pack))
        return std::all_of(type->arguments.begin(), type->arguments.end(),
                           [&](Type element) { return conforms(context, element, bound); });
    if (isPack(type)) type = applyEqualities(context, makeEach(context, type));
    if (bound->refersTo(DeclKind::Interface))
        return static_cast<bool>(findConformance(context, type, bound->container(), bound));
    // A struct as a bound is met by itself and by what derives from it.
    while (type && type != bound) type = baseStructOf(context, type);
    return type != nullptr;
}

void assume(Context& context, ast::Decl& owner, const Constraint& constraint) {
    Conformances& conformances = context.state<Conformances>();
    const Term* subject = constraint.subject;
    const Term* bound = constraint.bound;
    if (constraint.kind != Constraint::NonEmpty && isPack(subject) && !isPack(bound))
        subject = makeEach(context, subject);
    if (constraint.kind == Constraint::Equals) {
        // Rewriting goes towards the simpler side.
        if (!subject->isDependent || (subject->is(TermKind::Parameter) && bound->is(TermKind::Associated)))
            std::swap(subject, bound);
        conformances.hasEqualities = true;
    }
    if (subject != bound && subject->isDependent)
        conformances.assumptions[subject].push(context.arena, {&owner, constraint.kind, bound});
}

bool isAssumed(Context& context, Constraint::Kind kind, const Term* subject, const Term* bound) {
    return subject->isDependent && contains(assumedBounds(context, subject, kind), bound);
}

const Term* applyEqualities(Context& context, const Term* term) {
    if (!term->isDependent || !context.state<Conformances>().hasEqualities) return term;
    if (const TermList equals = assumedBounds(context, term, Constraint::Equals); !equals.empty()) return equals[0];
    if (term->is(TermKind::Each) || term->is(TermKind::Expand) || term->arguments.empty()) return term;
    TermList arguments;
    for (const Term* argument : term->arguments) arguments.push(applyEqualities(context, argument));
    return evaluate(context, *term, arguments);
}

Type findAssociatedType(Context& context, ast::Decl& associated, Terms arguments) {
    // One that stands outside an interface is reported there.
    if (associated.parent->kind != DeclKind::Interface) return context.terms.error;
    const Type self = arguments.back();
    if (associated.name == "__Tag"_n && self->refersTo(DeclKind::Enum)) return underlyingType(context, self);
    const DepthGuard guard = context.nest(associated.loc);
    // A type may conform to a generic interface several times, each with its own associated types.
    if (arguments.size() > 1 && !isAbstract(self)) {
        ContainerDecl& interface = *ownerOf(associated);
        const Conformance conformance = findConformance(
            context, self, interface, context.terms.reference(interface, arguments.first(arguments.size() - 1)));
        if (ast::Decl* member =
                conformance.source ? sema::findDeclared(context, *conformance.source, associated.name) : nullptr)
            return namedType(context, *member, conformance.arguments);
    }
    if (const std::optional<Candidate> witness = findConcreteMember(context, self, associated.name)) {
        const Type type = namedType(context, *witness->decl, witness->outerArguments);
        if (type) return type;
    }
    if (isAbstract(self) || isExistential(self)) return nullptr;
    return associated.typeSyntax ? substitute(context, typeOf(context, associated), arguments) : nullptr;
}

} // namespace argot::sema
