// What the names in `[require]`, `__target_switch` and `-capability` stand for.
//
// The capabilities that a module declares are inferred from its instructions. These names only let a program state
// where its functions may be used, so of the other targets nothing is kept but the target itself.
#pragma once

#include "support/name.h"
#include "support/stage.h"

#include <vector>

namespace argot {

struct CapabilityOptions {
    /// The names given as a profile or as capabilities.
    std::vector<std::string> enabled;
    /// Whether an entry point that needs more than those is an error.
    bool isRestrictive = false;
    bool isIgnored = false;
};

using StageSet = uint16_t;
using TargetSet = uint16_t;
constexpr StageSet allStages = UINT16_MAX;
constexpr TargetSet allTargets = UINT16_MAX;
constexpr TargetSet spirvTarget = 1;

constexpr StageSet stageSetOf(Stage stage) {
    return static_cast<StageSet>(1U << static_cast<unsigned>(stage));
}

struct Capabilities {
    /// Where something is available.
    TargetSet targets = allTargets;
    StageSet stages = allStages;
    /// Such as 0x65 for shader model 6.5 and 0x14 for SPIR-V 1.4, or 0.
    uint8_t shaderModel = 0;
    uint8_t spirvVersion = 0;
    /// False if a name may also mean more than is recorded here, so that nothing can be said to be missing.
    bool isExact = true;
    /// SPIR-V capabilities, under names such as `spvRayQueryKHR`.
    std::vector<std::string_view> features;

    /// Both at once. Stages that exclude each other are alternatives.
    void require(const Capabilities& other);
    /// Either of the two.
    void allow(const Capabilities& other);
    bool grants(std::string_view feature) const;
};

/// Nothing for an unknown name. The result refers to the text of the name.
std::optional<Capabilities> findCapability(std::string_view name);
/// All that the options enable.
Capabilities enabledCapabilities(const CapabilityOptions& options);
/// The name of the first member of a set.
std::string_view firstTarget(TargetSet targets);
std::string_view firstStage(StageSet stages);

} // namespace argot
