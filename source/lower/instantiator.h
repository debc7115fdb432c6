// Lowers prelude functions for the passes that ask for them.
#pragma once

#include "ir/instantiator.h"
#include "lower/lowering.h"

namespace argot::lower {

class PreludeInstantiator final : public ir::Instantiator {
public:
    PreludeInstantiator(sema::Context& context, const binding::Program& program, ir::Module& module)
        : lowering_{context, program, module} {}

    ir::Function& function(Name name, View<uint32_t> arguments) override;

private:
    Lowering lowering_;
};

} // namespace argot::lower
