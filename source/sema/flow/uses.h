// What each body uses that may restrict where it can run: the call graph from which capabilities are inferred.
#pragma once

#include "sema/context.h"

namespace argot::sema {

/// Of a declaration, of a statement that an attribute describes, or with neither, of `discard`.
struct Use {
    SourceLoc loc{};
    /// The stages in which it is reached.
    StageSet stages = allStages;
    /// Inside a `__target_switch`, it concerns only SPIR-V, with whatever its case names.
    bool isForOneTarget = false;
    ast::Decl* decl = nullptr;
    const ast::Attribute* statement = nullptr;
};

struct BodyUses {
    View<Use> uses;
    bool neverReturns = false;
};

void recordUses(Context& context, const Body& body, bool neverReturns);
/// Empty for a function whose body has not been analysed.
BodyUses usesOf(Context& context, const ast::Decl& function);

} // namespace argot::sema
