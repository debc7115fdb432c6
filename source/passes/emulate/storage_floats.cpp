// A device without matrices of bfloat16 or of an 8-bit float seldom has the scalar either. As SPIR-V only moves and
// converts these, an unsigned integer can stand for each.
//
//   before:  %f = FConvert %b : float                    where %b : bfloat16
//   after:   %f = FunctionCall @__decodeStorageFloat<7>, %b  where %b : uint16
#include "passes/emulate/storage_floats.h"

#include "passes/emulate/substitution.h"

namespace argot::passes::emulate {
namespace {

uint32_t mantissaBitsOf(ScalarKind kind) {
    return kind == ScalarKind::BFloat16 ? 7 : kind == ScalarKind::FloatE4M3 ? 3 : 2;
}

/// For each instruction that computes with the type, whether it gives the type or takes it.
Map<const Inst*, bool> findConversions(const ir::Module& module, const Inst* scalar) {
    Map<const Inst*, bool> encodes;
    ir::forEachInst(module, [&](const Inst& inst) {
        if (inst.op < Op::ConvertFToU || inst.op > Op::Dot || inst.op == Op::Bitcast) return;
        const bool gives = ir::scalarOf(inst.type) == scalar;
        if (gives || ir::scalarOf(ir::resolve(inst.operand(0))->type) == scalar) encodes[&inst] = gives;
    });
    return encodes;
}

Inst* convertInSoftware(Code& code, ScalarKind kind, const Inst& inst, bool encodes) {
    if (inst.op > Op::FConvert) code.fail(diag::notSupportedYet, "emulating arithmetic on " + toText(spelling(kind)));
    const bool saturates =
        code.module.findDecoration(inst, spv::Decoration::SaturatedToLargestFloat8NormalConversionEXT);
    InstList parts = code.partsOf(inst.operand(0));
    for (Inst*& part : parts)
        part = ir::convert(
            code, encodes ? encodeStorageFloat(code, kind, part, saturates) : decodeStorageFloat(code, kind, part),
            ir::scalarOf(inst.type));
    return code.construct(inst.type, parts);
}

} // namespace

Inst* decodeStorageFloat(Code& code, ScalarKind kind, Inst* bits) {
    return code.callConverting(code.prelude("__decodeStorageFloat"_n, {mantissaBitsOf(kind)}), {bits});
}

Inst* encodeStorageFloat(Code& code, ScalarKind kind, Inst* value, bool saturates) {
    return code.callConverting(code.prelude("__encodeStorageFloat"_n, {mantissaBitsOf(kind)}),
                               {value, code.module.boolConstant(saturates)});
}

void replaceStorageFloat(Code& code, ScalarKind kind) {
    Inst* scalar = code.module.scalarType(kind);
    const Map<const Inst*, bool> conversions = findConversions(code.module, scalar);
    substituteGlobals(code.module, [&](const Inst& global, Inst* type, Insts /*operands*/) -> Inst* {
        if (&global == scalar) return code.module.scalarType(integerKind(bitWidth(kind), false));
        if (type != global.type && (global.op == Op::SpecConstant || global.op == Op::SpecConstantOp))
            code.fail(diag::notSupportedYet,
                      "emulation with a specialization constant of type " + toText(spelling(kind)));
        return global.op == Op::Constant && global.type == scalar
                   ? code.module.constant(type, encodeScalar(kind, global.value))
                   : nullptr;
    });
    ir::rewrite(code.module, ir::AllFeatures, [&](Rewriter& rewriter, Inst& inst) {
        code.moveTo(rewriter);
        if (const auto found = conversions.find(&inst); found != conversions.end())
            return convertInSoftware(code, kind, inst, found->second);
        return inst.op == Op::Bitcast && inst.operand(0)->type == inst.type ? inst.operand(0) : &inst;
    });
    using spv::Capability;
    code.module.capabilities.insert(bitWidth(kind) == 8 ? Capability::Int8 : Capability::Int16);
    code.module.capabilities.erase(bitWidth(kind) == 8 ? Capability::Float8EXT : Capability::BFloat16TypeKHR);
    code.module.extensions.erase(bitWidth(kind) == 8 ? "SPV_EXT_float8" : "SPV_KHR_bfloat16");
}

} // namespace argot::passes::emulate
