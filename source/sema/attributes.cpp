#include "sema/attributes.h"

#include "sema/declarations.h"
#include "sema/expressions.h"

namespace argot::sema {
namespace {

struct Attributes : Component {
    Map<const ast::Attribute*, Terms> terms;
};

} // namespace

Terms attributeTerms(Context& context, ast::Decl& decl, const ast::Attribute& attribute, size_t first) {
    auto& known = context.state<Attributes>().terms;
    if (const auto found = known.find(&attribute); found != known.end()) return found->second;
    checkHeader(context, decl);
    const EnterDeclaration entered(context, decl);
    TermList terms;
    for (ast::Expr* argument : attribute.arguments.subspan(first)) terms.push(checkTerm({context, &decl}, *argument));
    return known[&attribute] = context.arena.copy(terms);
}

std::optional<uint32_t> attributeInteger(Context& context, ast::Decl& decl, View<Name> names, size_t position) {
    for (const ast::Attribute& attribute : decl.attributes) {
        if (!contains(names, attribute.name) || (position != 0 && position >= attribute.arguments.size())) continue;
        const Terms terms = attributeTerms(context, decl, attribute);
        if (!terms.empty() && terms[position]->is(TermKind::Integer) && terms[position]->value <= UINT32_MAX)
            return static_cast<uint32_t>(terms[position]->value);
        if (terms.empty() || !terms[position]->isError())
            context.report(attribute.loc, diag::invalidAttribute, attribute.name, "a constant that is not negative");
    }
    return std::nullopt;
}

} // namespace argot::sema
