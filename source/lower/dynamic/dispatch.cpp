#include "lower/dynamic/dispatch.h"

#include "ir/derivatives.h"
#include "lower/autodiff/differentiated_code.h"
#include "lower/calls.h"
#include "lower/dynamic/unions.h"
#include "lower/existentials.h"
#include "lower/expressions.h"
#include "lower/functions.h"
#include "lower/globals.h"
#include "lower/places.h"
#include "lower/statements.h"
#include "lower/types.h"
#include "sema/conformance.h"
#include "sema/declarations.h"
#include "sema/dynamic_diagnostics.h"
#include "sema/dynamic_rules.h"
#include "sema/existentials.h"
#include "sema/substitution.h"

namespace argot::lower {
namespace {

using ast::FuncDecl;
using sema::isDynamic;
using sema::rootOf;

/// The positions of the generic arguments to dispatch on.
using Positions = View<uint32_t>;

struct Dispatchers : Component {
    Map<std::pair<const Term*, const Inst*>, ir::Function*> functions;
    Map<Type, Place> openedValues;
};

FuncDecl& declOf(const Term* function) {
    return *function->decl->as<FuncDecl>();
}

uint32_t selfPosition(const ast::Decl& requirement) {
    return sema::ownerOf(requirement)->thisParameter->index;
}

/// The declared types of what a function takes, starting with its object if it has one.
sema::TermList declaredTypes(sema::Context& context, FuncDecl& function) {
    sema::TermList types;
    if (sema::needsObject(function)) types.push(sema::selfTypeOf(context, *sema::ownerOf(function)));
    for (const ast::VarDecl* parameter : function.parameters) types.push(parameter->type);
    return types;
}

/// The argument that brings a value of the type at a position.
const Place* findCarrier(sema::Context& context, const Term* function, uint32_t position, Places arguments) {
    FuncDecl& decl = declOf(function);
    const sema::TermList types = declaredTypes(context, decl);
    const size_t first = types.size() - decl.parameters.size();
    for (size_t i = 0; i < types.size(); ++i) {
        const bool isRead =
            i < first || decl.parameters[i - first]->has(ast::In) || !decl.parameters[i - first]->has(ast::Out);
        if (isRead && types[i] == sema::genericParametersOf(context, decl)[position]) return &arguments[i];
    }
    return nullptr;
}

/// The value whose type `written` is, or is an associated type of.
std::optional<Place> findOrigin(Frame& frame, Type written) {
    const Type root = rootOf(written);
    const ast::VarDecl* local = nullptr;
    if (sema::isOpened(root)) {
        const Expr& value = *root->decl->as<ast::VarDecl>()->initializer;
        const auto& noted = frame.lowering.state<Dispatchers>().openedValues;
        if (value.kind != ExprKind::Local) return noted.contains(root) ? noted.at(root) : lowerPlace(frame, value);
        local = &value.variable();
    } else if (sema::isImplicitParameter(root)) {
        for (const ast::VarDecl* parameter : root->decl->parent->as<FuncDecl>()->parameters)
            if (parameter->type == root) local = parameter;
    }
    const bool isHere =
        local && local->index < frame.locals.size() && frame.locals[local->index].type == frame.concrete(root);
    return isHere ? std::optional(frame.locals[local->index]) : std::nullopt;
}

std::optional<Place> findUnchangingOrigin(Frame& frame, Type written) {
    const std::optional<Place> origin = findOrigin(frame, written);
    return origin && (origin->kind == Place::Value || isErased(*origin)) ? origin : std::nullopt;
}

/// A reference with a variant in place of the dynamic type at a position.
const Term* specialize(Lowering& lowering, const Term* reference, uint32_t position, Type root) {
    sema::TermList arguments(reference->arguments);
    const Type dynamic = arguments[position];
    arguments[position] = variantType(lowering, dynamic, root);
    // `This` of `associatedtype S : ISerializer<Data>` conforms to an interface that depends on the same value.
    if (sema::isRequirement(*reference->decl) && position == selfPosition(*reference->decl))
        for (const Term*& argument : std::span(arguments.begin(), position))
            if (argument->is(TermKind::Associated) && rootOf(argument) == rootOf(dynamic))
                argument = variantType(lowering, argument, root);
    return lowering.context.terms.reference(*reference->decl, arguments);
}

/// The result of a function that throws is a tuple, with its value in the middle.
Inst* widenResult(Frame& frame, const Term* function, const Place& result, Type root) {
    const Type type = sema::substitute(frame.context(), function->decl->type, function->arguments);
    Inst* value = load(frame, result);
    if (!value || !declOf(function).thrownType)
        return value ? widenValue(frame, value, result.type, type, root) : nullptr;
    ir::Builder& builder = frame.builder;
    Inst* tuple = returnedType(frame.lowering, function);
    Inst* error = builder.extract(value, 2);
    if (error->type != tuple->operand(2))
        frame.lowering.fail(builder.loc, diag::notSupportedYet,
                            "throwing an associated type of an interface-typed value");
    return builder.construct(tuple, {builder.extract(value, 0),
                                     widenValue(frame, builder.extract(value, 1), result.type, type, root), error});
}

Place dispatch(Frame& frame, const Term* function, Places arguments, Positions positions, const Place* origin);

/// One case of a dispatcher.
Inst* callVariant(Frame& frame, const Term* function, Places arguments, Positions positions, Type root) {
    sema::Context& context = frame.context();
    FuncDecl& decl = declOf(function);
    const Term* instance = specialize(frame.lowering, function, positions[0], root);
    const sema::TermList types = declaredTypes(context, decl);
    const size_t first = types.size() - decl.parameters.size();
    PlaceList narrowed(arguments);
    SmallVector<size_t> written;
    for (size_t i = 0; i < types.size(); ++i) {
        const Type type = sema::substitute(context, types[i], instance->arguments);
        if (type == arguments[i].type) continue;
        const bool isWritten =
            i < first ? sema::mutatesObject(decl) : decl.parameters[i - first]->has(ast::Out | ast::Ref);
        if (isErased(arguments[i]) && arguments[i].base->type == type) {
            narrowed[i] = *arguments[i].base;
            continue;
        }
        Inst* value = narrowValue(frame, load(frame, arguments[i]), arguments[i].type, type, root);
        narrowed[i] = isWritten ? Place::at(type, frame.builder.spill(value)) : Place::of(type, value);
        if (isWritten) written.push(i);
    }
    Inst* result =
        widenResult(frame, function, dispatch(frame, instance, narrowed, positions.subspan(1), nullptr), root);
    for (const size_t i : written)
        store(frame, arguments[i],
              widenValue(frame, load(frame, narrowed[i]), narrowed[i].type, arguments[i].type, root));
    return result;
}

/// What a dispatcher is made from. Its last parameter is the tag.
struct Signature {
    const Term* function;
    View<Passing> passing;
    Positions positions;
    SourceLoc loc;
    bool isDifferentiated;
};

ir::Function& declareDispatcher(Lowering& lowering, const Signature& signature) {
    InstList types;
    for (const Passing& argument : signature.passing) types.push(argument.type);
    types.push(lowering.module.uintType());
    const FuncDecl& decl = declOf(signature.function);
    ir::Function& function =
        *lowering.module.createFunction(decl.name, returnedType(lowering, signature.function), types);
    function.loc = signature.loc;
    if (signature.isDifferentiated) ir::makeDifferentiable(lowering.module, function);
    function.mustInline = mustInline(decl, function.type, signature.passing);
    return function;
}

void defineDispatcher(Lowering& lowering, const Signature& signature, ir::Function& function,
                      const Variants& variants) {
    ir::Builder builder(lowering.module, function);
    Frame frame{lowering, builder};
    lowering.loc = function.loc;
    const List<ir::Phi*>& parameters = function.body->parameters.values;
    PlaceList arguments;
    for (const Type declared : declaredTypes(lowering.context, declOf(signature.function))) {
        const Type type = sema::substitute(lowering.context, declared, signature.function->arguments);
        Inst* parameter = parameters[arguments.size()];
        arguments.push(signature.passing[arguments.size()].isReference ? Place::at(type, parameter)
                                                                       : Place::of(type, parameter));
    }
    Inst* result =
        switchOnTag(frame, parameters[arguments.size()], variants, function.type, [&](const Variant& variant) {
            return callVariant(frame, signature.function, arguments, signature.positions, variant.type);
        });
    ir::returnValue(builder, result);
}

ir::Function& dispatcherOf(Frame& frame, const Term* function, View<Passing> passing, Positions positions) {
    Lowering& lowering = frame.lowering;
    ir::Module& module = frame.module();
    InstList key;
    for (const Passing& argument : passing) key.push(argument.type);
    for (const uint32_t position : positions) key.push(module.literal(position));
    auto& functions = lowering.state<Dispatchers>().functions;
    const std::pair<const Term*, const Inst*> identity(function,
                                                       module.intern(Op::Nop, nullptr, key, isDifferentiated(frame)));
    if (const auto found = functions.find(identity); found != functions.end()) return *found->second;
    const Signature signature{function, module.arena.copy(passing), module.arena.copy(positions), frame.builder.loc,
                              isDifferentiated(frame)};
    ir::Function& dispatcher = *(functions[identity] = &declareDispatcher(lowering, signature));
    const Type interface = rootOf(function->argument(positions[0]));
    lowering.pending.emplace_back([&lowering, signature, &dispatcher, variants = variantsOf(lowering, interface)] {
        defineDispatcher(lowering, signature, dispatcher, variants);
    });
    // The case of a later variant may lead to yet more variants, so it is lowered although nothing calls it.
    watchVariants(lowering, interface, [&lowering, signature](Type root) {
        defineDispatcher(lowering, signature, declareDispatcher(lowering, signature), {{root, 0}});
    });
    return dispatcher;
}

/// `origin` gives the tag for the first position if no argument does.
Place dispatch(Frame& frame, const Term* function, Places arguments, Positions positions, const Place* origin) {
    if (positions.empty()) return callFunction(frame, function, arguments);
    const Type dynamic = function->argument(positions[0]);
    const Place* carrier = findCarrier(frame.context(), function, positions[0], arguments);
    const Place* source = carrier ? carrier : origin;
    if (!source)
        frame.lowering.fail(frame.builder.loc, diag::dynamicGenericArgument, function->decl->name, dynamic,
                            "; name it through a value of that type");
    if (isErased(*source))
        return Place::of(sema::substitute(frame.context(), function->decl->type, function->arguments),
                         callVariant(frame, function, arguments, positions, source->base->type));
    PlaceList passed(arguments);
    Inst* whole = load(frame, *source);
    const bool isReadOnlyObject =
        carrier == arguments.data() && sema::needsObject(*function->decl) && !sema::mutatesObject(declOf(function));
    if (isReadOnlyObject) passed[0] = Place::of(carrier->type, whole);
    noteDispatch(frame.lowering, rootOf(dynamic), frame.builder.loc);
    return callThrough(frame, function, passed, [&](Insts values, View<Passing> passing) {
        InstList operands(values);
        operands.push(frame.builder.extract(whole, 0));
        return frame.builder.call(dispatcherOf(frame, function, passing, positions), operands);
    });
}

bool mentions(const Term* term, const Term* part) {
    return term == part || std::any_of(term->arguments.begin(), term->arguments.end(),
                                       [&](const Term* argument) { return mentions(argument, part); });
}

/// Two values of an interface type need not have the same type, which `add(This other)` relies on.
bool takesThis(sema::Context& context, Type interface) {
    for (const Type bound : sema::boundsOf(context, interface))
        for (ast::Decl* member : bound->container().members) {
            auto* function = member->as<FuncDecl>();
            if (function) sema::checkSignature(context, *function);
            for (const ast::VarDecl* parameter : function ? function->parameters : List<ast::VarDecl*>())
                if (mentions(parameter->type, sema::selfTypeOf(context, bound->container()))) return true;
        }
    return false;
}

void checkDynamicArgument(Frame& frame, const Term* callee, const Term* parameter, Type written, const Place* carrier) {
    const Type dynamic = callee->argument(parameter->decl->as<ast::VarDecl>()->index);
    const bool isConstrained = !sema::boundsOf(frame.context(), parameter).empty();
    const auto fail = [&](const char* reason) {
        frame.lowering.fail(frame.builder.loc, diag::dynamicGenericArgument, callee->decl->name, dynamic, reason);
    };
    if (isConstrained && sema::isExistential(written) && takesThis(frame.context(), dynamic))
        fail(", and has a method that takes a second value of the same type");
    const bool isStrict =
        callee->decl->module->version >= LanguageVersion::Slang2025 && !callee->decl->module->isPrelude;
    if (isStrict && parameter->decl->parent == callee->decl && (isConstrained || dynamic->is(TermKind::Associated)) &&
        !(carrier && isErased(*carrier)) && variantsOf(frame.lowering, rootOf(dynamic)).size() > 1)
        fail("; since Slang 2025, declare the parameter with the interface as its type");
}

/// A parameter of interface type takes the type of its argument, unless the function gives it another.
void bindImplicitParameter(Frame& frame, const Term*& callee, const Term* parameter, std::span<Place> arguments) {
    const auto& decl = *parameter->decl->as<ast::VarDecl>();
    if (!decl.isMutated && !sema::isExistential(callee->argument(decl.index))) return;
    const Place* carrier = findCarrier(frame.context(), callee, decl.index, arguments);
    if (!carrier || (!decl.isMutated && !isErased(*carrier))) return;
    Place& argument = arguments[static_cast<size_t>(carrier - arguments.data())];
    argument = decl.isMutated
                   ? lowerErase(frame, argument, sema::substitute(frame.context(), decl.type, callee->arguments))
                   : *argument.base;
    sema::TermList generics(callee->arguments);
    generics[decl.index] = argument.type;
    callee = frame.context().terms.reference(*callee->decl, generics);
}

} // namespace

void bindInterfaceParameters(Frame& frame, const Term*& callee, std::span<Place> arguments) {
    for (ast::VarDecl* own : sema::ownParameters(*callee->decl))
        if (own->has(ast::Synthesized) && own->kind == ast::DeclKind::TypeParameter && own->type)
            bindImplicitParameter(frame, callee, frame.context().terms.parameter(*own), arguments);
}

std::optional<Place> lowerDynamicCall(Frame& frame, const Expr& call, const Term* callee, Places arguments) {
    sema::Context& context = frame.context();
    FuncDecl& decl = declOf(callee);
    if (std::none_of(callee->arguments.begin(), callee->arguments.end(), isDynamic)) return std::nullopt;
    SmallVector<uint32_t> positions;
    std::optional<Place> origin;
    for (const Term* parameter : sema::genericParametersOf(context, decl)) {
        const uint32_t position = parameter->decl->as<ast::VarDecl>()->index;
        const Type written = call.term->argument(position);
        if (!isDynamic(callee->argument(position)) || sema::isImplicitParameter(parameter)) continue;
        const Place* carrier = findCarrier(context, callee, position, arguments);
        if (sema::isRequirement(decl) && position == selfPosition(decl)) {
            if (!carrier) origin = findOrigin(frame, written);
            positions.push(position);
            std::rotate(positions.begin(), positions.end() - 1, positions.end());
            continue;
        }
        checkDynamicArgument(frame, callee, parameter, written, carrier);
        // Without one tag for all its values of this type, the function takes unions, and dispatches on each.
        const bool isOneType = sema::isOpened(rootOf(written)) || sema::isImplicitParameter(rootOf(written));
        if (!isOneType || sema::boundsOf(context, parameter).empty()) continue;
        if (!carrier && positions.empty() && !sema::isRequirement(decl)) origin = findUnchangingOrigin(frame, written);
        if (carrier || (origin && positions.empty())) positions.push(position);
    }
    const Term* function = callee;
    if (call.kind == ExprKind::Accessor) {
        FuncDecl* getter = sema::findAccessor(decl, "get"_n);
        if (!getter || decl.accessors.size() > 1) return std::nullopt;
        sema::checkSignature(context, *getter);
        function = context.terms.reference(*getter, callee->arguments);
    }
    if (positions.empty()) return std::nullopt;
    return dispatch(frame, function, arguments, positions, origin ? &*origin : nullptr);
}

Place dispatchRequirement(Frame& frame, const Term* requirement, Places arguments) {
    sema::checkSignature(frame.context(), *requirement->decl);
    return dispatch(frame, requirement, arguments, {selfPosition(*requirement->decl)}, nullptr);
}

std::optional<Place> lowerDynamicConstant(Frame& frame, const Expr& global) {
    Lowering& lowering = frame.lowering;
    if (!sema::isRequirement(*global.term->decl)) return std::nullopt;
    const Term* reference = frame.concrete(global.term);
    const Type dynamic = reference->arguments.back();
    if (!isDynamic(dynamic)) return std::nullopt;
    const std::optional<Place> origin = findOrigin(frame, global.term->arguments.back());
    if (!origin)
        lowering.fail(global.loc, diag::dynamicGenericArgument, reference->decl->name, dynamic,
                      "; name it through a value of that type");
    const Type type = frame.concrete(global.type);
    const auto read = [&](const Variant& variant) {
        const Term* constant = specialize(lowering, reference, selfPosition(*reference->decl), variant.type);
        const Type own = sema::substitute(frame.context(), constant->decl->type, constant->arguments);
        return widenValue(frame, load(frame, lowerGlobal(frame, constant, own)), own, type, variant.type);
    };
    if (isErased(*origin)) return Place::of(type, read({origin->base->type, 0}));
    Inst* tag = frame.builder.extract(load(frame, *origin), 0);
    noteDispatch(lowering, rootOf(dynamic), global.loc);
    return Place::of(type,
                     switchOnTag(frame, tag, variantsOf(lowering, rootOf(dynamic)), lowerType(lowering, type), read));
}

void checkDynamicReference(Frame& frame, const ast::VarDecl& parameter, const Place& argument) {
    if (!parameter.has(ast::Ref | ast::ConstRef) || parameter.module->isPrelude ||
        sema::isRequirement(*parameter.parent))
        return;
    const Type interface = sema::findInterfacePart(frame.context(), argument.type);
    if (interface && variantsOf(frame.lowering, interface).size() > 1)
        frame.lowering.fail(parameter.loc, diag::dynamicReference, parameter.name,
                            parameter.has(ast::Ref) ? "__ref" : "__constref");
}

void noteOpened(Frame& frame, Type opened, const Place& value) {
    frame.lowering.state<Dispatchers>().openedValues[opened] = value;
}

} // namespace argot::lower
