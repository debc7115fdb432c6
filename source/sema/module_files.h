// The `.slang-module` format: the preprocessed tokens of all the files of a module, which are checked again on loading.
//
// It is text. The first line, "// Argot module, format 1", gives the version; then come `#language`, and the tokens
// with `#line` directives; the last line, "// End of module", shows that nothing was cut off.
#pragma once

#include "sema/context.h"

namespace argot::sema {

constexpr std::string_view moduleFileExtension = ".slang-module";

inline bool isModuleFile(const SourceFile& file) {
    return file.path.ends_with(moduleFileExtension);
}
std::string writeModuleFile(Context& context, const Module& module);
/// Reports why the file cannot be loaded, and abandons the compilation.
void requireValidModuleFile(Context& context, const SourceFile& file);

} // namespace argot::sema
