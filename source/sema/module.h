#pragma once

#include "sema/prelude_index.h"
#include "syntax/ast.h"
#include "syntax/dialect.h"

namespace argot::sema {

struct Module {
    Name name;
    Dialect dialect = Dialect::Slang;
    LanguageVersion version = LanguageVersion::Legacy;
    bool isPrelude = false;
    /// A module with no `module` declaration and no access modifier exposes everything.
    bool exposesAll = true;
    ast::CheckState state = ast::CheckState::Unchecked;
    /// One bit for each `Library` that it sees.
    uint8_t libraries = 1U << static_cast<unsigned>(Library::Core);

    ast::ContainerDecl root;
    std::vector<const SourceFile*> files;
    std::vector<std::vector<Token>> tokens;
    /// The modules that it imports, with what those export, and those that it exports in turn.
    Set<const Module*> visible;
    std::vector<Module*> imports;
    std::vector<const Module*> exported;
};

} // namespace argot::sema
