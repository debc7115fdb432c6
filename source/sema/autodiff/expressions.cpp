#include "sema/autodiff/expressions.h"

#include "sema/autodiff/validation.h"
#include "sema/bodies.h"
#include "sema/calls.h"
#include "sema/constants.h"
#include "sema/declarations.h"
#include "sema/expressions.h"
#include "sema/members.h"
#include "sema/scopes.h"
#include "support/autodiff_diagnostics.h"

namespace argot::sema {
namespace {

using ast::FuncDecl;

struct Exclusions : Component {
    Set<const Expr*> calls;
};

Expr* makeOverloads(const Site& site, SourceLoc loc, OverloadSet overloads) {
    if (overloads.candidates.empty() || !overloads.candidates[0].decl->as<FuncDecl>())
        return site.error(loc, diag::expectedFunctionToDifferentiate);
    overloads.candidates = site.context.arena.copy(overloads.candidates);
    Expr* expression = site.make(ExprKind::Overloads, loc, site.terms().voidType);
    expression->overloads = site.context.arena.make<OverloadSet>(overloads);
    return expression;
}

/// `Type::__subscript::get` or `Type::property::set`; null for anything else.
Expr* checkAccessorName(const Site& site, ast::Expr& syntax) {
    if (syntax.kind != ast::ExprKind::Member || syntax.operands.empty() ||
        (syntax.name != "get"_n && syntax.name != "set"_n))
        return nullptr;
    const ast::Expr& owner = *syntax.operands[0];
    if (owner.kind != ast::ExprKind::Member || owner.operands.empty()) return nullptr;
    const Expr* type = owner.operands[0]->checked = check(site, *owner.operands[0]);
    Candidates members;
    if (type->kind == ExprKind::TypeName) lookupMember(site, type->type, nullptr, owner.name, members);
    Candidates accessors;
    for (const Candidate& member : members)
        if (FuncDecl* accessor =
                member.decl->as<FuncDecl>() ? findAccessor(*member.decl->as<FuncDecl>(), syntax.name) : nullptr)
            accessors.push({accessor, member.outerArguments, nullptr, member.distance});
    return accessors.empty() ? nullptr : makeOverloads(site, syntax.loc, {owner.name, accessors});
}

Expr* differentiate(const Site& site, SourceLoc loc, const OverloadSet& primals, Mode mode) {
    const DerivativeDecl* inner = asDerivative(*primals.candidates[0].decl);
    if (inner && inner->mode == Mode::Backward) return site.error(loc, diag::differentiatedBackward);
    if (site.body) noteDerivativeUse(site.context, *site.body->body.function);
    return makeOverloads(site, loc, derivativesOf(site, primals, mode));
}

} // namespace

Expr* checkFunctionName(const Site& site, ast::Expr& syntax) {
    if (Expr* accessors = checkAccessorName(site, syntax)) return accessors;
    Expr* named = check(site, syntax);
    if (named->isError()) return named;
    if (named->kind == ExprKind::Overloads) return makeOverloads(site, syntax.loc, *named->overloads);
    Candidates operators;
    if (named->isValue()) lookupMember(site, named->type, named, "operator()"_n, operators);
    return makeOverloads(site, syntax.loc, {"operator()"_n, operators});
}

OverloadSet derivativesOf(const Site& site, const OverloadSet& primals, Mode mode) {
    OverloadSet derivatives = primals;
    const std::span candidates = site.context.arena.copy(primals.candidates);
    for (Candidate& candidate : candidates) {
        TermList arguments(candidate.outerArguments);
        for (const Expr* written : primals.explicitArguments)
            arguments.push(written->kind == ExprKind::TypeName ? written->type : nullptr);
        while (contains(arguments, nullptr)) arguments.pop();
        candidate.decl =
            &derivativeOf(site.context, *candidate.decl->as<FuncDecl>(), mode, candidate.base != nullptr, arguments);
    }
    derivatives.candidates = View<Candidate>(candidates);
    derivatives.name = candidates[0].decl->name;
    return derivatives;
}

Expr* checkDerivative(const Site& site, ast::Expr& call, Mode mode) {
    if (call.operands.size() != 2) return site.error(call.loc, diag::expectedFunctionToDifferentiate);
    Expr* primals = checkFunctionName(site, *call.operands[1]);
    return primals->isError() ? primals : differentiate(site, call.loc, *primals->overloads, mode);
}

Expr* accessDerivative(const Site& site, SourceLoc loc, const Expr& base, Name name) {
    if (base.kind != ExprKind::Overloads || !base.overloads->candidates[0].decl->as<FuncDecl>() ||
        (name != "fwd_diff"_n && name != "bwd_diff"_n))
        return nullptr;
    return differentiate(site, loc, *base.overloads, name == "fwd_diff"_n ? Mode::Forward : Mode::Backward);
}

Expr* checkNoDiff(const Site& site, ast::Expr& syntax) {
    Expr* operand = check(site, *syntax.operands[0]);
    if (!operand->isValue() || operand->isError()) return operand;
    const ast::ExprKind written = syntax.operands[0]->kind;
    const bool isCall = operand->kind == ExprKind::Call;
    if (!isCall && operand->kind != ExprKind::Accessor && written != ast::ExprKind::Call &&
        written != ast::ExprKind::Index)
        site.context.report(syntax.loc, diag::misplacedNoDiff);
    if (site.body) noteNoDiff(site.context, *site.body->body.function, syntax.loc);
    if (isCall) {
        site.context.state<Exclusions>().calls.insert(operand);
        return operand;
    }
    const Candidate detach{&preludeDecl(site.context, "detach"_n)};
    return resolveCall(site, syntax.loc, {"detach"_n, {&detach, 1}}, {operand});
}

bool isUnderNoDiff(Context& context, const Expr& expression) {
    return context.state<Exclusions>().calls.contains(&expression);
}

void checkMaxIters(const Site& site, View<ast::Attribute> attributes) {
    const ast::Attribute* limit = ast::findAttribute(attributes, "MaxIters"_n);
    if (!limit) return;
    if (limit->arguments.size() != 1)
        return site.context.report(limit->loc, diag::invalidAttribute, limit->name, "a number of iterations");
    ast::Expr& count = *limit->arguments[0];
    count.checked = checkValue(site, count);
    count.checked =
        site.make(ExprKind::Constant, count.loc, site.terms().uintType, {}, requireConstant(site, count.checked));
}

} // namespace argot::sema
