// A device without matrices of bfloat16 or of an 8-bit float seldom has the scalar either. As SPIR-V only moves and
// converts these, an unsigned integer can stand for each.
//
//   before:  %f = FConvert %b : float                    where %b : bfloat16
//   after:   %f = FunctionCall @__decodeStorageFloat<7>, %b  where %b : uint16
#include "passes/emulate/storage_floats.h"

namespace argot::passes::emulate {
namespace {

uint32_t mantissaBitsOf(ScalarKind kind) {
    return kind == ScalarKind::BFloat16 ? 7 : kind == ScalarKind::FloatE4M3 ? 3 : 2;
}

class Replacer {
public:
    Replacer(Code& code, ScalarKind kind)
        : code_(code), kind_(kind), old_(code.module.scalarType(kind)),
          new_(code.module.scalarType(integerKind(bitWidth(kind), false))) {}

    void run() {
        // Which instructions convert shows only while every value has its old type.
        const std::vector<ir::Function*> functions = code_.module.functions;
        for (const ir::Function* function : functions)
            ir::forEachInst(*function->body, [&](Inst& inst) {
                ir::resolveOperands(inst);
                if (inst.op >= Op::ConvertFToU && inst.op <= Op::Dot && inst.op != Op::Bitcast &&
                    (isOld(inst.type) || isOld(inst.operand(0)->type)))
                    encodes_[&inst] = isOld(inst.type);
            });
        for (ir::Function* function : functions) {
            function->type = replace(function->type);
            replaceIn(function->body->parameters);
            ir::rewrite(code_.module, *function, [&](Rewriter& rewriter, Inst& inst) {
                code_.moveTo(rewriter);
                return visit(inst);
            });
        }
    }

private:
    bool isOld(Inst* type) const { return ir::scalarOf(type) == old_; }

    void replaceIn(const ir::Join& join) {
        for (ir::Phi* phi : join.values) phi->type = replace(phi->type);
    }

    /// Of a type or a global value. Structs and variables have an identity, so they change in place.
    Inst* replace(Inst* global) {
        if (!global || !global->has(ir::Global) || global->op == Op::Function) return global;
        if (global == old_) return new_;
        const bool hasIdentity = global->op == Op::TypeStruct || global->op == Op::Variable;
        if (const auto found = replaced_.find(global); found != replaced_.end()) return found->second;
        if (hasIdentity) replaced_[global] = global;
        Inst* type = replace(global->type);
        InstList operands;
        for (Inst* operand : global->operands()) operands.push(replace(operand));
        if (hasIdentity) {
            global->type = type;
            code_.module.setOperands(*global, operands);
            return global;
        }
        if (type == global->type && std::equal(operands.begin(), operands.end(), global->operands().begin()))
            return replaced_[global] = global;
        if (global->op == Op::SpecConstant || global->op == Op::SpecConstantOp)
            code_.fail(diag::notSupportedYet,
                       "emulation with a specialization constant of type " + toText(spelling(kind_)));
        return replaced_[global] =
                   code_.module.intern(global->op, type, operands,
                                       global->op == Op::Constant ? encodeScalar(kind_, global->value) : global->value);
    }

    Inst* visit(Inst& inst) {
        inst.type = replace(inst.type);
        for (Inst*& operand : inst.operands()) operand = replace(operand);
        for (Inst* inner : ir::blocksOf(inst)) replaceIn(static_cast<ir::Block*>(inner)->parameters);
        if (ir::isConstruct(inst.op)) replaceIn(static_cast<ir::Construct&>(inst).results);
        const auto found = encodes_.find(&inst);
        if (found == encodes_.end())
            return inst.op == Op::Bitcast && inst.operand(0)->type == inst.type ? inst.operand(0) : &inst;
        if (inst.op > Op::FConvert)
            code_.fail(diag::notSupportedYet, "emulating arithmetic on " + toText(spelling(kind_)));
        const bool saturates =
            code_.module.findDecoration(inst, spv::Decoration::SaturatedToLargestFloat8NormalConversionEXT);
        InstList parts = code_.partsOf(inst.operand(0));
        for (Inst*& part : parts)
            part = ir::convert(code_,
                               found->second ? encodeStorageFloat(code_, kind_, part, saturates)
                                             : decodeStorageFloat(code_, kind_, part),
                               ir::scalarOf(inst.type));
        return code_.construct(inst.type, parts);
    }

    Code& code_;
    ScalarKind kind_;
    Inst* old_;
    Inst* new_;
    /// For each conversion, whether it is to the type or from it.
    Map<const Inst*, bool> encodes_;
    Map<const Inst*, Inst*> replaced_;
};

} // namespace

Inst* decodeStorageFloat(Code& code, ScalarKind kind, Inst* bits) {
    return code.callConverting(code.prelude("__decodeStorageFloat"_n, {mantissaBitsOf(kind)}), {bits});
}

Inst* encodeStorageFloat(Code& code, ScalarKind kind, Inst* value, bool saturates) {
    return code.callConverting(code.prelude("__encodeStorageFloat"_n, {mantissaBitsOf(kind)}),
                               {value, code.module.boolConstant(saturates)});
}

void replaceStorageFloat(Code& code, ScalarKind kind) {
    Replacer(code, kind).run();
    using spv::Capability;
    code.module.capabilities.insert(bitWidth(kind) == 8 ? Capability::Int8 : Capability::Int16);
    code.module.capabilities.erase(bitWidth(kind) == 8 ? Capability::Float8EXT : Capability::BFloat16TypeKHR);
    code.module.extensions.erase(bitWidth(kind) == 8 ? "SPV_EXT_float8" : "SPV_KHR_bfloat16");
}

} // namespace argot::passes::emulate
