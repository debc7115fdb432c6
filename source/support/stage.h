#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

namespace argot {

enum class Stage : uint8_t {
    Vertex,
    Hull,
    Domain,
    Geometry,
    Fragment,
    Compute,
    RayGeneration,
    Intersection,
    AnyHit,
    ClosestHit,
    Miss,
    Callable,
    Mesh,
    Task
};

/// Accepts the names of `-stage` and `[shader(...)]`.
std::optional<Stage> findStage(std::string_view name);
std::string_view spelling(Stage stage);

} // namespace argot
