// Finds what an unqualified name stands for, and turns declarations into expressions.
#pragma once

#include "sema/members.h"

namespace argot::sema {

/// Functions are gathered from every enclosing scope; anything else hides what lies further out.
void lookupName(const Site& site, Name name, Candidates& found);
void lookupInNamespace(const Site& site, const ast::ContainerDecl& space, Name name, uint32_t distance,
                       Candidates& found);
/// The namespace that a `using` names, which is kept as its type; null after an error.
const ast::ContainerDecl* usedNamespace(Context& context, ast::Decl& directive);

/// The expression for what a lookup found, which is not nothing.
Expr* referenceCandidates(const Site& site, SourceLoc loc, Name name, const Candidates& found);
/// The expression for one declaration that needs no overload resolution.
Expr* referenceDeclaration(const Site& site, SourceLoc loc, const Candidate& candidate);
Expr* checkName(const Site& site, SourceLoc loc, Name name);

} // namespace argot::sema
