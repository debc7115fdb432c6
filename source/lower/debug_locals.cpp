#include "lower/debug_locals.h"

#include "lower/autodiff/differentiated_code.h"

namespace argot::lower {

void describeLocal(Frame& frame, const ast::VarDecl& local, Inst* value) {
    ir::Module& module = frame.module();
    if (module.options.debugLevel < 2 || !value || frame.keepsLocation || local.name.empty()) return;
    if (isDifferentiated(frame)) return;
    // A use of a resource would keep legalization from removing it, and emulation replaces cooperative types.
    const bool isVariable = ir::isPointer(value->type) && ir::storageOf(value->type) == spv::StorageClass::Function;
    if ((isVariable ? ir::pointeeOf(value->type) : value->type)->has(ir::HasHandle | ir::HasCooperative)) return;
    const ScopedValue loc(frame.builder.loc, local.loc);
    frame.builder.add(
        Op::DebugLocal, nullptr,
        {value, module.text(local.name), module.literal(local.kind == ast::DeclKind::Parameter ? local.index : 0)});
}

} // namespace argot::lower
