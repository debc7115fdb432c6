// Which types conform to which interfaces, and what generic code may assume.
#pragma once

#include "sema/context.h"

namespace argot::sema {

struct Conformance {
    Type interface = nullptr;
    /// The type or extension that declares it, and its generic arguments. Null if it is assumed or built in.
    ast::ContainerDecl* source = nullptr;
    Terms arguments;

    explicit operator bool() const { return interface != nullptr; }
};

/// A conformance of `type` to `interface` with any arguments, or with exactly those of `wanted`.
Conformance findConformance(Context& context, Type type, ast::ContainerDecl& interface, Type wanted = nullptr);
/// `bound` may be a conjunction. A pack conforms if all its elements do.
bool conforms(Context& context, Type type, Type bound);

/// An interface or conjunction and all that it inherits from, as they apply to `self`.
TermList interfaceClosure(Context& context, Type bound, Type self);
/// The interfaces that an abstract or interface type is known to conform to, inherited ones included.
TermList boundsOf(Context& context, Type type);
/// The generic arguments of the members of an interface: its own, then the conforming type.
Terms memberArguments(Context& context, Type interface, Type self);
bool hasDefault(const ast::Decl& requirement);

/// Lets the code inside `owner` rely on a checked constraint.
void assume(Context& context, ast::Decl& owner, const ast::Constraint& constraint);
bool isAssumed(Context& context, ast::Constraint::Kind kind, const Term* subject, const Term* bound);
/// Rewrites a term by the equalities that may be assumed.
const Term* applyEqualities(Context& context, const Term* term);

/// The type that satisfies an associated type, or null while the conforming type is abstract.
Type findAssociatedType(Context& context, ast::Decl& associated, Terms arguments);

} // namespace argot::sema
