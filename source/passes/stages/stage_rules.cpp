// Reports the memory that an entry point uses although its stage does not have it, or has no room for it.
//
//   legal:    RayGeneration main: load %payload
//   illegal:  GLCompute main: load %payload
#include "passes/stages/passes.h"
#include "support/stage_diagnostics.h"

namespace argot::passes {
namespace {

using spv::StorageClass;
using Model = spv::ExecutionModel;

/// What the memory is called, or null if the stage has it.
const char* findMissingMemory(StorageClass storage, Model model) {
    using enum spv::ExecutionModel;
    const auto onlyIn = [&](View<Model> models, const char* what) { return contains(models, model) ? nullptr : what; };
    const bool tracesRays = model >= RayGenerationKHR && model <= CallableKHR;
    switch (storage) {
    case StorageClass::RayPayloadKHR: return onlyIn({RayGenerationKHR, ClosestHitKHR, MissKHR}, "tracing a ray");
    case StorageClass::IncomingRayPayloadKHR: return onlyIn({AnyHitKHR, ClosestHitKHR, MissKHR}, "a ray's payload");
    case StorageClass::HitAttributeKHR:
        return onlyIn({IntersectionKHR, AnyHitKHR, ClosestHitKHR}, "a hit's attributes");
    case StorageClass::CallableDataKHR:
        return onlyIn({RayGenerationKHR, ClosestHitKHR, MissKHR, CallableKHR}, "calling a shader");
    case StorageClass::IncomingCallableDataKHR: return onlyIn({CallableKHR}, "a callable shader's data");
    case StorageClass::HitObjectAttributeNV:
    case StorageClass::HitObjectAttributeEXT: return onlyIn({RayGenerationKHR, ClosestHitKHR, MissKHR}, "a hit object");
    case StorageClass::ShaderRecordBufferKHR: return tracesRays ? nullptr : "a shader record";
    case StorageClass::TaskPayloadWorkgroupEXT: return onlyIn({TaskEXT, MeshEXT}, "a task's payload");
    case StorageClass::Workgroup: return onlyIn({GLCompute, TaskEXT, MeshEXT, TaskNV, MeshNV}, "groupshared memory");
    case StorageClass::Output: return tracesRays || model == GLCompute ? "an output" : nullptr;
    default: return nullptr;
    }
}

uint64_t countLocations(Inst* type) {
    if (type->op == Op::TypeArray || type->op == Op::TypeMatrix)
        return ir::partCount(type).value_or(1) * countLocations(type->operand(0));
    return type->op == Op::TypeVector && bitWidth(ir::kindOf(type)) * *ir::partCount(type) > 128 ? 2 : 1;
}

/// Slang's varyings are split into variables without structs. GLSL's are checked where they are declared.
void checkLocations(ir::Module& module, const ir::EntryPoint& entryPoint, const Reach& reach) {
    using spv::Decoration;
    constexpr uint64_t locationLimit = 4096;
    const Model model = entryPoint.model;
    Set<std::tuple<StorageClass, uint64_t, uint64_t, uint64_t>> used;
    for (const Inst* variable : reach.variables) {
        if (!module.findDecoration(*variable, Decoration::Location)) continue;
        const auto valueOf = [&](Decoration decoration) {
            const Inst* found = module.findDecoration(*variable, decoration);
            return found ? found->operands().back()->value : 0;
        };
        const StorageClass storage = ir::storageOf(variable->type);
        if (storage != StorageClass::Input && storage != StorageClass::Output) continue;
        const bool isPerVertex =
            model == Model::TessellationControl || model == Model::MeshEXT || valueOf(Decoration::PerVertexKHR) ||
            (storage == StorageClass::Input && (model == Model::Geometry || model == Model::TessellationEvaluation));
        Inst* type = ir::pointeeOf(variable->type);
        if (isPerVertex && !valueOf(Decoration::Patch) && ir::isArray(type)) type = type->operand(0);
        const uint64_t first = valueOf(Decoration::Location);
        const uint64_t end = first + countLocations(type);
        if (end > locationLimit) module.workspace.exceed(entryPoint.function->loc, "a location", locationLimit - 1);
        for (uint64_t location = first; location < end; ++location)
            if (!used.emplace(storage, location, valueOf(Decoration::Component), valueOf(Decoration::Index)).second)
                return module.workspace.diagnostics.report(entryPoint.function->loc, diag::sharedLocation,
                                                           storage == StorageClass::Input ? "inputs" : "outputs",
                                                           location);
    }
}

} // namespace

void checkStageMemory(ir::Module& module, const ir::EntryPoint& entryPoint, const Reach& reach) {
    Diagnostics& diagnostics = module.workspace.diagnostics;
    if (!module.options.isGlsl) checkLocations(module, entryPoint, reach);
    size_t pushed = 0;
    for (const Inst* variable : reach.variables) {
        const StorageClass storage = ir::storageOf(variable->type);
        if (storage == StorageClass::PushConstant && ++pushed == 2)
            diagnostics.report(entryPoint.function->loc, diag::severalPushConstants);
        if (const char* what = findMissingMemory(storage, entryPoint.model))
            return diagnostics.report(entryPoint.function->loc, diag::unavailableInStage, what,
                                      nameOf(entryPoint.model));
    }
}

} // namespace argot::passes
