// The arguments of a test that runs on a device, sorted into the runner's own and the compiler's.
#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <vector>

namespace argot::test {

struct DeviceArguments {
    std::vector<std::string> compiler;
    std::vector<std::string> features;
    std::string entryPoint;
    std::array<uint32_t, 3> groups = {1, 1, 1};
    uint32_t vertexCount = 3;
    uint32_t pictureSide = 4;
    bool printsTypes = false;
    bool wantsCpu = false;
};

/// Throws `Skip` if they name another API, unless `takesAnyApi`.
DeviceArguments readDeviceArguments(const std::vector<std::string>& words, bool takesAnyApi);

} // namespace argot::test
