// Times cooperative kernels on a GPU, as Argot and its peers compile them, and prints a Markdown table.
#include "common/process.h"
#include "kernels.h"

#include <argot/argot.hpp>

#include <algorithm>
#include <cmath>
#include <cstring>
#include <sstream>

namespace {

using namespace argot;
using bench::Kernel;
namespace fs = std::filesystem;
using Words = std::vector<std::string>;

constexpr const char* usage = R"(Usage: gpu-bench build FOLDER [UPSTREAM_SLANGC]
       gpu-bench run FOLDER

`build` compiles each kernel into FOLDER/KERNEL/COMPILER.spv, with glslc and spirv-opt from PATH. `run` needs only that
folder and a GPU with VK_NV_cooperative_matrix2 and VK_NV_cooperative_vector. It times every module there, and compares
its values with those of the first.
)";

bool compile(Words command, const Kernel& kernel, const fs::path& output) {
    std::istringstream defines{std::string(kernel.defines) + " CLAMP=CoopMatClampMode.Constant"};
    for (std::string define; defines >> define && command[0] != "spirv-opt";) command.push_back("-D" + define);
    command.insert(command.end(), {"-o", output});
    const tools::Finished done = tools::runProgram(command, 0);
    // A peer may write an invalid module, which could hang the GPU.
    const bool isValid =
        done.exitCode == 0 && tools::runProgram({"spirv-val", "--target-env", "vulkan1.3", output}, 0).exitCode == 0;
    if (isValid) return true;
    std::printf("%s: %s\n", output.c_str(), done.exitCode == 0 ? "invalid" : done.errors.c_str());
    fs::remove(output);
    return false;
}

void build(const Kernel& kernel, const fs::path& folder, const std::string& peerSlangc) {
    fs::create_directories(folder);
    const std::string source = fs::path(ARGOT_GPU_KERNELS) / kernel.source;
    const std::string slang = source + ".slang";
    const std::string glsl = source + ".comp";
    compile({tools::programFolder() / "slangc", slang}, kernel, folder / "argot-slang.spv");
    if (!peerSlangc.empty() && compile({peerSlangc, slang, "-O0"}, kernel, folder / "slangc.spv"))
        compile({"spirv-opt", "-O", folder / "slangc.spv"}, kernel, folder / "slangc-O.spv");
    if (!fs::exists(glsl)) return;
    const std::string target = "--target-env=vulkan1.3";
    compile({tools::programFolder() / "argot-glslc", target, glsl}, kernel, folder / "argot-glsl.spv");
    compile({"glslc", target, glsl}, kernel, folder / "glslc.spv");
    compile({"glslc", target, glsl, "-O"}, kernel, folder / "glslc-O.spv");
}

/// Reading a device's memory is slow, so only some values are compared, the last among them.
std::vector<float> sample(const uint8_t* output, size_t floats) {
    std::vector<float> values(20011);
    for (size_t i = 0; i < values.size(); ++i)
        std::memcpy(&values[i], output + i * (floats - 1) / (values.size() - 1) * sizeof(float), sizeof(float));
    return values;
}

/// As a fraction of the largest value. Not a number if any value is not.
float largestDifference(const std::vector<float>& values, const std::vector<float>& expected) {
    float difference = 0;
    float scale = 0;
    for (size_t i = 0; i < values.size() && !std::isnan(difference); ++i) {
        difference = std::max(std::abs(values[i] - expected[i]), difference);
        scale = std::max(scale, std::abs(expected[i]));
    }
    return difference / scale;
}

int run(const Kernel& kernel, const fs::path& folder) {
    std::vector<fs::path> modules{fs::directory_iterator(folder), {}};
    std::ranges::sort(modules);
    const test::Gpu gpu = test::openGpu(false, false);
    test::Job job = bench::prepare(kernel);
    job.timedDispatches = 10;
    std::vector<float> expected;
    for (const fs::path& module : modules) {
        job.spirv = test::wordsOf(readFromDisk(module).value_or(""));
        const test::Outcome outcome = test::execute(gpu, job);
        const std::vector<float> values = sample(outcome.buffers.back().data(), kernel.outputFloats);
        if (expected.empty()) expected = values;
        std::printf("| %s | %s | %.3f ms | %.0f | %.0f ms | %.1g |\n", folder.filename().c_str(), module.stem().c_str(),
                    outcome.dispatchSeconds * 1e3, kernel.operations / outcome.dispatchSeconds * 1e-12,
                    outcome.pipelineSeconds * 1e3, largestDifference(values, expected));
        std::fflush(stdout);
    }
    return 0;
}

/// Each kernel has a process of its own, because a driver may crash.
bool runAll(const fs::path& root) {
    setenv("__GL_SHADER_DISK_CACHE", "0", 1);
    std::puts("| kernel | compiler | time | TFLOP/s | pipeline creation | difference |\n|---|---|--:|--:|--:|--:|");
    bool succeeded = true;
    for (const Kernel& kernel : bench::kernels()) {
        if (!fs::exists(root / kernel.name)) continue;
        std::fflush(stdout);
        const tools::Finished done = tools::runInChild([&] { return run(kernel, root / kernel.name); }, 300);
        std::printf("%s%s%s", done.output.c_str(), done.errors.c_str(), done.abnormalEnd.c_str());
        succeeded &= done.exitCode == 0 && done.abnormalEnd.empty();
    }
    return succeeded;
}

} // namespace

int main(int argc, char** argv) try {
    const Words arguments(argv + 1, argv + argc);
    if (arguments.size() == 2 && arguments[0] == "run") return runAll(arguments[1]) ? 0 : 1;
    if (arguments.size() < 2 || arguments.size() > 3 || arguments[0] != "build") {
        std::fputs(usage, stderr);
        return 2;
    }
    for (const Kernel& kernel : bench::kernels())
        build(kernel, fs::path(arguments[1]) / kernel.name, arguments.size() == 3 ? arguments[2] : "");
    return 0;
} catch (const std::exception& error) {
    std::fprintf(stderr, "error: %s\n", error.what());
    return 2;
}
