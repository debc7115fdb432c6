#include "sema/overload_index.h"

#include "sema/declarations.h"
#include "support/numbered_map.h"

namespace argot::sema {
namespace {

/// Shorter chains are quicker to try than to index.
constexpr size_t indexedLength = 24;

struct OverloadIndex : Component {
    using Chain = std::pair<const ast::Decl*, const Module*>;
    Set<Chain> indexed;
    /// By the pack of parameter types and the chain.
    NumberedMap<List<ast::Decl*>, Chain> functions;
};

bool isLong(const ast::Decl* chain) {
    size_t length = 0;
    for (; chain && length < indexedLength; chain = chain->nextOverload) ++length;
    return length == indexedLength;
}

void addChain(Context& context, ast::Decl* latest, const Module& module) {
    for (ast::Decl* decl = latest; decl; decl = decl->nextOverload) {
        if (decl->kind != ast::DeclKind::Function || decl->module != &module) continue;
        checkSignature(context, *decl);
        if (decl->generics) continue;
        TermList types;
        for (const ast::VarDecl* parameter : decl->as<ast::FuncDecl>()->parameters) types.push(parameter->type);
        if (contains(types, nullptr)) continue;
        const Term* key = context.terms.make(TermKind::Pack, types);
        context.state<OverloadIndex>().functions.at(key->number, {latest, &module}).push(context.arena, decl);
    }
}

} // namespace

View<ast::Decl*> exactOverloads(const Site& site, ast::Decl* latest) {
    if (site.callArguments.empty() || !isLong(latest)) return {};
    auto& index = site.context.state<OverloadIndex>();
    if (index.indexed.emplace(latest, &site.module()).second) addChain(site.context, latest, site.module());
    TermList types;
    for (const Expr* argument : site.callArguments) {
        if (!argument->isValue()) return {};
        types.push(argument->type);
    }
    const List<ast::Decl*>* found =
        index.functions.find(site.terms().make(TermKind::Pack, types)->number, {latest, &site.module()});
    return found ? View<ast::Decl*>(found->begin(), found->size()) : View<ast::Decl*>();
}

} // namespace argot::sema
