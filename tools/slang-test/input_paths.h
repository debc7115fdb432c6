#pragma once

#include "inputs.h"

#include <argot/reflection.hpp>

namespace argot::test {

/// `a[2].b` is "a", "2]" and "b".
std::vector<std::string> stepsOf(std::string path);

/// Turns positions into names: `a = {1, 2}` becomes `a.x = 1` and `a.y = 2`. A module lacks the fields that its code
/// does not use, so only reflection can count them. An input that reflection does not know is left as it is.
std::vector<Input> nameInputs(const std::vector<Input>& inputs, const reflection::Program& program);

} // namespace argot::test
