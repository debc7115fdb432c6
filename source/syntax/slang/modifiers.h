// What stands before a Slang declaration, and after the colon that follows its name.
#pragma once

#include "syntax/parser.h"

namespace argot {

struct Modifiers {
    uint32_t flags = 0;
    SmallVector<ast::Attribute> attributes;
    ast::Generics* generics = nullptr; ///< From `__generic<...>`.
    Name matrixLayout;                 ///< `row_major` or `column_major`, which belongs to the type.

    void applyTo(Parser& parser, ast::Decl& declaration) const;
};

bool atModifier(const Parser& parser);
void parseModifiers(Parser& parser, Modifiers& modifiers);
/// `: SV_Target`, `: register(t0)`, `: packoffset(c1.x)` or the width of a bit field.
void parseSemantics(Parser& parser, ast::Decl& declaration);

/// `<T : IFoo, let N : int = 1>`, if it is next.
void parseGenericParameters(Parser& parser, ast::Generics*& generics);
void parseWhereClauses(Parser& parser, ast::Decl& declaration);

} // namespace argot
