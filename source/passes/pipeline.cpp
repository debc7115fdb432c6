#include "passes/pipeline.h"

#include "ir/printer.h"
#include "ir/verifier.h"
#include "passes/debug/debug_info.h"
#include "passes/passes.h"
#include "passes/stages/passes.h"

namespace argot::passes {
namespace {

struct Step {
    std::string_view name;
    uint32_t features;
    FunctionPass pass;
};

class Runner {
public:
    Runner(ir::Module& module, const Options& options, std::string& dump)
        : module_(module), options_(options), dump_(dump) {
        finish("lower");
    }

    /// Runs a pass if the module has any of the features that it handles.
    void run(std::string_view name, uint32_t features, void (*pass)(ir::Module&)) {
        if (applies(features)) pass(module_);
        finish(name);
    }
    /// Takes each function through all the steps while it is in the cache, unless the module is looked at between them.
    void run(View<Step> steps) {
        if (steps.size() > 1 && (options_.verifies || !options_.dumpAfter.empty())) {
            for (const Step& step : steps) run({step});
            return;
        }
        uint32_t features = 0;
        for (const Step& step : steps) features |= step.features;
        const auto runSteps = [&](ir::Function& function) {
            for (const Step& step : steps)
                if (step.features == ir::AllFeatures || (function.features & step.features))
                    step.pass(module_, function);
        };
        if (applies(features)) ir::forEachFunction(module_, features, runSteps);
        finish(steps.back().name);
    }
    template <class... Parameters, class... Arguments>
    void run(std::string_view name, uint32_t features, void (*pass)(ir::Module&, const emulate::Target&, Parameters...),
             Arguments&... arguments) {
        if (applies(features)) pass(module_, options_.target, arguments...);
        finish(name);
    }

private:
    bool applies(uint32_t features) const { return features == ir::AllFeatures || (module_.features & features) != 0; }

    void finish(std::string_view name) {
        Diagnostics& diagnostics = module_.workspace.diagnostics;
        if (diagnostics.hasErrors()) throw CompilationAborted{};
        module_.workspace.stopIfCancelled();
        if (contains(options_.dumpAfter, name) || contains(options_.dumpAfter, "all"))
            dump_ += "### after " + std::string(name) + "\n" + ir::print(module_);
        // Passes rely on the types of loads and stores, also of those that the shader wrote.
        const bool blamesShader = module_.hasWrittenSpirv && name == "lower";
        const std::string problem = options_.verifies || blamesShader ? ir::verify(module_) : "";
        if (problem.empty()) return;
        if (blamesShader)
            diagnostics.report({}, diag::illTypedInstruction, problem);
        else
            diagnostics.report({}, diag::internalError, "after " + std::string(name) + ", " + problem);
        throw CompilationAborted{};
    }

    ir::Module& module_;
    const Options& options_;
    std::string& dump_;
};

} // namespace

void runPipeline(ir::Module& module, const Options& options, ir::Instantiator& instantiator, std::string& dump) {
    using namespace ir;
    Runner runner(module, options, dump);
    const uint32_t promoted = options.optimization >= 2 ? Variables : Handles;
    const uint32_t tuned = options.optimization >= 1 ? Cooperative : 0U;
    const uint32_t needsCleaning = Handles | Assertions | Relayouts | InlineCalls;
    const uint32_t simplified = needsCleaning | promoted | (options.optimization >= 1 ? Indexing | Jumps : 0U);
    const uint32_t cleaned = options.optimization >= 1 ? AllFeatures : needsCleaning;

    runner.run("differentiate", Differentiation, differentiate);
    runner.run("ray-object-calls", RayObjects, inlineRayObjectCalls);
    runner.run("inline", AllFeatures, inlineCalls);
    runner.run("constants", AllFeatures, emulate::freezeSpecializations);
    runner.run("ray-objects", RayObjects, mergeRayObjects);
    runner.run("resource-structs", Handles, splitResourceStructs);
    runner.run({{"promote", promoted, options.optimization >= 2 ? promoteVariables : promoteHandles},
                {"trivial-phis", promoted, removeTrivialPhis},
                {"simplify", simplified, simplify},
                {"trivial-phis", Handles, removeTrivialPhis},
                {"simplify", Handles, simplify}});
    runner.run("resource-choices", Handles, resolveResourceChoices);
    runner.run("assertions", Assertions, checkAssertions);
    runner.run("buffer-views", BufferViews, declareBufferViews);
    runner.run("images", Images, legalizeImages);
    runner.run({{"dead-code", cleaned, removeDeadCode}, {"operand-rules", AllFeatures, checkOperands}});
    runner.run("handles", Handles, checkHandles);
    runner.run("cooperative-rules", Cooperative, checkCooperativeRules);
    runner.run("divergence", Cooperative, emulate::warnOfDivergence);
    runner.run("device-rules", Cooperative, emulate::checkDeviceRules);
    runner.run("local-arrays", options.optimization >= 1 ? LocalArrays : 0U, passLocalArrays);
    runner.run("emulate", Cooperative, emulate::emulateCooperativeTypes, instantiator);
    runner.run("heavy-loops", tuned, keepHeavyLoopsRolled);
    runner.run("clamped-loads", tuned, findClampedLoads);
    runner.run({{"promote", ClampedLoads, promoteVariables}, {"trivial-phis", ClampedLoads, removeTrivialPhis}});
    runner.run("interior-tiles", ClampedLoads, splitInteriorTiles);
    runner.run("shared-memory", AllFeatures, emulate::checkSharedMemory);
    runner.run("relayouts", Relayouts, expandRelayouts);
    runner.run("value-indexing", Indexing, indexThroughMemory);
    runner.run("stage-variables", AllFeatures, rewriteStageVariables);
    runner.run("entry-points", AllFeatures, completeEntryPoints);
    runner.run("shared-order", RankedVariables, orderSharedVariables);
    runner.run("memory-operands", AllFeatures, addMemoryOperands);
    runner.run("descriptor-heaps", AllFeatures, addressDescriptorHeaps);
    runner.run("exits", Jumps, flattenExits);
    runner.run("empty-structs", AllFeatures, padEmptyStructs);
    runner.run("debug-info", AllFeatures, addDebugInfo);
}

} // namespace argot::passes
