#include "sema/declarations.h"
#include "sema/substitution.h"
#include "sema/validation/diagnostics.h"
#include "sema/validation/validation.h"

namespace argot::sema {
namespace {

using ast::Constraint;
using ast::FuncDecl;
using ast::VarDecl;

/// Whether two functions have the same parameters once `arguments` puts the second in the terms of the first.
bool haveSameParameters(Context& context, const FuncDecl& first, const FuncDecl& second, Terms arguments) {
    const auto isSame = [&](const Term* a, const Term* b) {
        return a && b ? !a->isError() && a == substitute(context, b, arguments) : a == b;
    };
    const auto isSameParameter = [&](const VarDecl* a, const VarDecl* b) {
        return a->kind == b->kind && a->has(ast::Out) == b->has(ast::Out) && a->has(ast::Pack) == b->has(ast::Pack) &&
               isSame(a->type, b->type);
    };
    const auto isSameConstraint = [&](const Constraint& a, const Constraint& b) {
        return a.kind == b.kind && a.isOptional == b.isOptional && isSame(a.subject, b.subject) &&
               isSame(a.bound, b.bound);
    };
    return std::ranges::equal(ownParameters(first), ownParameters(second), isSameParameter) &&
           (!first.generics ||
            std::ranges::equal(first.generics->constraints, second.generics->constraints, isSameConstraint)) &&
           std::ranges::equal(first.parameters, second.parameters, isSameParameter);
}

bool mayRepeat(const FuncDecl& function) {
    return function.has(ast::Extern | ast::Export) || function.attribute("__specialized_for_target"_n) ||
           function.attribute("__postfix"_n) || function.attribute("__prefix"_n);
}

} // namespace

void validateOverload(Context& context, FuncDecl& function) {
    // Generic signatures have no common form to look up, so only the nearest overloads are compared.
    constexpr int overloadLimit = 16;
    ast::Decl* other = function.nextOverload;
    for (int i = 0; other && i < overloadLimit && !mayRepeat(function); ++i, other = other->nextOverload) {
        const auto* earlier = other->as<FuncDecl>();
        if (!earlier || earlier->parent != function.parent || earlier->state != ast::CheckState::Checked ||
            !earlier->generics != !function.generics || mayRepeat(*earlier))
            continue;
        const bool areDefinitions = earlier->bodyTokens && function.bodyTokens;
        const Terms arguments = genericParametersOf(context, function);
        if ((areDefinitions && !function.generics) || !haveSameParameters(context, function, *earlier, arguments))
            continue;
        const Type result = substitute(context, earlier->type, arguments);
        if (areDefinitions)
            context.report(function.loc, diag::redeclaration, function.name);
        else if (result != function.type && !result->isError() && !function.type->isError())
            context.report(function.loc, diag::resultTypeMismatch, function.name, result, function.type);
        else
            continue;
        return context.report(earlier->loc, diag::seeDeclaration, earlier->name);
    }
}

} // namespace argot::sema
