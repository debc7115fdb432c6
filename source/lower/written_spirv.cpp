#include "lower/written_spirv.h"

namespace argot::lower {
namespace {

using spv::OperandKind;

/// Those that give a module or a function its structure, which only the compiler knows.
bool isStructural(Op op) {
    return isOwn(op) || op == Op::MemoryModel || op == Op::EntryPoint ||
           (op >= Op::Function && op <= Op::FunctionCall) || (op >= Op::Phi && op <= Op::Switch) || op == Op::Return ||
           op == Op::ReturnValue;
}

bool fits(const Inst& operand, OperandKind kind) {
    switch (kind) {
    case OperandKind::IdRef:
    case OperandKind::IdScope:
    case OperandKind::IdMemorySemantics: return operand.op != Op::Literal && operand.op != Op::Text;
    case OperandKind::LiteralString: return operand.op == Op::Text;
    case OperandKind::PairIdRefIdRef:
    case OperandKind::PairIdRefLiteralInteger:
    case OperandKind::PairLiteralIntegerIdRef: return operand.op != Op::Text;
    default: return operand.op == Op::Literal;
    }
}

/// Empty if the operands are those that the grammar lists.
std::string_view findMisfit(const spv::Entry& opcode, Insts operands) {
    const auto op = static_cast<Op>(opcode.value);
    spv::OperandCursor cursor(opcode);
    // Lowering chooses the entry points of a mode.
    if ((op == Op::ExecutionMode || op == Op::ExecutionModeId) && !operands.empty()) {
        cursor.next();
        operands = operands.subspan(1);
    }
    for (const Inst* operand : operands) {
        const std::optional<OperandKind> kind = cursor.next();
        if (!kind) return op == Op::Constant && operands.size() == 2 ? "" : "has too many operands";
        if (!fits(*operand, *kind)) return "has an operand of the wrong kind";
        const auto word = static_cast<uint32_t>(operand->value);
        // What follows these depends on another grammar, or on an extension that is newer than ours.
        if (*kind == OperandKind::LiteralExtInstInteger || *kind == OperandKind::LiteralSpecConstantOpInteger ||
            (spv::isValueEnum(*kind) && !spv::findEntry(*kind, word)))
            return "";
        if (spv::isValueEnum(*kind) || spv::isBitEnum(*kind)) cursor.takeEnum(*kind, word, [](const spv::Entry&) {});
    }
    const bool lacksIndex =
        (op == Op::CompositeExtract && operands.size() < 2) || (op == Op::CompositeInsert && operands.size() < 3);
    return cursor.needsMore() || lacksIndex ? "lacks operands" : "";
}

} // namespace

void admitWrittenInstruction(Lowering& lowering, SourceLoc loc, Op op, const Inst* type, Insts operands) {
    const auto refuse = [&](std::string_view why) {
        lowering.fail(loc, diag::invalidInstruction, spv::nameOf(op), why);
    };
    lowering.module.hasWrittenSpirv = true;
    if (isStructural(op)) lowering.fail(loc, diag::notSupportedYet, "control flow in inline SPIR-V");
    if (contains(operands, nullptr)) refuse("has an operand without a value");
    if (type && (type->type || !type->has(ir::Global) || type->op == Op::Literal || type->op == Op::Text))
        refuse("has a result type that is not a type");
    const spv::Entry* opcode = spv::findEntry(op);
    if (!opcode) return;
    if (opcode->hasType != (type != nullptr)) refuse(type ? "has no result" : "needs a result type");
    if (const std::string_view misfit = findMisfit(*opcode, operands); !misfit.empty()) refuse(misfit);
}

} // namespace argot::lower
