#include "lower/inline_asm.h"

#include "ir/arithmetic.h"
#include "lower/expressions.h"
#include "lower/functions.h"
#include "lower/images.h"
#include "lower/places.h"
#include "lower/required_modes.h"
#include "lower/types.h"
#include "lower/written_spirv.h"
#include "sema/inline_asm.h"
#include "sema/textures.h"
#include "sema/type_layout.h"

namespace argot::lower {
namespace {

using sema::AsmOperandKind;

struct AsmVariables : Component {
    Map<std::pair<const Expr*, Inst*>, Inst*> variables;
};

class AsmLowerer {
public:
    explicit AsmLowerer(Frame& frame) : frame_(frame), module_(frame.module()) {}

    Inst* run(const Expr& block) {
        for (const Expr* instruction : block.operands) {
            frame_.locate(instruction->loc);
            InstList operands;
            for (const Expr* operand : instruction->operands) addOperand(*operand, operands);
            Inst* result = instruction->index == sema::truncateOpcode
                               ? resize(frame_.builder, operands[1], operands[0])
                               : addInstruction(*instruction, operands, block.index == 1);
            if (instruction->value) results_.push(result);
        }
        for (const WriteBack& copy : writeBacks_) store(frame_, copy.place, frame_.builder.load(copy.variable));
        return block.value && !block.type->is(TermKind::Void) ? results_[block.value - 1] : nullptr;
    }

private:
    struct WriteBack {
        Place place;
        Inst* variable;
    };

    void addValue(const Place& place, InstList& operands) {
        if (place.type->is(TermKind::Pack)) {
            for (const Place& part : partsOf(frame_, place)) addValue(part, operands);
            return;
        }
        Inst* value = load(frame_, place);
        const bool isDescriptor =
            ir::isPointer(value->type) && ir::storageOf(value->type) == spv::StorageClass::UniformConstant;
        operands.push(isDescriptor ? frame_.builder.load(value) : value);
    }

    Inst* word(const Expr& operand) {
        uint64_t bits = operand.value;
        for (const Expr* part : operand.operands) {
            const Inst* constant = lowerValue(frame_, *part);
            if (constant->op != Op::Constant)
                frame_.lowering.fail(frame_.builder.loc, diag::needsConstant, "this operand");
            bits |= constant->value;
        }
        return module_.literal(static_cast<uint32_t>(bits));
    }

    Inst* address(const Expr& operand) {
        const Place place = lowerPlace(frame_, operand);
        if (sema::isResource(place.type)) return load(frame_, place);
        if (place.kind == Place::Accessor && !place.parts.empty() &&
            sema::describeTexture(frame_.context(), place.parts[0].type))
            return texelPointer(frame_, place.parts);
        if (Inst* pointer = addressOf(frame_, place)) return pointer;
        Inst* copy = frame_.builder.spill(load(frame_, place));
        if (operand.category == sema::Category::Mutable && place.kind != Place::Value) writeBacks_.push({place, copy});
        return copy;
    }

    /// The type of a descriptor means that of the image or sampler, not of the pointer to it.
    Inst* type(const Term* written) {
        const Type concrete = frame_.concrete(written);
        Inst* lowered = lowerType(frame_.lowering, concrete);
        return sema::isResource(concrete) && !sema::isBuffer(concrete) ? ir::pointeeOf(lowered) : lowered;
    }

    Inst* imageType(Inst* texture, bool hasSampler) {
        Inst* image = texture->op == Op::TypeSampledImage ? texture->operand(0) : texture;
        return hasSampler ? module_.intern(Op::TypeSampledImage, nullptr, {image}) : image;
    }

    /// A ray's shader may move to another subgroup, and its reported hits shorten the ray, so these can change.
    Inst* builtIn(spv::BuiltIn which, Inst* type) {
        using enum spv::BuiltIn;
        Inst* variable = module_.builtIn(which, spv::StorageClass::Input, type);
        const bool isOfSubgroup = which == SubgroupSize || which == SubgroupLocalInvocationId ||
                                  (which >= SubgroupEqMask && which <= SubgroupLtMask);
        const auto changes = [&](const binding::EntryPoint& entryPoint) {
            return isOfSubgroup ? entryPoint.stage >= Stage::RayGeneration && entryPoint.stage <= Stage::Callable
                                : which == RayTmaxKHR && entryPoint.stage == Stage::Intersection;
        };
        if (!module_.usesVulkanMemoryModel && std::ranges::any_of(frame_.lowering.program.entryPoints, changes))
            annotate(*variable, Op::Decorate, {module_.literal(spv::Decoration::Volatile)});
        return variable;
    }

    /// A global is declared once for each place in the source and type, however often that code is expanded.
    Inst* variable(const Expr& source, Inst* type, Insts operands) {
        if (!ir::isPointer(type))
            frame_.lowering.fail(frame_.builder.loc, diag::invalidAsm, "a variable needs a pointer type");
        const auto storage = static_cast<spv::StorageClass>(operands[0]->value);
        Inst* initial = operands.size() > 1 ? operands[1] : nullptr;
        if (storage == spv::StorageClass::Function)
            return initial ? frame_.builder.spill(initial) : frame_.builder.variable(ir::pointeeOf(type));
        Inst*& global = frame_.lowering.state<AsmVariables>().variables[{&source, type}];
        if (!global) global = module_.createVariable(storage, ir::pointeeOf(type), {}, initial);
        return global;
    }

