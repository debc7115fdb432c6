#include "lower/stage_tests.h"

namespace argot::lower {

// The entry points of a module share the instances of its functions, so they must agree.
Inst* testStage(Frame& frame, StageSet stages) {
    StageSet present = 0;
    for (const binding::EntryPoint& entryPoint : frame.lowering.program.entryPoints)
        present |= stageSetOf(entryPoint.stage);
    if ((present & stages) != 0 && (present & ~stages) != 0)
        frame.lowering.fail(frame.builder.loc, diag::notSupportedYet,
                            "a '__stage_switch' that tells the entry points of one module apart");
    return frame.module().boolConstant((present & stages) != 0);
}

} // namespace argot::lower
