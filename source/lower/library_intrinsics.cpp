#include "lower/library_intrinsics.h"

#include "ir/arithmetic.h"
#include "lower/descriptor_heaps.h"
#include "lower/existentials.h"
#include "lower/images.h"
#include "lower/places.h"
#include "lower/types.h"
#include "lower/written_spirv.h"
#include "sema/substitution.h"
#include "sema/type_layout.h"
#include "support/library_diagnostics.h"

#include <bit>

namespace argot::lower {
namespace {

using spv::StorageClass;

struct ImplicitVariables : Component {
    /// By their storage class and their type.
    Map<std::pair<uint32_t, Inst*>, Inst*> rayData;
};

/// In the order of the prelude's `__Combine`.
struct GroupOpcodes {
    Op floating, withSign, withoutSign, boolean;
};
constexpr GroupOpcodes groupOpcodes[] = {
    {Op::GroupNonUniformFAdd, Op::GroupNonUniformIAdd, Op::GroupNonUniformIAdd},
    {Op::GroupNonUniformFMul, Op::GroupNonUniformIMul, Op::GroupNonUniformIMul},
    {Op::GroupNonUniformFMin, Op::GroupNonUniformSMin, Op::GroupNonUniformUMin},
    {Op::GroupNonUniformFMax, Op::GroupNonUniformSMax, Op::GroupNonUniformUMax},
    {Op::Nop, Op::GroupNonUniformBitwiseAnd, Op::GroupNonUniformBitwiseAnd, Op::GroupNonUniformLogicalAnd},
    {Op::Nop, Op::GroupNonUniformBitwiseOr, Op::GroupNonUniformBitwiseOr, Op::GroupNonUniformLogicalOr},
    {Op::Nop, Op::GroupNonUniformBitwiseXor, Op::GroupNonUniformBitwiseXor, Op::GroupNonUniformLogicalXor},
};

class LibraryCall {
public:
    LibraryCall(Frame& frame, Places arguments, Type result)
        : frame_(frame), builder_(frame.builder), module_(frame.module()), result_(result) {
        for (const Place& argument : arguments)
            if (argument.type->is(TermKind::Pack))
                arguments_.append(partsOf(frame, argument));
            else
                arguments_.push(argument);
    }

    Inst* run(Name name) {
        switch (name) {
        case "__sample"_n: return accessImage(frame_, ImageAccess::Sample, arguments_, result_);
        case "__gather"_n: return accessImage(frame_, ImageAccess::Gather, arguments_, result_);
        case "__fetch"_n: return accessImage(frame_, ImageAccess::Fetch, arguments_, result_);
        case "__write"_n: return accessImage(frame_, ImageAccess::Write, arguments_, result_);
        case "__texelPointer"_n: return texelPointer(frame_, arguments_);
        case "__withSampler"_n: return builder_.add(Op::CombinedSampler, resultType(), {value(0), value(1)});
        case "__combine"_n: return combine(value(2));
        case "__rayData"_n: return rayData();
        case "__descriptorInHeap"_n:
            return descriptorInHeap(frame_, result_, constant(0, "the kind of a descriptor heap"), value(1));
        case "__viewDescriptor"_n: return viewDescriptor();
        case "__accelerationStructureAt"_n:
            return builder_.add(Op::ConvertUToAccelerationStructureKHR, resultType(), {value(0)});
        case "__locationOf"_n: return locationOf(*addressOf(frame_, arguments_[0]));
        case "__loadWith"_n: return accessWith(nullptr);
        case "__storeWith"_n: return accessWith(value(1));
        case "getStringHash"_n: return stringHash();
        case "abort"_n: return abortWithMessage();
        default: frame_.lowering.fail(builder_.loc, diag::notSupportedYet, "'" + toText(name) + "'");
        }
    }

private:
    Inst* value(size_t index) { return load(frame_, arguments_[index]); }
    Inst* resultType() { return lowerType(frame_.lowering, result_); }

    uint32_t constant(size_t index, const char* what = "this argument") {
        const Inst* argument = value(index);
        if (argument->op != Op::Constant) frame_.lowering.fail(builder_.loc, diag::needsConstant, what);
        return static_cast<uint32_t>(argument->value);
    }

