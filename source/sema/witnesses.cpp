#include "sema/witnesses.h"

#include "sema/access.h"
#include "sema/calls.h"
#include "sema/conformance.h"
#include "sema/declarations.h"
#include "sema/expressions.h"
#include "sema/initializers.h"
#include "sema/lookup.h"
#include "sema/operators.h"
#include "sema/substitution.h"
#include "sema/synthesis.h"
#include "sema/validation/requirements.h"

namespace argot::sema {
namespace {

using ast::ContainerDecl;
using ast::DeclKind;
using ast::FuncDecl;

struct Witnesses : Component {
    /// By the declaration of the conformance, and the requirement with the arguments of its interface there.
    Map<std::pair<const ContainerDecl*, const Term*>, FuncDecl*> functions;
};

class WitnessBuilder {
public:
    WitnessBuilder(Context& context, ContainerDecl& source, Type interface, FuncDecl& requirement)
        : context_(context), source_(source), requirement_(requirement),
          member_(requirement.kind == DeclKind::Accessor ? static_cast<FuncDecl&>(*requirement.parent) : requirement),
          self_(selfTypeOf(context, source)), arguments_(memberArguments(context, interface, self_)) {}

    FuncDecl* build() {
        checkSignature(context_, requirement_);
        const DeclKind kind = requirement_.kind == DeclKind::Constructor ? DeclKind::Constructor : DeclKind::Function;
        FuncDecl& witness = *synthesize<FuncDecl>(context_, kind, member_.name, source_);
        witness.modifiers |=
            (member_.modifiers & ast::Static) | (mutatesObject(requirement_) ? uint32_t{ast::Mutating} : 0);
        copyGenerics(witness);
        copyParameters(context_, witness, requirement_, arguments_);
        witness.type = substitute(context_, requirement_.type, arguments_);
        if (requirement_.thrownType) witness.thrownType = substitute(context_, requirement_.thrownType, arguments_);
        // A generic method may be satisfied by one that is more general, whose arguments must be inferred.
        for (const bool passesGenerics : {true, false}) {
            const auto use = [&](const Site& site, Expr* object, Exprs parameters) {
                return useMember(site, object, parameters, passesGenerics);
            };
            if ((!passesGenerics || witness.generics) && synthesizeBody(context_, witness, use)) return &witness;
        }
        return nullptr;
    }

private:
    void copyGenerics(FuncDecl& witness) {
        if (!member_.generics) return;
        auto index = static_cast<uint32_t>(genericParametersOf(context_, source_).size());
        witness.generics = context_.arena.make<ast::Generics>();
        for (const ast::VarDecl* original : member_.generics->parameters) {
            auto* parameter = context_.arena.make<ast::VarDecl>(*original);
            parameter->parent = &witness;
            parameter->index = index++;
            if (original->type) parameter->type = substitute(context_, original->type, arguments_);
            witness.generics->parameters.push(context_.arena, parameter);
            arguments_.push(context_.terms.parameter(*parameter));
        }
        for (ast::Constraint constraint : member_.generics->constraints) {
            if (!constraint.subject) continue;
            constraint.subject = substitute(context_, constraint.subject, arguments_);
            if (constraint.bound) constraint.bound = substitute(context_, constraint.bound, arguments_);
            assume(context_, witness, constraint);
        }
    }

    /// Another interface's default may serve, but not so that two requirements satisfy each other.
    bool maySatisfy(const ast::Decl& candidate) const {
        if (!isRequirement(candidate)) return true;
        if (candidate.parent == member_.parent) return false;
        if (!hasDefault(member_)) return true;
        const TermList inherited = boundsOf(context_, selfTypeOf(context_, *ownerOf(candidate)));
        return std::any_of(inherited.begin(), inherited.end(),
                           [&](Type interface) { return interface->decl == member_.parent; });
    }

    Candidates findCandidates(const Site& site, Expr* object) const {
        Candidates found;
        lookupMember(site, self_, object, member_.name, found);
        Candidates usable;
        for (Candidate candidate : found) {
            if (candidate.decl->parent != &source_) ++candidate.distance;
            if (maySatisfy(*candidate.decl)) usable.push(candidate);
        }
        return usable;
    }

    Expr* useMember(const Site& site, Expr* object, Exprs parameters, bool passesGenerics) const {
        const SourceLoc loc = source_.loc;
        const Candidates candidates = findCandidates(site, object);
        ExprList generics;
        for (ast::VarDecl* parameter : ownParameters(*site.scope))
            if (passesGenerics && !parameter->has(ast::Synthesized))
                generics.push(referenceDeclaration(site, loc, {parameter}));
        const OverloadSet overloads{member_.name, candidates, generics, !generics.empty()};
        if (member_.kind == DeclKind::Constructor) return construct(site, loc, self_, parameters, &overloads);
        if (member_.kind == DeclKind::Function) return resolveCall(site, loc, overloads, parameters);
        const Exprs indices = parameters.first(member_.parameters.size());
        Expr* place = nullptr;
        if (member_.kind == DeclKind::Property)
            place = candidates.empty() ? site.error(loc, diag::noSuchMember, member_.name, self_)
                                       : referenceDeclaration(site, loc, candidates[0]);
        else if (Expr* element =
                     object && indices.size() == 1 ? accessBuiltinElement(site, loc, object, indices[0]) : nullptr)
            place = element;
        else
            place = resolveCall(site, loc, overloads, indices);
        return requirement_.name == "set"_n ? checkAssignment(site, loc, Operator::None, place, parameters.back())
                                            : place;
    }

