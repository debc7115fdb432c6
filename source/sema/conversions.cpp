#include "sema/conversions.h"

#include "sema/access.h"
#include "sema/calls.h"
#include "sema/conformance.h"
#include "sema/declarations.h"
#include "sema/existentials.h"
#include "sema/expressions.h"
#include "sema/glsl/dialect.h"
#include "sema/initializers.h"
#include "sema/members.h"
#include "sema/numeric.h"
#include "sema/scopes.h"
#include "sema/substitution.h"
#include "sema/validation/operands.h"

namespace argot::sema {
namespace {

/// Only the order of costs and of their sums matters.
enum Cost : uint32_t {
    Reshape = 1,
    Splat = 2,
    SplatMatrix = 10,
    Unwrap = 10,
    FittingLiteral = 30,
    ToInterface = 50,
    FromBool = 120,
    Widen = 150,
    ToWiderSigned = 200,
    ToUnsigned = 250,
    ToSigned = 300,
    FromEnum = 350,
    ToFloat = 400,
    Truncate = 450,
    ToHalf = 500,
    Lossy = 900,
};

uint32_t integerCost(ScalarKind from, ScalarKind to) {
    if (bitWidth(to) < bitWidth(from))
        return Truncate + bitWidth(from) / bitWidth(to) + (isSigned(from) != isSigned(to));
    const uint32_t steps = bitWidth(to) / bitWidth(from);
    if (isSigned(from) == isSigned(to)) return Widen + steps;
    return steps + (isSigned(from) ? ToUnsigned : steps > 1 ? ToWiderSigned : ToSigned);
}

uint32_t scalarCost(ScalarKind from, ScalarKind to, const Expr& value) {
    if (to == ScalarKind::Bool) return Lossy + 1;
    if (isFloat(from))
        return isFloat(to) && bitWidth(to) > bitWidth(from)
                   ? Widen + bitWidth(to) / bitWidth(from)
                   : Lossy + (isFloat(to) ? 0 : 2) + (to != ScalarKind::Int32 && !isFloat(to));
    if (isFloat(to)) return to == ScalarKind::Float ? ToFloat : to == ScalarKind::Double ? ToFloat + 10 : ToHalf;
    if (from == ScalarKind::Bool) return FromBool + (to == ScalarKind::Int32 ? 0 : integerCost(ScalarKind::Int32, to));
    const bool fits = value.kind == ExprKind::Literal && wrapScalar(to, value.value) == value.value &&
                      (isSigned(to) || static_cast<int64_t>(value.value) >= 0);
    return fits ? FittingLiteral + (bitWidth(to) == bitWidth(from) ? 0 : integerCost(from, to) / 10)
                : integerCost(from, to);
}

std::optional<uint32_t> numericCost(Context& context, const Expr& value, Type from, Type to) {
    const Type source = elementOf(context, from);
    const Type target = elementOf(context, to);
    uint32_t cost = 0;
    if (source != target) {
        if (!source->is(TermKind::Scalar)) return std::nullopt;
        cost = target->is(TermKind::Scalar) ? scalarCost(source->scalar, target->scalar, value) : Lossy;
    }
    const Type converted = withElement(context, from, target);
    if (isSameIgnoringOrder(converted, to)) return cost;
    if (from == source) return cost + (to->is(TermKind::Vector) ? Splat : SplatMatrix);
    return componentCount(context, from) == 1 ? std::optional(cost + Reshape + (to == target ? 0U : uint32_t{Splat}))
                                              : std::nullopt;
}

bool pointerConverts(Context& context, Type from, Type to) {
    if (from->is(TermKind::Null)) return isPointer(to);
    if (!isPointer(from)) return false;
    if (!isPointer(to)) return to == context.terms.boolType;
    const bool keepsAccess = from->argument(1) == to->argument(1) || to->argument(1) == context.terms.integer(1);
    return (from->argument(0) == to->argument(0) || to->argument(0) == context.terms.voidType) && keepsAccess &&
           from->argument(2) == to->argument(2);
}

struct Conversion {
    uint32_t cost;
    Expr* result;
};

struct Converters : Component {
    /// The argument of a converting constructor is not converted by another of the same type.
    TermList targets;
};

std::optional<Conversion> convertByConstructor(const Site& site, Expr* value, Type to) {
    TermList& targets = site.context.state<Converters>().targets;
    if ((!to->is(TermKind::Reference) && !value->type->is(TermKind::Reference)) || isExistential(to) ||
        contains(targets, to) || targets.size() > 1)
        return std::nullopt;
    Candidates constructors;
    lookupMember(site, to, nullptr, "__init"_n, constructors);
    Candidates implicit;
    for (const Candidate& constructor : constructors)
        if (isImplicitConstructor(*constructor.decl)) implicit.push(constructor);
    targets.push(to);
    const ResolvedCall resolved = tryResolveCall(site, value->loc, {"__init"_n, implicit}, {value});
    targets.pop();
    return resolved.call ? std::optional(Conversion{resolved.cost + Widen, resolved.call}) : std::nullopt;
}

/// Without `builds`, the result may be left null.
std::optional<Conversion> convert(const Site& site, Expr* value, Type to, bool builds) {
    Context& context = site.context;
    const Type from = applyEqualities(context, value->type);
    to = applyEqualities(context, to);
    const auto builtin = [&](uint32_t cost) {
        return Conversion{cost, builds ? makeConversion(site, value, to) : nullptr};
    };
    if (from == to) return Conversion{0, value};
    if (site.isGlsl()) {
        const std::optional<uint32_t> cost = glsl::implicitCost(site, from, to);
        return cost ? std::optional(builtin(*cost)) : std::nullopt;
    }
    if (isSameIgnoringOrder(from, to)) return builtin(Reshape);
    if (isNumeric(context, to) && isNumeric(context, underlyingType(context, from))) {
        const std::optional<uint32_t> cost = numericCost(context, *value, underlyingType(context, from), to);
        if (cost) return builtin(*cost + (from->refersTo(ast::DeclKind::Enum) ? FromEnum : 0U));
    }
    if (isVectorOrMatrix(to) && to->argument(0) == from && isAbstract(from)) return builtin(Splat);
    if (pointerConverts(context, from, to)) return builtin(Widen);
    if (Expr* erased = eraseType(site, value, to)) return Conversion{ToInterface, erased};
    if (innerTypeOf(context, from)) {
        Expr* inner = baseStructOf(context, from) ? accessField(site, value->loc, value, 0)
                                                  : accessMember(site, value->loc, value, "__target"_n);
        if (const std::optional<Conversion> rest = convert(site, inner, to, builds))
            return Conversion{rest->cost + Unwrap, rest->result};
    }
    if (isAssumed(context, ast::Constraint::Converts, from, to))
        return Conversion{Lossy, site.make(ExprKind::Cast, value->loc, to, {value})};
    return convertByConstructor(site, value, to);
}

bool fitsExplicitly(Context& context, Type from, Type to) {
    const std::optional<uint64_t> available = componentCount(context, from);
    const std::optional<uint64_t> needed = componentCount(context, to);
    if (hasScalarShape(context, from) || withElement(context, from, elementOf(context, to)) == to) return true;
    if (!available || !needed) return from->kind == to->kind || needed == 1;
    if (from->is(TermKind::Matrix) && to->is(TermKind::Matrix))
        return from->argument(1)->value >= to->argument(1)->value && from->argument(2)->value >= to->argument(2)->value;
    return available == needed || available == 1 ||
           (!from->is(TermKind::Matrix) && !to->is(TermKind::Matrix) && needed < available);
}

} // namespace

Expr* makeConversion(const Site& site, Expr* value, Type type) {
    if (value->type == type) return value;
    if (value->kind == ExprKind::Literal && value->type->is(TermKind::Scalar) && type->is(TermKind::Scalar))
        return site.literal(value->loc, type, convertScalar(value->type->scalar, type->scalar, value->value));
    if (value->kind == ExprKind::Literal && value->type->is(TermKind::Scalar) && isVectorOrMatrix(type))
        value = makeConversion(site, value, type->argument(0));
    return site.make(ExprKind::Convert, value->loc, type, {value});
}

std::optional<uint32_t> conversionCost(const Site& site, Expr& value, Type type) {
    if ((value.type == type && value.isValue()) || value.isError() || type->isError()) return 0;
    if (value.kind == ExprKind::List) {
        const Trial trial(site.context);
        initializeFromList(site, value, type);
        return trial.failed() ? std::nullopt : std::optional<uint32_t>(0);
    }
    const std::optional<Conversion> conversion = value.isValue() ? convert(site, &value, type, false) : std::nullopt;
    return conversion ? std::optional(conversion->cost) : std::nullopt;
}

Expr* coerce(const Site& site, Expr* value, Type type) {
    if (value->type == type && value->isValue()) return value;
    if (value->isError() || type->isError()) return site.poison(value->loc);
    if (value->kind == ExprKind::List) return initializeFromList(site, *value, type);
    value = asValue(site, value);
    if (value->isError()) return value;
    const std::optional<Conversion> conversion = convert(site, value, type, true);
    if (conversion && conversion->cost >= Truncate) checkImplicitConversion(site, *value, type);
    return conversion ? conversion->result : site.error(value->loc, diag::typeMismatch, type, value->type);
}

Expr* castBuiltin(const Site& site, SourceLoc loc, Expr* value, Type type) {
    Context& context = site.context;
    const Type from = underlyingType(context, value->type);
    const Type to = underlyingType(context, type);
    const auto isAddress = [&](Type side) {
        return isPointer(side) || side->is(TermKind::Null) ||
               isWithin(numericSetOf(context, side), BoolElements | IntegerElements | ScalarShape) ||
               side == context.terms.vector(context.terms.uintType, 2);
    };
    const auto isNumber = [&](Type side) {
        return isNumeric(context, side) || numericSetOf(context, side) == EnumShape;
    };
    const bool applies =
        isPointer(from) || isPointer(to)
            ? isAddress(from) && isAddress(to)
            : isNumber(from) && isNumber(to) && (!isNumeric(context, from) || fitsExplicitly(context, from, to));
    if (!applies) return nullptr;
    Expr* result = makeConversion(site, value, type);
    return result == value && value->category != Category::Value ? site.make(ExprKind::Convert, loc, type, {value})
                                                                 : result;
}

bool isImplicitlyConvertible(Context& context, Type from, Type to) {
    const Site site{context, context.current ? context.current : &context.libraries[0].root};
    return conversionCost(site, *site.make(ExprKind::Placeholder, {}, from), to).has_value();
}

bool isExplicitlyConvertible(Context& context, Type from, Type to) {
    const Site site{context, context.current ? context.current : &context.libraries[0].root};
    const Trial trial(context);
    construct(site, {}, to, {site.make(ExprKind::Placeholder, {}, from)});
    return !trial.failed();
}

Type innerTypeOf(Context& context, Type type) {
    if (!type->refersTo(ast::DeclKind::Struct)) return nullptr;
    ast::Decl* target =
        type->decl->module->isPrelude ? findDeclared(context, type->container(), "__target"_n) : nullptr;
    return target ? substitute(context, typeOf(context, *target), type->arguments) : baseStructOf(context, type);
}

} // namespace argot::sema