    std::string_view string(size_t index) {
        const Inst* argument = value(index);
        if (argument->op != Op::String) frame_.lowering.fail(builder_.loc, diag::needsConstant, "this string");
        return argument->operand(0)->text->text();
    }

    Inst* combine(Inst* operand) {
        if (ir::hasRows(operand->type))
            return ir::mapParts(builder_, operand->type, {operand}, [&](Insts rows) { return combine(rows[0]); });
        const auto operation = static_cast<spv::GroupOperation>(constant(1));
        InstList operands{module_.uintConstant(static_cast<uint32_t>(spv::Scope::Subgroup)), module_.literal(operation),
                          operand};
        if (arguments_.size() > 3) operands.push(value(3));

        if (operation > spv::GroupOperation::ClusteredReduce)
            module_.extensions.insert("SPV_NV_shader_subgroup_partitioned");
        const GroupOpcodes& opcodes = groupOpcodes[constant(0)];
        const ScalarKind kind = ir::kindOf(operand->type);
        return builder_.add(isFloat(kind)      ? opcodes.floating
                            : isSigned(kind)   ? opcodes.withSign
                            : isUnsigned(kind) ? opcodes.withoutSign
                                               : opcodes.boolean,
                            operand->type, operands);
    }

    Inst* rayData() {
        Inst* type = lowerType(frame_.lowering, result_->argument(0));
        Inst*& variable = frame_.lowering.state<ImplicitVariables>().rayData[{constant(0), type}];
        if (!variable) variable = module_.createVariable(static_cast<StorageClass>(constant(0)), type, "rayData"_n);
        return variable;
    }

    Inst* locationOf(const Inst& variable) {
        const Inst* location = module_.findDecoration(variable, spv::Decoration::Location);
        if (!location) frame_.lowering.fail(builder_.loc, diag::needsConstant, "the location of this variable");
        module_.capabilities.insert(spv::Capability::RayTracingNV);
        return module_.constant(resultType(), location->operand(1)->value);
    }

    /// Loads through a pointer, or stores `stored`, with an alignment and perhaps a scope.
    Inst* accessWith(Inst* stored) {
        using enum spv::MemoryAccess;
        const size_t alignment = stored ? 2 : 1;
        const bool isCoherent = arguments_.size() > alignment + 1;
        Inst* pointer = value(0);
        const uint64_t least =
            sema::layoutOf(frame_.context(), arguments_[0].type->argument(0), layout::Rules::Scalar).extent.alignment;
        if (!std::has_single_bit(constant(alignment)) || constant(alignment) < least)
            frame_.lowering.report(builder_.loc, diag::invalidAlignment);
        if (ir::isPhysicalPointer(pointer->type) && isWrappedBehindPointer(arguments_[0].type->argument(0)))
            pointer = builder_.accessChain(pointer, {module_.uintConstant(0)});
        InstList operands{pointer};
        if (stored) operands.push(builder_.relayout(stored, ir::pointeeOf(pointer->type)));
        const uint32_t coherence = static_cast<uint32_t>(stored ? MakePointerAvailable : MakePointerVisible) |
                                   static_cast<uint32_t>(NonPrivatePointer);
        operands.append({module_.literal(static_cast<uint32_t>(Aligned) | (isCoherent ? coherence : 0)),
                         module_.literal(constant(alignment))});
        if (isCoherent) {
            operands.push(module_.uintConstant(constant(alignment + 1)));
            module_.capabilities.insert(spv::Capability::VulkanMemoryModel);
        }
        if (stored) return builder_.add(Op::Store, nullptr, operands), nullptr;
        return builder_.relayout(builder_.add(Op::Load, ir::pointeeOf(pointer->type), operands), resultType());
    }

    Inst* viewDescriptor() {
        Inst* view = builder_.add(Op::BufferView, descriptorType(frame_.lowering, result_, nullptr), {value(0)});
        return descriptorValue(frame_, view, result_);
    }

