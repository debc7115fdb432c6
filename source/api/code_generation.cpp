#include "api/code_generation.h"

namespace argot {

CodeOptions codeOptionsOf(const CodeGeneration& code) {
    return {.debugLevel = code.debugLevel,
            .isPrecise = code.precise,
            .denormals = {static_cast<Denormals>(code.denormals16), static_cast<Denormals>(code.denormals32),
                          static_cast<Denormals>(code.denormals64)},
            .invertsY = code.invertY,
            .invertsW = code.direct3DPositionW,
            .preservesParameters = code.preserveParameters};
}

void setSlotOptions(binding::Options& options, const CodeGeneration& code) {
    for (const CodeGeneration::Shift& shift : code.shifts)
        options.shifts.push_back({shift.registerClass, shift.amount, shift.space});
    if (code.globalsSlot) options.globalsSlot = {code.globalsSlot->set, code.globalsSlot->binding};
    options.bindlessSet = code.bindlessSet;
}

} // namespace argot
