#include "libraries.h"

#include <argot/argot.hpp>
#include <shaderc/shaderc.h>
#include <slang-com-ptr.h>

#include <fstream>
#include <sstream>

#include <dlfcn.h>

namespace argot::bench {
namespace {

std::string readText(const std::string& path) {
    std::ostringstream text;
    text << std::ifstream(path).rdbuf();
    return text.str();
}

} // namespace

Compile throughArgot(const std::string& path) {
    return [request = Request{.sources = {{path, readText(path)}}}] {
        const Result result = Session().compile(request);
        if (!result) std::fputs(format(result.messages).c_str(), stderr);
        return result.succeeded;
    };
}

Compile throughSlangHeader(const std::string& path) {
    Slang::ComPtr<slang::IGlobalSession> global;
    slang::createGlobalSession(global.writeRef());
    return [global, path, text = readText(path)] {
        const slang::TargetDesc target{.format = SLANG_SPIRV};
        Slang::ComPtr<slang::ISession> session;
        global->createSession({.targets = &target, .targetCount = 1}, session.writeRef());
        slang::IModule* module = session->loadModuleFromSourceString("main", path.c_str(), text.c_str());
        Slang::ComPtr<slang::IBlob> code;
        return module && SLANG_SUCCEEDED(module->getTargetCode(0, code.writeRef()));
    };
}

#define ARGOT_SHADERC(name) reinterpret_cast<decltype(&shaderc_##name)>(dlsym(library, "shaderc_" #name))

Compile throughShaderc(const std::string& path) {
    // Linking it would add its memory to that of every program that is measured.
    void* library = dlopen(ARGOT_SHADERC_LIBRARY, RTLD_NOW);
    if (!library) return {};
    shaderc_compiler_t compiler = ARGOT_SHADERC(compiler_initialize)();
    shaderc_compile_options_t options = ARGOT_SHADERC(compile_options_initialize)();
    ARGOT_SHADERC(compile_options_set_target_env)(options, shaderc_target_env_vulkan, shaderc_env_version_vulkan_1_3);
    return [=, text = readText(path), compile = ARGOT_SHADERC(compile_into_spv),
            status = ARGOT_SHADERC(result_get_compilation_status), release = ARGOT_SHADERC(result_release)] {
        shaderc_compilation_result_t result =
            compile(compiler, text.data(), text.size(), shaderc_compute_shader, path.c_str(), "main", options);
        const bool succeeded = status(result) == shaderc_compilation_status_success;
        release(result);
        return succeeded;
    };
}

} // namespace argot::bench
