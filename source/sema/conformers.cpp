#include "sema/conformers.h"

#include "sema/attributes.h"
#include "sema/conformance.h"
#include "sema/declarations.h"
#include "sema/dynamic_diagnostics.h"
#include "sema/existentials.h"
#include "sema/linking.h"
#include "sema/type_layout.h"

#include <charconv>

namespace argot::sema {
namespace {

using ast::DeclKind;

constexpr uint64_t defaultPayloadSize = 16;
constexpr uint64_t payloadLimit = 1 << 16;

struct Conformers : Component {
    Map<Type, std::vector<Conformer>> linked;
    /// The modules of the compilation, without what they import. The session may hold others.
    std::vector<Module*> roots;
    /// By module: interfaces, and types that it converts to them.
    Map<const Module*, Set<std::pair<Type, Type>>> erased;
    Map<Type, uint64_t> payloadSizes;
    TermList beingSized;
    /// The exported structs of the first `searchedModules` modules.
    std::vector<ast::Decl*> exported;
    size_t searchedModules = 0;
};

/// The colon that is no part of a `::`.
size_t findSeparator(std::string_view text) {
    size_t colon = text.find(':');
    while (colon != std::string_view::npos && text.substr(colon).starts_with("::")) colon = text.find(':', colon + 2);
    return colon;
}

/// Gives the reason if it fails.
std::string link(Context& context, View<Module*> modules, std::string_view text) {
    std::optional<uint32_t> id;
    if (const size_t equals = text.rfind('='); equals != std::string_view::npos) {
        const auto [end, error] = std::from_chars(text.begin() + equals + 1, text.end(), id.emplace());
        if (error != std::errc() || end != text.end()) return "its id must be a 32-bit number";
        text = text.substr(0, equals);
    }
    const size_t colon = findSeparator(text);
    if (colon == std::string_view::npos) return "write it as Type:Interface or Type:Interface=id";
    const Type type = findTypeNamed(context, modules, text.substr(0, colon));
    const Type interface = findTypeNamed(context, modules, text.substr(colon + 1));
    if (!type || !interface)
        return "there is no type '" + std::string(type ? text.substr(colon + 1) : text.substr(0, colon)) + "'";
    if (!isExistential(interface)) return "'" + toText(interface) + "' is not an interface";
    if (isExistential(type) || !conforms(context, type, interface)) return "the type does not conform to the interface";
    std::vector<Conformer>& linked = context.state<Conformers>().linked[interface];
    for (const Conformer& other : linked)
        if (id && other.id == id && other.type != type) return "'" + toText(other.type) + "' has the same id";
    linked.push_back({type, id});
    return "";
}

void addExported(const ast::ContainerDecl& space, std::vector<ast::Decl*>& found) {
    for (ast::Decl* member : space.members) {
        if (member->kind == DeclKind::Namespace) addExported(*member->as<ast::ContainerDecl>(), found);
        if (member->kind == DeclKind::Struct && member->has(ast::Export) && !member->generics) found.push_back(member);
    }
}

std::vector<Module*> linkedModules(Context& context) {
    Set<Module*> modules;
    for (Module* root : context.state<Conformers>().roots) modules.insert(root);
    for (size_t i = 0; i < modules.size(); ++i)
        for (Module* imported : modules.values()[i]->imports) modules.insert(imported);
    return std::move(modules).extract();
}

uint64_t inferPayloadSize(Context& context, Type interface) {
    Conformers& conformers = context.state<Conformers>();
    // The answer depends on the whole program.
    context.isReusable = false;
    std::vector<Conformer> candidates = linkedConformers(context, interface);
    for (const Module* module : linkedModules(context)) {
        // Finding a conformance may check more code, which adds to the set.
        const Set<std::pair<Type, Type>> erased = conformers.erased[module];
        for (const auto& [target, type] : erased)
            if (conforms(context, target, interface)) candidates.push_back({type});
    }
    uint64_t size = candidates.empty() ? defaultPayloadSize : 0;
    for (const Conformer& candidate : candidates) {
        if (contains(conformers.beingSized, candidate.type)) {
            context.report(candidate.type->decl->loc, diag::circularConformer, candidate.type, interface);
            throw CompilationAborted{};
        }
        conformers.beingSized.push(candidate.type);
        size = std::max(size, layoutOf(context, candidate.type, layout::Rules::Scalar).extent.size);
        conformers.beingSized.pop();
    }
    return size;
}

} // namespace

void linkConformances(Context& context, View<Module*> modules, View<std::string> conformances) {
    context.state<Conformers>().roots.assign(modules.begin(), modules.end());
    for (const std::string& conformance : conformances) {
        context.isReusable = false;
        if (const std::string problem = link(context, modules, conformance); !problem.empty())
            context.report({}, diag::invalidConformance, conformance, problem);
    }
}

std::vector<Conformer> linkedConformers(Context& context, Type interface) {
    Conformers& conformers = context.state<Conformers>();
    while (conformers.searchedModules < context.modules.size())
        addExported(context.modules[conformers.searchedModules++].root, conformers.exported);
    std::vector<Conformer> found = conformers.linked[interface];
    for (ast::Decl* exported : conformers.exported)
        if (const Type type = namedType(context, *exported, {}); conforms(context, type, interface))
            found.push_back({type});
    return found;
}

void noteErasure(Context& context, Type type, Type interface) {
    if (context.current && !type->isDependent && !interface->isDependent && !isDynamic(type))
        context.state<Conformers>().erased[context.current->module].insert({interface, type});
}

uint64_t payloadSize(Context& context, Type interface) {
    auto& sizes = context.state<Conformers>().payloadSizes;
    if (const auto found = sizes.find(interface); found != sizes.end()) return found->second;
    const std::optional<uint32_t> written =
        interface->decl ? attributeInteger(context, *interface->decl, {"anyValueSize"_n}) : std::nullopt;
    const uint64_t size = written ? *written : inferPayloadSize(context, interface);
    if (size > payloadLimit)
        context.workspace.exceed(interface->decl ? interface->decl->loc : SourceLoc{},
                                 "the size of an interface-typed value", payloadLimit);
    return sizes[interface] = size;
}

Type storedTypeOf(Context& context, Type type) {
    TermTable& terms = context.terms;
    const Type header = terms.vector(terms.uintType, 2);
    const TermList words((payloadSize(context, storedInterfaceOf(type)) + 3) / 4, terms.uintType);
    return words.empty() ? terms.make(TermKind::Pack, {header, header})
                         : terms.make(TermKind::Pack, {header, header, terms.make(TermKind::Pack, words)});
}

Type findOpaquePart(Context& context, Type type) {
    if (type->is(TermKind::String) || isUnsizedArray(type) || isResource(type) || isPreludeType(type, "Atomic"_n))
        return type;
    if (type->is(TermKind::Array)) return findOpaquePart(context, type->argument(0));
    if (!type->is(TermKind::Pack) && (!type->refersTo(DeclKind::Struct) || isPointer(type))) return nullptr;
    if (type->decl && (type->decl->attribute("__spirv_type"_n) || type->decl->attribute("__NonCopyableType"_n)))
        return type;
    const DepthGuard guard = context.nest(type->decl ? type->decl->loc : SourceLoc{});
    for (const Type field : fieldTypesOf(context, type))
        if (const Type part = findOpaquePart(context, field)) return part;
    return nullptr;
}

} // namespace argot::sema
