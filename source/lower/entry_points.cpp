#include "lower/entry_points.h"

#include "binding/stages/modes.h"
#include "lower/constants.h"
#include "lower/functions.h"
#include "lower/parameters.h"
#include "lower/stages/invocation.h"
#include "lower/stages/models.h"
#include "support/stage_diagnostics.h"

namespace argot::lower {
namespace {

struct EntryPointUse : Component {
    bool isAskedFor = false;
};

Inst* localSizeMode(Lowering& lowering, const Term* function) {
    ir::Module& module = lowering.module;
    const sema::TermList counts = binding::threadCounts(lowering.context, function);
    const bool isFixed =
        std::all_of(counts.begin(), counts.end(), [](const Term* count) { return count->is(TermKind::Integer); });
    InstList operands{module.literal(isFixed ? spv::ExecutionMode::LocalSize : spv::ExecutionMode::LocalSizeId)};
    for (const Term* count : counts)
        operands.push(isFixed ? module.literal(static_cast<uint32_t>(count->value))
                              : lowerTypeOperand(lowering, count));
    return module.intern(isFixed ? Op::ExecutionMode : Op::ExecutionModeId, nullptr, operands);
}

} // namespace

void lowerEntryPoint(Lowering& lowering, const binding::EntryPoint& entryPoint) {
    ir::Module& module = lowering.module;
    const ast::Decl& decl = *entryPoint.function->decl;
    // Entry points share functions, unless one of those depended on which entry point called it.
    for (size_t i = 0; i < lowering.pending.size(); ++i) std::exchange(lowering.pending[i], nullptr)();
    lowering.pending.clear();
    if (std::exchange(lowering.state<EntryPointUse>().isAskedFor, false)) forgetInstances(lowering);
    ir::Function& function = *module.createFunction(decl.name, module.voidType());
    function.loc = decl.loc;
    ir::EntryPoint lowered{&function, executionModelOf(entryPoint.stage), entryPoint.name};
    if (binding::hasWorkgroups(entryPoint.stage)) lowered.modes.push(localSizeMode(lowering, entryPoint.function));
    for (const binding::StageMode& mode : entryPoint.interface->modes) {
        InstList operands{module.literal(mode.mode)};
        if (mode.operand) operands.push(module.literal(*mode.operand));
        lowered.modes.push(module.intern(Op::ExecutionMode, nullptr, operands));
    }
    if (module.options.preservesParameters) {
        declareParameters(lowering, *lowering.program.globals, lowered.interface);
        declareParameters(lowering, *entryPoint.uniforms, lowered.interface);
    }
    module.entryPoints.push_back(lowered);
    ir::Builder builder(module, function);
    Frame frame{lowering, builder, entryPoint.function->arguments};
    invokeEntryPoint(frame, entryPoint);
    builder.add(Op::Return, nullptr);
}

const binding::EntryPoint& currentEntryPoint(Lowering& lowering) {
    lowering.state<EntryPointUse>().isAskedFor = true;
    return lowering.program.entryPoints[std::max<size_t>(lowering.module.entryPoints.size(), 1) - 1];
}

Inst* workgroupSize(Frame& frame) {
    Lowering& lowering = frame.lowering;
    const binding::EntryPoint& entryPoint = currentEntryPoint(lowering);
    if (!binding::hasWorkgroups(entryPoint.stage))
        lowering.fail(frame.builder.loc, diag::unavailableInStage, "'WorkgroupSize'", spelling(entryPoint.stage));
    const sema::TermList counts = binding::threadCounts(lowering.context, entryPoint.function);
    return lowerConstant(lowering, lowering.context.terms.make(TermKind::Aggregate, counts),
                         frame.module().vectorType(frame.module().scalarType(ScalarKind::Int32), 3));
}

} // namespace argot::lower
