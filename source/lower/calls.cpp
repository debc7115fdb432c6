#include "lower/calls.h"

#include "lower/autodiff/derivative_calls.h"
#include "lower/autodiff/differentiated_code.h"
#include "lower/dynamic/dispatch.h"
#include "lower/elementwise.h"
#include "lower/expressions.h"
#include "lower/functions.h"
#include "lower/intrinsics.h"
#include "lower/library_intrinsics.h"
#include "lower/places.h"
#include "lower/stages/intrinsics.h"
#include "lower/statements.h"
#include "lower/types.h"
#include "sema/autodiff/expressions.h"
#include "sema/check.h"
#include "sema/declarations.h"
#include "sema/existentials.h"
#include "sema/module_diagnostics.h"
#include "sema/statements.h"
#include "sema/substitution.h"
#include "sema/witnesses.h"

namespace argot::lower {
namespace {

using ast::FuncDecl;

bool isByReference(const ast::VarDecl& parameter) {
    return parameter.has(ast::Out | ast::Ref | ast::ConstRef);
}

FuncDecl& declOf(const Term* function) {
    return *static_cast<FuncDecl*>(function->decl);
}

const Term* resolveCallee(Frame& frame, const Term* function) {
    sema::Context& context = frame.context();
    FuncDecl& decl = declOf(function);
    if (!sema::isRequirement(decl)) {
        FuncDecl& definition = sema::definitionOf(context, decl);
        return &definition == &decl ? function : context.terms.reference(definition, function->arguments);
    }
    const Type self = function->argument(sema::ownerOf(decl)->thisParameter->index);
    const Term* witness = sema::findWitness(context, function);
    if (!witness) frame.lowering.fail(frame.builder.loc, diag::missingWitness, self, decl.name);
    return witness;
}

bool isExpandedInPlace(const FuncDecl& function) {
    if (function.thrownType || function.attribute("noinline"_n)) return false;
    // A string exists only at compile time.
    const auto isString = [](const ast::VarDecl* parameter) { return parameter->type->is(TermKind::String); };
    return function.module->isPrelude || function.has(ast::Synthesized | ast::Ref) ||
           std::ranges::any_of(function.parameters, isString) ||
           (function.kind == ast::DeclKind::Accessor && function.name == "ref"_n);
}

/// The arguments of a call of an IR function, and the copies to write back after it.
class ArgumentPasser {
public:
    ArgumentPasser(Frame& frame, bool passesMemory) : frame_(frame), passesMemory_(passesMemory) {}

    void passValue(const Place& place) { add(load(frame_, place), false); }

    /// A callee is specialized for the memory that its pointers address. Other places are copied in and out.
    void passReference(const Place& place, bool reads, bool writes) {
        const Inst* root = rootPointerOf(place);
        const spv::StorageClass storage = root ? ir::storageOf(root->type) : spv::StorageClass::Private;
        const bool isLocal = storage == spv::StorageClass::Function;
        const bool isWholeLocal = isLocal && place.kind == Place::Pointer &&
                                  (root->op == Op::Variable || root->op == Op::FunctionParameter) &&
                                  (passesMemory_ || !contains(values, root));
        if (isWholeLocal || (root && !isLocal && passesMemory_)) return add(addressOf(frame_, place), true);
        if (!writes) return passValue(place);
        Inst* copy = reads ? frame_.builder.spill(load(frame_, place))
                           : frame_.builder.variable(lowerType(frame_.lowering, place.type));
        copies_.push({place, copy});
        add(copy, true);
    }

    void writeBack() {
        for (const Copy& copy : copies_) store(frame_, copy.place, frame_.builder.load(copy.variable));
    }

    InstList values;
    SmallVector<Passing> passing;

private:
    struct Copy {
        Place place;
        Inst* variable;
    };
    void add(Inst* value, bool isReference) {
        if (!value) value = frame_.module().undefined(frame_.module().tupleType({}));
        values.push(value);
        passing.push({value->type, isReference});
    }

