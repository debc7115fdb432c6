#include "lower/autodiff/differentiated_code.h"

#include "ir/derivatives.h"
#include "lower/autodiff/custom_rules.h"
#include "lower/autodiff/pointer_differentials.h"
#include "lower/calls.h"
#include "lower/places.h"
#include "lower/types.h"
#include "sema/autodiff/custom_derivatives.h"
#include "sema/statements.h"

namespace argot::lower {
namespace {

using sema::CustomKind;
using sema::Mode;
using sema::Operand;

bool hasTangent(Frame& frame, const Place& place) {
    if (!place.type || place.kind == Place::Parameter || sema::isUnsizedArray(place.type)) return false;
    const Inst* root = rootPointerOf(place);
    return (!root || ir::storageOf(root->type) == spv::StorageClass::Function) &&
           ir::tangentType(frame.module(), lowerType(frame.lowering, place.type));
}

/// Runs `call` on arguments of which the excluded ones pass no derivative, in or out.
Place callExcluding(Frame& frame, const Term* function, Places arguments, bool excludesAll,
                    FunctionRef<Place(Places)> call) {
    const sema::Signature signature = sema::signatureOf(frame.context(), *function->decl->as<ast::FuncDecl>());
    PlaceList passed(arguments);
    SmallVector<size_t> copied;
    for (size_t i = 0; i < arguments.size(); ++i) {
        const Operand& operand = signature.operands[i];
        if (!(excludesAll ? operand.writes : operand.isExcluded) || !hasTangent(frame, arguments[i])) continue;
        const Type type = arguments[i].type;
        Inst* value = operand.reads ? detach(frame, load(frame, arguments[i])) : nullptr;
        passed[i] = !operand.writes ? Place::of(type, value)
                    : value         ? Place::at(type, frame.builder.spill(value))
                                    : Place::at(type, frame.builder.variable(lowerType(frame.lowering, type)));
        if (operand.writes) copied.push(i);
    }
    Place result = call(passed);
    for (const size_t i : copied) store(frame, arguments[i], detach(frame, load(frame, passed[i])));
    if ((excludesAll || signature.result.isExcluded) && hasTangent(frame, result))
        result = Place::of(result.type, detach(frame, load(frame, result)));
    return result;
}

bool usesBody(const ast::FuncDecl& decl) {
    return (sema::hasDifferentiableBody(decl, Mode::Forward) && !decl.attribute("TreatAsDifferentiable"_n)) ||
           (decl.kind == ast::DeclKind::Accessor && decl.name == "ref"_n);
}

Place callBody(Frame& frame, const Term* function, Places arguments) {
    auto& decl = *function->decl->as<ast::FuncDecl>();
    if (!usesBody(decl)) return callDetached(frame, function, arguments);
    // The library's functions are many, and only `no_diff` in their signature could matter here.
    const auto isPlain = [](const ast::VarDecl* parameter) { return parameter->attributes.empty(); };
    if (decl.module->isPrelude && std::all_of(decl.parameters.begin(), decl.parameters.end(), isPlain))
        return callResolved(frame, function, arguments);
    const View<Operand> operands = sema::signatureOf(frame.context(), decl).operands;
    const bool takesPointer = std::any_of(operands.begin(), operands.end(),
                                          [](const Operand& operand) { return operand.role == Operand::Pointer; });
    return callExcluding(frame, function, arguments, false, [&](Places passed) {
        return takesPointer && sema::bodyOf(frame.context(), decl) ? expandFunction(frame, function, passed)
                                                                   : callResolved(frame, function, passed);
    });
}

struct Customs {
    sema::CustomInstance forward;
    sema::CustomInstance backward;
    sema::CustomInstance apply;
    bool recomputes;
};

/// The backward derivative that runs the function again instead of keeping its intermediate values.
ir::Function& recomputingBackward(Frame& caller, const ValueForm& form, const ir::Function& primal, Insts inputs) {
    ir::Function* plain = form.declare(caller, inputs, ValueForm::Kind::Recomputed).first;
    form.define(caller.lowering, *plain,
                [&](Frame& frame, Places arguments) { return callBody(frame, form.function, arguments); });
    ir::Function& backward = ir::declareBackward(caller.module(), primal);
    backward.features |= ir::Differentiation;
    defineFunction(caller.lowering, backward, [&](Frame& frame, Insts parameters) {
        InstList operands{plain};
        operands.append(parameters);
        return frame.builder.add(Op::BackwardCall, backward.type, operands);
    });
    return backward;
}

/// A function that is only declared still has its custom derivatives, so it is an error only where it is called.
Place callUndefined(Frame& frame, const ValueForm& form) {
    ir::Module& module = frame.module();
    const Name message =
        module.workspace.names.intern("'" + toText(form.function->decl->name) + "' is used, but it is never defined");
    frame.builder.add(Op::StaticAssert, nullptr, {module.boolConstant(false), module.string(message)});
    return Place::of(form.result.type, module.undefined(lowerType(frame.lowering, form.result.type)));
}

void defineWithCustoms(Frame& caller, const ValueForm& form, ir::Function& primal, Insts inputs,
                       const Customs& customs) {
    Lowering& lowering = caller.lowering;
    ir::Derivatives& derivatives = *primal.derivatives;
    auto& decl = *form.function->decl->as<ast::FuncDecl>();
    derivatives.usesBody = usesBody(decl) && !(customs.forward && customs.backward);
    form.define(lowering, primal, [&](Frame& frame, Places arguments) {
        if (!sema::bodyOf(lowering.context, decl) && !decl.module->isPrelude) return callUndefined(frame, form);
        return derivatives.usesBody ? callBody(frame, form.function, arguments)
                                    : callDetached(frame, form.function, arguments);
    });
    if (customs.forward)
        derivatives.forward = &adaptCustom(lowering, form.function, primal, customs.forward, CustomKind::Forward);
    if (customs.backward)
        derivatives.backward = &adaptCustom(lowering, form.function, primal, customs.backward, CustomKind::Backward);
    else if (customs.apply)
        derivatives.backward = &adaptCustom(lowering, form.function, primal, customs.apply, CustomKind::Apply);
    else if (customs.recomputes && derivatives.usesBody)
        derivatives.backward = &recomputingBackward(caller, form, primal, inputs);
}

Place callWithCustoms(Frame& frame, const Term* function, Places arguments, const Customs& customs) {
    const ValueForm form(frame.lowering, function,
                         sema::signatureOf(frame.context(), *function->decl->as<ast::FuncDecl>()));
    InstList inputs;
    for (size_t i = 0; i < arguments.size(); ++i) {
        const FormOperand& operand = form.operands[i];
        if (operand.reads) inputs.push(ValueForm::inputOf(frame, operand, arguments[i]));
        if (operand.reads && operand.role == Operand::Pointer)
            inputs.push(attachedDifferential(frame, inputs.back(), operand.type));
    }
    if (form.result.role == Operand::Pointer && customs.forward)
        return callPointerDerivative(frame, form, customs.forward.function, inputs);
    const auto [primal, isNew] = form.declare(frame, inputs, ValueForm::Kind::Custom);
    if (isNew) defineWithCustoms(frame, form, *primal, inputs, customs);
    Inst* outputs = frame.builder.call(*primal, inputs);
    for (size_t i = 0; i < arguments.size(); ++i)
        if (form.operands[i].writes)
            store(frame, arguments[i], frame.builder.extract(outputs, form.operands[i].output));
    return Place::of(form.result.type, form.result.output == FormOperand::absent
                                           ? nullptr
                                           : frame.builder.extract(outputs, form.result.output));
}

} // namespace

Place callDifferentiated(Frame& frame, const Term* function, Places arguments) {
    sema::Context& context = frame.context();
    if (const Term* substitute = sema::findCustom(context, function, CustomKind::Substitute).function) {
        const DepthGuard guard = context.nest(frame.builder.loc);
        return callFunction(frame, substitute, arguments);
    }
    const Customs customs{sema::findCustom(context, function, CustomKind::Forward),
                          sema::findCustom(context, function, CustomKind::Backward),
                          sema::findCustom(context, function, CustomKind::Apply),
                          sema::functionAttribute(*function->decl, "PreferRecompute"_n) &&
                              usesBody(*function->decl->as<ast::FuncDecl>())};
    return customs.forward || customs.backward || customs.apply || customs.recomputes
               ? callWithCustoms(frame, function, arguments, customs)
               : callBody(frame, function, arguments);
}

Place callDetached(Frame& frame, const Term* function, Places arguments) {
    return callExcluding(frame, function, arguments, true, [&](Places passed) {
        const ScopedValue plain(frame.builder.function->derivatives, nullptr);
        return callFunction(frame, function, passed);
    });
}

Inst* detach(Frame& frame, Inst* value) {
    frame.builder.function->features |= ir::Differentiation;
    return value->has(ir::Global) ? value : frame.builder.add(Op::Detach, value->type, {value});
}

uint32_t maxIterationsOf(Frame& frame, const sema::Stmt& loop) {
    const ast::Attribute* limit = ast::findAttribute(loop.attributes, "MaxIters"_n);
    if (!limit) return 0;
    const Term* count = frame.concrete(limit->arguments[0]->checked->term);
    if (!count->is(TermKind::Integer) || count->value > INT32_MAX)
        frame.lowering.fail(limit->loc, diag::needsConstant, "a number of iterations that is not negative");
    return std::max(static_cast<uint32_t>(count->value), 1U);
}

} // namespace argot::lower
