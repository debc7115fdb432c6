#include <slang-com-ptr.h>
#include <slang.h>

#include <gtest/gtest.h>

#include <map>

namespace {

using Slang::ComPtr;
using slang::IComponentType;

class Files final : public ISlangFileSystem {
public:
    SLANG_REF_OBJECT_IUNKNOWN_ALL
    void* getInterface(const SlangUUID& id) { return id == ISlangFileSystem::getTypeGuid() ? this : nullptr; }
    void* castAs(const SlangUUID& id) override { return getInterface(id); }
    int addReference() { return ++references; }
    int releaseReference() { return --references; }

    SlangResult loadFile(const char* path, ISlangBlob** contents) override {
        if (!texts.contains(path)) return SLANG_E_NOT_FOUND;
        *contents = slang_createBlob(texts[path].data(), texts[path].size());
        return SLANG_OK;
    }

    std::map<std::string, std::string> texts;
    int references = 0;
};

std::string textOf(ISlangBlob* blob) {
    return blob ? std::string(static_cast<const char*>(blob->getBufferPointer()), blob->getBufferSize()) : "";
}

class SlangHeaderTest : public testing::Test {
protected:
    void SetUp() override {
        slang::createGlobalSession(global.writeRef());
        session = newSession();
    }

    void TearDown() override {
        session = nullptr;
        EXPECT_EQ(files.references, 0) << "a session outlives its components";
    }

    ComPtr<slang::ISession> newSession() {
        const slang::TargetDesc target{.format = SLANG_SPIRV_ASM, .profile = global->findProfile("spirv_1_6")};
        const char* folder = "shaders";
        const slang::PreprocessorMacroDesc macro{"BASE", "7000"};
        ComPtr<slang::ISession> made;
        global->createSession({.targets = &target,
                               .targetCount = 1,
                               .searchPaths = &folder,
                               .searchPathCount = 1,
                               .preprocessorMacros = &macro,
                               .preprocessorMacroCount = 1,
                               .fileSystem = &files},
                              made.writeRef());
        return made;
    }

    slang::IModule* load(const char* name, const char* source) {
        return session->loadModuleFromSourceString(name, nullptr, source, diagnostics.writeRef());
    }

    ComPtr<slang::IEntryPoint> entryPoint(slang::IModule* module, const char* name,
                                          SlangStage stage = SLANG_STAGE_COMPUTE) {
        ComPtr<slang::IEntryPoint> found;
        if (module) module->findAndCheckEntryPoint(name, stage, found.writeRef(), diagnostics.writeRef());
        return found;
    }

    ComPtr<IComponentType> compose(std::vector<IComponentType*> parts) {
        ComPtr<IComponentType> composite;
        if (SLANG_FAILED(session->createCompositeComponentType(parts.data(), std::ssize(parts), composite.writeRef())))
            throw std::runtime_error("a component is missing: " + textOf(diagnostics));
        return composite;
    }

    testing::AssertionResult codeHas(IComponentType* program, int index, const std::string& part) {
        ComPtr<slang::IBlob> code;
        program->getEntryPointCode(index, 0, code.writeRef(), diagnostics.writeRef());
        return testing::AssertionResult(textOf(code).find(part) != std::string::npos)
               << textOf(code) << textOf(diagnostics);
    }

    Files files;
    ComPtr<slang::IGlobalSession> global;
    ComPtr<slang::ISession> session;
    ComPtr<slang::IBlob> diagnostics;
};

constexpr const char* usesNumber = R"(
import number;
RWStructuredBuffer<uint> data;
[shader("compute")] [numthreads(1, 1, 1)] void run() { data[0] = number; }
)";

TEST_F(SlangHeaderTest, LoadsModulesThroughTheFileSystem) {
    files.texts = {{"shaders/effects/my-blur.slang", usesNumber},
                   {"shaders/number.slang", "static const uint number = BASE + 1;"}};
    slang::IModule* module = session->loadModule("effects.my_blur");
    ASSERT_TRUE(module);
    EXPECT_EQ(session->loadModule("effects.my_blur"), module);
    ASSERT_EQ(module->getDependencyFileCount(), 2);
    EXPECT_STREQ(module->getDependencyFilePath(1), "shaders/number.slang");
    EXPECT_EQ(module->getDefinedEntryPointCount(), 1);
    EXPECT_TRUE(codeHas(entryPoint(module, "run"), 0, "OpConstant %uint 7001"));
    EXPECT_TRUE(codeHas(entryPoint(module, "run"), 0, "OpEntryPoint GLCompute %run \"main\""));
}

