// The prelude is checked lazily, so this checks all of it at once.
#include "sema/check.h"
#include "sema/prelude.h"

#include <gtest/gtest.h>

namespace argot {
namespace {

TEST(Prelude, ChecksWithoutDiagnostics) {
    Workspace workspace;
    sema::Context context(workspace, {});
    sema::loadWholePrelude(context);
    try {
        for (sema::Module& library : context.libraries) sema::checkModule(context, library);
    } catch (const CompilationAborted&) {
    }
    EXPECT_GT(context.libraries[0].root.members.size(), 100U);
    for (const Diagnostic& diagnostic : workspace.diagnostics.take()) {
        const SourcePosition position = workspace.sources.resolve(diagnostic.loc);
        ADD_FAILURE() << position.path << ":" << position.line << ":" << position.column << ": " << diagnostic.message;
    }
}

} // namespace
} // namespace argot
