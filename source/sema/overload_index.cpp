#include "sema/overload_index.h"

#include "sema/conversions.h"
#include "sema/declarations.h"
#include "sema/scopes.h"
#include "support/numbered_map.h"

namespace argot::sema {
namespace {

using ast::FuncDecl;

bool isLong(const ast::Decl* chain) {
    // Shorter chains are quicker to try than to index.
    constexpr size_t indexedLength = 24;
    size_t length = 0;
    for (; chain && length < indexedLength; chain = chain->nextOverload) ++length;
    return length == indexedLength;
}

/// The declarations of one name in one scope, numbered from the oldest. The chain may grow between calls.
struct Chain {
    std::vector<ast::Decl*> declarations;
    /// False while signatures are being checked, as they may contain calls.
    bool isReady = true;
    bool hasOnlyFunctions = true;
    /// Those that `bySignature` and `byParameter` have taken in.
    size_t signatureCount = 0;
    size_t parameterCount = 0;
    /// By a parameter's position and the only struct that it takes, as a type or as a generic; null if it takes more.
    Map<std::pair<size_t, const void*>, std::vector<uint32_t>> byParameter;
    /// Those whose parameters have no fixed positions.
    std::vector<uint32_t> variadic;
};

struct OverloadIndex : Component {
    Map<std::pair<const ast::Decl*, NameKey>, std::unique_ptr<Chain>> chains;
    /// By the pack of parameter types, the chain and the module.
    NumberedMap<List<ast::Decl*>, std::pair<const Chain*, const Module*>> bySignature;
};

Chain& chainOf(Context& context, ast::Decl& latest) {
    auto& known =
        context.state<OverloadIndex>().chains[{&identityOf(*latest.parent->as<ast::ContainerDecl>()), latest.name}];
    Chain& chain = *(known ? known : known = std::make_unique<Chain>());
    const ast::Decl* seen = chain.declarations.empty() ? nullptr : chain.declarations.back();
    if (!chain.isReady || seen == &latest) return chain;
    Declarations added;
    for (ast::Decl* decl = &latest; decl && decl != seen; decl = decl->nextOverload) added.push(decl);
    const ScopedValue busy(chain.isReady, false);
    while (!added.empty()) {
        ast::Decl* decl = added.pop();
        chain.declarations.push_back(decl);
        chain.hasOnlyFunctions &= decl->as<FuncDecl>() && decl->kind != ast::DeclKind::Property;
        if (decl->as<FuncDecl>()) checkSignature(context, *decl);
    }
    return chain;
}

template <class Typed>
std::optional<uint32_t> signatureOf(Context& context, const Typed& parts) {
    TermList types;
    for (const auto* part : parts) types.push(part->type);
    return contains(types, nullptr) ? std::nullopt : std::optional(context.terms.make(TermKind::Pack, types)->number);
}

/// Nothing beats a function of the caller's own module that takes exactly the types of the arguments.
Declarations exactOverloads(const Site& site, Chain& chain) {
    auto& bySignature = site.context.state<OverloadIndex>().bySignature;
    while (chain.signatureCount < chain.declarations.size()) {
        auto* function = chain.declarations[chain.signatureCount++]->as<FuncDecl>();
        if (!function || function->generics || function->parent->kind != ast::DeclKind::Namespace) continue;
        if (const std::optional<uint32_t> signature = signatureOf(site.context, function->parameters))
            bySignature.at(*signature, {&chain, function->module}).push(site.context.arena, function);
    }
    const std::optional<uint32_t> signature = std::ranges::all_of(site.call.arguments, &Expr::isValue)
                                                  ? signatureOf(site.context, site.call.arguments)
                                                  : std::nullopt;
    Declarations exact;
    if (const List<ast::Decl*>* found = signature ? bySignature.find(*signature, {&chain, &site.module()}) : nullptr)
        exact.append(*found);
    std::ranges::reverse(exact);
    return exact;
}

void addParameters(Chain& chain, uint32_t number) {
    const auto& function = *chain.declarations[number]->as<FuncDecl>();
    const auto isFixed = [](const ast::VarDecl* parameter) { return parameter->type && !isPack(parameter->type); };
    if (!std::ranges::all_of(function.parameters, isFixed)) return chain.variadic.push_back(number);
    for (size_t i = 0; i < function.parameters.size(); ++i) {
        const Type type = function.parameters[i]->type;
        const bool isClosed = type->refersTo(ast::DeclKind::Struct) && !type->decl->module->isPrelude;
        const void* taken = !isClosed ? nullptr : type->isDependent ? static_cast<const void*>(type->decl) : type;
        chain.byParameter[{i, taken}].push_back(number);
    }
}

/// Whether a parameter of a user's struct type takes it only if it is that struct.
bool convertsToNoStruct(Context& context, const Expr& argument) {
    return argument.isValue() && !argument.isError() && !argument.type->isDependent && !isPack(argument.type) &&
           !isExistential(argument.type) && !innerTypeOf(context, argument.type);
}

/// Narrows the chain by the argument that rules out most. The latest stays, so that a failed call has its usual error.
Declarations possibleOverloads(const Site& site, Chain& chain) {
    if (!chain.hasOnlyFunctions || hasUserConversions(site.context) ||
        !sees(site.context, site.module(), *chain.declarations.back()->module))
        return {};
    while (chain.parameterCount < chain.declarations.size())
        addParameters(chain, static_cast<uint32_t>(chain.parameterCount++));
    using Groups = SmallVector<const std::vector<uint32_t>*>;
    const auto sizeOf = [](const Groups& groups) {
        size_t size = 0;
        for (const std::vector<uint32_t>* group : groups) size += group->size();
        return size;
    };
    Groups fewest;
    for (size_t i = 0; i < site.call.arguments.size(); ++i) {
        const Expr& argument = *site.call.arguments[i];
        if (!convertsToNoStruct(site.context, argument)) continue;
        Groups groups{&chain.variadic};
        for (const void* taken : std::array<const void*, 3>{nullptr, argument.type, argument.type->decl})
            if (const auto found = chain.byParameter.find({i, taken});
                found != chain.byParameter.end() && !contains(groups, &found->second))
                groups.push(&found->second);
        if (fewest.empty() || sizeOf(groups) < sizeOf(fewest)) fewest = groups;
    }
    if (fewest.empty()) return {};
    SmallVector<uint32_t> numbers;
    for (const std::vector<uint32_t>* group : fewest) numbers.append(*group);
    if (const auto latest = static_cast<uint32_t>(chain.declarations.size() - 1); !contains(numbers, latest))
        numbers.push(latest);
    std::ranges::sort(numbers, std::greater());
    Declarations possible;
    for (const uint32_t number : numbers) possible.push(chain.declarations[number]);
    return possible;
}

} // namespace

Declarations overloadsToTry(const Site* site, ast::Decl* latest) {
    Declarations chosen;
    if (site && !site->call.arguments.empty() && isLong(latest) && latest->name == site->call.name)
        if (Chain& chain = chainOf(site->context, *latest); chain.isReady && chain.declarations.back() == latest) {
            chosen = exactOverloads(*site, chain);
            if (chosen.empty()) chosen = possibleOverloads(*site, chain);
        }
    for (ast::Decl* decl = chosen.empty() ? latest : nullptr; decl; decl = decl->nextOverload) chosen.push(decl);
    return chosen;
}

} // namespace argot::sema
