#include "sema/extensions.h"

#include "sema/conformance.h"
#include "sema/declarations.h"
#include "sema/inference.h"
#include "sema/numeric.h"
#include "sema/prelude.h"
#include "sema/substitution.h"

namespace argot::sema {
namespace {

using ast::ContainerDecl;

/// Extensions are filed under the outermost part of their target; those that fit many types, under null.
const void* headOf(Context& context, Type type) {
    static constexpr char kinds[static_cast<size_t>(TermKind::Array) + 1]{};
    if (type->is(TermKind::Reference)) return isExistential(type) ? nullptr : type->decl;
    if (type->is(TermKind::Scalar) || type == context.terms.error) return type;
    return type->kind <= TermKind::Array ? &kinds[static_cast<size_t>(type->kind)] : nullptr;
}

struct Extensions : Component {
    /// Targets are resolved, and extensions filed by head, only when a lookup needs them.
    Map<NameKey, List<ContainerDecl*>> unfiledMembers;
    std::vector<ContainerDecl*> unfiledConformances;
    Map<std::pair<NameKey, const void*>, List<ContainerDecl*>> byMember;
    Map<std::pair<const ast::Decl*, const void*>, List<ContainerDecl*>> byInterface;
    Set<NameKey> loadedMembers;
    Set<NameKey> loadedInterfaces;
    SmallVector<std::pair<const ContainerDecl*, Type>*> matching;
};

template <class Table, class Key>
Containers collect(Context& context, Table& table, Key key, Type type) {
    Containers found;
    const auto add = [&](const void* head) {
        if (const auto entry = table.find({key, head}); entry != table.end()) found.append(entry->second);
    };
    if (const void* head = headOf(context, type)) add(head);
    add(nullptr);
    return found;
}

void fileConformances(Context& context, ContainerDecl& extension) {
    for (const Type declared : extension.interfaces)
        for (const Type interface : interfaceClosure(context, declared, extension.type)) {
            auto& list = context.state<Extensions>().byInterface[{interface->decl, headOf(context, extension.type)}];
            if (list.empty() || list.back() != &extension) list.push(context.arena, &extension);
        }
}

} // namespace

void registerMembers(Context& context, ContainerDecl& container) {
    Extensions& extensions = context.state<Extensions>();
    const bool isExtension = container.kind == ast::DeclKind::Extension;
    for (const ast::Decl* member : container.members) {
        if (!isExtension && !hasDefault(*member)) continue;
        List<ContainerDecl*>& list = extensions.unfiledMembers[member->name];
        if (list.empty() || list.back() != &container) list.push(context.arena, &container);
    }
    if (isExtension && !container.baseSyntax.empty()) extensions.unfiledConformances.push_back(&container);
}

Containers findProviders(Context& context, Name name, Type type) {
    Extensions& extensions = context.state<Extensions>();
    if (extensions.loadedMembers.insert(name).second) loadPreludeExtensions(context, PreludeKey::Member, name);
    if (const auto found = extensions.unfiledMembers.find(name); found != extensions.unfiledMembers.end()) {
        const List<ContainerDecl*> unfiled = found->second;
        // The header of a user's extension may need the library's member of this name.
        std::stable_partition(unfiled.begin(), unfiled.end(),
                              [](const ContainerDecl* provider) { return provider->module->isPrelude; });
        extensions.unfiledMembers.erase(found);
        for (ContainerDecl* provider : unfiled) {
            const bool isExtension = provider->kind == ast::DeclKind::Extension;
            if (isExtension && provider->state == ast::CheckState::Unchecked) checkSignature(context, *provider);
            if (isExtension && !provider->type)
                extensions.unfiledMembers[name].push(context.arena, provider);
            else
                extensions.byMember[{name, isExtension ? headOf(context, provider->type) : nullptr}].push(context.arena,
                                                                                                          provider);
        }
    }
    return collect(context, extensions.byMember, name.key(), type);
}

Containers findConformingExtensions(Context& context, ContainerDecl& interface, Type type) {
    Extensions& extensions = context.state<Extensions>();
    if (interface.module->isPrelude && extensions.loadedInterfaces.insert(interface.name).second)
        loadPreludeExtensions(context, PreludeKey::Conformance, interface.name);
    // Checking one extension may come back here, and then goes on with the others.
    std::vector<ContainerDecl*> inProgress;
    while (!extensions.unfiledConformances.empty()) {
        ContainerDecl& extension = *extensions.unfiledConformances.back();
        extensions.unfiledConformances.pop_back();
        if (extension.state == ast::CheckState::Checking) {
            inProgress.push_back(&extension);
        } else {
            checkSignature(context, extension);
            fileConformances(context, extension);
        }
    }
    extensions.unfiledConformances.swap(inProgress);
    return collect(context, extensions.byInterface, static_cast<const ast::Decl*>(&interface), type);
}

std::optional<Terms> matchExtension(Context& context, ContainerDecl& extension, Type type) {
    if (!extension.generics) return isSameIgnoringOrder(extension.type, type) ? std::optional(Terms()) : std::nullopt;
    // `extension<T : I> T : I` must not prove its own constraint.
    auto& matching = context.state<Extensions>().matching;
    std::pair<const ContainerDecl*, Type> attempt(&extension, type);
    if (std::any_of(matching.begin(), matching.end(), [&](const auto* other) { return *other == attempt; }))
        return std::nullopt;
    const DepthGuard guard = context.nest(extension.loc);
    Inference inference(context, extension, {});
    inference.unify(extension.type, type, true);
    matching.push(&attempt);
    const bool isSolved = !inference.solve();
    matching.pop();
    if (!isSolved || !isSameIgnoringOrder(substitute(context, extension.type, inference.arguments()), type))
        return std::nullopt;
    return Terms(context.arena.copy(inference.arguments()));
}

} // namespace argot::sema
