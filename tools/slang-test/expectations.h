// Judges the output of a test. Each check throws `Failure` with the reason.
#pragma once

#include "test_file.h"

namespace argot::test {

/// Runs LLVM's FileCheck on `output` with the file's own comments.
void fileCheck(const TestFile& file, const std::string& prefix, const std::string& output);

/// The directive's own `FILE.N<suffix>` if there is one, else `FILE<suffix>`, else the empty string.
std::string findExpectedFile(const TestFile& file, const Directive& directive, const std::string& suffix);

/// Line by line, as far as the file goes. After a line `type: float` or the like, numbers may differ by one part in ten
/// thousand.
void compareWithFile(const std::string& path, const std::string& output);

/// Matches a compiler's messages with the `//PREFIX: ^ text` comments under the lines that they are about.
void checkAnnotations(const TestFile& file, const std::string& prefix, bool isExhaustive, const std::string& messages);

} // namespace argot::test