TEST_F(SlangHeaderTest, ImportsAModuleGivenAsText) {
    ASSERT_TRUE(session->loadModuleFromSourceString("number", "generated/1.slang", "static const uint number = 7002;"));
    EXPECT_TRUE(codeHas(entryPoint(load("user", usesNumber), "run"), 0, "OpConstant %uint 7002"));
    EXPECT_FALSE(session->loadModuleFromSourceString("number", "generated/1.slang", "static const uint number = 1;"));
}

TEST_F(SlangHeaderTest, ReportsErrorsAtTheGivenPathAndRecovers) {
    EXPECT_FALSE(
        session->loadModuleFromSourceString("a", "b/c.slang", "\nint f() { return x; }", diagnostics.writeRef()));
    EXPECT_TRUE(textOf(diagnostics).starts_with("b/c.slang:2:18: error")) << textOf(diagnostics);
    EXPECT_TRUE(session->loadModuleFromSourceString("a", "b/c.slang", "int f() { return 1; }", diagnostics.writeRef()));
    EXPECT_FALSE(diagnostics);
    EXPECT_FALSE(session->loadModule("absent", diagnostics.writeRef()));
    EXPECT_EQ(textOf(diagnostics), "error: cannot find the module 'absent'\n");
}

TEST_F(SlangHeaderTest, KeepsTwoModulesWithTheSameNamesApart) {
    slang::IModule* vertex =
        load("v", "struct S { float4 p; } float4 main() : SV_Position { S s = {7003.0}; return s.p; }");
    slang::IModule* fragment =
        load("f", "struct S { float4 c; } float4 main() : SV_Target { S s = {7004.0}; return s.c; }");
    const auto program =
        compose({entryPoint(vertex, "main", SLANG_STAGE_VERTEX), entryPoint(fragment, "main", SLANG_STAGE_FRAGMENT)});
    EXPECT_TRUE(codeHas(program, 0, "7003"));
    EXPECT_TRUE(codeHas(program, 1, "7004"));
}

TEST_F(SlangHeaderTest, TargetCodeHasEveryMarkedEntryPoint) {
    slang::IModule* module = load("both", R"(
        [shader("vertex")] float4 main(float3 corner) : SV_Position { return corner.xyzz; }
        [shader("fragment")] float4 main(float4 place : SV_Position) : SV_Target { return place; })");
    ComPtr<slang::IBlob> code;
    ASSERT_EQ(module->getTargetCode(0, code.writeRef(), diagnostics.writeRef()), SLANG_OK) << textOf(diagnostics);
    EXPECT_NE(textOf(code).find("OpEntryPoint Vertex"), std::string::npos);
    EXPECT_NE(textOf(code).find("OpEntryPoint Fragment"), std::string::npos);
}

TEST_F(SlangHeaderTest, SpecializesEntryPoints) {
    slang::IModule* module = load("generic", R"(
        interface ISource { static uint get(); }
        struct Fixed : ISource { static uint get() { return 7005; } }
        RWStructuredBuffer<uint> data;
        [shader("compute")] [numthreads(1, 1, 1)] void run<T : ISource, let n : uint>() { data[n] = T.get(); })");
    const auto generic = entryPoint(module, "run");
    ASSERT_TRUE(generic);
    EXPECT_EQ(generic->getSpecializationParamCount(), 2);
    EXPECT_FALSE(module->getLayout()->findTypeByName("Absent"));
    const slang::SpecializationArg arguments[] = {
        slang::SpecializationArg::fromType(module->getLayout()->findTypeByName("Fixed")),
        slang::SpecializationArg::fromExpr("7006")};
    ComPtr<IComponentType> special;
    ASSERT_EQ(generic->specialize(arguments, 2, special.writeRef()), SLANG_OK);
    EXPECT_TRUE(codeHas(special, 0, "7005"));
    EXPECT_TRUE(codeHas(special, 0, "7006"));
}

