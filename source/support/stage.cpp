#include "support/stage.h"

#include <utility>

namespace argot {
namespace {

/// The first name of each stage is the usual one.
constexpr std::pair<std::string_view, Stage> stageNames[] = {
    {"vertex", Stage::Vertex},
    {"hull", Stage::Hull},
    {"domain", Stage::Domain},
    {"geometry", Stage::Geometry},
    {"fragment", Stage::Fragment},
    {"compute", Stage::Compute},
    {"raygeneration", Stage::RayGeneration},
    {"intersection", Stage::Intersection},
    {"anyhit", Stage::AnyHit},
    {"closesthit", Stage::ClosestHit},
    {"miss", Stage::Miss},
    {"callable", Stage::Callable},
    {"mesh", Stage::Mesh},
    {"amplification", Stage::Task},
    {"task", Stage::Task},
    {"pixel", Stage::Fragment},
    {"tesscontrol", Stage::Hull},
    {"tesseval", Stage::Domain},
};

} // namespace

std::optional<Stage> findStage(std::string_view name) {
    for (const auto& [text, stage] : stageNames)
        if (text == name) return stage;
    return std::nullopt;
}

std::string_view spelling(Stage stage) {
    for (const auto& [text, named] : stageNames)
        if (named == stage) return text;
    return {};
}

} // namespace argot