    /// The hash that hosts compute with `spComputeStringHash`.
    Inst* stringHash() {
        uint32_t hash = 0;
        for (const char letter : string(0)) hash = static_cast<unsigned char>(letter) + hash * 65599U;
        return module_.constant(resultType(), wrapScalar(ir::kindOf(resultType()), hash));
    }

    /// The message is a struct of the words of the format, then the values, each aligned as its scalars are.
    Inst* abortWithMessage() {
        const std::string_view format = string(0);
        SmallVector<uint32_t> words(format.size() / 4 + 1, 0);
        for (size_t i = 0; i < format.size(); ++i)
            words[i / 4] |= uint32_t{static_cast<unsigned char>(format[i])} << (8 * (i % 4));
        InstList text;
        for (const uint32_t word : words) text.push(module_.uintConstant(word));
        auto offset = static_cast<uint32_t>(words.size()) * 4;
        InstList types{module_.arrayType(module_.uintType(), module_.uintConstant(offset / 4), 4)};
        InstList parts{builder_.construct(types[0], text)};
        SmallVector<ir::Member> members{{.offset = 0}};
        for (size_t i = 1; i < arguments_.size(); ++i) {
            Inst* part = isErased(arguments_[i]) ? load(frame_, *arguments_[i].base) : value(i);
            if (!part || (!ir::isScalar(part->type) && part->type->op != Op::TypeVector))
                frame_.lowering.fail(builder_.loc, diag::invalidStorage, "'" + toText(arguments_[i].type) + "'",
                                     "the message of 'abort'");
            if (ir::kindOf(part->type) == ScalarKind::Bool)
                part = ir::convert(builder_, part, module_.withScalar(part->type, ScalarKind::UInt32));
            const uint32_t size = bitWidth(ir::kindOf(part->type)) / 8;
            members.push({.offset = (offset + size - 1) / size * size});
            offset = members.back().offset + size * ir::partCount(part->type).value_or(1);
            types.push(part->type);
            parts.push(part);
        }
        ir::Struct* message = module_.declareStruct("AbortMessage"_n);
        module_.defineStruct(*message, types, members);
        builder_.add(Op::AbortKHR, nullptr, {message, builder_.construct(message, parts)});
        return nullptr;
    }

    Frame& frame_;
    ir::Builder& builder_;
    ir::Module& module_;
    PlaceList arguments_;
    Type result_;
};

} // namespace

Inst* callLibraryIntrinsic(Frame& frame, Name name, Places arguments, Type result) {
    return LibraryCall(frame, arguments, result).run(name);
}

Place callSpirvInstruction(Frame& frame, const Term* function, Places arguments) {
    ir::Module& module = frame.module();
    auto& decl = *function->decl->as<ast::FuncDecl>();
    const ast::Attribute& attribute = *decl.attribute("vk_spirv_instruction"_n);
    const std::span written = attribute.arguments;
    if (written.empty() || written[0]->kind != ast::ExprKind::Literal || isOwn(static_cast<Op>(written[0]->value)))
        frame.lowering.fail(attribute.loc, diag::needsConstant, "the opcode");
    const auto opcode = static_cast<uint32_t>(written[0]->value);
    const bool isExtended = written.size() > 1 && !written[1]->name.empty();
    InstList operands;
    if (isExtended) operands = {module.instructionSet(written[1]->name), module.literal(opcode)};
    for (size_t i = 0; i < decl.parameters.size(); ++i) {
        const Place& argument = arguments[arguments.size() - decl.parameters.size() + i];
        Inst* pointer = decl.parameters[i]->has(ast::Out | ast::Ref) ? addressOf(frame, argument) : nullptr;
        operands.push(pointer ? pointer : load(frame, argument));
    }
    const Type result = sema::substitute(frame.context(), decl.type, function->arguments);
    const bool isVoid = result->is(TermKind::Void);
    const Op op = isExtended ? Op::ExtInst : static_cast<Op>(opcode);
    Inst* type = isVoid && !isExtended ? nullptr : lowerType(frame.lowering, result);
    admitWrittenInstruction(frame.lowering, frame.builder.loc, op, type, operands);
    Inst* value = frame.builder.add(op, type, operands);
    return Place::of(result, isVoid ? nullptr : value);
}

} // namespace argot::lower
