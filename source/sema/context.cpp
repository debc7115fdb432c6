#include "sema/context.h"

namespace argot::sema {

Context::Context(Workspace& owner, Options settings)
    : workspace(owner), arena(owner.arena), diagnostics(owner.diagnostics), options(std::move(settings)), terms(arena) {
    globalNamespace.kind = ast::DeclKind::Namespace;
    for (size_t i = 0; i < libraryCount; ++i) {
        Module& library = libraries[i];
        library.isPrelude = true;
        library.libraries |= static_cast<uint8_t>(1U << i);
        library.root.kind = ast::DeclKind::Namespace;
        library.root.module = &library;
        library.root.canonical = &globalNamespace;
    }
}

} // namespace argot::sema
