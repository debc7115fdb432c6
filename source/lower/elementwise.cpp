#include "lower/elementwise.h"

#include "ir/arithmetic.h"
#include "lower/calls.h"
#include "lower/conversions.h"
#include "lower/places.h"
#include "lower/types.h"
#include "sema/numeric.h"
#include "sema/substitution.h"

namespace argot::lower {

std::optional<Place> callElementwise(Frame& frame, const Term* function, Places arguments) {
    sema::Context& context = frame.context();
    const auto& decl = *function->decl->as<ast::FuncDecl>();
    const std::span options = decl.attribute("__elementwise"_n)->arguments;
    const auto hasOption = [&](Name name) {
        return std::any_of(options.begin(), options.end(),
                           [&](const ast::Expr* option) { return option->name == name; });
    };
    const Type type = function->arguments.back();
    const Type element = sema::elementOf(context, type);
    const bool isNative =
        hasOption("CooperativeVector"_n) && lowerType(frame.lowering, type)->op == Op::TypeCooperativeVectorNV;
    const bool splits = type->is(TermKind::Matrix) || (type->is(TermKind::Reference) && !isNative) ||
                        (type->is(TermKind::Vector) && type->argument(1)->value > 1 && hasOption("Scalar"_n));
    if (!splits && !isStorageFloat(element->scalar) && !(element->scalar == ScalarKind::Double && hasOption("Float"_n)))
        return std::nullopt;

    sema::TermList generics(function->arguments);
    generics.back() = !splits                      ? sema::withElement(context, type, context.terms.floatType)
                      : type->is(TermKind::Matrix) ? context.terms.vector(element, type->argument(2))
                                                   : element;
    const Term* narrower = context.terms.reference(*function->decl, generics);
    const Type result = sema::substitute(context, decl.type, function->arguments);
    InstList values;
    for (const Place& argument : arguments) values.push(load(frame, argument));
    const auto apply = [&](Insts parts) {
        PlaceList places;
        for (size_t i = 0; i < parts.size(); ++i) {
            const Type wanted = sema::substitute(context, decl.parameters[i]->type, generics);
            places.push(
                Place::of(wanted, splits ? parts[i] : convertValue(frame, parts[i], arguments[i].type, wanted)));
        }
        const Place outcome = snapshot(frame, callFunction(frame, narrower, places));
        return splits ? outcome.value : convertValue(frame, outcome.value, outcome.type, result);
    };
    return Place::of(result, splits ? ir::mapParts(frame.builder, lowerType(frame.lowering, result), values, apply)
                                    : apply(values));
}

} // namespace argot::lower
