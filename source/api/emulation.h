// From the public options of emulation to what its passes need.
#pragma once

#include "argot/emulation.hpp"
#include "passes/emulate/target.h"

namespace argot {

class Diagnostics;

/// Reports options that make no sense.
passes::emulate::Target emulationTarget(const Emulation& emulation, Diagnostics& diagnostics);

} // namespace argot
