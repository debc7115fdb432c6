#include "sema/expressions.h"

#include "sema/access.h"
#include "sema/autodiff/expressions.h"
#include "sema/bodies.h"
#include "sema/calls.h"
#include "sema/closures.h"
#include "sema/conformance.h"
#include "sema/constants.h"
#include "sema/conversions.h"
#include "sema/declarations.h"
#include "sema/dynamic_rules.h"
#include "sema/existentials.h"
#include "sema/glsl/dialect.h"
#include "sema/initializers.h"
#include "sema/inline_asm.h"
#include "sema/lookup.h"
#include "sema/operators.h"
#include "sema/packs.h"
#include "sema/scopes.h"
#include "sema/special_forms.h"
#include "sema/substitution.h"
#include "sema/types.h"

namespace argot::sema {
namespace {

using Syntax = ast::ExprKind;

ExprList checkArguments(const Site& site, std::span<ast::Expr*> syntax) {
    ExprList arguments;
    for (ast::Expr* argument : syntax) appendSpliced(site, checkOperand(site, *argument), arguments);
    return arguments;
}

/// What stands before the dot.
Expr* checkBase(const Site& site, ast::Expr& member) {
    if (member.operands.empty()) return referenceDeclaration(site, member.loc, {&site.context.globalNamespace});
    Expr* base = check(site, *member.operands[0]);
    return member.op == Operator::Dereference ? checkUnary(site, member.loc, Operator::Dereference, asValue(site, base))
                                              : base;
}

Expr* checkMember(const Site& site, ast::Expr& syntax, Expr* base) {
    if (Expr* derivative = accessDerivative(site, syntax.loc, *base, syntax.name)) return derivative;
    return accessMember(site, syntax.loc, base, syntax.name);
}

Expr* checkCall(const Site& site, ast::Expr& syntax) {
    if (Expr* special = checkSpecialForm(site, syntax)) return special;
    Site inner = site;
    inner.isInsideTry = false;
    // A name is looked up after the arguments are checked, as they narrow the search.
    ast::Expr& named = *syntax.operands[0];
    Expr* base = named.kind == Syntax::Member && !named.checked ? checkBase(inner, named) : nullptr;
    Expr* callee = base || named.kind == Syntax::Name ? nullptr : check(inner, named);
    const ExprList arguments = checkArguments(inner, syntax.operands.subspan(1));
    inner.call = {named.name, arguments};
    if (!callee) callee = base ? checkMember(inner, named, base) : check(inner, named);
    if (callee->isError() || anyError(arguments)) return site.poison(syntax.loc);
    if (callee->kind == ExprKind::Overloads && callee->overloads->candidates[0].decl->as<ast::FuncDecl>())
        return resolveCall(site, syntax.loc, *callee->overloads, arguments);
    if (!callee->isValue())
        return construct(site, syntax.loc, inferConstructedType(site, *callee, arguments), arguments);
    Candidates candidates;
    lookupMember(site, callee->type, callee, "operator()"_n, candidates);
    return candidates.empty() ? site.error(syntax.loc, diag::notCallable, callee->type)
                              : resolveCall(site, syntax.loc, {"operator()"_n, candidates}, arguments);
}

Expr* checkIndex(const Site& site, ast::Expr& syntax) {
    Expr* base = check(site, *syntax.operands[0]);
    const ExprList indices = checkArguments(site, syntax.operands.subspan(1));
    if (base->isError() || anyError(indices)) return site.poison(syntax.loc);
    if (base->isValue()) return accessElement(site, syntax.loc, base, indices);
    if (indices.size() > 1) return site.error(syntax.loc, diag::expectedConstant);
    return site.make(ExprKind::TypeName, base->loc,
                     makeArrayType(site, asType(site, base), indices.empty() ? nullptr : indices[0]));
}

Expr* checkGeneric(const Site& site, ast::Expr& syntax) {
    Expr* base = check(site, *syntax.operands[0]);
    ExprList arguments;
    for (ast::Expr* argument : syntax.operands.subspan(1)) arguments.push(check(site, *argument));
    if (base->isError() || anyError(arguments)) return site.poison(syntax.loc);
    if (base->kind != ExprKind::Overloads || base->overloads->hasExplicitArguments)
        return site.error(syntax.loc, diag::notGeneric);
    const OverloadSet applied{base->overloads->name, base->overloads->candidates, site.context.arena.copy(arguments),
                              true};
    if (!applied.candidates[0].decl->as<ast::FuncDecl>()) return applyGeneric(site, syntax.loc, applied);
    Expr* overloads = site.make(ExprKind::Overloads, syntax.loc, base->type);
    overloads->overloads = site.context.arena.make<OverloadSet>(applied);
    return overloads;
}

/// A long sum leans to the left, so that side is walked without recursion.
Expr* checkBinaryChain(const Site& site, ast::Expr& syntax) {
    SmallVector<ast::Expr*> chain;
    ast::Expr* first = &syntax;
    for (; first->kind == Syntax::Binary && !first->checked; first = first->operands[0]) chain.push(first);
    Expr* left = check(site, *first);
    while (!chain.empty()) {
        const ast::Expr& step = *chain.pop();
        if (step.op == Operator::BitAnd && (left->kind == ExprKind::TypeName || left->kind == ExprKind::Overloads)) {
            left = site.make(ExprKind::TypeName, left->loc,
                             makeConjunction(site, step.loc, asType(site, left), checkType(site, *step.operands[1])));
        } else {
            left = asValue(site, left);
            left = checkBinary(site, step.loc, step.op, left, checkValue(site, *step.operands[1]));
        }
    }
    return left;
}

Expr* checkCast(const Site& site, ast::Expr& syntax) {
    const Type type = checkType(site, *syntax.operands[0]);
    Expr* value = checkOperand(site, *syntax.operands[1]);
    const bool isZero = value->kind == ExprKind::Literal && value->value == 0 && value->type == site.terms().intType;
    if (isZero &&
        (type->is(TermKind::Array) || (type->refersTo(ast::DeclKind::Struct) && !type->decl->module->isPrelude &&
                                       site.module().version != LanguageVersion::Next)))
        return makeDefault(site, syntax.loc, type, type->is(TermKind::Array) ? DefaultKind::Zero : DefaultKind::Value);
    return value->kind == ExprKind::List ? coerce(site, value, type) : construct(site, syntax.loc, type, {value});
}

Expr* checkCommas(const Site& site, ast::Expr& syntax) {
    ExprList operands;
    for (ast::Expr* operand : syntax.operands) operands.push(check(site, *operand));
    if (syntax.kind == Syntax::Tuple && (site.module().version >= LanguageVersion::Slang2026 || operands.empty() ||
                                         operands[0]->kind == ExprKind::TypeName))
        return makeTuple(site, syntax.loc, operands);
    for (Expr*& operand : operands) operand = asValue(site, operand);
    return anyError(operands) ? site.poison(syntax.loc)
                              : site.make(ExprKind::Sequence, syntax.loc, operands.back()->type, operands);
}

Expr* checkTypeTest(const Site& site, ast::Expr& syntax) {
    Context& context = site.context;
    Expr* subject = check(site, *syntax.operands[0]);
    const Type wanted = checkType(site, *syntax.operands[1]);
    if (subject->isError() || wanted->isError()) return site.poison(syntax.loc);
    if (!subject->isValue() && isOpened(subject->type)) subject = subject->type->decl->as<ast::VarDecl>()->initializer;
    if (subject->isValue()) checkTypeTestOperands(site, syntax.loc, subject->type, wanted);
    if (syntax.kind == Syntax::As)
        return site.make(ExprKind::As, syntax.loc,
                         context.terms.reference(preludeDecl(context, "Optional"_n), {wanted}),
                         {asValue(site, subject)}, wanted);
    if (subject->isValue() && (isExistential(subject->type) || subject->type->isDependent))
        return site.make(ExprKind::Is, syntax.loc, context.terms.boolType, {subject}, wanted);
    const Type type = subject->isValue() ? subject->type : asType(site, subject);
    return site.make(ExprKind::Constant, syntax.loc, context.terms.boolType, {},
                     evaluate(context, Query::Is, {type, wanted}));
}

Expr* checkTry(const Site& site, ast::Expr& syntax) {
    Site inner = site;
    inner.isInsideTry = true;
    Expr* call = checkValue(inner, *syntax.operands[0]);
    if (call->isError()) return call;
    const Type thrown = call->kind == ExprKind::Call ? call->term->decl->as<ast::FuncDecl>()->thrownType : nullptr;
    if (!thrown || !site.body) return site.error(syntax.loc, diag::needlessTry);
    Expr* attempt = site.make(ExprKind::Try, syntax.loc, call->type, {call});
    attempt->handler = nullptr;
    site.body->pendingErrors.push(
        {substitute(site.context, thrown, call->term->arguments), syntax.loc, &attempt->handler});
    return attempt;
}

Expr* checkKeyword(const Site& site, ast::Expr& syntax) {
    switch (syntax.name) {
    case "expand"_n: return checkExpand(site, syntax);
    case "each"_n: return checkEach(site, syntax);
    case "no_diff"_n: return checkNoDiff(site, syntax);
    case "try"_n: return checkTry(site, syntax);
    case "new"_n: return site.error(syntax.loc, diag::notSupportedYet, "'new'");
    case "row_major"_n:
    case "column_major"_n: {
        const MatrixOrder order = syntax.name == "row_major"_n ? MatrixOrder::RowMajor : MatrixOrder::ColumnMajor;
        return site.make(ExprKind::TypeName, syntax.loc,
                         withMatrixOrder(site.context, checkType(site, *syntax.operands[0]), order));
    }
    default: return check(site, *syntax.operands[0]);
    }
}

Expr* checkFunctionType(const Site& site, ast::Expr& syntax) {
    TermList types;
    for (ast::Expr* operand : syntax.operands) types.push(checkType(site, *operand));
    return site.make(ExprKind::TypeName, syntax.loc,
                     site.terms().reference(preludeDecl(site.context, "IFunc"_n),
                                            {types[0], site.terms().pack(Terms(types).subspan(1))}));
}

Expr* checkUnchecked(const Site& site, ast::Expr& syntax) {
    if (Expr* own = site.isGlsl() ? glsl::checkExpression(site, syntax) : nullptr) return own;
    const SourceLoc loc = syntax.loc;
    const auto value = [&](size_t index) { return checkValue(site, *syntax.operands[index]); };
    switch (syntax.kind) {
    case Syntax::Name: return checkName(site, loc, syntax.name);
    case Syntax::Literal: return site.literal(loc, site.terms().scalar(syntax.scalar), syntax.value);
    case Syntax::Member: return checkMember(site, syntax, checkBase(site, syntax));
    case Syntax::Call: return checkCall(site, syntax);
    case Syntax::Index: return checkIndex(site, syntax);
    case Syntax::Generic: return checkGeneric(site, syntax);
    case Syntax::Prefix: return checkUnary(site, loc, syntax.op, value(0));
    case Syntax::Postfix: return checkIncrement(site, loc, syntax.op, value(0), true);
    case Syntax::Binary: return checkBinaryChain(site, syntax);
    case Syntax::Cast: return checkCast(site, syntax);
    case Syntax::Sequence:
    case Syntax::Tuple: return checkCommas(site, syntax);
    case Syntax::Is:
    case Syntax::As: return checkTypeTest(site, syntax);
    case Syntax::Keyword: return checkKeyword(site, syntax);
    case Syntax::PointerType:
        return site.make(ExprKind::TypeName, loc, makePointerType(site.context, checkType(site, *syntax.operands[0])));
    case Syntax::FunctionType: return checkFunctionType(site, syntax);
    case Syntax::Asm: return checkInlineAsm(site, syntax);
    case Syntax::Assign: {
        Expr* place = value(0);
        return checkAssignment(site, loc, syntax.op, place, checkOperand(site, *syntax.operands[1]));
    }
    case Syntax::Conditional: {
        const ExprList operands = {value(0), checkOperand(site, *syntax.operands[1]),
                                   checkOperand(site, *syntax.operands[2])};
        return checkConditional(site, loc, operands[0], operands[1], operands[2]);
    }
    case Syntax::List: {
        const ExprList elements = checkArguments(site, syntax.operands);
        return anyError(elements) ? site.poison(loc) : site.make(ExprKind::List, loc, site.terms().voidType, elements);
    }
    case Syntax::String: {
        Expr* text = site.make(ExprKind::String, loc, site.terms().make(TermKind::String, {}));
        text->text = site.context.arena.make<Name>(syntax.name);
        return text;
    }
    default: return site.poison(loc);
    }
}

} // namespace

Expr* check(const Site& site, ast::Expr& syntax) {
    return syntax.checked ? syntax.checked : checkUnchecked(site, syntax);
}

Expr* checkOperand(const Site& site, ast::Expr& syntax) {
    Expr* expression = check(site, syntax);
    if (expression->kind != ExprKind::Overloads)
        return expression->kind == ExprKind::List ? expression : asValue(site, expression);
    Expr* closure = closureOfFunction(site, *expression);
    return closure ? closure : expression;
}

Expr* asValue(const Site& site, Expr* expression) {
    if (expression->isValue() || expression->isError()) return expression;
    const char* what = expression->kind == ExprKind::List        ? "an initializer list with no type to take"
                       : expression->kind == ExprKind::Namespace ? "a namespace"
                                                                 : "a type";
    if (expression->kind == ExprKind::Overloads && expression->overloads->candidates[0].decl->as<ast::FuncDecl>()) {
        if (Expr* closure = closureOfFunction(site, *expression)) return closure;
        what = "an overloaded, generic or member function";
    }
    return site.error(expression->loc, diag::expectedValue, what);
}

Type asType(const Site& site, Expr* expression) {
    if (expression->kind == ExprKind::Overloads && !expression->overloads->candidates[0].decl->as<ast::FuncDecl>())
        expression = applyGeneric(site, expression->loc, *expression->overloads);
    return expression->kind == ExprKind::TypeName || expression->isError()
               ? expression->type
               : site.error(expression->loc, diag::expectedType)->type;
}

const Term* checkTerm(const Site& site, ast::Expr& syntax) {
    Expr* expression = check(site, syntax);
    return expression->isValue() ? requireConstant(site, expression) : asType(site, expression);
}

Meaning classifyExpression(const Site& site, ast::Expr& syntax) {
    if (syntax.kind == Syntax::Name) {
        Candidates found;
        lookupName(site, syntax.name, found);
        if (found.empty()) return syntax.name == "This"_n ? Meaning::Type : Meaning::Unknown;
        const ast::Decl& decl = *found[0].decl;
        if (decl.as<ast::FuncDecl>()) return decl.kind == ast::DeclKind::Property ? Meaning::Value : Meaning::Generic;
        return (decl.as<ast::VarDecl>() && decl.kind != ast::DeclKind::TypeParameter && !decl.generics) ||
                       decl.kind == ast::DeclKind::Using
                   ? Meaning::Value
                   : Meaning::Type;
    }
    // An `each` can only be checked inside its `expand`.
    if (mentionsEach(syntax)) return Meaning::Unknown;
    const Expr& checked = *(syntax.checked = check(site, syntax));
    if (checked.isError()) return Meaning::Unknown;
    return checked.isValue() ? Meaning::Value : checked.kind == ExprKind::Overloads ? Meaning::Generic : Meaning::Type;
}

} // namespace argot::sema
