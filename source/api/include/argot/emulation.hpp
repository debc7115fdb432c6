// Which cooperative operations become ordinary SPIR-V, and what the device that runs the module has.
// docs/emulation.md is the manual.
#pragma once

#include <argot/export.h>

#include <array>
#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace argot {

struct Device {
    /// A product of an `m` by `k` and a `k` by `n` matrix that the device computes.
    struct MatrixShape {
        uint32_t m = 0;
        uint32_t n = 0;
        uint32_t k = 0;
        /// "float16", "float32", "float64", "bfloat16", "e4m3", "e5m2", "int8" to "int64", or "uint8" to "uint64".
        std::string a, b, c, result;
        bool saturating = false;
        /// Whether every multiple of the sizes works too.
        bool flexible = false;
        /// 0 for subgroup scope. For workgroup scope, the size of the workgroup.
        uint32_t workgroupSize = 0;
    };

    /// Types that the device multiplies a cooperative vector in, named as above. A packed interpretation is named as
    /// its 8-bit type, with an input of "uint32".
    struct VectorProduct {
        std::string input, inputInterpretation, matrix, bias, result;
        bool transpose = false;
    };

    std::string name;
    uint32_t subgroupSize = 0;
    /// In bytes; 0 if it is not known.
    uint32_t maxSharedMemory = 0;
    /// As docs/emulation.md lists them, such as "cooperative-matrix". Others are ignored.
    std::vector<std::string> features;
    std::vector<MatrixShape> matrixShapes;
    /// If there are none, a device with cooperative vectors is taken to multiply all types.
    std::vector<VectorProduct> vectorProducts;
};

ARGOT_API std::string toJson(const Device& device);
/// Gives nothing, and says why in `error`, if the text does not describe a device.
ARGOT_API std::optional<Device> parseDevice(std::string_view json, std::string& error);

struct Emulation {
    /// Lowers SPV_NV_cooperative_matrix2 and tensor addressing to KHR matrices.
    bool cooperativeMatrix2 = false;
    /// Lowers all cooperative matrices, and everything that works on them, to arrays.
    bool cooperativeMatrix = false;
    bool cooperativeVector = false;
    /// Whatever it lacks is emulated too, and what it cannot run is an error.
    std::optional<Device> device;
    /// The size that the pipeline will have; 0 takes the device's.
    uint32_t subgroupSize = 0;
    /// M, N and K of the KHR matrices to lower to when there is no device.
    std::array<uint32_t, 3> tileShape{16, 16, 16};
    /// The bytes of shared memory that emulation should stay within; 0 chooses.
    uint32_t scratchSize = 0;
    /// Final values of specialization constants by their IDs, such as "128", "0.5" or "true".
    std::map<uint32_t, std::string> specializations;

    /// Applies a command-line option, named without dashes: "emulate", "subgroup-size", "tile-shape", "scratch-size",
    /// "constant" or "device". Gives what is wrong with it, or nothing.
    ARGOT_API std::optional<std::string> setOption(std::string_view name, const std::string& value);
};

} // namespace argot
