#include "lower/debug_locals.h"

#include "lower/autodiff/differentiated_code.h"

namespace argot::lower {

namespace {

/// Passes remove or replace values of any other type, which a use by the debugger would prevent.
bool isPlainData(const Inst* type) {
    if (type->op == Op::TypeStruct) return std::ranges::all_of(type->operands(), isPlainData);
    if (ir::isArray(type)) return isPlainData(type->operand(0));
    return ir::isScalar(type) || type->op == Op::TypeVector || type->op == Op::TypeMatrix ||
           ir::isPhysicalPointer(type);
}

} // namespace

void describeLocal(Frame& frame, const ast::VarDecl& local, Inst* value) {
    ir::Module& module = frame.module();
    if (module.options.debugLevel < 2 || !value || frame.keepsLocation || local.name.empty()) return;
    if (isDifferentiated(frame)) return;
    const bool isVariable = ir::isPointer(value->type) && ir::storageOf(value->type) == spv::StorageClass::Function;
    if (!isPlainData(isVariable ? ir::pointeeOf(value->type) : value->type)) return;
    const ScopedValue loc(frame.builder.loc, local.loc);
    frame.builder.add(
        Op::DebugLocal, nullptr,
        {value, module.text(local.name), module.literal(local.kind == ast::DeclKind::Parameter ? local.index : 0)});
}

} // namespace argot::lower
