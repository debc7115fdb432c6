#include "lower/conversions.h"

#include "ir/arithmetic.h"
#include "lower/dynamic/unions.h"
#include "lower/expressions.h"
#include "lower/types.h"
#include "sema/declarations.h"
#include "sema/initializers.h"
#include "sema/scopes.h"

namespace argot::lower {
namespace {

using sema::DefaultKind;

void flatten(ir::Builder& builder, Inst* value, InstList& scalars) {
    if (ir::isScalar(value->type)) return scalars.push(value);
    for (uint32_t i = 0; i < ir::partCount(value->type); ++i) flatten(builder, builder.extract(value, i), scalars);
}

/// Takes scalars from the front, and zeros once there are none.
Inst* assemble(ir::Builder& builder, Inst* type, Insts& scalars) {
    if (scalars.empty()) return builder.module.zero(type);
    if (ir::isScalar(type)) return std::exchange(scalars, scalars.subspan(1))[0];
    InstList parts;
    for (uint32_t i = 0; i < ir::partCount(type); ++i) parts.push(assemble(builder, type->operand(0), scalars));
    return builder.construct(type, parts);
}

/// Changes the shape of a value that already has the right scalars.
Inst* reshape(ir::Builder& builder, Inst* value, Inst* type) {
    if (value->type == type) return value;
    if (ir::isScalar(value->type)) return ir::splat(builder, value, type);
    if (ir::hasRows(value->type) && ir::hasRows(type))
        return ir::mapParts(builder, type, {value},
                            [&](Insts rows) { return reshape(builder, rows[0], type->operand(0)); });
    InstList scalars;
    flatten(builder, value, scalars);
    if (scalars.size() == 1) return ir::splat(builder, scalars[0], type);
    Insts remaining = scalars;
    return assemble(builder, type, remaining);
}

Inst* convertPointer(ir::Builder& builder, Inst* value, Inst* type) {
    Inst* address = builder.module.scalarType(ScalarKind::UInt64);
    if (value->type->has(ir::HasHandle) || type->has(ir::HasHandle))
        return builder.emit(Op::PointerCast, type, {value});
    if (ir::isPointer(value->type) && ir::isScalar(type))
        return ir::convert(builder, builder.add(Op::ConvertPtrToU, address, {value}), type);
    return ir::isScalar(value->type) ? builder.add(Op::ConvertUToPtr, type, {ir::convert(builder, value, address)})
                                     : builder.add(Op::Bitcast, type, {value});
}

Inst* zeroOf(Frame& frame, Inst* type) {
    ir::Module& module = frame.module();
    if (type->op == Op::TypeVoid) return nullptr;
    if (type->has(ir::HasHandle)) return module.undefined(type);
    if (ir::isPointer(type)) return convertPointer(frame.builder, module.constant(ScalarKind::UInt64, 0), type);
    if (ir::isCooperative(type)) return ir::splat(frame.builder, module.zero(type->operand(0)), type);
    const bool hasNull = ir::isScalar(ir::scalarOf(type)) || type->op == Op::TypeStruct;
    return hasNull ? module.zero(type) : module.undefined(type);
}

Inst* defaultStruct(Frame& frame, Type type, DefaultKind kind) {
    sema::Context& context = frame.context();
    const bool isOpaque = type->decl && (type->decl->attribute("__spirv_type"_n) ||
                                         type->decl->attribute("__buffer"_n) || sema::isPointer(type));
    const bool mayConstruct = type->decl && kind != DefaultKind::Fields && (kind != DefaultKind::Zero || isOpaque);
    if (const Expr* call = mayConstruct ? sema::defaultConstructorCall(context, type) : nullptr)
        return lowerForeign(frame, *call, {});
    if (kind == DefaultKind::Fields) kind = DefaultKind::Variable;
    Inst* lowered = lowerType(frame.lowering, type);
    // An empty `Optional` holds this, which tells it from a resource that was never assigned.
    if (isOpaque && kind == DefaultKind::Zero && ir::isPointer(lowered) && lowered->has(ir::HasHandle) &&
        !sema::isPointer(type))
        return frame.module().zero(lowered);
    if (isOpaque) return kind == DefaultKind::Variable ? nullptr : zeroOf(frame, lowered);
    const Terms fields = sema::fieldTypesOf(context, type);
    InstList parts;
    for (size_t i = 0; i < fields.size(); ++i) {
        const Expr* initial = type->decl && kind != DefaultKind::Zero
                                  ? sema::initializerOf(context, *type->container().fields[i])
                                  : nullptr;
        parts.push(initial ? lowerForeign(frame, *initial, type->arguments) : defaultValue(frame, fields[i], kind));
    }
    if (kind == DefaultKind::Variable && std::count(parts.begin(), parts.end(), nullptr) == std::ssize(parts))
        return nullptr;
    for (size_t i = 0; i < parts.size(); ++i)
        if (!parts[i]) parts[i] = frame.module().undefined(lowered->operand(i));
    return frame.builder.construct(lowered, parts);
}

bool isZero(const Inst* value) {
    if (value->op != Op::ConstantComposite)
        return value->op == Op::ConstantNull || (value->op == Op::Constant && value->value == 0);
    return !ir::isCooperative(value->type) && std::all_of(value->operands().begin(), value->operands().end(), isZero);
}

} // namespace

Inst* convertValue(Frame& frame, Inst* value, Type from, Type to) {
    if (sema::isExistential(to)) return eraseValue(frame, value, from, to);
    if (sema::isExistential(from)) return narrowValue(frame, value, from, to, to);
    Inst* type = lowerType(frame.lowering, to);
    if (value->type == type) return value;
    if (sema::isPointer(from) || sema::isPointer(to)) return convertPointer(frame.builder, value, type);
    return reshape(frame.builder,
                   ir::convert(frame.builder, value, frame.module().withScalar(value->type, ir::kindOf(type))), type);
}

Inst* constructValue(Frame& frame, Type type, Insts parts) {
    ir::Builder& builder = frame.builder;
    Inst* lowered = lowerType(frame.lowering, type);
    if (type->is(TermKind::Array)) {
        if (lowered->op == Op::TypeStruct || parts.size() == ir::partCount(lowered))
            return builder.construct(lowered, parts);
        Inst* array = builder.spill(defaultValue(frame, type, DefaultKind::Value));
        for (uint32_t i = 0; i < parts.size(); ++i)
            builder.store(builder.accessChain(array, {frame.module().uintConstant(i)}), parts[i]);
        return builder.load(array);
    }
    if (lowered->op == Op::TypeStruct) return builder.construct(lowered, parts);
    uint32_t count = 0;
    for (const Inst* part : parts)
        count += part->type == lowered->operand(0) ? 1
                 : lowered->op == Op::TypeVector && part->type->op == Op::TypeVector && !ir::isConstant(part)
                     ? ir::partCount(part->type).value_or(0)
                     : 1000;
    if (count == ir::partCount(lowered) && parts.size() > 1) return builder.construct(lowered, parts);
    InstList scalars;
    for (Inst* part : parts) flatten(builder, part, scalars);
    Insts remaining = scalars;
    return assemble(builder, lowered, remaining);
}

Inst* defaultValue(Frame& frame, Type type, DefaultKind kind) {
    if (type->refersTo(ast::DeclKind::Struct) || type->is(TermKind::Pack)) return defaultStruct(frame, type, kind);
    if (!type->is(TermKind::Array))
        return kind >= DefaultKind::Variable && !frame.context().options.zeroInitializes
                   ? nullptr
                   : zeroOf(frame, lowerType(frame.lowering, type));
    Inst* array = lowerType(frame.lowering, type);
    Inst* element = defaultValue(frame, type->argument(0), kind);
    if (!element) return nullptr;
    return isZero(element) || array->op == Op::TypeRuntimeArray || array->op == Op::TypeStruct
               ? frame.module().zero(array)
               : ir::mapParts(frame.builder, array, {}, [&](Insts) { return element; });
}

} // namespace argot::lower
