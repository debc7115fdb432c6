#include "api/emulation.h"

#include "passes/emulate/diagnostics.h"
#include "support/containers.h"
#include "support/platform.h"

#include <charconv>

namespace argot {
namespace {

using passes::emulate::Target;

constexpr std::pair<std::string_view, Target::Feature> featureNames[] = {
    {"cooperative-matrix", Target::Matrices},
    {"cooperative-matrix-nv", Target::NvMatrices},
    {"cooperative-matrix-workgroup-scope", Target::WorkgroupScope},
    {"cooperative-matrix-flexible-dimensions", Target::FlexibleSizes},
    {"cooperative-matrix-reduction", Target::Reductions},
    {"cooperative-matrix-conversion", Target::Conversions},
    {"cooperative-matrix-per-element-operations", Target::PerElement},
    {"cooperative-matrix-tensor-addressing", Target::Tensors},
    {"cooperative-matrix-block-loads", Target::Decoding},
    {"cooperative-matrix-decode-vector", Target::VectorDecoding},
    {"cooperative-vector", Target::Vectors},
    {"cooperative-vector-training", Target::Training}};

/// A type that we do not know gives `Bool`, which matches nothing in a shader.
ScalarKind componentNamed(std::string_view name) {
    constexpr std::string_view names[scalarKindCount] = {"",        "int8",    "int16",    "int32",  "int64",
                                                         "uint8",   "uint16",  "uint32",   "uint64", "float16",
                                                         "float32", "float64", "bfloat16", "e4m3",   "e5m2"};
    const auto* found = std::find(std::begin(names), std::end(names), name);
    return found == std::end(names) ? ScalarKind::Bool : static_cast<ScalarKind>(found - names);
}

void describe(Target& target, const Device& device, Diagnostics& diagnostics) {
    target.isDevice = true;
    target.maxSharedMemory = device.maxSharedMemory;
    if (target.subgroupSize == 0) target.subgroupSize = device.subgroupSize;
    for (const auto& [name, feature] : featureNames)
        if (!contains(device.features, name)) target.features &= ~feature;
    for (const Device::MatrixShape& shape : device.matrixShapes) {
        if (shape.m == 0 || shape.n == 0 || shape.k == 0)
            diagnostics.report({}, diag::invalidEmulationOption, "a matrix shape of the device has a size of 0");
        target.shapes.push_back({shape.m, shape.n, shape.k, componentNamed(shape.a), componentNamed(shape.b),
                                 componentNamed(shape.c), componentNamed(shape.result), shape.saturating,
                                 shape.flexible, shape.workgroupSize});
    }
    for (const Device::VectorProduct& product : device.vectorProducts)
        target.vectorProducts.push_back({componentNamed(product.input), componentNamed(product.inputInterpretation),
                                         componentNamed(product.matrix), componentNamed(product.bias),
                                         componentNamed(product.result), product.transpose});
}

/// The products that every vendor's matrix units have.
void assumeShapes(Target& target, const std::array<uint32_t, 3>& size) {
    using enum ScalarKind;
    constexpr std::pair<ScalarKind, ScalarKind> products[] = {
        {Half, Half}, {Half, Float}, {BFloat16, Float}, {Int8, Int32}, {UInt8, UInt32}};
    for (const auto& [factor, sum] : products)
        target.shapes.push_back({size[0], size[1], size[2], factor, factor, sum, sum});
}

std::vector<std::string_view> split(std::string_view text, char separator) {
    std::vector<std::string_view> parts;
    for (size_t start = 0; start <= text.size(); start += parts.back().size() + 1)
        parts.push_back(text.substr(start, text.find(separator, start) - start));
    return parts;
}

bool readNumber(std::string_view text, uint32_t& number) {
    const char* end = text.data() + text.size();
    const auto [stop, error] = std::from_chars(text.data(), end, number);
    return error == std::errc() && stop == end;
}

std::optional<std::string> setSteps(Emulation& emulation, std::string_view steps) {
    for (const std::string_view step : split(steps, ',')) {
        if (step != "all" && step != "cooperative-matrix-2" && step != "cooperative-matrix" &&
            step != "cooperative-vector")
            return "cannot emulate '" + std::string(step) +
                   "'; choose all, cooperative-matrix-2, cooperative-matrix or cooperative-vector";
        emulation.cooperativeMatrix2 |= step == "all" || step == "cooperative-matrix-2";
        emulation.cooperativeMatrix |= step == "all" || step == "cooperative-matrix";
        emulation.cooperativeVector |= step == "all" || step == "cooperative-vector";
    }
    return std::nullopt;
}

std::optional<std::string> setSpecializations(Emulation& emulation, std::string_view list) {
    for (const std::string_view item : split(list, ',')) {
        const std::vector<std::string_view> sides = split(item, '=');
        uint32_t id = 0;
        if (sides.size() != 2 || !readNumber(sides[0], id))
            return "the specialization '" + std::string(item) + "' is not of the form ID=VALUE";
        emulation.specializations[id] = sides[1];
    }
    return std::nullopt;
}

std::optional<std::string> setDevice(Emulation& emulation, const std::string& path) {
    const std::optional<std::string> text = platform::readFile(path);
    if (!text) return "cannot open the device file '" + path + "'";
    std::string error;
    emulation.device = parseDevice(*text, error);
    return emulation.device ? std::nullopt : std::optional("'" + path + "' does not describe a device: " + error);
}

} // namespace

std::optional<std::string> Emulation::setOption(std::string_view name, const std::string& value) {
    if (name == "emulate") return setSteps(*this, value);
    if (name == "constant") return setSpecializations(*this, value);
    if (name == "device") return setDevice(*this, value);
    if (name == "tile-shape") {
        const std::vector<std::string_view> sizes = split(value, 'x');
        if (sizes.size() == 3 && std::equal(sizes.begin(), sizes.end(), tileShape.begin(), readNumber))
            return std::nullopt;
        return "the tile shape '" + value + "' is not of the form 16x16x16";
    }
    if (name != "subgroup-size" && name != "scratch-size") return "unknown option '" + std::string(name) + "'";
    uint32_t& size = name == "subgroup-size" ? subgroupSize : scratchSize;
    if (readNumber(value, size) && size != 0) return std::nullopt;
    return std::string(name) + " needs a positive number, not '" + value + "'";
}

Target emulationTarget(const Emulation& emulation, Diagnostics& diagnostics) {
    Target target{.subgroupSize = emulation.subgroupSize,
                  .scratchSize = emulation.scratchSize,
                  .specializations = emulation.specializations};
    if (emulation.cooperativeMatrix2 || emulation.cooperativeMatrix) target.features &= ~Target::Matrices2;
    if (emulation.cooperativeMatrix) target.features &= ~(Target::Matrices | Target::NvMatrices);
    if (emulation.cooperativeVector) target.features &= ~(Target::Vectors | Target::Training);
    if (emulation.device)
        describe(target, *emulation.device, diagnostics);
    else if (emulation.cooperativeMatrix2)
        assumeShapes(target, emulation.tileShape);
    const auto isPowerOfTwo = [](uint32_t size, uint32_t least) {
        return std::has_single_bit(size) && size >= least && size <= 128;
    };
    if (target.subgroupSize != 0 && !isPowerOfTwo(target.subgroupSize, 1))
        diagnostics.report({}, diag::invalidEmulationOption, "the subgroup size must be a power of two up to 128");
    if (!std::all_of(emulation.tileShape.begin(), emulation.tileShape.end(),
                     [&](uint32_t size) { return isPowerOfTwo(size, 4); }))
        diagnostics.report({}, diag::invalidEmulationOption,
                           "each size of a tile must be a power of two from 4 to 128");
    return target;
}

} // namespace argot
