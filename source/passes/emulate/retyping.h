// Gives every value its emulated type, and remembers the types that the instructions had.
#pragma once

#include "passes/emulate/emulator.h"

namespace argot::passes::emulate {

class Retyper {
public:
    /// Notes the operations of the module, and decides which types stay.
    explicit Retyper(Emulator& emulator);

    Map<const Inst*, Operation>& operations() { return operations_; }
    /// Of a cooperative or tensor type.
    bool isEmulated(Inst* type);
    void retypeModule();
    /// A constant in its new type, which may take instructions to build. Any other value stays as it is.
    Inst* retypeConstant(Inst* value);

    /// The component types of the module's cooperative values, and whether the target still gets such a value.
    const Map<ScalarKind, bool>& componentKinds() const { return componentKinds_; }

private:
    Inst* retype(Inst* type);
    Inst* retypeParts(Inst* type);
    void retypeJoin(const ir::Join& join);
    void retypeLengths(Inst* global);
    void retypeVariables();

    Emulator& emulator_;
    Code& code_;
    bool keepsTensors_;

    Map<const Inst*, Operation> operations_;
    Map<const Inst*, Inst*> types_;
    Map<ScalarKind, bool> componentKinds_;
    Set<Inst*> variables_;
    Set<const Inst*> visitedGlobals_;
};

inline bool isTensorType(const Inst* type) {
    return type->op == Op::TypeTensorLayoutNV || type->op == Op::TypeTensorViewNV;
}

} // namespace argot::passes::emulate
