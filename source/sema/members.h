// Finds the members of a type: its own, inherited ones, those of extensions, and those of its interfaces.
#pragma once

#include "sema/context.h"

namespace argot::sema {

using Candidates = SmallVector<Candidate>;

/// `object` is null where the member is named through the type.
void lookupMember(const Site& site, Type type, Expr* object, Name name, Candidates& found);
/// The nearest member that is not itself a requirement, whatever its visibility.
std::optional<Candidate> findConcreteMember(Context& context, Type type, Name name);

/// Whether other modules may use a declaration.
bool isPublic(const ast::Decl& decl);
/// Whether access control lets the site use a declaration.
bool isAccessible(const Site& site, const ast::Decl& decl);

} // namespace argot::sema
