#pragma once

#include "vulkan_device.h"

#include <argot/emulation.hpp>

namespace argot::test {

/// What the compiler needs to know to emulate whatever the device lacks.
argot::Device describe(const Gpu& gpu);

} // namespace argot::test
