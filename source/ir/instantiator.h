// How a pass asks lowering for functions that are written in the prelude.
#pragma once

#include "ir/ir.h"

namespace argot::ir {

class Instantiator {
public:
    virtual ~Instantiator() = default;
    /// The lowered instance of a global prelude function that has no overloads, takes its parameters by value, and
    /// has only integers as generic arguments.
    virtual Function& function(Name name, View<uint32_t> arguments) = 0;
};

} // namespace argot::ir
