#include "workloads.h"

#include <algorithm>
#include <fstream>

namespace argot::bench {
namespace {

constexpr std::string_view maths = R"(float4 f@(float4 a, float t)
{
    float4 sum = a * @.5;
    for (int i = 0; i < 4; i++)
    {
        sum += normalize(a + float4(t, 1.0, float(i), 0.5)) * dot(a.xyz, sum.zyx);
        if (sum.x > t)
            sum = lerp(sum, sin(a), 0.25);
    }
    return clamp(sum, -t, t) + a.wzyx;
}
)";
constexpr std::string_view useMaths = "    v = f@(v, v.w);\n";

constexpr std::string_view shapeInterface = "interface IShape { float4 apply(float4 a); }\n";
constexpr std::string_view shape = R"(struct Shape@ : IShape
{
    float scale;
    float4 apply(float4 a) { return a * scale + @.0; }
}
)";

constexpr std::string_view matrices = R"(using namespace linalg;
RWStructuredBuffer<half> halves;
typealias Tile<let use : CoopMatMatrixUse> = CoopMat<half, MemoryScope.Subgroup, 16, 16, use>;
)";
constexpr std::string_view product = R"(void product@()
{
    let a = Tile<CoopMatMatrixUse.MatrixA>.Load<CoopMatMatrixLayout.RowMajor>(halves, @ * 256, 16);
    let b = Tile<CoopMatMatrixUse.MatrixB>.Load<CoopMatMatrixLayout.RowMajor>(halves, 0, 16);
    let c = coopMatMulAdd<half, false>(a, b, Tile<CoopMatMatrixUse.MatrixAccumulator>(0.0h));
    c.Store<CoopMatMatrixLayout.RowMajor>(halves, @ * 256, 16);
}
)";

constexpr Workload all[] = {
    {.name = "maths", .hasGlslForm = true, .unit = maths, .use = useMaths},
    {.name = "optimized", .hasGlslForm = true, .unit = maths, .use = useMaths, .flags = "-O2"},
    {.name = "debug", .hasGlslForm = true, .unit = maths, .use = useMaths, .flags = "-g"},
    {.name = "reflection",
     .unit = "struct Data@ { float4 a; float3x3 b; }\nConstantBuffer<Data@> constants@;\n",
     .use = "    v += constants@.a;\n",
     .flags = "-reflection-json"},
    {.name = "failing",
     .hasGlslForm = true,
     .unit = maths,
     .use = useMaths,
     .after = "    v = missing;\n",
     .fails = true},
    {.name = "macros",
     .hasGlslForm = true,
     .head = "#define JOIN(a, b) a##b\n#define TWICE(f, x) f(f(x))\n",
     .unit = "#define STEP@(x) ((x) * @.0 + 1.0)\n#if defined(STEP@) && @ % 2 == 0\n#define SIGN@ -\n#else\n#define "
             "SIGN@\n#endif\n",
     .use = "    v = SIGN@ TWICE(JOIN(STEP, @), v.yzwx);\n"},
    {.name = "includes",
     .hasGlslForm = true,
     .unit = maths,
     .use = useMaths,
     .reference = "#include \"unit@.slang\"\n"},
    {.name = "modules", .unit = maths, .use = useMaths, .reference = "import unit@;\n"},
    {.name = "overloads",
     .hasGlslForm = true,
     .unit = "struct Tag@ { float scale; };\nfloat4 apply(Tag@ tag, float4 a) { return a * tag.scale; }\n",
     .use = "    v = apply(Tag@(v.x), v);\n"},
    {.name = "inexact-overloads",
     .hasGlslForm = true,
     .unit = "struct Tag@ { float scale; };\nfloat4 apply(Tag@ tag, float k) { return float4(k * tag.scale); }\n",
     .use = "    v += apply(Tag@(v.x), @);\n"},
    {.name = "namespaces",
     .unit = "namespace library { float4 f@(float4 a) { return a * @.5; } }\n",
     .use = "    v = library::f@(v);\n"},
    {.name = "generics",
     .head = shapeInterface,
     .unit = R"(struct Shape@<let n : int> : IShape
{
    float4 apply(float4 a) { return a * float(n) + @.0; }
}
float4 twice@<T : IShape>(T shape, float4 a) { return shape.apply(shape.apply(a)); }
)",
     .use = "    v = twice@(Shape@<3>(), v);\n"},
    {.name = "dispatch",
     .head = shapeInterface,
     .unit = shape,
     .before = "    IShape shape = Shape1(v.x);\n",
     .use = "    if (id.x == @) shape = Shape@(v.y);\n",
     .after = "    v = shape.apply(v);\n"},
    {.name = "textures",
     .head = "Texture2D<float4> image;\nSamplerState filter;\n",
     .unit =
         "float4 sample@(float4 a)\n{\n    return image.SampleLevel(filter, a.xy, @.0) + image.Load(int3(a.xyz));\n}\n",
     .use = "    v = sample@(v);\n"},
    {.name = "cooperative", .head = matrices, .unit = product, .use = "    product@();\n"},
    {.name = "emulation",
     .head = matrices,
     .unit = product,
     .use = "    product@();\n",
     .flags = "-emulate all -subgroup-size 32",
     .isOursAlone = true},
    {.name = "autodiff",
     .unit = "[Differentiable]\nfloat4 f@(float4 a)\n{\n    return sin(a) * dot(a, a) + a * @.0;\n}\n",
     .before = "    var pair = diffPair(v);\n",
     .use = "    bwd_diff(f@)(pair, v);\n    v += pair.d;\n"},
    {.name = "one-function",
     .hasGlslForm = true,
     .use = "    float4 v@ = v * @.5 + v.yzwx;\n    if (v@.x > v.y)\n        v = sqrt(abs(v@));\n"},
    {.name = "cases",
     .hasGlslForm = true,
     .before = "    switch (int(id.x))\n    {\n",
     .use = "    case @:\n        v = v * @.0 + v.yzwx;\n        break;\n",
     .after = "    }\n"},
    {.name = "globals",
     .hasGlslForm = true,
     .unit = "static float4 global@ = float4(@.0, 1.0, 2.0, 3.0);\n",
     .use = "    global@ += v;\n    v *= global@;\n"},
    {.name = "call-chain",
     .hasGlslForm = true,
     .head = "float4 f0(float4 a) { return a; }\n#define LAST f0\n",
     .unit = "float4 f@(float4 a)\n{\n    return f$(a * @.5) + a.yzwx;\n}\n#undef LAST\n#define LAST f@\n",
     .after = "    v = LAST(v);\n"},
};

