#include "sema/operators.h"

#include "sema/access.h"
#include "sema/calls.h"
#include "sema/conversions.h"
#include "sema/declarations.h"
#include "sema/expressions.h"
#include "sema/glsl/mixed.h"
#include "sema/lookup.h"
#include "sema/numeric.h"
#include "sema/scopes.h"
#include "sema/types.h"
#include "sema/updates.h"
#include "sema/validation/cascades.h"

namespace argot::sema {
namespace {

Expr* makeOperation(const Site& site, ExprKind kind, SourceLoc loc, Operator op, Type type, Exprs operands) {
    Expr* operation = site.make(kind, loc, type, operands);
    operation->op = op;
    return operation;
}

bool isEnum(Context& context, Type type) {
    return numericSetOf(context, type) == EnumShape;
}

/// Overloads are functions in scope, and members of the first operand.
Expr* callOverload(const Site& site, SourceLoc loc, Name name, Exprs operands, bool onlyExactUserOverloads) {
    Candidates members;
    lookupMember(site, operands[0]->type, operands[0], name, members);
    Candidates functions;
    lookupName(site.calling(name, operands), name, functions);
    Candidates methods;
    for (const Candidate& member : members) (needsObject(*member.decl) ? methods : functions).push(member);
    if (Expr* call = methods.empty() ? nullptr : tryResolveCall(site, loc, {name, methods}, operands.subspan(1)).call)
        return call;
    Candidates usable;
    for (const Candidate& function : functions)
        if (!needsObject(*function.decl) && !(onlyExactUserOverloads && function.decl->module->isPrelude))
            usable.push(function);
    const ResolvedCall resolved = tryResolveCall(site, loc, {name, usable}, operands);
    return onlyExactUserOverloads && resolved.cost != 0 ? nullptr : resolved.call;
}

/// Tries the rule, then overloads, then both again on what the operands stand for.
template <class Rule>
Expr* applyOperator(const Site& site, SourceLoc loc, Operator op, Exprs operands, Rule rule) {
    if (anyError(operands)) return site.poison(loc);
    Context& context = site.context;
    const Name name = ast::operatorName(op);
    if (Expr* builtin = rule(operands)) {
        const bool mayOverride = hasUserOperators(context) && !site.module().isPrelude && site.scope->name != name;
        Expr* preferred = mayOverride ? callOverload(site, loc, name, operands, true) : nullptr;
        // An overload for any type that meets some constraints is less specific than the rule.
        const bool isBlanket = preferred && preferred->kind == ExprKind::Call &&
                               preferred->term->decl->as<ast::FuncDecl>()->parameters[0]->type->is(TermKind::Parameter);
        return preferred && !isBlanket ? preferred : builtin;
    }
    if (Expr* call = site.isGlsl() && !operands[0]->type->decl && !operands.back()->type->decl
                         ? nullptr
                         : callOverload(site, loc, name, operands, false))
        return call;
    ExprList inner(operands);
    for (Expr*& operand : inner)
        if (const Type type = innerTypeOf(context, operand->type)) operand = coerce(site, operand, type);
    if (!std::equal(inner.begin(), inner.end(), operands.begin())) return applyOperator(site, loc, op, inner, rule);
    if (followsFromError(context, operands)) return site.poison(loc);
    return site.error(loc, diag::invalidOperands, spelling(op), describeTypes(operands));
}

Type promoteBool(Context& context, Type type) {
    return elementOf(context, type) == context.terms.boolType ? withElement(context, type, context.terms.intType)
                                                              : type;
}

Expr* builtinUnary(const Site& site, SourceLoc loc, Operator op, Expr* operand) {
    Context& context = site.context;
    if (op == Operator::Dereference) return dereference(site, loc, operand);
    if (op == Operator::Not && isPointer(operand->type))
        operand = makeConversion(site, operand, context.terms.boolType);
    const Type written = operand->type;
    Type type = underlyingType(context, written);
    if (!isNumeric(context, type) || (op == Operator::Complement && (numericSetOf(context, type) & FloatElements)))
        return nullptr;
    type = op == Operator::Not ? withElement(context, type, context.terms.boolType) : promoteBool(context, type);
    operand = makeConversion(site, operand, type);
    if (operand->kind == ExprKind::Literal && op == Operator::Negate && type->is(TermKind::Scalar)) {
        // A float literal keeps its digits, and `-2147483648` is an int although its magnitude is not.
        const bool isLowestInt = type->scalar == ScalarKind::Int64 && operand->value == uint64_t{1} << 31;
        const uint64_t negated =
            foldScalar(op, isFloat(type->scalar) ? ScalarKind::Double : type->scalar, operand->value).value_or(0);
        const bool isLowestLong = type->scalar == ScalarKind::UInt64 && operand->value == uint64_t{1} << 63;
        return site.literal(loc,
                            isLowestInt    ? context.terms.intType
                            : isLowestLong ? context.terms.scalar(ScalarKind::Int64)
                                           : type,
                            negated);
    }
    Expr* result = makeOperation(site, ExprKind::Unary, loc, op, type, {operand});
    return op == Operator::Complement && isEnum(context, written) ? makeConversion(site, result, written) : result;
}

Expr* pointerBinary(const Site& site, SourceLoc loc, Operator op, Expr* left, Expr* right) {
    Context& context = site.context;
    if (op == Operator::Add && isPointer(right->type)) std::swap(left, right);
    const auto isAddress = [](const Expr* operand) {
        return isPointer(operand->type) || operand->type->is(TermKind::Null);
    };
    if (isComparison(op) && isAddress(left) && isAddress(right)) {
        const Type address = context.terms.scalar(ScalarKind::UInt64);
        return makeOperation(site, ExprKind::Binary, loc, op, context.terms.boolType,
                             {makeConversion(site, left, address), makeConversion(site, right, address)});
    }
    const bool isOffset = (op == Operator::Add || op == Operator::Subtract) && isPointer(left->type) &&
                          isWithin(numericSetOf(context, right->type), IntegerElements | ScalarShape);
    return isOffset ? makeOperation(site, ExprKind::Binary, loc, op, left->type, {left, right}) : nullptr;
}

Expr* logicalBinary(const Site& site, SourceLoc loc, Operator op, Expr* left, Expr* right, Type common) {
    const Type type = withElement(site.context, common, site.terms().boolType);
    const bool shortCircuits = type == site.terms().boolType && op != Operator::LogicalXor;
    return makeOperation(
        site, shortCircuits && site.context.options.shortCircuits ? ExprKind::ShortCircuit : ExprKind::Binary, loc, op,
        type, {makeConversion(site, left, type), makeConversion(site, right, type)});
}

Expr* shift(const Site& site, SourceLoc loc, Operator op, Expr* left, Expr* right) {
    Context& context = site.context;
    const Type value = promoteBool(context, underlyingType(context, left->type));
    const Type amount = promoteBool(context, underlyingType(context, right->type));
    const Type type = commonNumericType(context, value, withElement(context, amount, elementOf(context, value)));
    if (!type || ((numericSetOf(context, value) | numericSetOf(context, amount)) & FloatElements)) return nullptr;
    return makeOperation(site, ExprKind::Binary, loc, op, type,
                         {makeConversion(site, left, type),
                          makeConversion(site, right, withElement(context, type, elementOf(context, amount)))});
}

Expr* builtinBinary(const Site& site, SourceLoc loc, Operator op, Expr* left, Expr* right) {
    if (Expr* mixed = glsl::isMixed(site.module()) ? glsl::checkMixedBinary(site, loc, op, left, right) : nullptr)
        return mixed;
    Context& context = site.context;
    if (isLogical(op))
        for (Expr** operand : {&left, &right})
            if (isPointer((*operand)->type)) *operand = makeConversion(site, *operand, context.terms.boolType);
    if (isPointer(left->type) || isPointer(right->type)) return pointerBinary(site, loc, op, left, right);
    const bool isSameEnum = left->type == right->type && isEnum(context, left->type);
    if (isSameEnum && isAbstract(left->type))
        return isComparison(op) || isBitwise(op)
                   ? makeOperation(site, ExprKind::Binary, loc, op, isBitwise(op) ? left->type : context.terms.boolType,
                                   {left, right})
                   : nullptr;
    const Type first = underlyingType(context, left->type);
    const Type second = underlyingType(context, right->type);
    if (!isNumeric(context, first) || !isNumeric(context, second)) return nullptr;
    if (isShift(op)) return shift(site, loc, op, left, right);
    Type common = commonNumericType(context, first, second);
    if (!common || (isBitwise(op) && (numericSetOf(context, common) & (FloatElements | StorageFloatElements))))
        return nullptr;
    if (isLogical(op)) return logicalBinary(site, loc, op, left, right, common);
    if (!isBitwise(op) && op != Operator::Equal && op != Operator::NotEqual) common = promoteBool(context, common);
    const Type type = isComparison(op) ? withElement(context, common, context.terms.boolType) : common;
    Expr* result = makeOperation(site, ExprKind::Binary, loc, op, type,
                                 {makeConversion(site, left, common), makeConversion(site, right, common)});
    return isSameEnum && isBitwise(op) ? makeConversion(site, result, left->type) : result;
}

Expr* addressOf(const Site& site, SourceLoc loc, Expr* place) {
    if (place->isError()) return place;
    if (place->category == Category::Value) return site.error(loc, diag::notAddressable);
    if (place->category == Category::Mutable) requireMutable(site, *place);
    const Expr* root = place;
    while (root->kind == ExprKind::Field || root->kind == ExprKind::Index || root->kind == ExprKind::Swizzle)
        root = root->operands[0];
    Context& context = site.context;
    const Type model =
        root->kind == ExprKind::Dereference ? root->operands[0]->type : makePointerType(context, place->type);
    TermList arguments(model->arguments);
    arguments[0] = place->type;
    if (root->kind == ExprKind::Global && root->term->decl->has(ast::GroupShared))
        arguments[2] = context.terms.integer(static_cast<uint64_t>(AddressSpace::GroupShared));
    return site.make(ExprKind::AddressOf, loc, context.terms.intern(*model, arguments), {place});
}

Type commonType(const Site& site, Expr* first, Expr* second) {
    if (!first->isValue() || !second->isValue()) return first->isValue() ? first->type : asValue(site, second)->type;
    if (isNumeric(site.context, first->type) && isNumeric(site.context, second->type))
        if (const Type common = commonNumericType(site.context, first->type, second->type)) return common;
    const std::optional<uint32_t> toFirst = conversionCost(site, *second, first->type);
    const std::optional<uint32_t> toSecond = conversionCost(site, *first, second->type);
    return toSecond && (!toFirst || *toSecond < *toFirst) ? second->type : first->type;
}

} // namespace

Expr* checkUnary(const Site& site, SourceLoc loc, Operator op, Expr* operand) {
    if (op == Operator::Increment || op == Operator::Decrement) return checkIncrement(site, loc, op, operand, false);
    if (op == Operator::AddressOf) return addressOf(site, loc, operand);
    return applyOperator(site, loc, op, {operand},
                         [&](Exprs operands) { return builtinUnary(site, loc, op, operands[0]); });
}

Expr* checkIncrement(const Site& site, SourceLoc loc, Operator op, Expr* place, bool isPostfix) {
    if (place->isError()) return place;
    if (!isNumeric(site.context, place->type) && !isPointer(place->type)) {
        Candidates found;
        lookupName(site, ast::operatorName(op), found);
        lookupMember(site, place->type, place, ast::operatorName(op), found);
        Candidates usable;
        for (const Candidate& candidate : found)
            if (!candidate.decl->attribute(isPostfix ? "__prefix"_n : "__postfix"_n)) usable.push(candidate);
        const bool isMethod = !usable.empty() && usable.back().base;
        if (Expr* call =
                tryResolveCall(site, loc, {ast::operatorName(op), usable}, Exprs(&place, isMethod ? 0 : 1)).call)
            return call;
    }
    if (!requireMutable(site, *place)) return site.poison(loc);
    Expr* one = site.literal(loc, site.terms().intType, 1);
    if (isNumeric(site.context, place->type)) one = makeConversion(site, one, elementOf(site.context, place->type));
    Expr* next = checkBinary(site, loc, op == Operator::Increment ? Operator::Add : Operator::Subtract,
                             placeholder(site, *place, 0), one);
    Expr* update = site.make(ExprKind::Update, loc, place->type, {place, coerce(site, next, place->type)});
    update->index = isPostfix ? 1 : 0;
    return update;
}

Expr* checkBinary(const Site& site, SourceLoc loc, Operator op, Expr* left, Expr* right) {
    return applyOperator(site, loc, op, {left, right},
                         [&](Exprs operands) { return builtinBinary(site, loc, op, operands[0], operands[1]); });
}

Expr* checkAssignment(const Site& site, SourceLoc loc, Operator op, Expr* place, Expr* value) {
    if (place->isError() || value->isError()) return site.poison(loc);
    if (op != Operator::None) {
        value = asValue(site, value);
        const bool mayBeOverloaded = !isNumeric(site.context, place->type) ||
                                     (hasUserOperators(site.context) && !isNumeric(site.context, value->type));
        if (Expr* call =
                mayBeOverloaded
                    ? callOverload(site, loc, site.context.workspace.names.intern(toText(ast::operatorName(op)) + "="),
                                   {place, value}, false)
                    : nullptr)
            return call;
    }
    if (!requireMutable(site, *place)) return site.poison(loc);
    return makeAssignment(site, loc, op, place, value, checkBinary, coerce);
}

Expr* checkConditional(const Site& site, SourceLoc loc, Expr* condition, Expr* first, Expr* second) {
    Context& context = site.context;
    if (anyError({condition, first, second})) return site.poison(loc);
    Type type = commonType(site, first, second);
    Type test = context.terms.boolType;
    if (isNumeric(context, condition->type) && !hasScalarShape(context, condition->type) && isNumeric(context, type) &&
        !site.isGlsl()) {
        test = withElement(context, condition->type, test);
        type = withElement(context, condition->type, elementOf(context, type));
    }
    const ExprList operands = {coerce(site, condition, test), coerce(site, first, type), coerce(site, second, type)};
    return anyError(operands) ? site.poison(loc) : site.make(ExprKind::Conditional, loc, type, operands);
}

} // namespace argot::sema
