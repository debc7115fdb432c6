#include "lower/required_modes.h"

namespace argot::lower {
namespace {

using spv::ExecutionMode;
using spv::ExecutionModel;

struct RequiredModes : Component {
    Set<std::pair<ir::Function*, Inst*>> uses;
};

bool groupsDerivatives(const Inst* mode) {
    const auto kind = static_cast<ExecutionMode>(mode->operand(0)->value);
    return kind == ExecutionMode::DerivativeGroupQuadsKHR || kind == ExecutionMode::DerivativeGroupLinearKHR;
}

bool hasWorkgroups(ExecutionModel model) {
    return model == ExecutionModel::GLCompute || model == ExecutionModel::MeshEXT || model == ExecutionModel::TaskEXT;
}

} // namespace

void requireMode(Frame& frame, Inst* mode) {
    frame.lowering.state<RequiredModes>().uses.insert({frame.builder.function, mode});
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
            if (reached.contains(function) && !contains(entryPoint.modes, mode)) entryPoint.modes.push(mode);
    }
}

} // namespace argot::lower
