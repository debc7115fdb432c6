#include "sema/calls.h"

#include "sema/access.h"
#include "sema/closures.h"
#include "sema/conformance.h"
#include "sema/conformers.h"
#include "sema/conversions.h"
#include "sema/declarations.h"
#include "sema/exact_calls.h"
#include "sema/existentials.h"
#include "sema/inference.h"
#include "sema/numeric.h"
#include "sema/scopes.h"
#include "sema/shapes.h"
#include "sema/substitution.h"
#include "sema/validation/cascades.h"

namespace argot::sema {
namespace {

using ast::FuncDecl;
using ast::VarDecl;

constexpr uint32_t writeBackCost = 800;

bool isWritten(const VarDecl& parameter) {
    return parameter.has(ast::Out | ast::Ref);
}

/// One candidate tried on the arguments.
struct Attempt {
    const Candidate* candidate = nullptr;
    TermList genericArguments;
    ExprList arguments;
    /// For each parameter, where its arguments end. A pack may take several, and a default none.
    SmallVector<size_t> ends;
    uint32_t cost = 0;
    uint32_t defaultCount = 0;
    Mismatch mismatch;

    FuncDecl& function() const { return *static_cast<FuncDecl*>(candidate->decl); }
    std::span<Expr*> argumentsOf(size_t parameter) const {
        return {arguments.begin() + (parameter ? ends[parameter - 1] : 0), arguments.begin() + ends[parameter]};
    }
};

Mismatch distribute(Attempt& attempt) {
    const List<VarDecl*>& parameters = attempt.function().parameters;
    const size_t given = attempt.arguments.size();
    const auto packs = static_cast<size_t>(std::count_if(
        parameters.begin(), parameters.end(), [](const VarDecl* parameter) { return isPack(parameter->type); }));
    const size_t perPack = packs && given + packs > parameters.size() ? (given + packs - parameters.size()) / packs : 0;
    size_t next = 0;
    for (const VarDecl* parameter : parameters) {
        if (isPack(parameter->type))
            next += perPack;
        else if (next < given)
            ++next;
        else if (parameter->initializerSyntax)
            ++attempt.defaultCount;
        else
            return {.kind = Mismatch::TooFewArguments, .parameter = parameter};
        attempt.ends.push(next);
    }
    return {next < given ? Mismatch::TooManyArguments : Mismatch::None};
}

/// An overloaded function becomes a value once the other arguments have fixed what it must take.
void resolveFunctionArguments(const Site& site, Attempt& attempt, Inference& inference) {
    const List<VarDecl*>& parameters = attempt.function().parameters;
    for (size_t i = 0; i < parameters.size(); ++i) {
        const Type type = parameters[i]->type;
        const Type bound = type->is(TermKind::Parameter) ? type->decl->type : nullptr;
        for (Expr*& argument : attempt.argumentsOf(i)) {
            if (argument->kind != ExprKind::Overloads || !bound || !isPreludeType(bound, "IFunc"_n) ||
                !inference.isSolved(bound->argument(1)))
                continue;
            const Term* taken = substitute(site.context, bound->argument(1), inference.arguments());
            if (Expr* closure = isFixedPack(taken) ? closureOfOverload(site, *argument, taken->arguments) : nullptr)
                inference.unify(type, (argument = closure)->type, true);
        }
    }
}

Mismatch infer(const Site& site, const OverloadSet& overloads, Attempt& attempt) {
    FuncDecl& function = attempt.function();
    if (!function.generics) {
        attempt.genericArguments = attempt.candidate->outerArguments;
        return {overloads.explicitArguments.empty() ? Mismatch::None : Mismatch::TooManyGenericArguments};
    }
    Inference inference(site.context, function, attempt.candidate->outerArguments);
    if (const Mismatch mismatch = inference.bindExplicit(site, overloads.explicitArguments)) return mismatch;
    for (size_t i = 0; i < function.parameters.size(); ++i) {
        const VarDecl& parameter = *function.parameters[i];
        const Exprs arguments = attempt.argumentsOf(i);
        if (isPack(parameter.type))
            inference.unify(parameter.type, typeOfPack(site.context, arguments), false);
        else if (!arguments.empty() && arguments[0]->isValue())
            inference.unify(parameter.type, arguments[0]->type, isWritten(parameter));
    }
    resolveFunctionArguments(site, attempt, inference);
    const Mismatch mismatch = inference.solve();
    attempt.genericArguments = inference.arguments();
    return mismatch;
}

Mismatch matchArgument(const Site& site, Attempt& attempt, const VarDecl& parameter, Expr& argument, Type type) {
    std::optional<uint32_t> cost = conversionCost(site, argument, type);
    if (cost && isWritten(parameter) && !isSameIgnoringOrder(argument.type, type) &&
        !innerTypeOf(site.context, argument.type)) {
        const bool convertsBack = !parameter.has(ast::Ref) && isNumeric(site.context, type) &&
                                  withElement(site.context, argument.type, elementOf(site.context, type)) == type;
        cost = convertsBack ? std::optional(*cost + writeBackCost) : std::nullopt;
    }
    if (!cost) return {.kind = Mismatch::Argument, .parameter = &parameter, .given = argument.type, .wanted = type};
    attempt.cost += *cost;
    return {};
}

/// The type that each argument of a parameter must have; empty if a pack has the wrong length.
std::optional<TermList> typesFor(Type type, Exprs arguments) {
    if (!isPack(type) || (arguments.size() == 1 && isPack(arguments[0]->type))) return TermList{type};
    return type->is(TermKind::Pack) && type->arguments.size() == arguments.size()
               ? std::optional(TermList(type->arguments))
               : std::nullopt;
}

Mismatch match(const Site& site, const OverloadSet& overloads, Attempt& attempt) {
    Context& context = site.context;
    FuncDecl& function = attempt.function();
    checkSignature(context, function);
    if (function.state != ast::CheckState::Checked) return {Mismatch::TooManyArguments};
    if (const Mismatch mismatch = distribute(attempt)) return mismatch;
    if (needsObject(function) && !attempt.candidate->base) return {Mismatch::NeedsObject};
    for (size_t i = 0; i < function.parameters.size(); ++i)
        for (Expr*& argument : attempt.argumentsOf(i))
            if (isExistential(argument->type))
                argument = openArgument(site, *function.parameters[i], argument, overloads.explicitArguments.size());
            else if (isWritten(*function.parameters[i]))
                argument = widenArgument(site, *function.parameters[i], argument);
    if (const Mismatch mismatch = infer(site, overloads, attempt)) return mismatch;
    for (size_t i = 0; i < function.parameters.size(); ++i) {
        const VarDecl& parameter = *function.parameters[i];
        const Exprs arguments = attempt.argumentsOf(i);
        const Type type = substitute(context, parameter.type, attempt.genericArguments);
        const std::optional<TermList> types = typesFor(type, arguments);
        if (!types)
            return {.kind = Mismatch::Argument,
                    .parameter = &parameter,
                    .given = typeOfPack(context, arguments),
                    .wanted = type};
        for (size_t j = 0; j < arguments.size(); ++j)
            if (const Mismatch mismatch = matchArgument(site, attempt, parameter, *arguments[j], (*types)[j]))
                return mismatch;
    }
    return {};
}

/// How much of a type is spelt out, or constrained, rather than left to inference.
uint32_t specificity(Context& context, const Term* term) {
    if (isPack(term) && !term->is(TermKind::Pack)) return 0;
    if (term->is(TermKind::Parameter)) {
        const uint32_t set = numericSetOf(context, term);
        return 1 + static_cast<uint32_t>(boundsOf(context, term).size()) +
               (set ? 32 - static_cast<uint32_t>(std::popcount(set)) : 0);
    }
    uint32_t sum = 64;
    for (const Term* argument : term->arguments) sum += specificity(context, argument);
    return sum;
}

/// Smaller is better. Only attempts of equal cost are compared by this.
auto tieBreakers(Context& context, const Attempt& attempt) {
    const FuncDecl& function = attempt.function();
    int64_t generality =
        function.generics ? std::ssize(function.generics->parameters) - 2 * std::ssize(function.generics->constraints)
                          : 0;
    for (size_t i = 0; i < function.parameters.size(); ++i)
        if (!attempt.argumentsOf(i).empty())
            generality -= 16 * int64_t{specificity(context, function.parameters[i]->type)};
    const bool isDefined = function.bodyTokens || function.body;
    return std::tuple(attempt.candidate->distance, function.generics != nullptr, attempt.defaultCount, generality,
                      !function.has(ast::Export), !isDefined);
}

/// Prototypes of one function, and one requirement reached twice, do not compete.
bool isSameFunction(const Attempt& a, const Attempt& b) {
    const auto isPrototype = [](const FuncDecl& function) { return !function.bodyTokens && !function.body; };
    const auto haveSameType = [](const VarDecl* x, const VarDecl* y) { return x->type == y->type; };
    const List<VarDecl*>& first = a.function().parameters;
    const List<VarDecl*>& second = b.function().parameters;
    return a.candidate->decl == b.candidate->decl ||
           (isPrototype(a.function()) &&
            std::equal(first.begin(), first.end(), second.begin(), second.end(), haveSameType));
}

Expr* passArgument(const Site& site, const VarDecl& parameter, Expr* argument, Type type) {
    Expr* converted = coerce(site, argument, type);
    if (isImplicitParameter(parameter.type)) noteErasure(site.context, type, parameter.type->decl->type);
    if (!isWritten(parameter)) return converted;
    if (converted->kind == ExprKind::Convert) converted->category = argument->category;
    requireMutable(site, *converted);
    return converted;
}

Expr* passParameter(const Site& site, SourceLoc loc, const Attempt& attempt, size_t index, const Term* callee) {
    Context& context = site.context;
    VarDecl& parameter = *attempt.function().parameters[index];
    const Exprs arguments = attempt.argumentsOf(index);
    const Type type = substitute(context, parameter.type, attempt.genericArguments);
    if (!isPack(type))
        return arguments.empty()
                   ? site.make(ExprKind::Instantiate, loc, type, {initializerOf(context, parameter)}, callee)
                   : passArgument(site, parameter, arguments[0], type);
    const TermList types = typesFor(type, arguments).value_or(TermList{});
    ExprList elements;
    for (size_t i = 0; i < arguments.size(); ++i) elements.push(passArgument(site, parameter, arguments[i], types[i]));
    return site.make(ExprKind::Construct, loc, type, elements);
}

Category accessorCategory(const FuncDecl& owner, const Expr* object) {
    if (!findAccessor(owner, "set"_n) && !findAccessor(owner, "ref"_n)) return Category::ReadOnly;
    return !writesObject(owner) || object->category == Category::Mutable ? Category::Mutable : Category::ReadOnly;
}

Expr* buildCall(const Site& site, SourceLoc loc, const Attempt& attempt) {
    Context& context = site.context;
    FuncDecl& function = attempt.function();
    const Term* callee = context.terms.reference(function, attempt.genericArguments);
    Expr* object = needsObject(function) ? attempt.candidate->base : nullptr;
    ExprList operands;
    if (object) operands.push(object);
    if (object && mutatesObject(function)) requireMutable(site, *object);
    for (size_t i = 0; i < function.parameters.size(); ++i) operands.push(passParameter(site, loc, attempt, i, callee));
    if (callee->isError() || !function.type) return site.poison(loc);
    if (function.thrownType && !site.isInsideTry) context.report(loc, diag::missingTry);
    const bool isAccessor = !function.accessors.empty();
    Expr* call = site.make(isAccessor ? ExprKind::Accessor : ExprKind::Call, loc,
                           applyEqualities(context, substitute(context, function.type, attempt.genericArguments)),
                           operands, callee);
    if (!checkShapes(context, loc, call->type)) return site.poison(loc);
    if (function.has(ast::Ref)) call->category = Category::Mutable;
    if (isAccessor) call->category = accessorCategory(function, object);
    // An unsized array is no value, so an intrinsic that gives one gives its place.
    if (isUnsizedArray(call->type) && function.module->isPrelude) call->category = Category::Mutable;
    return call;
}

Attempt attemptCall(const Site& site, const OverloadSet& overloads, const Candidate& candidate, Exprs arguments) {
    Attempt attempt{.candidate = &candidate, .arguments = arguments};
    attempt.mismatch =
        candidate.decl->as<FuncDecl>() ? match(site, overloads, attempt) : Mismatch{Mismatch::TooManyArguments};
    return attempt;
}

Expr* reportMismatches(const Site& site, SourceLoc loc, const OverloadSet& overloads, Exprs arguments) {
    constexpr size_t noteLimit = 12;
    Context& context = site.context;
    if (context.diagnostics.trialFailed) return site.error(loc, diag::noMatchingOverload, overloads.name, "");
    if (followsFromError(context, overloads, arguments)) return site.poison(loc);
    if (overloads.candidates.size() == 1) {
        const Candidate& only = overloads.candidates[0];
        context.report(loc, diag::invalidCall, describeSignature(context, *only.decl),
                       attemptCall(site, overloads, only, arguments).mismatch);
        return site.poison(loc);
    }
    std::vector<Mismatch> mismatches;
    const View<Candidate> listed = overloads.candidates.first(std::min(noteLimit, overloads.candidates.size()));
    for (const Candidate& candidate : listed)
        mismatches.push_back(attemptCall(site, overloads, candidate, arguments).mismatch);
    context.report(loc, diag::noMatchingOverload, overloads.name, describeTypes(arguments));
    for (size_t i = 0; i < listed.size(); ++i)
        context.report(listed[i].decl->loc, diag::rejectedCandidate, describeSignature(context, *listed[i].decl),
                       mismatches[i]);
    return site.poison(loc);
}

} // namespace

ResolvedCall tryResolveCall(const Site& site, SourceLoc loc, const OverloadSet& overloads, Exprs arguments) {
    Context& context = site.context;
    ExactCall* exact = exactCallOf(context, overloads, arguments);
    if (exact && exact->function) {
        Attempt known{.candidate = &*std::ranges::find(overloads.candidates, exact->function, &Candidate::decl),
                      .genericArguments = exact->genericArguments,
                      .arguments = arguments};
        distribute(known);
        return {buildCall(site, loc, known), 0};
    }
    Attempt best;
    const Candidate* rival = nullptr;
    for (const Candidate& candidate : overloads.candidates) {
        const Attempt attempt = attemptCall(site, overloads, candidate, arguments);
        if (attempt.mismatch || (best.candidate && attempt.cost > best.cost)) continue;
        const auto order = !best.candidate || attempt.cost < best.cost
                               ? std::strong_ordering::less
                               : tieBreakers(context, attempt) <=> tieBreakers(context, best);
        if (std::is_lt(order)) {
            best = attempt;
            rival = nullptr;
        } else if (std::is_eq(order) && !isSameFunction(attempt, best)) {
            rival = &candidate;
        }
    }
    if (!best.candidate) return {};
    if (exact && !rival && best.cost == 0) *exact = {best.candidate->decl, context.arena.copy(best.genericArguments)};
    if (!rival) return {buildCall(site, loc, best), best.cost};
    if (followsFromError(context, overloads, arguments)) return {site.poison(loc), best.cost};
    context.report(loc, diag::ambiguousCall, overloads.name, describeTypes(arguments));
    for (const Candidate* candidate : {best.candidate, rival})
        context.report(candidate->decl->loc, diag::candidate, describeSignature(context, *candidate->decl));
    return {site.poison(loc), best.cost};
}

Expr* resolveCall(const Site& site, SourceLoc loc, const OverloadSet& overloads, Exprs arguments) {
    if (anyError(arguments)) return site.poison(loc);
    Expr* call = tryResolveCall(site, loc, overloads, arguments).call;
    return call ? call : reportMismatches(site, loc, overloads, arguments);
}

bool writesObject(const FuncDecl& owner) {
    const FuncDecl* writer = findAccessor(owner, "set"_n);
    if (!writer) writer = findAccessor(owner, "ref"_n);
    return writer && needsObject(owner) && mutatesObject(*writer);
}

std::string describeTypes(Exprs arguments) {
    std::string text;
    for (const Expr* argument : arguments)
        text +=
            (text.empty() ? "" : ", ") + (argument->kind == ExprKind::List        ? "{...}"
                                          : argument->kind == ExprKind::Overloads ? toText(argument->overloads->name)
                                                                                  : toText(argument->type));
    return text;
}

std::string describeSignature(Context& context, ast::Decl& decl) {
    std::string text = toText(decl.name);
    const auto* function = decl.as<FuncDecl>();
    if (!function || decl.kind == ast::DeclKind::Property) return text;
    checkHeader(context, decl);
    std::string generics;
    for (const VarDecl* parameter : ownParameters(decl))
        if (!parameter->has(ast::Synthesized)) generics += (generics.empty() ? "<" : ", ") + toText(parameter->name);
    text += generics + (generics.empty() ? "(" : ">(");
    for (const VarDecl* parameter : function->parameters)
        text += std::string(text.ends_with('(') ? "" : ", ") +
                (!parameter->has(ast::Out) ? ""
                 : parameter->has(ast::In) ? "inout "
                                           : "out ") +
                toText(parameter->type);
    return text + ")";
}

} // namespace argot::sema
