#include "sema/special_forms.h"

#include "sema/access.h"
#include "sema/autodiff/expressions.h"
#include "sema/constants.h"
#include "sema/conversions.h"
#include "sema/expressions.h"
#include "sema/numeric.h"
#include "sema/operators.h"
#include "sema/packs.h"
#include "sema/shapes.h"
#include "sema/substitution.h"
#include "sema/validation/operands.h"

namespace argot::sema {
namespace {

class SpecialForm {
public:
    SpecialForm(const Site& site, ast::Expr& call) : site_(site), context_(site.context), call_(call) {}

    Expr* run(Name name) {
        switch (name) {
        case "sizeof"_n: return extent(Query::SizeOf);
        case "alignof"_n: return extent(Query::AlignOf);
        case "countof"_n: return count();
        case "__first"_n: return part(Query::First);
        case "__last"_n: return part(Query::Last);
        case "__trimFirst"_n: return part(Query::TrimFirst);
        case "__trimLast"_n: return part(Query::TrimLast);
        case "__packBranch"_n: return named(evaluate(context_, Query::PackBranch, terms(3)));
        case "__shapeConcat"_n: return shape(Query::ShapeConcat, 2, 3);
        case "__shapePermute"_n: return shape(Query::ShapePermute, 2, 2);
        case "__shapeSwap"_n: return shape(Query::ShapeSwap, 1, 3);
        case "__shapeReduce"_n: return shape(Query::ShapeReduce, 1, 2);
        case "__vector"_n: return named(context_.terms.make(TermKind::Vector, terms(2)));
        case "__matrix"_n: return named(context_.terms.make(TermKind::Matrix, terms(4)));
        case "__elementOf"_n: return named(elementOf(context_, terms(1)[0]));
        case "__withElement"_n: {
            const TermList types = terms(2);
            return named(withElement(context_, types[0], types[1]));
        }
        case "__floatAsInt"_n: return floatBits();
        case "decltype"_n: return named(typeOfOperand(0));
        case "__getAddress"_n:
            return checkUnary(site_, call_.loc, Operator::AddressOf,
                              requireNonLocal(site_, asValue(site_, operand(0))));
        case "__element"_n:
            return accessRawElement(site_, call_.loc, asValue(site_, operand(0)), asValue(site_, operand(1)));
        case "fwd_diff"_n:
        case "__fwd_diff"_n: return checkDerivative(site_, call_, Mode::Forward);
        case "bwd_diff"_n:
        case "__bwd_diff"_n: return checkDerivative(site_, call_, Mode::Backward);
        default: return nullptr;
        }
    }

private:
    Expr* operand(size_t index) {
        if (index + 1 < call_.operands.size()) return check(site_, *call_.operands[index + 1]);
        return site_.error(call_.loc, diag::invalidCall, call_.operands[0]->name, "there are too few arguments");
    }
    Type typeOfOperand(size_t index) {
        Expr* expression = operand(index);
        return expression->isValue() ? expression->type : asType(site_, expression);
    }
    TermList terms(size_t count) {
        TermList result;
        for (size_t i = 0; i < count; ++i) {
            Expr* expression = operand(i);
            result.push(expression->isValue() ? requireConstant(site_, expression) : asType(site_, expression));
        }
        return result;
    }
    Expr* named(Type type) const { return site_.make(ExprKind::TypeName, call_.loc, type); }
    Expr* constant(Type type, const Term* value) const {
        return value->isError() ? site_.poison(call_.loc) : site_.make(ExprKind::Constant, call_.loc, type, {}, value);
    }

    Expr* extent(Query query) {
        TermList types{typeOfOperand(0)};
        if (call_.operands.size() > 2) types.push(requireDataLayout(site_, operand(1)));
        return constant(context_.terms.intType, evaluate(context_, query, types));
    }

    /// The first `packCount` operands are packs of integers, and the others integers.
    Expr* shape(Query query, size_t packCount, size_t count) {
        TermList operands;
        for (size_t i = 0; i < count; ++i) {
            operands.push(requireConstant(site_, asValue(site_, operand(i))));
            if (!operands[i]->isError() && isPack(operands[i]) != (i < packCount))
                return site_.error(call_.operands[i + 1]->loc,
                                   i < packCount ? diag::expectedPack : diag::expectedConstant);
        }
        const Term* result = evaluate(context_, query, operands);
        return checkShapes(context_, call_.loc, result)
                   ? constant(makeExpand(context_, context_.terms.intType, result), result)
                   : site_.poison(call_.loc);
    }

    Expr* floatBits() {
        Expr* given = asValue(site_, operand(0));
        if (given->type->is(TermKind::Scalar) && !isFloat(given->type->scalar))
            return site_.error(given->loc, diag::typeMismatch, context_.terms.floatType, given->type);
        const Term* value = constantOf(context_, *coerce(site_, given, context_.terms.floatType));
        if (!value || !value->is(TermKind::Float)) return site_.error(call_.loc, diag::expectedConstant);
        return site_.literal(call_.loc, context_.terms.intType,
                             decodeScalar(ScalarKind::Int32, encodeScalar(ScalarKind::Float, value->value)));
    }

    Expr* count() {
        const Type type = unwrapTuple(site_, named(typeOfOperand(0)))->type;
        if (!isPack(type) && !type->is(TermKind::Array) && !type->is(TermKind::Vector) && !type->isError())
            return site_.error(call_.loc, diag::expectedPack);
        return constant(context_.terms.intType, evaluate(context_, Query::CountOf, {type}));
    }

    Expr* part(Query query) {
        Expr* whole = operand(0);
        Expr* pack = unwrapTuple(site_, whole);
        if (pack->isError() || !isPack(pack->type))
            return pack->isError() ? pack : site_.error(call_.loc, diag::expectedPack);
        const bool trims = query == Query::TrimFirst || query == Query::TrimLast;
        const Type type = evaluate(context_, query, {pack->type});
        if (!pack->isValue()) return named(type);
        if (const Term* values =
                pack->kind == ExprKind::Constant && pack->type->is(TermKind::Expand) ? pack->term : nullptr) {
            const Term* picked = evaluate(context_, query, {values});
            return constant(trims ? makeExpand(context_, pack->type->argument(0), picked) : pack->type->argument(0),
                            picked);
        }
        Expr* result = site_.make(ExprKind::PackPart, call_.loc, type, {pack});
        result->index = static_cast<uint32_t>(query);
        return trims && whole != pack ? makeTuple(site_, call_.loc, {result}) : result;
    }

    const Site& site_;
    Context& context_;
    ast::Expr& call_;
};

} // namespace

Expr* checkSpecialForm(const Site& site, ast::Expr& call) {
    const ast::Expr& callee = *call.operands[0];
    return callee.kind == ast::ExprKind::Name && !site.isGlsl() ? SpecialForm(site, call).run(callee.name) : nullptr;
}

} // namespace argot::sema
