#include "sema/validation/availability.h"

#include "sema/validation/diagnostics.h"

namespace argot::sema {
namespace {

int yearOf(LanguageVersion version) {
    constexpr int years[] = {2018, 2025, 2026, 2027};
    return years[static_cast<size_t>(version)];
}

Name messageOf(const ast::Attribute& attribute) {
    const bool hasText = !attribute.arguments.empty() && attribute.arguments.back()->kind == ast::ExprKind::String;
    return hasText ? attribute.arguments.back()->name : "no reason is given"_n;
}

} // namespace

std::optional<int> removalVersionOf(const ast::Attribute& attribute) {
    if (attribute.arguments.empty()) return std::nullopt;
    const ast::Expr& version = *attribute.arguments[0];
    const bool isNegated = version.kind == ast::ExprKind::Prefix && version.op == Operator::Negate;
    const ast::Expr& number = isNegated ? *version.operands[0] : version;
    if (number.kind != ast::ExprKind::Literal || number.value > (isNegated ? 1U : 9999U)) return std::nullopt;
    return static_cast<int>(number.value) * (isNegated ? -1 : 1);
}

void checkAvailability(const Site& site, SourceLoc loc, const ast::Decl& decl) {
    if (site.module().isPrelude) return;
    const ast::Attribute* removed = decl.attribute("RemovedSince"_n);
    const ast::Attribute* deprecated = decl.attribute("deprecated"_n);
    if (!removed && !deprecated) return;
    // What is on its way out may use itself.
    for (const ast::Decl* scope = site.scope; scope; scope = scope->parent)
        if (scope == &decl) return;
    const std::optional<int> version = removed ? removalVersionOf(*removed) : std::nullopt;
    if (version && yearOf(site.module().version) >= *version)
        site.context.report(loc, diag::removedUsage, decl.name, *version, messageOf(*removed));
    else if (deprecated)
        site.context.report(loc, diag::deprecatedUsage, decl.name, messageOf(*deprecated));
}

void reportRetired(Context& context, const Module& module, SourceLoc loc, const char* syntax, const char* advice) {
    if (module.version >= LanguageVersion::Slang2026)
        context.report(loc, diag::removedUsage, syntax, yearOf(LanguageVersion::Slang2026), advice);
    else if (module.version == LanguageVersion::Slang2025)
        context.report(loc, diag::deprecatedUsage, syntax, advice);
}

} // namespace argot::sema
