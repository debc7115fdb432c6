#include "lower/expressions.h"

#include "ir/arithmetic.h"
#include "lower/calls.h"
#include "lower/constants.h"
#include "lower/conversions.h"
#include "lower/dynamic/dispatch.h"
#include "lower/dynamic/unions.h"
#include "lower/existentials.h"
#include "lower/globals.h"
#include "lower/inline_asm.h"
#include "lower/places.h"
#include "lower/statements.h"
#include "lower/types.h"
#include "sema/constants.h"
#include "sema/initializers.h"
#include "sema/substitution.h"

namespace argot::lower {
namespace {

Inst* typeOf(Frame& frame, const Expr& expression) {
    return lowerType(frame.lowering, frame.concrete(expression.type));
}

Inst* lowerLiteral(Frame& frame, const Expr& literal) {
    Inst* type = typeOf(frame, literal);
    return frame.module().constant(type, wrapScalar(ir::kindOf(type), literal.value));
}

Inst* offsetPointer(ir::Builder& builder, Operator op, Inst* pointer, Inst* offset) {
    if (offset->op == Op::Constant && offset->value == 0) return pointer;
    if (ir::pointeeOf(pointer->type)->has(ir::HasUnsizedArray))
        builder.module.workspace.diagnostics.report(builder.loc, diag::needsConstant,
                                                    "the size of what this pointer addresses");
    // SPIR-V takes the offset as signed.
    const ScalarKind kind = ir::kindOf(offset->type);
    if (isUnsigned(kind) && (bitWidth(kind) < 32 || op == Operator::Subtract))
        offset =
            ir::convert(builder, offset, builder.module.scalarType(integerKind(std::max(bitWidth(kind), 32U), true)));
    return builder.add(Op::PtrAccessChain, pointer->type,
                       {pointer, op == Operator::Subtract ? ir::unary(builder, Operator::Negate, offset) : offset});
}

/// Whether evaluating it when it is not needed costs little and does no harm.
bool isTrivial(const Expr& expression, int depth = 0) {
    const bool mayTrap = expression.op >= Operator::Divide && expression.op <= Operator::Modulo;
    switch (expression.kind) {
    case ExprKind::Literal:
    case ExprKind::Constant: return true;
    case ExprKind::Local:
        return expression.decl->kind == ast::DeclKind::Variable ||
               !expression.decl->has(ast::Out | ast::Ref | ast::ConstRef);
    case ExprKind::Unary:
    case ExprKind::Binary:
    case ExprKind::Convert:
    case ExprKind::Swizzle:
        return depth < 2 && !mayTrap &&
               std::all_of(expression.operands.begin(), expression.operands.end(),
                           [&](const Expr* operand) { return isTrivial(*operand, depth + 1); });
    default: return false;
    }
}

Inst* applyOperator(Frame& frame, const Expr& operation, Inst* left) {
    ir::Builder& builder = frame.builder;
    const Expr& right = *operation.operands[1];
    if (operation.kind == ExprKind::ShortCircuit && (left->op == Op::Constant || !isTrivial(right))) {
        const auto evaluate = [&] { return lowerValue(frame, right); };
        const auto skip = [&] { return left; };
        return operation.op == Operator::LogicalAnd ? builder.choose(left, left->type, evaluate, skip)
                                                    : builder.choose(left, left->type, skip, evaluate);
    }
    Inst* value = lowerValue(frame, right);
    frame.locate(operation.loc);
    return ir::isPointer(left->type) ? offsetPointer(builder, operation.op, left, value)
                                     : ir::binary(builder, operation.op, left, value);
}

/// A long sum leans to the left, so that side is walked without recursion.
Inst* lowerChain(Frame& frame, const Expr& expression) {
    SmallVector<const Expr*> chain;
    const Expr* first = &expression;
    for (; first->kind == ExprKind::Binary || first->kind == ExprKind::ShortCircuit; first = first->operands[0])
        chain.push(first);
    Inst* value = lowerValue(frame, *first);
    while (!chain.empty()) value = applyOperator(frame, *chain.pop(), value);
    return value;
}

Inst* lowerConditional(Frame& frame, const Expr& conditional) {
    Inst* condition = lowerValue(frame, *conditional.operands[0]);
    Inst* type = typeOf(frame, conditional);
    const auto first = [&] { return lowerValue(frame, *conditional.operands[1]); };
    const auto second = [&] { return lowerValue(frame, *conditional.operands[2]); };
    const bool isCheap = (ir::isScalar(type) || type->op == Op::TypeVector) && isTrivial(*conditional.operands[1]) &&
                         isTrivial(*conditional.operands[2]);
    if (!isCheap && conditional.operands[0]->type->is(TermKind::Scalar))
        return frame.builder.choose(condition, type, first, second);
    Inst* chosen = first();
    return ir::select(frame.builder, condition, chosen, second());
}

Inst* lowerAssign(Frame& frame, const Expr& assignment) {
    const Place place = lowerPlace(frame, *assignment.operands[0]);
    const Expr& target = *assignment.operands[0];
    const ScopedValue flags(frame.builder.flags,
                            frame.builder.flags |
                                (target.kind == ExprKind::Local && target.decl->has(ast::Precise) ? ir::Precise : 0));
    Inst* value = lowerValue(frame, *assignment.operands[1]);
    frame.locate(assignment.loc);
    if (value) store(frame, place, value);
    return value;
}

Inst* lowerUpdate(Frame& frame, const Expr& update) {
    const Place place = lowerPlace(frame, *update.operands[0]);
    Place operands[2];
    if (update.operands.size() > 2) operands[1] = snapshot(frame, lowerPlace(frame, *update.operands[2]));
    operands[0] = snapshot(frame, place);
    const ScopedValue placeholders(frame.placeholders, operands);
    Inst* value = lowerValue(frame, *update.operands[1]);
    store(frame, place, value);
    return update.index ? operands[0].value : value;
}

Inst* lowerConstruct(Frame& frame, const Expr& construct) {
    InstList parts;
    for (const Expr* operand : construct.operands) parts.push(lowerValue(frame, *operand));
    return constructValue(frame, frame.concrete(construct.type), parts);
}

Inst* lowerAddress(Frame& frame, const Expr& expression) {
    Inst* pointer = addressOf(frame, lowerPlace(frame, *expression.operands[0]));
    // A union in a variable does not have the format that a pointer to it would expect.
    if (!pointer || (frame.lowering.hasUnions && !ir::isPhysicalPointer(pointer->type) &&
                     ir::isPhysicalPointer(typeOf(frame, expression)) &&
                     containsUnion(frame.lowering, frame.concrete(expression.operands[0]->type))))
        frame.lowering.fail(frame.builder.loc, diag::notAddressable);
    return frame.builder.emit(ir::isPhysicalPointer(pointer->type) ? Op::Bitcast : Op::PointerCast,
                              typeOf(frame, expression), {pointer});
}

Place expandElement(Frame& frame, const Expr& expansion, size_t index) {
    const ScopedValue element(frame.element, static_cast<int>(index));
    const Expr& pattern = *expansion.operands[0];
    const Place place = lowerPlace(frame, pattern);
    return pattern.category == sema::Category::Value ? snapshot(frame, place) : place;
}

/// The operands of a pack are its elements, or packs to splice in.
Place lowerPack(Frame& frame, const Expr& pack, Type type) {
    PlaceList parts;
    if (pack.kind == ExprKind::Expand) {
        for (size_t i = 0; i < frame.concrete(pack.term)->arguments.size(); ++i)
            parts.push(expandElement(frame, pack, i));
    } else if (pack.kind == ExprKind::Constant) {
        for (const Term* value : frame.concrete(pack.term)->arguments) {
            const Type element = type->argument(parts.size());
            parts.push(Place::of(element, lowerConstant(frame.lowering, value, lowerType(frame.lowering, element))));
        }
    } else {
        for (const Expr* operand : pack.operands) {
            const Place part = lowerPlace(frame, *operand);
            parts.append(part.type->is(TermKind::Pack) ? partsOf(frame, part) : PlaceList{part});
        }
    }
    return packOf(frame, type, parts);
}

Place lowerPackPart(Frame& frame, const Expr& expression, Type type) {
    const PlaceList parts = partsOf(frame, lowerPlace(frame, *expression.operands[0]));
    const auto query = static_cast<sema::Query>(expression.index);
    const bool trims = query == sema::Query::TrimFirst || query == sema::Query::TrimLast;
    if (parts.empty() && !trims) frame.lowering.fail(frame.builder.loc, diag::indexOutOfRange, 0, "an empty pack");
    if (!trims) return query == sema::Query::First ? parts[0] : parts.back();
    return packOf(frame, type,
                  parts.empty() ? Places()
                                : Places(parts).subspan(query == sema::Query::TrimFirst ? 1 : 0, parts.size() - 1));
}

Place lowerLocal(Frame& frame, const Expr& local, Type type) {
    if (local.variable().index < frame.locals.size() && frame.locals[local.variable().index].type)
        return frame.locals[local.variable().index];
    // The initializer of a static local is evaluated outside its function.
    const Term* value = sema::constantOf(frame.context(), local);
    if (!value)
        frame.lowering.fail(local.loc, diag::notSupportedYet, "initializing a static variable from a local one");
    return Place::of(type, lowerConstant(frame.lowering, frame.concrete(value), lowerType(frame.lowering, type)));
}

/// Whether it gives a value at once, rather than a place.
bool isComputed(const Expr& expression) {
    using enum ExprKind;
    prefetchAfter(&expression);
    switch (expression.kind) {
    case Error:
    case Literal:
    case String:
    case Unary:
    case Binary:
    case ShortCircuit:
    case Conditional:
    case Assign:
    case Update:
    case AddressOf:
    case Default:
    case Instantiate:
    case Is:
    case As:
    case Try:
    case Asm:
    case Cast: return true;
    case Construct:
    case Constant: return !sema::isPack(expression.type);
    case Convert: return expression.category != sema::Category::Mutable;
    default: return false;
    }
}

Inst* lowerComputed(Frame& frame, const Expr& expression) {
    const auto operand = [&]() -> const Expr& { return *expression.operands[0]; };
    switch (expression.kind) {
    case ExprKind::Literal: return lowerLiteral(frame, expression);
    case ExprKind::String: return frame.module().string(*expression.text);
    case ExprKind::Unary: return ir::unary(frame.builder, expression.op, lowerValue(frame, operand()));
    case ExprKind::Binary:
    case ExprKind::ShortCircuit: return lowerChain(frame, expression);
    case ExprKind::Conditional: return lowerConditional(frame, expression);
    case ExprKind::Assign: return lowerAssign(frame, expression);
    case ExprKind::Update: return lowerUpdate(frame, expression);
    case ExprKind::AddressOf: return lowerAddress(frame, expression);
    case ExprKind::Default:
        return defaultValue(frame, frame.concrete(expression.type), static_cast<sema::DefaultKind>(expression.index));
    case ExprKind::Instantiate: return lowerForeign(frame, operand(), frame.concrete(expression.term)->arguments);
    case ExprKind::Is:
    case ExprKind::As: return lowerTypeTest(frame, expression);
    case ExprKind::Try: return lowerTry(frame, expression);
    case ExprKind::Asm: return lowerInlineAsm(frame, expression);
    case ExprKind::Construct: return lowerConstruct(frame, expression);
    case ExprKind::Constant:

        return lowerConstant(frame.lowering, frame.concrete(expression.term), typeOf(frame, expression));
    case ExprKind::Convert:

        return convertValue(frame, lowerValue(frame, operand()), frame.concrete(operand().type),
                            frame.concrete(expression.type));
    case ExprKind::Cast: {
        const Place value = snapshot(frame, lowerPlace(frame, operand()));
        return lowerForeign(
            frame,
            *sema::castOfPlaceholder(frame.context(), frame.builder.loc, value.type, frame.concrete(expression.type)),
            {}, {value});
    }
    default: throw CompilationAborted{};
    }
}

Place lowerUncomputed(Frame& frame, const Expr& expression) {
    const Type type = frame.concrete(expression.type);
    const auto base = [&] { return lowerPlace(frame, *expression.operands[0]); };
    switch (expression.kind) {
    case ExprKind::Local: return lowerLocal(frame, expression, type);
    case ExprKind::Global:
        if (const std::optional<Place> constant = lowerDynamicConstant(frame, expression)) return *constant;
        return lowerGlobal(frame, frame.concrete(expression.term), type);
    case ExprKind::Placeholder: return frame.placeholders[expression.index];
    case ExprKind::Dereference: {
        Inst* pointer = lowerValue(frame, *expression.operands[0]);
        return ir::isPhysicalPointer(pointer->type) && isWrappedBehindPointer(type) ? contentsOf(frame, pointer, type)
                                                                                    : Place::at(type, pointer);
    }
    case ExprKind::Call:
    case ExprKind::Accessor: return lowerCall(frame, expression);
    case ExprKind::Convert: return {Place::Converted, type, nullptr, frame.keep(base())};
    case ExprKind::Swizzle:
        return {.kind = Place::Swizzle, .type = type, .base = frame.keep(base()), .swizzle = &expression};
    case ExprKind::Erase: return lowerErase(frame, expression);
    case ExprKind::PackPart: return lowerPackPart(frame, expression, type);
    case ExprKind::Field:
        if (expression.operands[0]->kind == ExprKind::Expand)
            return expandElement(frame, *expression.operands[0], expression.index);
        return fieldOf(frame, base(), expression.index, type);
    case ExprKind::Index: {
        const Place whole = base();
        return elementOf(frame, whole, lowerValue(frame, *expression.operands[1]), type);
    }
    case ExprKind::Each: {
        const auto index = static_cast<uint32_t>(frame.element);
        const ScopedValue outside(frame.element, sema::noElement);
        const Place pack = base();
        if (index >= pack.type->arguments.size())
            frame.lowering.fail(frame.builder.loc, diag::indexOutOfRange, index, pack.type);
        return fieldOf(frame, pack, index, type);
    }
    case ExprKind::Sequence:
        for (const Expr* operand : expression.operands.first(expression.operands.size() - 1))
            lowerPlace(frame, *operand);
        return lowerPlace(frame, *expression.operands.back());
    default: return lowerPack(frame, expression, type);
    }
}

} // namespace

Inst* lowerValue(Frame& frame, const Expr& expression) {
    return isComputed(expression) ? lowerComputed(frame, expression) : load(frame, lowerUncomputed(frame, expression));
}

Place lowerPlace(Frame& frame, const Expr& expression) {
    if (!isComputed(expression)) return lowerUncomputed(frame, expression);
    Inst* value = lowerComputed(frame, expression);
    return Place::of(frame.concrete(expression.type), value);
}

Inst* lowerForeign(Frame& frame, const Expr& expression, Terms arguments, Places placeholders) {
    const DepthGuard guard = frame.context().nest(frame.builder.loc);
    Frame foreign{.lowering = frame.lowering,
                  .builder = frame.builder,
                  .arguments = arguments,
                  .placeholders = placeholders,
                  .keepsLocation = true};
    return lowerValue(foreign, expression);
}

} // namespace argot::lower
