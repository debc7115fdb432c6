#include "sema/shapes.h"

#include "sema/substitution.h"

namespace argot::diag {
#include "support/diagnostics/shapes.def"
}

namespace argot::sema {
namespace {

bool isKnown(const Term* term) {
    return term->is(TermKind::Integer);
}

/// The operands that name dimensions by their positions.
Terms axesOf(Query query, Terms operands) {
    if (query == Query::ShapePermute) return operands[1]->arguments;
    return operands.subspan(query == Query::ShapeConcat ? 2 : 1);
}

bool hasFixedPacks(Query query, Terms operands) {
    return isFixedPack(operands[0]) &&
           ((query != Query::ShapeConcat && query != Query::ShapePermute) || isFixedPack(operands[1]));
}

std::string findConcatProblem(Terms first, Terms second, const Term* axis) {
    if (first.size() != second.size()) return "the ranks differ";
    bool mayDiffer = !isKnown(axis);
    for (size_t i = 0; i < first.size(); ++i) {
        const bool differs = first[i] != second[i] && isKnown(first[i]) && isKnown(second[i]);
        if (differs && !(isKnown(axis) && axis->value == i) && !std::exchange(mayDiffer, false))
            return "dimension " + std::to_string(i) + " differs, and only the one at the axis may";
    }
    return "";
}

/// Empty unless the operation is invalid whatever its unknown operands turn out to be.
std::string findProblem(Query query, Terms operands) {
    if (!hasFixedPacks(query, operands)) return "";
    const Terms dimensions = operands[0]->arguments;
    const Terms axes = axesOf(query, operands);
    const std::string rank = "the rank is " + std::to_string(dimensions.size());
    if (query == Query::ShapePermute && axes.size() != dimensions.size())
        return "the order has " + std::to_string(axes.size()) + " axes, but " + rank;
    for (const Term* axis : axes) {
        if (isKnown(axis) && axis->value >= dimensions.size())
            return "there is no axis " + toText(axis) + ", as " + rank;
        if (query == Query::ShapePermute && std::count(axes.begin(), axes.end(), axis) > 1)
            return "the order repeats the axis " + toText(axis);
    }
    return query == Query::ShapeConcat ? findConcatProblem(dimensions, operands[1]->arguments, axes[0]) : "";
}

} // namespace

const Term* evaluateShape(Context& context, Query query, Terms operands) {
    if (!hasFixedPacks(query, operands) || !findProblem(query, operands).empty()) return nullptr;
    const Terms axes = axesOf(query, operands);
    if (!std::all_of(axes.begin(), axes.end(), isKnown)) return nullptr;
    TermList result(operands[0]->arguments);
    switch (query) {
    case Query::ShapeConcat:
        // Dimensions that are still unknown must be compared once they are known.
        for (size_t i = 0; i < result.size(); ++i)
            if (i != axes[0]->value && result[i] != operands[1]->argument(i)) return nullptr;
        result[axes[0]->value] =
            evaluate(context, {.kind = TermKind::Operation, .op = Operator::Add, .scalar = ScalarKind::Int32},
                     {result[axes[0]->value], operands[1]->argument(axes[0]->value)});
        break;
    case Query::ShapePermute:
        for (size_t i = 0; i < result.size(); ++i) result[i] = operands[0]->argument(axes[i]->value);
        break;
    case Query::ShapeSwap: std::swap(result[axes[0]->value], result[axes[1]->value]); break;
    default: result[axes[0]->value] = context.terms.integer(1);
    }
    return context.terms.pack(result);
}

bool checkShapes(Context& context, SourceLoc loc, const Term* term) {
    if (!term->hasShapeQuery) return true;
    for (const Term* argument : term->arguments)
        if (!checkShapes(context, loc, argument)) return false;
    const std::string problem = isShapeQuery(*term) ? findProblem(term->query, term->arguments) : "";
    if (!problem.empty()) context.report(loc, diag::invalidShape, term, problem);
    return problem.empty();
}

} // namespace argot::sema