    Frame& frame_;
    bool passesMemory_;
    SmallVector<Copy, 2> copies_;
};

const Term* accessorOf(Frame& frame, const Term* owner, Name name) {
    FuncDecl* accessor = sema::findAccessor(declOf(owner), name);
    return accessor ? frame.context().terms.reference(*accessor, owner->arguments) : nullptr;
}

Place callInstance(Frame& frame, const Term* function, Places arguments) {
    return callThrough(frame, function, arguments, [&](Insts values, View<Passing> passing) {
        return frame.builder.call(instanceOf(frame.lowering, function, passing, isDifferentiated(frame)), values);
    });
}

} // namespace

Place callThrough(Frame& frame, const Term* function, Places arguments, FunctionRef<Inst*(Insts, View<Passing>)> call) {
    const FuncDecl& decl = declOf(function);
    // GLSL defines `out` and `inout` as copies, which a callee that also names the variable can tell.
    ArgumentPasser passer(frame, decl.module->dialect == Dialect::Slang);
    const size_t first = arguments.size() - decl.parameters.size();
    if (first != 0 && (sema::mutatesObject(decl) || decl.attribute("constref"_n)))
        passer.passReference(arguments[0], true, sema::mutatesObject(decl));
    else if (first != 0)
        passer.passValue(arguments[0]);
    for (size_t i = 0; i < decl.parameters.size(); ++i) {
        const ast::VarDecl& parameter = *decl.parameters[i];
        if (frame.lowering.hasUnions) checkDynamicReference(frame, parameter, arguments[first + i]);
        if (!isByReference(parameter))
            passer.passValue(arguments[first + i]);
        else
            passer.passReference(arguments[first + i], parameter.has(ast::In) || !parameter.has(ast::Out),
                                 !parameter.has(ast::ConstRef));
    }
    Inst* result = call(passer.values, passer.passing);
    passer.writeBack();
    return Place::of(sema::substitute(frame.context(), decl.type, function->arguments),
                     result->type->op == Op::TypeVoid ? nullptr : result);
}

Place lowerCall(Frame& frame, const Expr& call) {
    const Term* callee = frame.concrete(call.term);
    const FuncDecl& decl = declOf(callee);
    const size_t first = call.operands.size() - decl.parameters.size();
    PlaceList arguments;
    for (const Expr* operand : call.operands) {
        const Place place = lowerPlace(frame, *operand);
        arguments.push(arguments.size() < first || isByReference(*decl.parameters[arguments.size() - first])
                           ? place
                           : snapshot(frame, place));
    }
    frame.locate(call.loc);
    if (decl.generics) bindInterfaceParameters(frame, callee, arguments);
    if (isDifferentiated(frame) && sema::isUnderNoDiff(frame.context(), call))
        return callDetached(frame, callee, arguments);
    if (const std::optional<Place> result =
            callee->arguments.empty() ? std::nullopt : lowerDynamicCall(frame, call, callee, arguments))
        return *result;
    if (call.kind == ExprKind::Call) return callFunction(frame, callee, arguments);
    const Term* getter = accessorOf(frame, callee, "get"_n);
    const bool hasSetter = sema::findAccessor(decl, "set"_n);
    if (const Term* reference = getter && hasSetter ? nullptr : accessorOf(frame, callee, "ref"_n))
        return callFunction(frame, reference, arguments);
    if (getter && !hasSetter) return callFunction(frame, getter, arguments);
    return {.kind = Place::Accessor,
            .type = frame.concrete(call.type),
            .parts = frame.module().arena.copy(arguments),
            .term = callee};
}

Place callAccessor(Frame& frame, const Place& place, Name accessor, Inst* value) {
    const Term* function = accessorOf(frame, place.term, accessor);
    if (!function) frame.lowering.fail(frame.builder.loc, diag::missingWitness, place.term->decl->name, accessor);
    PlaceList arguments(place.parts);
    if (value) arguments.push(Place::of(place.type, value));
    return callFunction(frame, function, arguments);
}

Place callFunction(Frame& frame, const Term* function, Places arguments) {
    if (function->isError()) throw CompilationAborted{};
    if (sema::asDerivative(*function->decl)) return callDerivative(frame, function, arguments);
    if (sema::isRequirement(*function->decl) &&
        sema::isDynamic(function->argument(sema::ownerOf(*function->decl)->thisParameter->index)))
        return dispatchRequirement(frame, function, arguments);
    function = resolveCallee(frame, function);
    return isDifferentiated(frame) ? callDifferentiated(frame, function, arguments)
                                   : callResolved(frame, function, arguments);
}

Place callResolved(Frame& frame, const Term* function, Places arguments) {
    FuncDecl& decl = declOf(function);
    if (!sema::bodyOf(frame.context(), decl)) {
        if (decl.attribute("vk_spirv_instruction"_n)) return callSpirvInstruction(frame, function, arguments);
        if (decl.attribute("__stage_intrinsic"_n)) return callStageIntrinsic(frame, function, arguments);
        if (decl.module->isPrelude) return callIntrinsic(frame, function, arguments);
        frame.lowering.report(decl.loc, diag::undefinedFunction, decl.name);
        frame.lowering.fail(frame.builder.loc, diag::usedHere, decl.name);
    }
    if (frame.context().diagnostics.hasErrors()) throw CompilationAborted{};
    if (const std::optional<Place> result =
            decl.attribute("__elementwise"_n) ? callElementwise(frame, function, arguments) : std::nullopt)
        return *result;
    return isExpandedInPlace(decl) ? expandFunction(frame, function, arguments)
                                   : callInstance(frame, function, arguments);
}

Place expandFunction(Frame& frame, const Term* function, Places arguments) {
    const FuncDecl& decl = declOf(function);
    const sema::Body& body = *decl.body;
    const DepthGuard guard(frame.context().workspace, frame.lowering.depth, 128, frame.builder.loc,
                           "the nesting of functions that are expanded in place");
    PlaceList locals(body.slotCount, {});
    Frame callee{
        .lowering = frame.lowering, .builder = frame.builder, .arguments = function->arguments, .locals = locals};
    callee.keepsLocation = decl.module->isPrelude || (!decl.bodyTokens && decl.module->dialect == Dialect::Slang);
    const size_t first = arguments.size() - decl.parameters.size();
    if (first != 0) locals[0] = arguments[0];
    for (const ast::VarDecl* parameter : decl.parameters) {
        Place& local = locals[parameter->index] = arguments[first + parameter->index - 1];
        const bool needsVariable = !isByReference(*parameter) && parameter->isMutated;
        if (needsVariable) bindLocal(callee, *parameter, local.type, load(frame, local));
    }
    return lowerInlineBody(callee, body);
}

} // namespace argot::lower
