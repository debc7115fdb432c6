// The kinds of test. Each returns if the test passes, and otherwise throws `Failure` or `Skip`.
#pragma once

#include "settings.h"
#include "test_file.h"

namespace argot::test {

/// SIMPLE and GLSLC: runs the compiler of that name beside this program, and judges what it prints.
void runCompilerTest(const TestFile& file, const Directive& directive, const Settings& settings,
                     const std::string& compiler);

/// COMPARE_COMPUTE and RENDER: compiles, runs the shader on a Vulkan device, and judges its output.
void runDeviceTest(const TestFile& file, const Directive& directive, const Settings& settings);

} // namespace argot::test
