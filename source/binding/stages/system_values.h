// The `SV_` semantics, and the built-in variables that they stand for.
#pragma once

#include "grammar/grammar.h"
#include "support/scalar.h"
#include "support/stage.h"

namespace argot::binding {

using Stages = uint16_t;

template <class... Each>
constexpr Stages stagesOf(Each... stages) {
    return static_cast<Stages>(((1U << static_cast<unsigned>(stages)) | ...));
}
constexpr bool includes(Stages stages, Stage stage) {
    return (stages & stagesOf(stage)) != 0;
}

struct SystemValue {
    enum Shape : uint8_t { Vector, Array };

    std::string_view semantic; ///< In capitals.
    spv::BuiltIn builtIn;
    ScalarKind scalar;
    /// 1 for a scalar, and 0 for an array that is as long as its users need.
    uint8_t count;
    Stages inputOf;
    Stages outputOf = 0;
    Shape shape = Vector;
    /// Stages that may declare it as an input, so as to share a struct with the stage before, but that read zero.
    Stages ignoredBy = 0;
};

/// Whether each vertex has its own, rather than each primitive or invocation.
constexpr bool isOfVertex(const SystemValue& value) {
    return value.builtIn <= spv::BuiltIn::CullDistance;
}

const SystemValue* findSystemValue(std::string_view semantic);

} // namespace argot::binding
