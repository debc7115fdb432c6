#include "lower/intrinsics.h"

#include "ir/arithmetic.h"
#include "lower/autodiff/differentials.h"
#include "lower/bytes.h"
#include "lower/dynamic/stored.h"
#include "lower/entry_points.h"
#include "lower/glsl/dialect.h"
#include "lower/library_intrinsics.h"
#include "lower/places.h"

#include "lower/types.h"
#include "sema/declarations.h"
#include "sema/dynamic_diagnostics.h"
#include "sema/scopes.h"
#include "sema/substitution.h"
#include "sema/type_layout.h"

namespace argot::lower {
namespace {

class Intrinsic {
public:
    Intrinsic(Frame& frame, const Term* function, Places arguments)
        : frame_(frame), builder_(frame.builder), module_(frame.module()), function_(function), arguments_(arguments),
          type_(sema::substitute(frame.context(), function->decl->type, function->arguments)) {}

    Place call() {
        return function_->decl->name == "__elementsOf"_n ? elementsOf(arguments_[0]) : Place::of(type_, compute());
    }

private:
    Inst* value(size_t index) { return load(frame_, arguments_[index]); }
    Inst* resultType() { return lowerType(frame_.lowering, type_); }
    Inst* apply(Operator op) { return ir::binary(builder_, op, value(0), value(1)); }

    Inst* compute() {
        switch (function_->decl->name) {
        case "__add"_n: return apply(Operator::Add);
        case "__subtract"_n: return apply(Operator::Subtract);
        case "__multiply"_n: return apply(Operator::Multiply);
        case "__divide"_n: return apply(Operator::Divide);
        case "__remainder"_n: return apply(Operator::Remainder);
        case "__negate"_n: return ir::unary(builder_, Operator::Negate, value(0));
        case "any"_n: return reduce(Op::Any, Operator::LogicalOr, value(0));
        case "all"_n: return reduce(Op::All, Operator::LogicalAnd, value(0));
        case "__select"_n: return ir::select(builder_, value(0), value(1), value(2));
        case "__convert"_n: return ir::convert(builder_, value(0), resultType());
        case "__splat"_n: return ir::splat(builder_, value(0), resultType());
        case "__zeroDifferential"_n: return zeroDifferential(frame_, function_->argument(0));
        case "__addDifferentials"_n: return addDifferentials(frame_, function_->argument(0), value(0), value(1));
        case "__undefined"_n: return module_.undefined(resultType());
        case "__loadBytes"_n: return loadBytes(frame_, value(0), value(1), type_);
        case "__storeBytes"_n: storeBytes(frame_, value(0), value(1), arguments_[2]); return nullptr;
        case "__lengthOf"_n: return builder_.add(Op::ArrayLength, resultType(), {value(0), module_.literal(0)});
        case "__strideOf"_n:
            return module_.uintConstant(static_cast<uint32_t>(ir::pointeeOf(value(0)->type)->operand(0)->value));
        case "WorkgroupSize"_n: return workgroupSize(frame_);
        case "__isStage"_n:
            return module_.boolConstant((stageSetOf(currentEntryPoint(frame_.lowering).stage) & value(0)->value) != 0);
        case "reinterpret"_n: return reinterpretValue(frame_, arguments_[0], type_);
        case "createDynamicObject"_n: return createDynamicObject(frame_, type_, value(0), arguments_[1]);
        case "getStringHash"_n: return stringHash();
        case "bit_cast"_n: return bitCast();
        case "static_assert"_n: return staticAssert();
        case "NonUniformResourceIndex"_n: {
            Inst* copy = builder_.add(Op::CopyObject, resultType(), {value(0)});
            copy->flags |= ir::NonUniform;
            return copy;
        }
        default:
            if (Inst* result = glsl::callIntrinsic(frame_, function_->decl->name, type_, arguments_)) return result;
            return callLibraryIntrinsic(frame_, function_->decl->name, arguments_, type_);
        }
    }

