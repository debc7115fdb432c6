// Gives specialization constants their final values. Emulation can then choose by the sizes of matrices, and a device's
// limits can be checked.
//
//   before:  %m : matrix<half, Workgroup, SpecConstant 64, 32>    with 1=128
//   after:   %m : matrix<half, Workgroup, 128, 32>
#include "ir/folding.h"
#include "passes/emulate/diagnostics.h"
#include "passes/emulate/emulate.h"
#include "passes/emulate/groups.h"
#include "passes/emulate/substitution.h"
#include "passes/passes.h"

#include <charconv>

namespace argot::passes::emulate {
namespace {

template <class Value>
std::optional<uint64_t> readAs(std::string_view text) {
    Value value{};
    const auto [stop, error] = std::from_chars(text.data(), text.data() + text.size(), value);
    return error == std::errc() && stop == text.data() + text.size() ? std::optional(std::bit_cast<uint64_t>(value))
                                                                     : std::nullopt;
}

std::optional<uint64_t> readValue(std::string_view text, ScalarKind kind) {
    if (kind == ScalarKind::Bool && (text == "true" || text == "false")) return text == "true";
    const std::optional<uint64_t> value = isFloat(kind)    ? readAs<double>(text)
                                          : isSigned(kind) ? readAs<int64_t>(text)
                                                           : readAs<uint64_t>(text);
    if (value && isFloat(kind)) return wrapScalar(kind, *value);
    return value && (kind == ScalarKind::Bool ? *value <= 1 : wrapScalar(kind, *value) == *value) ? value
                                                                                                  : std::nullopt;
}

Inst* freeze(ir::Module& module, const Target& target, const Inst& constant) {
    const Inst* id = module.findDecoration(constant, spv::Decoration::SpecId);
    const auto found =
        id ? target.specializations.find(static_cast<uint32_t>(id->operand(1)->value)) : target.specializations.end();
    if (found == target.specializations.end()) return nullptr;
    const ScalarKind kind = ir::kindOf(constant.type);
    const std::optional<uint64_t> value = readValue(found->second, kind);
    if (!value)
        module.workspace.diagnostics.report({}, diag::invalidConstantValue, found->second, found->first,
                                            spelling(kind));
    return module.constant(kind, value.value_or(constant.value));
}

/// A workgroup size that no longer depends on specialization becomes an ordinary mode.
void settleWorkgroupSize(ir::Module& module, ir::EntryPoint& entryPoint) {
    const auto size = workgroupSizeOf(module, entryPoint);
    if (!size || !std::all_of(size->begin(), size->end(), ir::isConstant)) return;
    InstList operands{module.literal(spv::ExecutionMode::LocalSize)};
    for (const Inst* count : *size) operands.push(module.literal(static_cast<uint32_t>(count->value)));
    for (Inst*& mode : entryPoint.modes)
        if (mode->operand(0) == operands[0] || mode->operand(0) == module.literal(spv::ExecutionMode::LocalSizeId))
            mode = module.intern(Op::ExecutionMode, nullptr, operands);
    InstList& interface = entryPoint.interface;
    interface.resize(
        static_cast<size_t>(std::remove_if(interface.begin(), interface.end(), ir::isConstant) - interface.begin()));
}

} // namespace

void freezeSpecializations(ir::Module& module, const Target& target) {
    if (target.specializations.empty()) return;
    // Folding constants adds no instruction, so it does not matter where this builder stands.
    ir::Builder builder(module, *module.entryPoints[0].function);
    substituteGlobals(module, [&](const Inst& global, Inst* type, Insts operands) -> Inst* {
        if (global.op == Op::SpecConstant) return freeze(module, target, global);
        if (global.op == Op::SpecConstantComposite) return ir::fold(builder, Op::CompositeConstruct, type, operands);
        if (global.op == Op::SpecConstantOp)
            return ir::fold(builder, static_cast<Op>(operands[0]->value), type, operands.subspan(1));
        if (global.op == Op::TypeArray && operands[1]->op == Op::Constant &&
            static_cast<int64_t>(operands[1]->value) < 1)
            module.workspace.diagnostics.report({}, diag::invalidEmulationOption,
                                                "the specialized constants leave an array without elements");
        return nullptr;
    });
    for (ir::EntryPoint& entryPoint : module.entryPoints) settleWorkgroupSize(module, entryPoint);
    runOnAll(module, simplify);
}

} // namespace argot::passes::emulate
