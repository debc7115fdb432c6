// Slang's options, as ours.
#pragma once

#include "objects.h"

namespace argot::compatibility {

/// The low bits of the id of a profile or a capability say what it means for a target; zero if the name is unknown.
/// Above them, the global session puts its place in a list of names.
constexpr uint32_t nameShift = 10;
uint32_t findProfileId(std::string_view name);
uint32_t findCapabilityId(std::string_view name);

/// Returns whether the option is about the meaning of source code.
bool applyToSession(const slang::CompilerOptionEntry& option, SessionOptions& options);
void applyToTarget(const slang::CompilerOptionEntry& option, Request& target);

SessionOptions sessionOptionsOf(const slang::SessionDesc& session, std::span<const std::string> names);
/// A request without sources.
Request requestFor(const slang::SessionDesc& session, const slang::TargetDesc& target);

std::string stageName(SlangStage stage);
SlangStage findStage(std::string_view name);

} // namespace argot::compatibility
