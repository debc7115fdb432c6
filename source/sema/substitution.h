// Replaces generic parameters, and evaluates what that makes known.
#pragma once

#include "sema/context.h"

namespace argot::sema {

constexpr int noElement = -1;

const Term* substituteDependent(Context& context, const Term* term, Terms arguments, int element);

/// A missing or null argument leaves its parameter. Inside an expansion, `element` is the one that `each` picks.
inline const Term* substitute(Context& context, const Term* term, Terms arguments, int element = noElement) {
    return term->isDependent ? substituteDependent(context, term, arguments, element) : term;
}

/// The term like `shape` with these arguments, evaluated as far as they allow.
const Term* evaluate(Context& context, const Term& shape, Terms arguments);
inline const Term* evaluate(Context& context, Query query, Terms arguments) {
    return evaluate(context, {.kind = TermKind::Query, .query = query}, arguments);
}

const Term* makeEach(Context& context, const Term* pack);
const Term* makeExpand(Context& context, const Term* pattern, const Term* pack);
/// Whether it is a pack whose length is known.
bool isFixedPack(const Term* term);

} // namespace argot::sema