struct Frame {
    std::string_view top;
    std::string_view mainBegins;
};

constexpr Frame frames[] = {
    {"RWStructuredBuffer<float4> data;\n",
     "[shader(\"compute\")]\n[numthreads(64, 1, 1)]\nvoid main(uint3 id : SV_DispatchThreadID)\n{\n"},
    {"#version 460\nlayout(binding = 0) buffer Data { vec4 data[]; };\n",
     "layout(local_size_x = 64) in;\nvoid main()\n{\n    uvec3 id = gl_GlobalInvocationID;\n"}};

std::string replaced(std::string_view text, std::string_view from, std::string_view to) {
    std::string result;
    for (size_t at = 0; (at = text.find(from)) != std::string_view::npos; text.remove_prefix(at + from.size()))
        result.append(text.substr(0, at)).append(to);
    return result.append(text);
}

std::string spell(std::string_view piece, Language language, size_t number) {
    const std::string text = replaced(replaced(piece, "@", std::to_string(number)), "$", std::to_string(number - 1));
    if (language == Language::Slang) return text;
    return replaced(replaced(replaced(text, "float4", "vec4"), "lerp", "mix"), "static ", "");
}

} // namespace

std::span<const Workload> workloads() {
    return all;
}

std::filesystem::path mainFile(const std::filesystem::path& folder, Language language) {
    return folder / (language == Language::Slang ? "main.slang" : "main.comp");
}

void generate(const Workload& workload, Language language, size_t lines, const std::filesystem::path& folder) {
    const size_t linesEach = std::ranges::count(workload.unit, '\n') + std::ranges::count(workload.use, '\n');
    // The frame has eight lines.
    const size_t units = std::max<size_t>((lines - std::min<size_t>(lines, 8)) / linesEach, 1);
    const Frame& frame = frames[static_cast<size_t>(language)];
    std::ofstream file(mainFile(folder, language));
    file << frame.top << spell(workload.head, language, 0);
    for (size_t i = 1; i <= units; ++i) {
        const std::string unit = spell(workload.unit, language, i);
        if (!workload.reference.empty()) std::ofstream(folder / spell("unit@.slang", language, i)) << unit;
        file << (workload.reference.empty() ? unit : spell(workload.reference, language, i));
    }
    file << frame.mainBegins << spell("    float4 v = data[id.x];\n", language, 0)
         << spell(workload.before, language, 0);
    for (size_t i = 1; i <= units; ++i) file << spell(workload.use, language, i);
    file << spell(workload.after, language, 0) << "    data[id.x] = v;\n}\n";
}

} // namespace argot::bench
