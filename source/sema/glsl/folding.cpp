#include "sema/glsl/folding.h"

#include "sema/constants.h"
#include "sema/glsl/types.h"
#include "sema/numeric.h"

#include <cmath>
#include <numbers>

namespace argot::sema::glsl {
namespace {

/// Calls with 64-bit integers, which it cannot hold, are left to run time.
using Number = double;
using Numbers = SmallVector<Number, 16>;

bool flatten(const Term* term, SmallVector<const Term*>& scalars) {
    if (term && term->is(TermKind::Aggregate))
        return std::all_of(term->arguments.begin(), term->arguments.end(),
                           [&](const Term* part) { return flatten(part, scalars); });
    scalars.push(term);
    return term && (term->is(TermKind::Integer) || term->is(TermKind::Float));
}

bool readNumbers(Context& context, const Expr& value, Numbers& numbers) {
    TermList scalars;
    if (!isBasic(value.type) || !flatten(constantOf(context, value), scalars)) return false;
    const ScalarKind kind = kindOf(value.type);
    if (isInteger(kind) && static_cast<int>(bitWidth(kind)) > std::numeric_limits<Number>::digits) return false;
    for (const Term* scalar : scalars)
        numbers.push(isFloat(kind)    ? asDouble(scalar->value)
                     : isSigned(kind) ? static_cast<Number>(static_cast<int64_t>(scalar->value))
                                      : static_cast<Number>(scalar->value));
    return true;
}

Expr* makeConstant(const Site& site, SourceLoc loc, Type type, View<Number> numbers) {
    const ScalarKind kind = kindOf(type);
    ExprList parts;
    for (const Number number : numbers) {
        const uint64_t bits = isFloat(kind) ? std::bit_cast<uint64_t>(static_cast<double>(number))
                              : number < 0  ? static_cast<uint64_t>(static_cast<int64_t>(number))
                                            : static_cast<uint64_t>(number);
        Expr* literal = site.literal(loc, site.terms().scalar(kind), wrapScalar(kind, bits));
        if (type->is(TermKind::Scalar)) return literal;
        parts.push(literal);
    }
    return site.make(ExprKind::Construct, loc, type, parts);
}

std::optional<Number> foldComponent(Name name, size_t count, bool selects, Number x, Number y, Number z) {
    switch (name) {
    case "abs"_n: return std::fabs(x);
    case "sign"_n: return x > 0 ? 1 : x < 0 ? -1 : 0;
    case "floor"_n: return std::floor(x);
    case "ceil"_n: return std::ceil(x);
    case "trunc"_n: return std::trunc(x);
    case "round"_n:
    case "roundEven"_n: return std::nearbyint(x);
    case "fract"_n: return x - std::floor(x);
    case "mod"_n: return x - y * std::floor(x / y);
    case "min"_n: return std::min(x, y);
    case "max"_n: return std::max(x, y);
    case "clamp"_n: return std::min(std::max(x, y), z);
    case "mix"_n: return selects ? (z != 0 ? y : x) : x * (1 - z) + y * z;
    case "step"_n: return y < x ? 0 : 1;
    case "radians"_n: return x * std::numbers::pi_v<Number> / 180;
    case "degrees"_n: return x * 180 / std::numbers::pi_v<Number>;
    case "sin"_n: return std::sin(x);
    case "cos"_n: return std::cos(x);
    case "tan"_n: return std::tan(x);
    case "asin"_n: return std::asin(x);
    case "acos"_n: return std::acos(x);
    case "atan"_n: return count == 2 ? std::atan2(x, y) : std::atan(x);
    case "pow"_n: return std::pow(x, y);
    case "exp"_n: return std::exp(x);
    case "exp2"_n: return std::exp2(x);
    case "log"_n: return std::log(x);
    case "log2"_n: return std::log2(x);
    case "sqrt"_n: return std::sqrt(x);
    case "inversesqrt"_n: return 1 / std::sqrt(x);
    case "isnan"_n: return std::isnan(x);
    case "isinf"_n: return std::isinf(x);
    case "matrixCompMult"_n: return x * y;
    case "lessThan"_n: return x < y;
    case "lessThanEqual"_n: return x <= y;
    case "greaterThan"_n: return x > y;
    case "greaterThanEqual"_n: return x >= y;
    case "equal"_n: return x == y;
    case "notEqual"_n: return x != y;
    case "not"_n: return x == 0;
    default: return std::nullopt;
    }
}

/// The functions that combine the components of vectors. Gives nothing for any other.
Numbers foldVectors(Name name, const Numbers& a, const Numbers& b) {
    const auto sum = [&](auto term) {
        Number total = 0;
        for (size_t i = 0; i < a.size(); ++i) total += term(a[i], i < b.size() ? b[i] : 0);
        return total;
    };
    const Number distance = std::sqrt(sum([](Number x, Number y) { return (x - y) * (x - y); }));
    switch (name) {
    case "dot"_n: return {sum([](Number x, Number y) { return x * y; })};
    case "length"_n:
    case "distance"_n: return {distance};
    case "any"_n: return {distance != 0 ? 1.0 : 0.0};
    case "all"_n: return {contains(a, 0.0) ? 0.0 : 1.0};
    case "normalize"_n: {
        Numbers unit = a;
        for (Number& component : unit) component /= distance;
        return unit;
    }
    default: return {};
    }
}

} // namespace

Expr* foldCall(const Site& site, const Expr& call) {
    const size_t count = call.operands.size();
    if (call.kind != ExprKind::Call || !isBasic(call.type) || count == 0 || count > 3) return nullptr;
    Numbers operands[3];
    for (size_t i = 0; i < count; ++i)
        if (!readNumbers(site.context, *call.operands[i], operands[i])) return nullptr;
    const Name name = call.term->decl->name;
    Numbers result = foldVectors(name, operands[0], operands[1]);
    const bool selects = kindOf(call.operands.back()->type) == ScalarKind::Bool;
    while (result.size() < componentCount(site.context, call.type)) {
        const auto at = [&](size_t operand) {
            return operand < count ? operands[operand][result.size() % operands[operand].size()] : 0;
        };
        const std::optional<Number> component = foldComponent(name, count, selects, at(0), at(1), at(2));
        if (!component) return nullptr;
        result.push(*component);
    }
    return makeConstant(site, call.loc, call.type, result);
}

Expr* foldProduct(const Site& site, SourceLoc loc, const Expr& left, const Expr& right, Type type) {
    Numbers a;
    Numbers b;
    if (!readNumbers(site.context, left, a) || !readNumbers(site.context, right, b)) return nullptr;
    // A vector is one row on the left, and one column on the right.
    const size_t inner = left.type->argument(1)->value;
    const size_t rows = a.size() / inner;
    Numbers product(rows * b.size() / inner, 0);
    for (size_t i = 0; i < product.size(); ++i)
        for (size_t k = 0; k < inner; ++k) product[i] += a[k * rows + i % rows] * b[i / rows * inner + k];
    return makeConstant(site, loc, type, product);
}

Expr* foldEquality(const Site& site, SourceLoc loc, const Expr& left, const Expr& right) {
    TermList a;
    TermList b;
    if (!flatten(constantOf(site.context, left), a) || !flatten(constantOf(site.context, right), b)) return nullptr;
    const auto isEqual = [](const Term* x, const Term* y) {
        return x->is(TermKind::Float) ? asDouble(x->value) == asDouble(y->value) : x == y;
    };
    return site.literal(loc, site.terms().boolType,
                        std::equal(a.begin(), a.end(), b.begin(), b.end(), isEqual) ? 1 : 0);
}

bool isConstantExpression(const Expr& expression) {
    switch (expression.kind) {
    case ExprKind::Global: return expression.term->decl->has(ast::Const);
    case ExprKind::Local: return expression.decl->has(ast::Const) && expression.decl->kind == ast::DeclKind::Variable;
    case ExprKind::Call:
        if (!expression.term->decl->module->isPrelude || expression.operands.empty()) return false;
        break;
    case ExprKind::Accessor:
    case ExprKind::Assign:
    case ExprKind::Update:
    case ExprKind::Sequence:
    case ExprKind::Dereference: return false;
    default: break;
    }
    return std::all_of(expression.operands.begin(), expression.operands.end(),
                       [](const Expr* operand) { return isConstantExpression(*operand); });
}

} // namespace argot::sema::glsl
