// Reports the memory that an entry point uses although its stage does not have it.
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
    using enum Model;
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

} // namespace

void checkStageMemory(ir::Module& module, const ir::EntryPoint& entryPoint, const Reach& reach) {
    Diagnostics& diagnostics = module.workspace.diagnostics;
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
