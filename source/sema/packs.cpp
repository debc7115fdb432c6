#include "sema/packs.h"

#include "sema/access.h"
#include "sema/conformance.h"
#include "sema/expressions.h"
#include "sema/scopes.h"
#include "sema/substitution.h"

namespace argot::sema {

Expr* checkExpand(const Site& site, ast::Expr& syntax) {
    const Term* pack = nullptr;
    Site inner = site;
    inner.expandedPack = &pack;
    Expr* pattern = check(inner, *syntax.operands[0]);
    if (pattern->isError()) return pattern;
    if (!pack) return site.error(syntax.loc, diag::expandWithoutEach);
    const Type type = makeExpand(site.context, pattern->isValue() ? pattern->type : asType(site, pattern), pack);
    if (!pattern->isValue()) return site.make(ExprKind::TypeName, syntax.loc, type);
    Expr* expansion = site.make(ExprKind::Expand, syntax.loc, type, {pattern}, pack);
    expansion->category = pattern->category;
    return expansion;
}

Expr* checkEach(const Site& site, ast::Expr& syntax) {
    Site inner = site;
    inner.expandedPack = nullptr;
    Expr* pack = unwrapTuple(site, check(inner, *syntax.operands[0]));
    if (pack->isError()) return pack;
    if (!isPack(pack->type)) return site.error(syntax.loc, diag::expectedPack);
    if (!site.expandedPack) return site.error(syntax.loc, diag::eachOutsideExpand);
    *site.expandedPack = pack->type->is(TermKind::Expand) ? pack->type->argument(1) : pack->type;
    const Type element = applyEqualities(site.context, makeEach(site.context, pack->type));
    if (!pack->isValue()) return site.make(ExprKind::TypeName, syntax.loc, element);
    Expr* each = site.make(ExprKind::Each, syntax.loc, element, {pack});
    each->category = pack->category;
    return each;
}

bool mentionsEach(const ast::Expr& syntax) {
    if (syntax.checked || (syntax.kind == ast::ExprKind::Keyword && syntax.name == "expand"_n)) return false;
    return (syntax.kind == ast::ExprKind::Keyword && syntax.name == "each"_n) ||
           std::any_of(syntax.operands.begin(), syntax.operands.end(),
                       [](const ast::Expr* operand) { return mentionsEach(*operand); });
}

Expr* makeTuple(const Site& site, SourceLoc loc, Exprs elements) {
    const bool isType = !elements.empty() && elements[0]->kind == ExprKind::TypeName;
    ExprList values;
    TermList types;
    for (Expr* element : elements) {
        if (!isType) values.push(asValue(site, element));
        types.push(isType ? asType(site, element) : values.back()->type);
    }
    const Type pack = site.terms().pack(types);
    const Type tuple = site.terms().reference(preludeDecl(site.context, "Tuple"_n), {pack});
    return isType ? site.make(ExprKind::TypeName, loc, tuple)
                  : site.make(ExprKind::Construct, loc, tuple, {site.make(ExprKind::Construct, loc, pack, values)});
}

Expr* unwrapTuple(const Site& site, Expr* value) {
    if (!isPreludeType(value->type, "Tuple"_n)) return value;
    return value->isValue() ? accessField(site, value->loc, value, 0)
                            : site.make(ExprKind::TypeName, value->loc, value->type->argument(0));
}

Expr* packElement(const Site& site, SourceLoc loc, Expr* pack, size_t index) {
    Expr* element = site.make(ExprKind::Field, loc, pack->type->argument(index), {pack});
    element->index = static_cast<uint32_t>(index);
    element->category = pack->category;
    return element;
}

void appendSpliced(const Site& site, Expr* argument, ExprList& arguments) {
    if (!argument->isValue() || !isFixedPack(argument->type)) return arguments.push(argument);
    for (size_t i = 0; i < argument->type->arguments.size(); ++i)
        arguments.push(packElement(site, argument->loc, argument, i));
}

} // namespace argot::sema
