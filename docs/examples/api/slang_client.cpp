// A program written for Slang's API: lists the bindings of a module's parameters, and compiles its first entry point.
#include <slang-com-ptr.h>
#include <slang.h>

#include <cstdio>

using Slang::ComPtr;

int main(int argc, char** argv) {
    if (argc != 2) return 2;
    ComPtr<slang::IGlobalSession> global;
    slang::createGlobalSession(global.writeRef());
    const slang::TargetDesc target{.format = SLANG_SPIRV, .profile = global->findProfile("spirv_1_5")};
    ComPtr<slang::ISession> session;
    global->createSession({.targets = &target, .targetCount = 1}, session.writeRef());

    ComPtr<slang::IBlob> diagnostics;
    slang::IModule* module = session->loadModule(argv[1], diagnostics.writeRef());
    if (diagnostics) std::fputs(static_cast<const char*>(diagnostics->getBufferPointer()), stderr);
    ComPtr<slang::IEntryPoint> entryPoint;
    if (!module || SLANG_FAILED(module->getDefinedEntryPoint(0, entryPoint.writeRef()))) return 1;

    slang::IComponentType* parts[] = {module, entryPoint};
    ComPtr<slang::IComponentType> composite;
    ComPtr<slang::IComponentType> program;
    ComPtr<slang::IBlob> code;
    SLANG_RETURN_ON_FAIL(session->createCompositeComponentType(parts, 2, composite.writeRef()));
    SLANG_RETURN_ON_FAIL(composite->link(program.writeRef()));
    SLANG_RETURN_ON_FAIL(program->getEntryPointCode(0, 0, code.writeRef()));

    slang::ProgramLayout* layout = program->getLayout();
    for (unsigned i = 0; i < layout->getParameterCount(); ++i) {
        slang::VariableLayoutReflection* parameter = layout->getParameterByIndex(i);
        const char* what = parameter->getCategory() == slang::Uniform ? "offset" : "binding";
        std::printf("%s: %s %u\n", parameter->getName(), what, parameter->getBindingIndex());
    }
    std::printf("%s: %zu bytes\n", layout->getEntryPointByIndex(0)->getName(), code->getBufferSize());
}
