#include "sema/bit_fields.h"

#include "sema/access.h"
#include "sema/attributes.h"
#include "sema/declarations.h"
#include "sema/initializers.h"
#include "sema/numeric.h"
#include "sema/scopes.h"
#include "sema/synthesis.h"

namespace argot::sema {
namespace {

struct BitFields : Component {
    struct Range {
        uint32_t offset;
        uint32_t width;
    };
    /// Of a bit field; for a hidden field, `offset` is how many of its bits are taken.
    Map<const ast::VarDecl*, Range> ranges;
};

uint32_t widthOf(Type integer) {
    return bitWidth(integer->scalar);
}

} // namespace

void addBitField(const Site& site, ast::ContainerDecl& owner, ast::VarDecl& field) {
    Context& context = site.context;
    const Type type = underlyingType(context, typeOf(context, field));
    const uint32_t width = attributeInteger(context, field, {"__bits"_n}).value_or(0);
    if (!type->is(TermKind::Scalar) || isFloat(type->scalar) || width > widthOf(type)) {
        if (!type->isError()) context.report(field.loc, diag::invalidBitField, field.name, width, type);
        field.type = context.terms.error;
        return;
    }
    auto& ranges = context.state<BitFields>().ranges;
    ast::VarDecl* storage =
        !owner.fields.empty() && ranges.contains(owner.fields.back()) ? owner.fields.back() : nullptr;
    const uint32_t size = std::max(widthOf(type), storage ? widthOf(storage->type) : 0);
    const bool changesSize = storage && context.options.msvcBitFields && widthOf(storage->type) != widthOf(type);
    const bool isOwnStorage = !storage || changesSize || ranges[storage].offset + width > size;
    if (isOwnStorage) {
        storage = synthesize<ast::VarDecl>(context, ast::DeclKind::Variable, "__bits"_n, owner);
        storage->index = static_cast<uint32_t>(owner.fields.size());
        owner.fields.push(context.arena, storage);
    }
    storage->type = context.terms.scalar(integerKind(isOwnStorage ? widthOf(type) : size, false));
    field.index = storage->index;
    const uint32_t offset = ranges[storage].offset;
    ranges[&field] = {context.options.msvcBitFields && width != 0 ? widthOf(type) - offset - width
                      : width                                     ? offset
                                                                  : 0,
                      width};
    // A field without bits closes its storage.
    ranges[storage].offset = width == 0 ? 64 : offset + width;
}

Expr* accessBitField(const Site& site, SourceLoc loc, Expr* object, ast::VarDecl& field) {
    Context& context = site.context;
    if (field.type->isError()) return site.poison(loc);
    const BitFields::Range range = context.state<BitFields>().ranges[&field];
    const Type integer = underlyingType(context, field.type);
    const Type selector =
        context.terms.reference(preludeDecl(context, "__BitRange"_n),
                                {integer, context.terms.integer(range.offset), context.terms.integer(range.width)});
    Expr* bits = accessElement(site, loc, accessField(site, loc, object, field.index),
                               {makeDefault(site, loc, selector, DefaultKind::Zero)});
    if (integer == field.type) return bits;
    Expr* enumerator = site.make(ExprKind::Convert, loc, field.type, {bits});
    enumerator->category = bits->category;
    return enumerator;
}

} // namespace argot::sema