    Context& context_;
    ContainerDecl& source_;
    FuncDecl& requirement_;
    FuncDecl& member_;
    Type self_;
    TermList arguments_;
};

FuncDecl* witnessOf(Context& context, ContainerDecl& source, Type interface, FuncDecl& requirement) {
    auto& functions = context.state<Witnesses>().functions;
    const std::pair<const ContainerDecl*, const Term*> key(&source,
                                                           context.terms.reference(requirement, interface->arguments));
    if (const auto found = functions.find(key); found != functions.end()) return found->second;
    FuncDecl* witness = WitnessBuilder(context, source, interface, requirement).build();
    return functions[key] = witness;
}

/// `associatedtype A : IBar where A.B == int`. Generic types are taken to meet it.
bool meetsEqualities(Context& context, const ast::Decl& decl, Terms arguments) {
    return !decl.generics || std::ranges::all_of(decl.generics->constraints, [&](const ast::Constraint& constraint) {
        if (constraint.kind != ast::Constraint::Equals || !constraint.subject || !constraint.bound) return true;
        const Term* subject = substitute(context, constraint.subject, arguments);
        const Term* bound = substitute(context, constraint.bound, arguments);
        return subject == bound || subject->isDependent || bound->isDependent || subject->isError() || bound->isError();
    });
}

bool isSatisfied(Context& context, ContainerDecl& source, Type interface, ast::Decl& requirement) {
    const Type self = selfTypeOf(context, source);
    if (requirement.kind == DeclKind::AssociatedType) {
        const Terms arguments = memberArguments(context, interface, self);
        const Type type = findAssociatedType(context, requirement, arguments);
        checkSignature(context, requirement);
        const auto& bounds = requirement.as<ContainerDecl>()->interfaces;
        return type &&
               std::all_of(
                   bounds.begin(), bounds.end(),
                   [&](Type bound) { return conforms(context, type, substitute(context, bound, arguments)); }) &&
               meetsEqualities(context, requirement, arguments) &&
               meetsEqualities(context, *interface->decl, arguments);
    }
    if (hasDefault(requirement)) return true;
    if (requirement.kind == DeclKind::Variable) return findConcreteMember(context, self, requirement.name).has_value();
    auto* function = requirement.as<FuncDecl>();
    if (!function) return true;
    if (function->accessors.empty()) return witnessOf(context, source, interface, *function);
    return std::all_of(function->accessors.begin(), function->accessors.end(),
                       [&](FuncDecl* accessor) { return witnessOf(context, source, interface, *accessor); });
}

/// The interface as `source` declares it, which becomes `concrete` under `arguments`.
Type declaredInterface(Context& context, ContainerDecl& source, Terms arguments, Type concrete) {
    if (concrete->arguments.empty() || arguments.empty()) return concrete;
    for (const Type declared : source.interfaces)
        for (const Type interface : interfaceClosure(context, declared, selfTypeOf(context, source)))
            if (substitute(context, interface, arguments) == concrete) return interface;
    return concrete;
}

} // namespace

void checkConformances(Context& context, ContainerDecl& container) {
    const EnterDeclaration entered(context, container);
    const Type self = selfTypeOf(context, container);
    if (self->isError()) return;
    for (const Type declared : container.interfaces)
        for (const Type interface : interfaceClosure(context, declared, self))
            for (ast::Decl* requirement : interface->container().members) {
                if (isSatisfied(context, container, interface, *requirement)) continue;
                reportUnsatisfied(context, container, interface, *requirement);
                // What follows may mention the missing type, and would only repeat the error.
                if (requirement->kind == DeclKind::AssociatedType) return;
            }
}

const Term* findWitness(Context& context, const Term* requirement) {
    if (requirement->isError()) return nullptr;
    auto& function = *requirement->decl->as<FuncDecl>();
    ContainerDecl& interface = *ownerOf(function);
    const size_t selfIndex = interface.thisParameter->index;
    const Type wanted = context.terms.reference(interface, requirement->arguments.first(selfIndex));
    const Conformance conformance = findConformance(context, requirement->argument(selfIndex), interface, wanted);
    FuncDecl* witness =
        conformance.source
            ? witnessOf(context, *conformance.source,
                        declaredInterface(context, *conformance.source, conformance.arguments, wanted), function)
            : nullptr;
    if (!witness) return function.bodyTokens ? requirement : nullptr;
    TermList arguments(conformance.arguments);
    arguments.append(requirement->arguments.subspan(selfIndex + 1));
    return context.terms.reference(*witness, arguments);
}

} // namespace argot::sema
