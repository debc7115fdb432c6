// Reads source files into modules, with all that they include and import.
#pragma once

#include "sema/context.h"

namespace argot::sema {

/// Parses and declares, but does not check. A file that is already a module gives that module.
Module& loadModule(Context& context, const SourceFile& file);
/// Loads the files that a compilation is given. Source files among them see one another without an import.
std::vector<Module*> loadModules(Context& context, View<const SourceFile*> files);
/// The preprocessed text of a file.
std::string preprocessFile(Context& context, const SourceFile& file);

} // namespace argot::sema