    Inst* reduce(Op onVector, Operator onRows, Inst* operand) {
        if (ir::hasRows(operand->type) || (operand->type->op == Op::TypeVector && ir::isConstant(operand))) {
            Inst* result = module_.boolConstant(onVector == Op::All);
            for (uint32_t i = 0; i < ir::partCount(operand->type); ++i)
                result = ir::binary(builder_, onRows, result, reduce(onVector, onRows, builder_.extract(operand, i)));
            return result;
        }
        Inst* truth = ir::convert(builder_, operand, module_.withScalar(operand->type, ScalarKind::Bool));
        return ir::isScalar(truth->type) ? truth : builder_.add(onVector, module_.boolType(), {truth});
    }

    Inst* bitCast() {
        const auto sizeOf = [&](Type type) {
            return sema::layoutOf(frame_.context(), type, layout::Rules::Scalar).extent.size;
        };
        const Type from = arguments_[0].type;
        if (sema::isExistential(type_)) frame_.lowering.fail(builder_.loc, diag::dynamicBitCast, type_);
        if (sizeOf(from) != sizeOf(type_))
            frame_.lowering.fail(builder_.loc, diag::sizeMismatch, from, sizeOf(from), type_, sizeOf(type_));
        return reinterpretValue(frame_, arguments_[0], type_);
    }

    /// The sdbm hash, which hosts compute too.
    Inst* stringHash() {
        const Inst* string = value(0);
        if (string->op != Op::String) frame_.lowering.fail(builder_.loc, diag::needsConstant, "the string");
        uint32_t hash = 0;
        for (const char c : string->operand(0)->text->text()) hash = hash * 65599 + static_cast<unsigned char>(c);
        return ir::convert(builder_, module_.uintConstant(hash), resultType());
    }

    Inst* staticAssert() {
        Inst* holds = value(0);
        Inst* message = value(1);
        // Failing now spares the lowering of code that the assertion guards.
        if (holds == module_.boolConstant(false) && message->op == Op::String && !builder_.function->mustInline)
            frame_.lowering.fail(builder_.loc, diag::failedAssertion, *message->operand(0)->text);
        if (holds != module_.boolConstant(true)) builder_.add(Op::StaticAssert, nullptr, {holds, message});
        return nullptr;
    }

    /// The array that a buffer holds, that an array is, or that starts where a pointer points.
    Place elementsOf(const Place& memory) {
        if (memory.type->decl && memory.type->decl->attribute("__untyped"_n))
            return viewBuffer(frame_, load(frame_, memory), type_->argument(0));
        if (sema::isBuffer(memory.type)) return contentsOf(frame_, load(frame_, memory), type_);
        if (!sema::isPointer(memory.type)) {
            if (!rootPointerOf(memory))
                frame_.lowering.fail(builder_.loc, diag::needsMemory, "a buffer or in groupshared memory");
            return Place::at(type_, addressOf(frame_, memory));
        }
        Inst* pointer = load(frame_, memory);
        if (!ir::isPhysicalPointer(pointer->type))
            frame_.lowering.fail(builder_.loc, diag::notSupportedYet,
                                 "a cooperative access through a pointer to groupshared memory");
        const layout::Rules rules =
            binding::rulesFor(frame_.lowering.program.options, binding::Memory::Pointer, memory.type->argument(3));
        Inst* block = module_.pointerType(
            spv::StorageClass::PhysicalStorageBuffer,
            blockType(frame_.lowering, frame_.context().terms.array(memory.type->argument(0), nullptr), rules));
        return contentsOf(frame_, builder_.add(Op::Bitcast, block, {pointer}), type_);
    }

    Frame& frame_;
    ir::Builder& builder_;
    ir::Module& module_;
    const Term* function_;
    Places arguments_;
    Type type_;
};

} // namespace

Place callIntrinsic(Frame& frame, const Term* function, Places arguments) {
    return Intrinsic(frame, function, arguments).call();
}

} // namespace argot::lower
