#pragma once

#include "inputs.h"
#include "parameters.h"

namespace argot::test {

/// Adds to the job the resources, pointers and outputs that give the parameters these inputs. Constants that no input
/// names are zero.
void bindInputs(const Parameter& parameters, const std::vector<Input>& inputs, Job& job);

} // namespace argot::test
