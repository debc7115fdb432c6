// The kernels that gpu-bench times, and their inputs.
#pragma once

#include "slang-test/job.h"

#include <span>
#include <string_view>

namespace argot::bench {

struct Kernel {
    /// Of its folder of modules.
    std::string_view name;
    /// A file in kernels/, without `.slang` or `.comp`.
    std::string_view source;
    std::string_view defines;
    /// The push constants.
    std::array<uint32_t, 3> size;
    std::array<uint32_t, 3> groups;
    /// Halves in each input buffer. The output buffer comes after them.
    std::vector<size_t> inputs;
    size_t outputFloats;
    double operations;
};

std::span<const Kernel> kernels();

/// A job without code, whose inputs are the same each time. Its last resource is the output.
test::Job prepare(const Kernel& kernel);

} // namespace argot::bench
