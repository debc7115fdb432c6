// Reads source files into modules, with all that they include and import.
#pragma once

#include "sema/context.h"

namespace argot::sema {

/// Parses and declares, but does not check. A file that is already a module gives that module.
Module& loadModule(Context& context, const SourceFile& file);
/// The preprocessed text of a file.
std::string preprocessFile(Context& context, const SourceFile& file);

} // namespace argot::sema
