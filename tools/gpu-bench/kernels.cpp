#include "kernels.h"

#include <cstring>
#include <random>

namespace argot::bench {
namespace {

constexpr uint32_t blocksOf(uint32_t length, uint32_t block) {
    return (length + block - 1) / block;
}

Kernel product(std::string_view name, std::string_view source, uint32_t m, uint32_t n, uint32_t k) {
    return {name,
            source,
            "THREADS=256 BM=128 BN=128 BK=32",
            {m, n, k},
            {blocksOf(n, 128), blocksOf(m, 128), 1},
            {size_t{m} * k, size_t{k} * n},
            size_t{m} * n,
            2.0 * m * n * k};
}

Kernel attention(std::string_view name, uint32_t length, bool hasHint = true) {
    constexpr uint32_t heads = 32;
    const size_t elements = size_t{heads} * length * 128;
    return {name,
            "attention",
            hasHint ? "THREADS=128 BR=64 BC=64 D=128" : "THREADS=128 BR=64 BC=64 D=128 NO_HINT",
            {length, 0, 0},
            {heads, blocksOf(length, 64), 1},
            {elements, elements, elements},
            elements,
            2.0 * static_cast<double>(elements) * length};
}

Kernel mlp(uint32_t samples) {
    const size_t elements = size_t{samples} * 32;
    return {"mlp",
            "mlp",
            "THREADS=128 WIDTH=32",
            {},
            {samples / 128, 1, 1},
            {4096, elements},
            elements,
            4.0 * 32 * 32 * samples};
}

test::Resource storageBuffer(size_t binding, test::Bytes data) {
    return {.descriptor = test::Descriptor{.binding = static_cast<uint32_t>(binding)}, .data = std::move(data)};
}

/// Of either sign, from 1/8 to 1/2.
test::Bytes randomHalves(size_t count, std::minstd_rand& random) {
    test::Bytes bytes(count * 2);
    for (size_t i = 0; i < count; ++i) {
        const auto half = static_cast<uint16_t>((random() >> 8 & 0x87FF) | 0x3000);
        std::memcpy(&bytes[i * 2], &half, 2);
    }
    return bytes;
}

} // namespace

std::span<const Kernel> kernels() {
    static const Kernel all[] = {
        product("gemm", "gemm", 4096, 4096, 4096),
        product("gemm-ragged", "gemm", 4001, 4075, 4099),

        product("gemm-ragged-aligned", "gemm", 4001, 4072, 4104),
        product("matmul-4bit", "matmul_4bit", 4096, 4096, 4096),
        product("matmul-4bit-ragged", "matmul_4bit", 4001, 4075, 4096),
        attention("attention", 4096),
        attention("attention-ragged", 4090),
        attention("attention-unhinted", 4090, false),
        mlp(1 << 21),
    };
    return all;
}

test::Job prepare(const Kernel& kernel) {
    test::Job job{.entryPoint = "main", .groups = kernel.groups};
    const auto* size = reinterpret_cast<const uint8_t*>(kernel.size.data());
    job.resources.push_back({.isPushConstants = true, .data = {size, size + sizeof(kernel.size)}});
    std::minstd_rand random;
    for (size_t i = 0; i < kernel.inputs.size(); ++i)
        job.resources.push_back(storageBuffer(i, randomHalves(kernel.inputs[i], random)));
    job.resources.push_back(storageBuffer(kernel.inputs.size(), test::Bytes(kernel.outputFloats * sizeof(float))));
    return job;
}

} // namespace argot::bench
