#pragma once

#include <string>
#include <vector>

namespace argot::test {

/// What the command line says about how to run each test.
struct Settings {
    /// Appended to every compilation.
    std::vector<std::string> compilerFlags;
    /// A peer that compiles the GLSL of device tests, to find out whether it gives the same values.
    std::string glslc;
    unsigned limitSeconds = 120;
    /// Runs on lavapipe even where there is a GPU.
    bool prefersCpu = false;
    /// Runs the lines that are meant for other APIs, or for hardware alone, on the Vulkan device at hand.
    bool takesAnyApi = false;
    /// Compiles for the device at hand, which emulates the cooperative features that it lacks.
    bool emulates = false;
    /// Whether an error from the Vulkan validation layers fails a compute test too, and not only one that draws.
    bool usesLayers = false;
};

} // namespace argot::test
