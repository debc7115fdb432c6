#pragma once

#include "binding/stages/interface.h"

namespace argot::binding {

/// Adds the execution modes that follow from the attributes and parameters of an entry point, and reports those that
/// its stage needs and it lacks.
void addModes(sema::Context& context, StageInterface& interface);

constexpr bool hasWorkgroups(Stage stage) {
    return stage == Stage::Compute || stage == Stage::Mesh || stage == Stage::Task;
}
/// The three arguments of `[numthreads]`, which may be specialization constants.
sema::TermList threadCounts(sema::Context& context, const sema::Term* function);

/// An attribute's argument that must be a positive constant.
std::optional<uint32_t> countIn(sema::Context& context, const sema::Term* function, Name attribute);

} // namespace argot::binding
