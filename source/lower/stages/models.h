#pragma once

#include "grammar/grammar.h"
#include "support/stage.h"

namespace argot::lower {

constexpr spv::ExecutionModel executionModelOf(Stage stage) {
    using enum spv::ExecutionModel;
    constexpr spv::ExecutionModel models[] = {Vertex,
                                              TessellationControl,
                                              TessellationEvaluation,
                                              Geometry,
                                              Fragment,
                                              GLCompute,
                                              RayGenerationKHR,
                                              IntersectionKHR,
                                              AnyHitKHR,
                                              ClosestHitKHR,
                                              MissKHR,
                                              CallableKHR,
                                              MeshEXT,
                                              TaskEXT};
    return models[static_cast<size_t>(stage)];
}

} // namespace argot::lower
