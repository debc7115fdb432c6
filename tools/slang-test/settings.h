#pragma once

#include <string>
#include <vector>

namespace argot::test {

/// What the command line says about how to run each test.
struct Settings {
    /// Appended to every compilation.
    std::vector<std::string> compilerFlags;
    unsigned limitSeconds = 120;
    /// Runs on lavapipe even where there is a GPU.
    bool prefersCpu = false;
};

} // namespace argot::test
