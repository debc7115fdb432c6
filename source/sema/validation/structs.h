// What a struct holds by value, through all its fields and their elements.
#pragma once

#include "sema/context.h"

namespace argot::sema {

struct Contents {
    bool hasParameterBlock = false;
    /// Whether it has an array of data whose length is not known.
    bool isUnsized = false;
};

/// Reports a struct that contains itself, the first time that it is reached.
Contents contentsOf(Context& context, Type type);

} // namespace argot::sema
