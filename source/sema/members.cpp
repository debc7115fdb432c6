#include "sema/members.h"

#include "sema/access.h"
#include "sema/autodiff/differential_types.h"
#include "sema/conformance.h"
#include "sema/declarations.h"
#include "sema/existentials.h"
#include "sema/extensions.h"
#include "sema/linking.h"
#include "sema/numeric.h"
#include "sema/overload_index.h"
#include "sema/scopes.h"

namespace argot::sema {
namespace {

using ast::ContainerDecl;
using ast::DeclKind;

enum Distance : uint32_t { Own = 0, Extension = 2, BlanketExtension = 4, Inherited = 6, Interface = 64 };

struct MemberSearch {
    Context& context;
    const Site* site; ///< Null to ignore imports.
    Name name;
    Candidates& found;

    void add(const ContainerDecl& container, Terms arguments, Expr* object, uint32_t distance) const {
        for (ast::Decl* member : overloadsToTry(site, findDeclared(context, container, name)))
            found.push({member, arguments, object, distance});
    }

    void addProviders(Type type, Expr* object, uint32_t distance) const {
        for (ContainerDecl* provider : findProviders(context, name, type)) {
            if (site && !provider->module->isPrelude && !site->module().isPrelude &&
                !sees(context, site->module(), *provider->module))
                continue;
            if (provider->kind == DeclKind::Extension) {
                const bool isBlanket = isAbstract(provider->type);
                if (const std::optional<Terms> arguments = matchExtension(context, *provider, type))
                    add(*provider, *arguments, object, distance + (isBlanket ? BlanketExtension : Extension));
            } else if (site && !hasMemberOf(*provider)) {
                if (const Conformance conformance = findConformance(context, type, *provider))
                    addDefaults(*provider, memberArguments(context, conformance.interface, type), object);
            }
        }
    }

    void addDefaults(const ContainerDecl& interface, Terms arguments, Expr* object) const {
        for (ast::Decl* member = findDeclared(context, interface, name); member; member = member->nextOverload)
            if (hasDefault(*member)) found.push({member, arguments, object, Interface});
    }

    bool hasMemberOf(const ContainerDecl& container) const {
        return std::any_of(found.begin(), found.end(),
                           [&](const Candidate& candidate) { return candidate.decl->parent == &container; });
    }

    void run(Type type, Expr* object, uint32_t distance) const {
        if (site && (isAbstract(type) || isExistential(type) || isUnlinked(type))) {
            // A derived interface comes before its bases.
            uint32_t order = 0;
            for (const Type bound : boundsOf(context, type))
                if (findDeclared(context, bound->container(), name))
                    add(bound->container(), memberArguments(context, bound, type), object, distance + order++);
        } else if (type->is(TermKind::Reference) && !isExistential(type)) {
            checkHeader(context, *type->decl);
            add(type->container(), type->arguments, object, distance);
            if (!found.empty() && !found[0].decl->as<ast::FuncDecl>()) return;
        }
        addProviders(type, object, distance);
        if (const std::optional<Candidate> implicit =
                found.empty() && name == "Differential"_n ? implicitDifferential(context, type) : std::nullopt)
            return found.push(*implicit);
        if (const Type base = name != "__init"_n ? baseStructOf(context, type) : nullptr)
            run(base, object ? accessField(*site, object->loc, object, 0) : nullptr, distance + Inherited);
        if (found.empty() && site && type->isDependent && !isAbstract(type))
            for (const Type bound : boundsOf(context, type))
                add(bound->container(), memberArguments(context, bound, type), object, Interface);
        if (found.empty() && type->is(TermKind::Reference))
            for (ast::VarDecl* parameter : ownParameters(*type->decl))
                if (parameter->name == name) found.push({parameter, type->arguments, nullptr, distance});
    }
};

const ast::Decl* extendedDeclaration(const ast::Decl& container) {
    return container.kind == DeclKind::Extension && container.type && container.type->decl ? container.type->decl
                                                                                           : &container;
}

} // namespace

void lookupMember(const Site& site, Type type, Expr* object, Name name, Candidates& found) {
    if (object && isExistential(type)) type = (object = openExistential(site, object))->type;
    MemberSearch{site.context, &site, name, found}.run(type, object, Own);
    std::stable_sort(found.begin(), found.end(),
                     [](const Candidate& a, const Candidate& b) { return a.distance < b.distance; });
}

std::optional<Candidate> findConcreteMember(Context& context, Type type, Name name) {
    Candidates found;
    MemberSearch{context, nullptr, name, found}.run(type, nullptr, Own);
    const auto nearest = std::min_element(
        found.begin(), found.end(), [](const Candidate& a, const Candidate& b) { return a.distance < b.distance; });
    return found.empty() ? std::nullopt : std::optional(*nearest);
}

bool isPublic(const ast::Decl& decl) {
    if (decl.has(ast::Public | ast::Internal | ast::Private)) return decl.has(ast::Public);
    if (decl.module->exposesAll || decl.kind == DeclKind::Namespace || decl.has(ast::Synthesized)) return true;
    const bool inherits = decl.parent->kind == DeclKind::Interface || decl.kind == DeclKind::EnumCase ||
                          decl.kind == DeclKind::TypeParameter || decl.kind == DeclKind::ValueParameter ||
                          (ownerOf(decl) && decl.module->version >= LanguageVersion::Slang2026);
    return inherits && isPublic(*decl.parent);
}

bool isAccessible(const Site& site, const ast::Decl& decl) {
    if (site.scope->has(ast::Synthesized) && site.scope->name == decl.name) return true;
    if (!decl.has(ast::Private) || !ownerOf(decl)) return decl.module == site.scope->module || isPublic(decl);
    const ast::Decl* owner = extendedDeclaration(*ownerOf(decl));
    for (const ast::Decl* scope = site.scope; scope; scope = scope->parent)
        if (extendedDeclaration(*scope) == owner) return true;
    return false;
}

} // namespace argot::sema
