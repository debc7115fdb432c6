#include "sema/access.h"

#include "sema/calls.h"
#include "sema/conformance.h"
#include "sema/constants.h"
#include "sema/conversions.h"
#include "sema/declarations.h"
#include "sema/existentials.h"
#include "sema/expressions.h"
#include "sema/lookup.h"
#include "sema/numeric.h"
#include "sema/packs.h"
#include "sema/scopes.h"
#include "sema/substitution.h"
#include "sema/validation/suggestions.h"

namespace argot::sema {
namespace {

using Positions = SmallVector<uint32_t>;

uint64_t knownCount(const Term* count) {
    return count->is(TermKind::Integer) ? count->value : 4;
}

bool readVectorSwizzle(std::string_view text, uint64_t count, bool isGlsl, Positions& components) {
    for (const std::string_view letters : {"xyzw", "rgba", "stpq"}) {
        if (text.find_first_not_of(letters.substr(0, count)) != std::string_view::npos ||
            (letters[0] == 's' && !isGlsl))
            continue;
        for (const char letter : text) components.push(static_cast<uint32_t>(letters.find(letter)));
        return text.size() <= 4;
    }
    return false;
}

/// `_m01_m10` counts from 0, and `_12_21` from 1.
bool readMatrixSwizzle(std::string_view text, Type matrix, Positions& components) {
    const std::string_view prefix = text.starts_with("_m") ? "_m" : "_";
    const char first = prefix.size() == 2 ? '0' : '1';
    for (; text.starts_with(prefix) && text.size() >= prefix.size() + 2; text.remove_prefix(prefix.size() + 2)) {
        const auto row = static_cast<uint32_t>(text[prefix.size()] - first);
        const auto column = static_cast<uint32_t>(text[prefix.size() + 1] - first);
        if (row >= knownCount(matrix->argument(1)) || column >= knownCount(matrix->argument(2))) return false;
        components.push(row * 4 + column);
    }
    return text.empty() && components.size() <= 4;
}

Expr* makeSwizzle(const Site& site, SourceLoc loc, Expr* base, Type type, const Positions& components) {
    Expr* swizzle = site.make(ExprKind::Swizzle, loc, type, {base});
    swizzle->category = base->category;
    for (const uint32_t component : components) {
        if (std::count(components.begin(), components.end(), component) > 1)
            swizzle->category = std::min(swizzle->category, Category::ReadOnly);
        swizzle->value |= uint64_t{component} << (4 * swizzle->index++);
    }
    return swizzle;
}

Expr* swizzleTuple(const Site& site, SourceLoc loc, Expr* tuple, std::string_view text) {
    const Type pack = tuple->type->argument(0);
    if (!pack->is(TermKind::Pack) || text.size() < 2 || text[0] != '_' ||
        text.find_first_not_of("_0123456789") != std::string_view::npos)
        return nullptr;
    Positions components;
    for (const char c : text) {
        if (c == '_')
            components.push(0);
        else
            components.back() = components.back() * 10 + static_cast<uint32_t>(c - '0');
    }
    TermList types;
    for (const uint32_t component : components) {
        if (component >= pack->arguments.size() ||
            (components.size() > 1 && (component > 15 || components.size() > 16)))
            return nullptr;
        types.push(pack->argument(component));
    }
    if (components.size() == 1) return packElement(site, loc, unwrapTuple(site, tuple), components[0]);
    return makeSwizzle(site, loc, unwrapTuple(site, tuple),
                       site.terms().reference(*tuple->type->decl, {site.terms().pack(types)}), components);
}

Expr* swizzle(const Site& site, SourceLoc loc, Expr* base, Name name) {
    const Type type = base->type;
    if (isPreludeType(type, "Tuple"_n)) return swizzleTuple(site, loc, base, name.text());
    Positions components;
    const bool isSwizzle =
        type->is(TermKind::Matrix)
            ? !site.isGlsl() && readMatrixSwizzle(name.text(), type, components)
            : (type->is(TermKind::Vector) || hasScalarShape(site.context, type)) &&
                  readVectorSwizzle(name.text(), type->is(TermKind::Vector) ? knownCount(type->argument(1)) : 1,
                                    site.isGlsl(), components);
    if (!isSwizzle) return nullptr;
    const Type element = elementOf(site.context, type);
    return makeSwizzle(site, loc, base,
                       components.size() == 1 ? element : site.terms().vector(element, components.size()), components);
}

/// What a pointer, or a type with a `__target` member, stands for; null for anything else.
Expr* implicitTarget(const Site& site, SourceLoc loc, Expr* base) {
    if (isPointer(base->type)) return dereference(site, loc, base);
    const bool hasTarget = base->type->refersTo(ast::DeclKind::Struct) &&
                           findDeclared(site.context, base->type->container(), "__target"_n);
    return hasTarget ? accessMember(site, loc, base, "__target"_n) : nullptr;
}

Expr* integerIndex(const Site& site, Expr* index) {
    index = asValue(site, index);
    return isWithin(numericSetOf(site.context, index->type), IntegerElements | ScalarShape)
               ? index
               : coerce(site, index, site.terms().intType);
}

Expr* makeIndex(const Site& site, SourceLoc loc, Expr* base, Expr* index, Type element) {
    Expr* result = site.make(ExprKind::Index, loc, element, {base, integerIndex(site, index)});
    result->category = base->category;
    return result;
}

} // namespace

Expr* accessField(const Site& site, SourceLoc loc, Expr* base, uint32_t index) {
    Context& context = site.context;
    ast::ContainerDecl& owner = base->type->container();
    checkHeader(context, owner);
    ast::VarDecl& field = *owner.fields[index];
    Expr* result =
        site.make(ExprKind::Field, loc,
                  applyEqualities(context, substitute(context, typeOf(context, field), base->type->arguments)), {base});
    result->index = index;
    // The field of a buffer type lies in the buffer, not in the handle.
    result->category = owner.attribute("__buffer"_n) ? Category::Mutable : base->category;
    if (field.has(ast::Const) && (site.scope->kind != ast::DeclKind::Constructor || site.scope->parent != &owner))
        result->category = std::min(result->category, Category::ReadOnly);
    return result;
}

Expr* accessMember(const Site& site, SourceLoc loc, Expr* base, Name name) {
    if (base->isError()) return base;
    Candidates found;
    if (base->kind == ExprKind::Namespace) {
        lookupInNamespace(site, *base->decl->as<ast::ContainerDecl>(), name, 0, found);
        return found.empty() ? reportNoMember(site, loc, *base, nullptr, name)
                             : referenceCandidates(site, loc, name, found);
    }
    const bool isValue = base->isValue();
    if (Expr* components = isValue ? swizzle(site, loc, base, name) : nullptr) return components;
    const Type type = isValue ? base->type : asType(site, base);
    if (type->isError()) return site.poison(loc);
    lookupMember(site, type, isValue ? base : nullptr, name, found);
    if (!found.empty()) return referenceCandidates(site, loc, name, found);
    if (Expr* target = isValue ? implicitTarget(site, loc, base) : nullptr)
        return accessMember(site, loc, target, name);
    if (!isValue && name == "This"_n) return base;
    if (name == "This"_n)
        return site.make(ExprKind::TypeName, loc, isExistential(type) ? openExistential(site, base)->type : type);
    return reportNoMember(site, loc, *base, type, name);
}

Expr* dereference(const Site& site, SourceLoc loc, Expr* pointer) {
    if (!isPointer(pointer->type)) return implicitTarget(site, loc, pointer);
    Expr* place = site.make(ExprKind::Dereference, loc, pointer->type->argument(0), {pointer});
    const Term* access = pointer->type->argument(1);
    place->category = access->is(TermKind::Integer) && access->value != 0 ? Category::ReadOnly : Category::Mutable;
    return place;
}

Expr* accessBuiltinElement(const Site& site, SourceLoc loc, Expr* base, Expr* index) {
    const Type type = base->type;
    if (isPointer(type)) {
        Expr* address = site.make(ExprKind::Binary, loc, type, {base, integerIndex(site, index)});
        address->op = Operator::Add;
        return dereference(site, loc, address);
    }
    if (!type->is(TermKind::Array) && !isVectorOrMatrix(type)) return nullptr;
    Expr* element = makeIndex(site, loc, base, index,
                              type->is(TermKind::Matrix) ? site.terms().vector(type->argument(0), type->argument(2))
                                                         : type->argument(0));
    const Term* position = constantOf(site.context, *element->operands[1]);
    const Term* count = type->arguments.size() > 1 ? type->argument(1) : nullptr;
    if (position && position->is(TermKind::Integer) &&
        (static_cast<int64_t>(position->value) < 0 ||
         (count && count->is(TermKind::Integer) && position->value >= count->value)))
        return site.error(index->loc, diag::indexOutOfRange, position, type);
    return element;
}

Expr* accessRawElement(const Site& site, SourceLoc loc, Expr* base, Expr* index) {
    return makeIndex(site, loc, base, index, elementOf(site.context, base->type));
}

Expr* accessElement(const Site& site, SourceLoc loc, Expr* base, Exprs indices) {
    const bool isPlainIndex = indices.size() == 1 && (!indices[0]->type->refersTo(ast::DeclKind::Struct) ||
                                                      innerTypeOf(site.context, indices[0]->type));
    if (Expr* element = isPlainIndex ? accessBuiltinElement(site, loc, base, indices[0]) : nullptr) return element;
    Candidates found;
    lookupMember(site, base->type, base, "__subscript"_n, found);
    if (!found.empty()) return resolveCall(site, loc, {"[]"_n, found}, indices);
    Expr* target = implicitTarget(site, loc, base);
    return target ? accessElement(site, loc, target, indices) : site.error(loc, diag::notIndexable, base->type);
}

bool requireMutable(const Site& site, Expr& place) {
    Expr* root = &place;
    const auto partOfOperand = [](const Expr& part) {
        switch (part.kind) {
        case ExprKind::Field:
            return !part.operands[0]->type->decl || !part.operands[0]->type->decl->attribute("__buffer"_n);
        case ExprKind::Index:
        case ExprKind::Swizzle:
        case ExprKind::Each:
        case ExprKind::Expand:
        case ExprKind::Erase:
        case ExprKind::Convert: return true;
        case ExprKind::Accessor: return writesObject(*part.term->decl->as<ast::FuncDecl>());
        default: return false;
        }
    };
    while (partOfOperand(*root)) root = root->operands[0];
    if (place.kind == ExprKind::Local && isExistential(place.type)) noteReassigned(site.context, place.variable());
    if (root->kind == ExprKind::Local && place.category == Category::Mutable)
        root->variable().isMutatedTwice = std::exchange(root->variable().isMutated, true);
    if (place.category == Category::Mutable || place.isError()) return !place.isError();
    site.context.report(place.loc, diag::notAssignable);
    if (root->kind == ExprKind::Local && root->decl->name == "this"_n && root->decl->has(ast::Const))
        site.context.report(root->decl->loc, diag::immutableThis);
    return false;
}

} // namespace argot::sema
