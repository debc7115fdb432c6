#include "sema/substitution.h"

#include "sema/conformance.h"
#include "sema/constants.h"
#include "sema/existentials.h"
#include "sema/numeric.h"
#include "sema/scopes.h"
#include "sema/shapes.h"
#include "sema/type_layout.h"

namespace argot::sema {
namespace {

const Term* withoutTuple(const Term* term) {
    return isPreludeType(term, "Tuple"_n) ? term->argument(0) : term;
}

const Term* evaluateCount(Context& context, const Term* term) {
    if (isFixedPack(term)) return context.terms.integer(term->arguments.size());
    if (isShapeQuery(*term)) return evaluate(context, Query::CountOf, {term->argument(0)});
    if (term->is(TermKind::Expand)) return evaluate(context, Query::CountOf, {term->argument(1)});
    if (term->is(TermKind::Vector) || (term->is(TermKind::Array) && !isUnsizedArray(term))) return term->argument(1);
    return nullptr;
}

const Term* evaluateEnd(Context& context, Query query, const Term* pack) {
    if (!pack->is(TermKind::Pack)) return nullptr;
    const bool trims = query == Query::TrimFirst || query == Query::TrimLast;
    if (pack->arguments.empty()) return trims ? pack : context.terms.voidType;
    const bool atFront = query == Query::First || query == Query::TrimFirst;
    const Term* end = atFront ? pack->arguments.front() : pack->arguments.back();
    if (isPack(end)) return nullptr;
    return trims ? context.terms.pack(pack->arguments.subspan(atFront ? 1 : 0, pack->arguments.size() - 1)) : end;
}

/// Null while the answer depends on something unknown.
const Term* evaluateQuery(Context& context, Query query, Terms arguments) {
    const Term* first = arguments[0];
    switch (query) {
    case Query::SizeOf:
    case Query::AlignOf: {
        if (first->isDependent || first->is(TermKind::Associated) || arguments.back()->isDependent) return nullptr;
        const layout::Extent extent =
            layoutOf(context, first,
                     arguments.size() > 1 ? rulesOf(arguments[1], layout::Rules::Scalar) : layout::Rules::Scalar)
                .extent;
        return context.terms.integer(query == Query::SizeOf ? extent.size : extent.alignment);
    }
    case Query::CountOf: return evaluateCount(context, withoutTuple(first));
    case Query::PackBranch:
        if (!first->is(TermKind::Pack)) return nullptr;
        if (first->arguments.empty()) return arguments[1];
        return std::all_of(first->arguments.begin(), first->arguments.end(), isPack) ? nullptr : arguments[2];
    case Query::ElementOf: return elementOf(context, first);
    case Query::WithElement: return withElement(context, first, arguments[1]);
    case Query::Is:
        if (first->isDependent || arguments[1]->isDependent) return nullptr;
        // Which type this is depends on an interface-typed value.
        if (first->is(TermKind::Associated) && first != arguments[1] && !conforms(context, first, arguments[1]))
            return nullptr;
        return context.terms.integer(first == arguments[1] ||
                                     (isExistential(arguments[1]) && conforms(context, first, arguments[1])));
    default:
        return query >= Query::ShapeConcat ? evaluateShape(context, query, arguments)
                                           : evaluateEnd(context, query, withoutTuple(first));
    }
}

bool isKnown(const Term* term) {
    return term->is(TermKind::Integer) || term->is(TermKind::Float);
}

const Term* evaluateOperation(Context& context, const Term& shape, Terms operands) {
    const Term* left = operands[0];
    const Term* right = operands.back();
    if (isKnown(left) && isKnown(right)) {
        const uint64_t amount = isShift(shape.op) ? right->value : wrapScalar(shape.scalar, right->value);
        const std::optional<uint64_t> value =
            foldScalar(shape.op, shape.scalar, wrapScalar(shape.scalar, left->value), amount);
        return value ? context.terms.constant(isComparison(shape.op) ? ScalarKind::Bool : shape.scalar, *value)
                     : nullptr;
    }
    // `1 + N` and `N + 1` are the same size.
    const bool commutes = shape.op == Operator::Add || shape.op == Operator::Multiply;
    const auto rank = [](const Term* term) {
        return term->is(TermKind::Parameter) ? term->decl->as<ast::VarDecl>()->index : isKnown(term) ? ~0U : ~0U - 1;
    };
    return commutes && rank(right) < rank(left) ? context.terms.intern(shape, {right, left}) : nullptr;
}

const Term* substituteExpansion(Context& context, const Term& expansion, Terms arguments) {
    const Term* pack = substitute(context, expansion[1], arguments);
    if (!pack->is(TermKind::Pack)) return makeExpand(context, substitute(context, expansion[0], arguments), pack);
    TermList elements;
    for (const Term* source : pack->arguments) {
        const Term* element = substitute(context, expansion[0], arguments, static_cast<int>(elements.size()));
        elements.push(isPack(source) ? makeExpand(context, element, source) : element);
    }
    return context.terms.pack(elements);
}

} // namespace

bool isFixedPack(const Term* term) {
    return term->is(TermKind::Pack) && std::none_of(term->arguments.begin(), term->arguments.end(), isPack);
}

const Term* makeEach(Context& context, const Term* pack) {
    if (pack->is(TermKind::Expand)) return pack->argument(0);
    const Terms elements = pack->arguments;
    const bool isUniform =
        isFixedPack(pack) && !elements.empty() && std::equal(elements.begin() + 1, elements.end(), elements.begin());
    return isUniform ? elements[0] : context.terms.make(TermKind::Each, {pack});
}

const Term* makeExpand(Context& context, const Term* pattern, const Term* pack) {
    if (pack->is(TermKind::Expand)) pack = pack->argument(1);
    if (pattern->is(TermKind::Each) && pattern->argument(0) == pack) return pack;
    const Term* expansion = context.terms.make(TermKind::Expand, {pattern, pack});
    return pack->is(TermKind::Pack) && !expansion->isError() ? substituteExpansion(context, *expansion, {}) : expansion;
}

const Term* evaluate(Context& context, const Term& shape, Terms arguments) {
    if (shape.is(TermKind::Pack)) return context.terms.pack(arguments);
    if (contains(arguments, context.terms.error)) return context.terms.error;
    const Term* result = nullptr;
    switch (shape.kind) {
    case TermKind::Array:
        result = arguments.back()->is(TermKind::Integer) && arguments.back()->value == unsizedCount
                     ? context.terms.array(arguments[0], nullptr)
                     : nullptr;
        break;
    case TermKind::Associated: result = findAssociatedType(context, *shape.decl, arguments); break;
    case TermKind::Static: result = findStaticValue(context, *shape.decl->as<ast::VarDecl>(), arguments); break;
    case TermKind::Query: result = evaluateQuery(context, shape.query, arguments); break;
    case TermKind::Operation: result = evaluateOperation(context, shape, arguments); break;
    case TermKind::Select: result = isKnown(arguments[0]) ? arguments[arguments[0]->value ? 1 : 2] : nullptr; break;
    case TermKind::Conversion:
        if (const auto target = static_cast<ScalarKind>(shape.value); isKnown(arguments[0]))
            result = context.terms.constant(
                target, convertScalar(shape.scalar, target, wrapScalar(shape.scalar, arguments[0]->value)));
        break;
    default: break;
    }
    return result ? result : context.terms.intern(shape, arguments);
}

const Term* substituteDependent(Context& context, const Term* term, Terms arguments, int element) {
    switch (term->kind) {
    case TermKind::Parameter: {
        const uint32_t index = static_cast<const ast::VarDecl*>(term->decl)->index;
        if (index == openedIndex) return substitute(context, term->decl->type, arguments, element);
        return index < arguments.size() && arguments[index] ? arguments[index] : term;
    }
    case TermKind::Each: {
        const Term* pack = substitute(context, term->argument(0), arguments);
        if (!pack->is(TermKind::Pack) || element == noElement) return makeEach(context, pack);
        const Term* picked = static_cast<size_t>(element) < pack->arguments.size()
                                 ? pack->argument(static_cast<size_t>(element))
                                 : context.terms.error;
        return isPack(picked) ? makeEach(context, picked) : picked;
    }
    case TermKind::Expand: return substituteExpansion(context, *term, arguments);
    default: break;
    }
    TermList replaced;
    for (const Term* argument : term->arguments) replaced.push(substitute(context, argument, arguments, element));
    return evaluate(context, *term, replaced);
}

} // namespace argot::sema
