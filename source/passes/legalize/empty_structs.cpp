// SPIR-V allows a struct without members, but Mesa fails on variables and parameters of one. No instruction names a
// member of such a struct, so it can simply be given one.
//
//   before:  struct Tag {}
//   after:   struct Tag { uint }
#include "passes/passes.h"

namespace argot::passes {

void padEmptyStructs(ir::Module& module) {
    for (ir::Struct* type : module.emptyStructs) module.defineStruct(*type, {module.uintType()});
}

} // namespace argot::passes
