// The names of the languages' libraries that the prelude lacks, so that using one is not taken for a slip.
#pragma once

#include "support/name.h"

namespace argot::sema {

bool isMissingFromPrelude(Name name);

} // namespace argot::sema
