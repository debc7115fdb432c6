#include <argot/argot.hpp>

#include <gtest/gtest.h>

#include <algorithm>
#include <map>
#include <thread>

namespace argot {
namespace {

constexpr const char* shader = R"(
import scale;
RWStructuredBuffer<uint> data;
[shader("compute")] [numthreads(1, 1, 1)] void first(uniform RWStructuredBuffer<uint> own) { own[0] = data[0] * scale(); }
[shader("compute")] [numthreads(1, 1, 1)] void second(uniform RWStructuredBuffer<uint> own) { own[0] = scale(); }
void fill<let n : uint>() { data[0] = n; }
)";

class SessionTest : public testing::Test {
protected:
    Session makeSession() {
        return Session({.searchPaths = {"near", "far"}, .readFile = [this](const std::string& path) {
                            return files.contains(path) ? std::optional(files.at(path)) : std::nullopt;
                        }});
    }

    static bool hasWord(const Result& result, uint32_t word) { return std::ranges::count(result.spirv, word) != 0; }

    std::map<std::string, std::string> files = {{"main.slang", shader},
                                                {"far/scale.slang", "uint scale() { return 7001; }"}};
    Session session = makeSession();
    Request request{.sources = {{"main.slang"}}};
};

TEST_F(SessionTest, ListsTheFilesRead) {
    EXPECT_EQ(session.compile(request).files, (std::vector<std::string>{"main.slang", "far/scale.slang"}));
}

TEST_F(SessionTest, SeesChangedAndNewFiles) {
    EXPECT_TRUE(hasWord(session.compile(request), 7001));
    files["far/scale.slang"] = "uint scale() { return 7002; }";
    EXPECT_TRUE(hasWord(session.compile(request), 7002));
    files["near/scale.slang"] = "uint scale() { return 7003; }";
    EXPECT_TRUE(hasWord(session.compile(request), 7003));
}

TEST_F(SessionTest, TextStandsInForAnImportInOneRequest) {
    Request withText = request;
    withText.sources.push_back({"far/scale.slang", "uint scale() { return 7004; }"});
    EXPECT_TRUE(hasWord(session.compile(withText), 7004));
    EXPECT_TRUE(hasWord(session.compile(request), 7001));
}

TEST_F(SessionTest, RefusesTwoTextsForOnePath) {
    const Result result = session.compile({.sources = {{"a.slang", "struct A {}"}, {"a.slang", "struct B {}"}}});
    ASSERT_FALSE(result);
    EXPECT_EQ(result.messages.at(0).text, "two sources have the path 'a.slang'");
}

TEST_F(SessionTest, ReportsAnErrorEachTimeAndRecovers) {
    files["near/scale.slang"] = "uint scale() {\n  return missing; }";
    for (int i = 0; i < 2; ++i) {
        const Result result = session.compile(request);
        ASSERT_FALSE(result);
        const Message& message = result.messages.at(0);
        EXPECT_EQ(std::tie(message.file, message.line, message.column), std::tuple("near/scale.slang", 2, 10));
    }
    files.erase("near/scale.slang");
    EXPECT_TRUE(session.compile(request));
}

TEST_F(SessionTest, EarlierCompilationsDoNotChangeTheOutput) {
    const Request generic{.sources = request.sources, .entryPoints = {{"fill<7005>", "compute"}}};
    EXPECT_TRUE(hasWord(session.compile(generic), 7005));
    const std::vector<uint32_t> fresh = makeSession().compile(request).spirv;
    ASSERT_FALSE(fresh.empty());
    for (int i = 0; i < 300; ++i) ASSERT_EQ(session.compile(request).spirv, fresh);
}

TEST_F(SessionTest, ThreadsGiveTheSameBytes) {
    std::vector<uint32_t> outputs[8];
    {
        std::vector<std::jthread> threads;
        for (std::vector<uint32_t>& output : outputs)
            threads.emplace_back([&] { output = makeSession().compile(request).spirv; });
    }
    ASSERT_FALSE(outputs[0].empty());
    for (const std::vector<uint32_t>& output : outputs) EXPECT_EQ(output, outputs[0]);
}

TEST_F(SessionTest, OneEntryPointKeepsItsBindings) {
    request.onlyEntryPoint = 1;
    request.output = Request::Output::Assembly;
    const std::string text = session.compile(request).text;
    EXPECT_NE(text.find("OpEntryPoint GLCompute %second \"main\""), std::string::npos) << text;
    EXPECT_NE(text.find("Binding 2"), std::string::npos) << text;
    request.onlyEntryPoint = 2;
    EXPECT_EQ(session.compile(request).messages.at(0).text, "there is no entry point with the index 2");
}

TEST_F(SessionTest, ListsFunctions) {
    request.output = Request::Output::Functions;
    const std::vector<Result::Function> functions = session.compile(request).functions;
    ASSERT_EQ(functions.size(), 3U);
    EXPECT_EQ(std::tie(functions[1].name, functions[1].stage), std::tuple("second", "compute"));
    EXPECT_EQ(std::tie(functions[2].stage, functions[2].genericParameterCount), std::tuple("", 1));
}

TEST_F(SessionTest, CancelsAndGoesOn) {
    std::atomic<bool> cancel = true;
    request.cancel = &cancel;
    EXPECT_EQ(session.compile(request).messages.at(0).text, "the compilation was cancelled");
    cancel = false;
    EXPECT_TRUE(session.compile(request));
}

} // namespace
} // namespace argot