TEST_F(SlangHeaderTest, LinksEachPermutationAfresh) {
    const auto run = entryPoint(load("open", R"(
        extern static const uint number;
        RWStructuredBuffer<uint> data;
        [numthreads(1, 1, 1)] void run() { data[0] = number; })"),
                                "run");
    slang::IModule* one = load("one", "export static const uint number = 7007;");
    slang::IModule* two = load("two", "export static const uint number = 7008;");
    EXPECT_TRUE(codeHas(compose({run, one}), 0, "7007"));
    EXPECT_TRUE(codeHas(compose({run, two}), 0, "7008"));
}

TEST_F(SlangHeaderTest, AddsConformances) {
    slang::IModule* module = load("dynamic", R"(
        [anyValueSize(8)] interface IShape { uint sides(); }
        struct Many : IShape { uint sides() { return 7009; } }
        StructuredBuffer<IShape> shapes;
        RWStructuredBuffer<uint> data;
        [numthreads(1, 1, 1)] void run() { data[0] = shapes[0].sides(); })");
    ASSERT_TRUE(module) << textOf(diagnostics);
    slang::ProgramLayout* layout = module->getLayout();
    ComPtr<slang::ITypeConformance> conformance;
    session->createTypeConformanceComponentType(layout->findTypeByName("Many"), layout->findTypeByName("IShape"),
                                                conformance.writeRef(), 3, diagnostics.writeRef());
    EXPECT_TRUE(codeHas(compose({entryPoint(module, "run"), conformance}), 0, "7009"));
}

TEST_F(SlangHeaderTest, LoadsWhatItSerialized) {
    ComPtr<slang::IBlob> serialized;
    ASSERT_EQ(load("number", "static const uint number = 7010;")->serialize(serialized.writeRef()), SLANG_OK);
    session = newSession();
    ASSERT_TRUE(session->loadModuleFromIRBlob("number", "number.slang-module", serialized));
    EXPECT_TRUE(codeHas(entryPoint(load("user", usesNumber), "run"), 0, "7010"));
}

TEST_F(SlangHeaderTest, ReflectsLayouts) {
    const auto run = entryPoint(load("layouts", R"(
        struct Material { float3 tint; float weights[2]; StructuredBuffer<int> table; }
        RWStructuredBuffer<float4> data[3];
        ParameterBlock<Material> material;
        [numthreads(8, 4, 1)] void run(uniform uint count) {})"),
                                "run");
    session = nullptr;
    slang::ProgramLayout* layout = run->getLayout();
    ASSERT_EQ(layout->getParameterCount(), 2U);
    slang::TypeLayoutReflection* globals = layout->getGlobalParamsTypeLayout();
    EXPECT_EQ(globals->getBindingRangeType(0), slang::BindingType::MutableRawBuffer);
    EXPECT_EQ(globals->getBindingRangeBindingCount(0), 3);

    slang::VariableLayoutReflection* material = layout->getParameterByIndex(1);
    EXPECT_EQ(material->getOffset(slang::SubElementRegisterSpace), 1U);
    slang::VariableLayoutReflection* contents = material->getTypeLayout()->getElementVarLayout();
    EXPECT_EQ(contents->getOffset(slang::DescriptorTableSlot), 1U);
    slang::VariableLayoutReflection* weights = contents->getTypeLayout()->getFieldByIndex(1);
    EXPECT_EQ(weights->getOffset(), 16U);
    EXPECT_EQ(weights->getTypeLayout()->getElementStride(SLANG_PARAMETER_CATEGORY_UNIFORM), 16U);

    slang::EntryPointReflection* function = layout->findEntryPointByName("run");
    SlangUInt size[3];
    function->getComputeThreadGroupSize(3, size);
    EXPECT_EQ(std::tie(size[0], size[1], size[2]), std::tuple(8, 4, 1));
    EXPECT_EQ(function->getStage(), SLANG_STAGE_COMPUTE);
    EXPECT_EQ(function->getTypeLayout()->getContainerVarLayout()->getCategory(), slang::PushConstantBuffer);
}

} // namespace
