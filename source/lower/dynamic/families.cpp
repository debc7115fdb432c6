#include "lower/dynamic/families.h"

#include "sema/attributes.h"
#include "sema/conformers.h"
#include "sema/declarations.h"
#include "sema/dynamic_diagnostics.h"
#include "sema/existentials.h"
#include "sema/scopes.h"
#include "sema/substitution.h"
#include "sema/type_layout.h"

namespace argot::lower {
namespace {

constexpr size_t variantLimit = 4096;

struct Family {
    Variants variants;
    /// Also of the linked types that are not variants.
    Map<Type, uint32_t> ids;
    Set<uint32_t> usedIds;
    uint32_t lowestFreeId = 0;
    Set<Type> members;
    bool hasLinked = false;
};

/// Kept by the checker's context, so that it outlasts a round.
struct Families : Component {
    Map<Type, std::unique_ptr<Family>> known;
};

struct Round : Component {
    Set<Type> consulted;
    bool isStale = false;
    Map<Type, std::vector<std::function<void(Type)>>> watchers;
    std::vector<std::pair<Type, SourceLoc>> required;
    Set<std::pair<Type, SourceLoc>> reportedSites;
};

uint32_t assignId(Family& family, Type type) {
    if (const auto found = family.ids.find(type); found != family.ids.end()) return found->second;
    while (!family.usedIds.insert(family.lowestFreeId).second) ++family.lowestFreeId;
    return family.ids[type] = family.lowestFreeId++;
}

Family& familyOf(Lowering& lowering, Type interface) {
    auto& known = lowering.context.state<Families>().known;
    if (const auto found = known.find(interface); found != known.end()) return *found->second;
    Family& family = *(known[interface] = std::make_unique<Family>());
    const std::vector<sema::Conformer> linked = sema::linkedConformers(lowering.context, interface);
    for (const sema::Conformer& conformer : linked)
        if (conformer.id) family.usedIds.insert(family.ids[conformer.type] = *conformer.id);
    for (const sema::Conformer& conformer : linked) assignId(family, conformer.type);
    return family;
}

SourceLoc locationOf(const Lowering& lowering, Type type) {
    return type->decl && !type->decl->module->isPrelude ? type->decl->loc : lowering.loc;
}

bool containsValueOf(Lowering& lowering, Type type, Type interface, Set<Type>& visited) {
    if (type == interface) return true;
    if (!visited.insert(type).second) return false;
    const DepthGuard guard = lowering.context.nest(lowering.loc);
    sema::TermList parts;
    if (type->is(TermKind::Array))
        parts.push(type->argument(0));
    else if (sema::isDynamic(type))
        for (const Variant& variant : familyOf(lowering, sema::rootOf(type)).variants)
            parts.push(variantType(lowering, type, variant.type));
    else if (type->is(TermKind::Pack) || (type->refersTo(ast::DeclKind::Struct) && !sema::isResource(type)))
        parts.append(sema::fieldTypesOf(lowering.context, type));
    return std::any_of(parts.begin(), parts.end(),
                       [&](Type part) { return containsValueOf(lowering, part, interface, visited); });
}

void checkVariant(Lowering& lowering, Type interface, Type type) {
    Set<Type> visited;
    if (containsValueOf(lowering, type, interface, visited))
        lowering.fail(locationOf(lowering, type), diag::circularConformer, type, interface);
    if (!interface->decl || !interface->decl->attribute("anyValueSize"_n)) return;
    const uint64_t size = sema::layoutOf(lowering.context, type, layout::Rules::Scalar).extent.size;
    if (const uint64_t room = sema::payloadSize(lowering.context, interface); size > room)
        lowering.fail(locationOf(lowering, type), diag::conformerTooLarge, type, size, interface, room);
}

} // namespace

void addVariant(Lowering& lowering, Type interface, Type type) {
    Family& family = familyOf(lowering, interface);
    if (!family.members.insert(type).second) return;
    if (family.variants.size() == variantLimit)
        lowering.context.workspace.exceed(lowering.loc, "the number of types behind one interface", variantLimit);
    checkVariant(lowering, interface, type);
    family.variants.push_back({type, assignId(family, type)});
    Round& round = lowering.state<Round>();
    round.isStale |= round.consulted.contains(interface);
    for (const auto& action : round.watchers[interface])
        lowering.pending.emplace_back([action, type] { action(type); });
}

void addLinkedVariants(Lowering& lowering, Type interface) {
    if (std::exchange(familyOf(lowering, interface).hasLinked, true)) return;
    for (const sema::Conformer& conformer : sema::linkedConformers(lowering.context, interface)) {
        if (const Type part = sema::findOpaquePart(lowering.context, conformer.type))
            lowering.report(locationOf(lowering, conformer.type), diag::conformerNotPlain, conformer.type, part,
                            interface);
        else
            addVariant(lowering, interface, conformer.type);
    }
    if (lowering.context.diagnostics.hasErrors()) throw CompilationAborted{};
}

Variants variantsOf(Lowering& lowering, Type interface) {
    lowering.state<Round>().consulted.insert(interface);
    return familyOf(lowering, interface).variants;
}

std::optional<uint32_t> idOf(Lowering& lowering, Type interface, Type type) {
    lowering.state<Round>().consulted.insert(interface);
    Family& family = familyOf(lowering, interface);
    return family.members.contains(type) ? std::optional(family.ids[type]) : std::nullopt;
}

void watchVariants(Lowering& lowering, Type interface, std::function<void(Type)> action) {
    lowering.state<Round>().watchers[interface].push_back(std::move(action));
}

void requireVariants(Lowering& lowering, Type interface, SourceLoc loc) {
    if (familyOf(lowering, interface).variants.empty()) lowering.state<Round>().required.emplace_back(interface, loc);
}

void noteDispatch(Lowering& lowering, Type interface, SourceLoc loc) {
    requireVariants(lowering, interface, loc);
    const sema::Options& options = lowering.context.options;
    if (options.reportsDispatch || options.forbidsDispatch)
        lowering.state<Round>().reportedSites.insert({interface, loc});
}

Type variantType(Lowering& lowering, Type type, Type root) {
    if (!type->is(TermKind::Associated)) return root;
    // The arguments of the associated type's interface may be associated types of the same value.
    sema::TermList arguments;
    for (const Term* argument : type->arguments.first(type->arguments.size() - 1))
        arguments.push(argument->is(TermKind::Associated) && sema::rootOf(argument) == sema::rootOf(type)
                           ? variantType(lowering, argument, root)
                           : argument);
    arguments.push(variantType(lowering, type->arguments.back(), root));
    return sema::evaluate(lowering.context, *type, arguments);
}

bool settleFamilies(Lowering& lowering) {
    const Round& round = lowering.state<Round>();
    for (const auto& [interface, loc] : round.required)
        if (variantsOf(lowering, interface).empty()) addLinkedVariants(lowering, interface);
    if (round.isStale) return false;
    for (const auto& [interface, loc] : round.required)
        if (familyOf(lowering, interface).variants.empty()) lowering.report(loc, diag::noConformers, interface);
    for (const auto& [interface, loc] : round.reportedSites)
        if (const size_t count = familyOf(lowering, interface).variants.size(); count > 1)
            lowering.report(loc,
                            lowering.context.options.forbidsDispatch ? diag::forbiddenDispatch : diag::dynamicDispatch,
                            count, interface);
    lowering.context.state<Families>().known.clear();
    return true;
}

} // namespace argot::lower