    void annotate(Inst& target, Op op, Insts operands) {
        const auto isSame = [&](const Inst* other) {
            return other->op == op && std::ranges::equal(other->operands(), operands);
        };
        if (std::ranges::none_of(module_.annotationsOf(target), isSame)) module_.annotate(target, op, operands);
    }

    void addOperand(const Expr& operand, InstList& operands) {
        if (operand.kind != ExprKind::AsmOperand) return addValue(lowerPlace(frame_, operand), operands);
        switch (static_cast<AsmOperandKind>(operand.index)) {
        case AsmOperandKind::Result: return operands.push(results_[operand.value - 1]);
        case AsmOperandKind::Word: return operands.push(word(operand));
        case AsmOperandKind::Text: return operands.push(module_.text(*operand.operands[0]->text));
        case AsmOperandKind::Type: return operands.push(type(operand.term));
        case AsmOperandKind::Address: return operands.push(address(*operand.operands[0]));
        case AsmOperandKind::BuiltIn:
            return operands.push(builtIn(static_cast<spv::BuiltIn>(operand.value), type(operand.term)));
        case AsmOperandKind::InstructionSet: return operands.push(module_.instructionSet(*operand.text));
        case AsmOperandKind::SampledType: return operands.push(sampledType(module_, type(operand.term)));
        case AsmOperandKind::ImageType: return operands.push(imageType(type(operand.term), operand.value != 0));
        case AsmOperandKind::Image: return operands.push(loadImage(frame_, lowerPlace(frame_, *operand.operands[0])));
        case AsmOperandKind::Callback:
            return operands.push(
                &callbackOf(frame_, lowerPlace(frame_, *operand.operands[0]), frame_.concrete(operand.term)));
        }
    }

    /// Types and constants must be the same objects that lowering makes, as SPIR-V forbids duplicates.
    Inst* declare(Op op, Inst* resultType, Insts operands) {
        const auto number = [&](size_t index) { return index < operands.size() ? operands[index]->value : 0; };
        switch (op) {
        case Op::TypeBool: return module_.boolType();
        case Op::TypeInt:
            return module_.scalarType(
                integerKind(std::clamp<uint32_t>(static_cast<uint32_t>(number(0)), 8, 64), number(1) != 0));
        case Op::TypeFloat:
            return module_.scalarType(number(0) == 16   ? ScalarKind::Half
                                      : number(0) == 64 ? ScalarKind::Double
                                                        : ScalarKind::Float);
        case Op::TypeStruct: return module_.tupleType(operands);
        case Op::ConstantTrue:
        case Op::ConstantFalse: return module_.boolConstant(op == Op::ConstantTrue);
        case Op::Constant:
            return module_.constant(resultType, decodeScalar(ir::kindOf(resultType), number(0) | number(1) << 32));
        case Op::ConstantNull: return module_.zero(resultType);
        case Op::String: return module_.string(*operands[0]->text);
        default: return module_.intern(op, resultType, operands);
        }
    }

    Inst* addInstruction(const Expr& source, Insts operands, bool isUsers) {
        const auto op = static_cast<Op>(source.index);
        const spv::Entry& entry = *spv::findEntry(op);
        const bool hasType = entry.hasType && !operands.empty();
        Inst* resultType = hasType ? operands[0] : nullptr;
        operands = operands.subspan(hasType ? 1 : 0);
        if (isUsers) admitWrittenInstruction(frame_.lowering, frame_.builder.loc, op, resultType, operands);
        switch (op) {
        case Op::Capability:
            module_.capabilities.insert(static_cast<spv::Capability>(operands[0]->value));
            return nullptr;
        case Op::Extension: module_.extensions.insert(operands[0]->text->text()); return nullptr;
        case Op::Decorate:
        case Op::DecorateId:
        case Op::DecorateString:
        case Op::MemberDecorate:
        case Op::MemberDecorateString:
        case Op::MemberDecorateIdEXT:
        case Op::MemberName:
        case Op::Name: annotate(*operands[0], op, operands.subspan(1)); return nullptr;
        case Op::ExecutionMode:
        case Op::ExecutionModeId: requireMode(frame_, module_.intern(op, nullptr, operands.subspan(1))); return nullptr;
        case Op::DecorationGroup: frame_.lowering.fail(frame_.builder.loc, diag::notSupportedYet, "a decoration group");
        case Op::Variable: return variable(source, resultType, operands);
        case Op::Load:
            // Another use may have declared a built-in with the other signedness.
            if (operands[0]->op == Op::Variable && ir::storageOf(operands[0]->type) == spv::StorageClass::Input)
                return ir::convert(frame_.builder, frame_.builder.load(operands[0]), resultType);
            break;
        default: break;
        }
        const bool isGlobal = (entry.hasResult && !entry.hasType) || op == Op::Undef ||
                              (op >= Op::ConstantTrue && op <= Op::SpecConstantOp);
        if (isGlobal) return declare(op, resultType, operands);
        return frame_.builder.emit(op, resultType, operands);
    }

    Frame& frame_;
    ir::Module& module_;
    InstList results_;
    SmallVector<WriteBack, 2> writeBacks_;
};

} // namespace

Inst* lowerInlineAsm(Frame& frame, const Expr& block) {
    return AsmLowerer(frame).run(block);
}

} // namespace argot::lower
