#include "sema/exact_calls.h"

namespace argot::sema {
namespace {

struct ExactCalls : Component {
    struct Entry : ExactCall {
        /// The candidates, then the types.
        View<const void*> key;
    };
    InternTable<Entry> entries;
};

bool isPlainNumber(const Expr& argument) {
    const Type type = argument.type;
    return argument.isValue() && type->kind >= TermKind::Scalar && type->kind <= TermKind::Matrix && !type->isDependent;
}

} // namespace

ExactCall* exactCallOf(Context& context, const OverloadSet& overloads, Exprs arguments) {
    if (overloads.hasExplicitArguments || arguments.empty()) return nullptr;
    SmallVector<const void*, 32> key;
    for (const Candidate& candidate : overloads.candidates) {
        if (!candidate.decl->module->isPrelude || candidate.base || !candidate.outerArguments.empty()) return nullptr;
        key.push(candidate.decl);
    }
    for (const Expr* argument : arguments) {
        if (!isPlainNumber(*argument)) return nullptr;
        key.push(argument->type);
    }
    uint64_t hash = 0;
    for (const void* part : key) hash = mixHash(hash, part);
    return context.state<ExactCalls>().entries.intern(
        hash, [&](const ExactCalls::Entry& entry) { return std::ranges::equal(entry.key, key); },
        [&] { return context.arena.make<ExactCalls::Entry>(ExactCall{}, context.arena.copy(key)); });
}

} // namespace argot::sema
