#include "api/compilation.h"

#include "api/code_generation.h"
#include "api/emulation.h"
#include "api/functions.h"
#include "api/glsl.h"
#include "api/reflection/reflect.h"
#include "binding/program.h"
#include "lower/descriptor_heaps.h"
#include "lower/instantiator.h"
#include "lower/lower.h"
#include "passes/pipeline.h"
#include "sema/check.h"
#include "sema/conformers.h"
#include "sema/linking.h"
#include "sema/module_diagnostics.h"
#include "sema/module_files.h"
#include "sema/modules.h"
#include "sema/validation/capabilities.h"
#include "spirv/emitter.h"
#include "spirv/tools.h"
#include "support/codegen_diagnostics.h"

#include <chrono>

namespace argot {
namespace {

void stopOnErrors(const sema::Context& context) {
    if (context.diagnostics.hasErrors()) throw CompilationAborted{};
}

std::vector<const SourceFile*> openSources(sema::Context& context, const Request& request) {
    std::vector<const SourceFile*> files;
    for (const Request::Source& source : request.sources) {
        const SourceFile* file = context.workspace.load(source.path);
        if (source.text && contains(files, file)) context.report({}, diag::repeatedSource, source.path);
        files.push_back(file);
        if (!files.back()) context.report({}, diag::cannotOpenFile, source.path);
    }
    stopOnErrors(context);
    return files;
}

std::vector<sema::Module*> loadSeparately(sema::Context& context, const Request& request,
                                          View<const SourceFile*> files) {
    std::vector<sema::Module*> modules;
    Request single = request;
    for (size_t i = 0; i < files.size(); ++i) {
        single.sources = {request.sources[i]};
        modules.push_back(loadSources(context, single, files.subspan(i, 1))[0]);
    }
    return modules;
}

binding::Options bindingOptions(const Request& request) {
    using layout::Rules;
    binding::Options options{.keepsEntryPointNames = request.keepEntryPointNames};
    setSlotOptions(options, request.code);
    switch (request.bufferLayout) {
    case BufferLayout::Default: break;
    case BufferLayout::Gl: options.byteAddressRules = Rules::Std430; break;
    case BufferLayout::Scalar: options.uniformRules = options.storageRules = Rules::Scalar; break;
    case BufferLayout::C:
        options.uniformRules = options.storageRules = options.pointerRules = options.byteAddressRules = Rules::C;
        break;
    case BufferLayout::Direct3D:
        options.uniformRules = Rules::D3D;
        options.storageRules = Rules::Scalar;
        break;
    }
    return options;
}

binding::Program link(sema::Context& context, View<sema::Module*> modules, const Request& request) {
    std::vector<binding::EntryPointRequest> entryPoints;
    for (const Request::EntryPoint& entryPoint : request.entryPoints) {
        entryPoints.push_back({entryPoint.name, findStage(entryPoint.stage)});
        if (entryPoint.source && *entryPoint.source < modules.size())
            entryPoints.back().module = modules[*entryPoint.source];
        else if (entryPoint.source)
            context.report({}, diag::noSuchIndex, "source", *entryPoint.source);
        if (!entryPoint.stage.empty() && !entryPoints.back().stage)
            context.report({}, diag::unknownStage, entryPoint.stage);
    }
    stopOnErrors(context);
    return binding::link(context, modules, entryPoints, bindingOptions(request));
}

void keepOneEntryPoint(sema::Context& context, binding::Program& program, size_t index) {
    if (index >= program.entryPoints.size()) context.report({}, diag::noSuchIndex, "entry point", index);
    stopOnErrors(context);
    program.entryPoints = {program.entryPoints[index]};
    if (!program.options.keepsEntryPointNames) program.entryPoints[0].name = "main"_n;
}

class Stopwatch {
public:
    explicit Stopwatch(Result& result) : phases_(result.phases) {}
    void finish(const char* phase) {
        const Clock::time_point start = std::exchange(last_, Clock::now());
        phases_.push_back({phase, std::chrono::duration<double, std::milli>(last_ - start).count()});
    }

private:
    using Clock = std::chrono::steady_clock;
    std::vector<Phase>& phases_;
    Clock::time_point last_ = Clock::now();
};

/// The validator would refuse an extension that is newer than it is, and inline SPIR-V exists to reach those.
bool needsValidation(const ir::Module& module) {
    return module.hasWrittenSpirv && std::ranges::all_of(module.capabilities, [](spv::Capability capability) {
               return spv::findEntry(spv::OperandKind::Capability, static_cast<uint32_t>(capability)) != nullptr;
           });
}

void applyTools(const ir::Module& module, const Request& request, Result& result) {
    Diagnostics& diagnostics = module.workspace.diagnostics;
    const bool validates = request.validate || (request.validateInlineSpirv && needsValidation(module));
    const std::optional<std::string> problem = validates ? spirv::validate(result.spirv) : "";
    std::optional<std::string> assembly =
        request.output == Request::Output::Assembly ? spirv::disassemble(result.spirv) : "";
    if (problem && !problem->empty())
        diagnostics.report({}, module.hasWrittenSpirv ? diag::invalidWrittenSpirv : diag::invalidOutput, *problem);
    else if (!problem || !assembly)
        diagnostics.report({}, diag::spirvToolsMissing);
    else
        result.text = std::move(*assembly);
}

void generateCode(sema::Context& context, const binding::Program& program, const Request& request, Result& result) {
    Stopwatch stopwatch(result);
    ir::Module module(context.workspace);
    module.version = static_cast<spv::Version>(request.spirvVersion);
    module.usesVulkanMemoryModel = request.vulkanMemoryModel;
    module.options = codeOptionsOf(request.code);
    module.options.isGlsl = program.modules[0]->dialect == Dialect::Glsl;
    lower::lowerProgram(context, program, module);
    lower::setHeapStrides(module, request.resourceHeapStride, request.samplerHeapStride);
    stopwatch.finish("lower");
    lower::PreludeInstantiator instantiator(context, program, module);
    passes::runPipeline(module,
                        {request.optimization, request.validate, request.dumpAfter,
                         emulationTarget(request.emulation, context.diagnostics)},
                        instantiator, result.ir);
    stopwatch.finish("passes");
    result.spirv = spirv::emit(module);
    stopwatch.finish("emit");
    applyTools(module, request, result);
}

} // namespace

void runCompilation(sema::Context& context, const Request& request, Result& result) {
    Stopwatch stopwatch(result);
    const std::vector<const SourceFile*> files = openSources(context, request);
    if (request.output == Request::Output::Preprocessed) {
        for (size_t i = 0; i < files.size(); ++i)
            result.text +=
                (isGlsl(request.sources[i]) ? sema::glsl::preprocessShader : sema::preprocessFile)(context, *files[i]);
        return;
    }
    const std::vector<sema::Module*> modules =
        request.separateModules ? loadSeparately(context, request, files) : loadSources(context, request, files);
    stopwatch.finish("read");
    if (request.output == Request::Output::Module && modules.size() != 1)
        context.report({}, diag::oneModuleOnly, modules.size());
    // What a syntax error hid would only be reported again as undeclared.
    stopOnErrors(context);
    sema::bindGlobalGenerics(context, modules, request.globalGenerics);
    sema::linkConformances(context, modules, request.conformances);
    for (sema::Module* module : modules) sema::checkModule(context, *module);
    sema::checkDeclaredCapabilities(context);
    if (request.output == Request::Output::Module) {
        stopOnErrors(context);
        result.text = sema::writeModuleFile(context, *modules[0]);
        return;
    }
    if (request.output == Request::Output::Functions) return void(result.functions = listFunctions(context, modules));
    binding::Program program = link(context, modules, request);
    for (const binding::EntryPoint& entryPoint : program.entryPoints)
        sema::checkEntryPoint(context, *entryPoint.function->decl->as<ast::FuncDecl>(), entryPoint.stage);
    stopOnErrors(context);
    stopwatch.finish("check");
    if (request.reflect) result.reflection = reflect(context, program, request.reflectedTypes);
    if (request.output == Request::Output::None) return;
    if (request.onlyEntryPoint) keepOneEntryPoint(context, program, *request.onlyEntryPoint);
    generateCode(context, program, request, result);
}

} // namespace argot
