#include "lower/required_modes.h"

namespace argot::lower {
namespace {

using spv::ExecutionMode;
using spv::ExecutionModel;

struct RequiredModes : Component {
    Set<std::pair<ir::Function*, Inst*>> uses;
};

ExecutionMode modeOf(const Inst* mode) {
    return static_cast<ExecutionMode>(mode->operand(0)->value);
}

bool groupsDerivatives(const Inst* mode) {
    return modeOf(mode) == ExecutionMode::DerivativeGroupQuadsKHR ||
           modeOf(mode) == ExecutionMode::DerivativeGroupLinearKHR;
}

bool hasWorkgroups(ExecutionModel model) {
    return model == ExecutionModel::GLCompute || model == ExecutionModel::MeshEXT || model == ExecutionModel::TaskEXT;
}

Inst* simpleMode(ir::Module& module, ExecutionMode mode) {
    return module.intern(Op::ExecutionMode, nullptr, {module.literal(mode)});
}

void addMode(ir::Module& module, ir::EntryPoint& entryPoint, Inst* mode) {
    if (groupsDerivatives(mode)) {
        if (!hasWorkgroups(entryPoint.model) || std::ranges::any_of(entryPoint.modes, groupsDerivatives)) return;
        // A workgroup of one row has no square quads.
        for (const Inst* size : entryPoint.modes)
            if (modeOf(size) == ExecutionMode::LocalSize && size->operand(2)->value % 2 != 0)
                mode = simpleMode(module, ExecutionMode::DerivativeGroupLinearKHR);
    }
    if (modeOf(mode) == ExecutionMode::RequireFullQuadsKHR && entryPoint.model != ExecutionModel::Fragment) return;
    const auto ordersFragments = [](const Inst* each) {
        return modeOf(each) >= ExecutionMode::PixelInterlockOrderedEXT &&
               modeOf(each) <= ExecutionMode::ShadingRateInterlockUnorderedEXT;
    };
    if (ordersFragments(mode) && std::ranges::any_of(entryPoint.modes, ordersFragments)) return;
    if (!contains(entryPoint.modes, mode)) entryPoint.modes.push(mode);
}

} // namespace

void requireMode(Frame& frame, Inst* mode) {
    frame.lowering.state<RequiredModes>().uses.insert({frame.builder.function, mode});
}

void requireDerivatives(Frame& frame) {
    const auto& entryPoints = frame.lowering.program.entryPoints;
    if (entryPoints.size() > 1 || entryPoints[0].stage != Stage::Fragment)
        requireMode(frame, simpleMode(frame.module(), ExecutionMode::DerivativeGroupQuadsKHR));
}

bool hasDerivatives(const Frame& frame) {
    const bool isGlsl = frame.lowering.program.modules[0]->dialect == Dialect::Glsl;
    const auto takesThem = [&](const ir::EntryPoint& entryPoint) {
        return entryPoint.model == ExecutionModel::Fragment || (!isGlsl && hasWorkgroups(entryPoint.model)) ||
               std::ranges::any_of(entryPoint.modes, groupsDerivatives);
    };
    const auto& entryPoints = frame.module().entryPoints;
    const auto own = std::ranges::find(entryPoints, frame.builder.function, &ir::EntryPoint::function);
    return own != entryPoints.end() ? takesThem(*own) : std::ranges::any_of(entryPoints, takesThem);
}

void addRequiredModes(Lowering& lowering) {
    const auto& uses = lowering.state<RequiredModes>().uses;
    if (uses.empty()) return;
    for (ir::EntryPoint& entryPoint : lowering.module.entryPoints) {
        Set<ir::Function*> reached{entryPoint.function};
        for (size_t i = 0; i < reached.size(); ++i)
            for (ir::Function* callee : reached.values()[i]->callees) reached.insert(callee);
        for (const auto& [function, mode] : uses)
            if (reached.contains(function)) addMode(lowering.module, entryPoint, mode);
    }
}

} // namespace argot::lower
