#include "lower/autodiff/value_form.h"

#include "ir/arithmetic.h"
#include "ir/derivatives.h"
#include "lower/autodiff/pointer_differentials.h"
#include "lower/places.h"
#include "lower/types.h"
#include "sema/substitution.h"

namespace argot::lower {
namespace {

struct Forms : Component {
    Map<std::pair<const Term*, const Inst*>, ir::Function*> functions;
};

} // namespace

ValueForm::ValueForm(Lowering& lowering, const Term* reference, const sema::Signature& signature)
    : function(reference) {
    auto& decl = *function->decl->as<ast::FuncDecl>();
    if (decl.thrownType) lowering.fail(lowering.loc, diag::notSupportedYet, "the derivative of a function that throws");

    InstList outputs;
    uint32_t inputCount = 0;
    const auto place = [&](const sema::Operand& declared, bool reads, bool writes) {
        FormOperand operand{declared};
        operand.type = sema::substitute(lowering.context, declared.type, function->arguments);
        if (reads)
            operand.input = std::exchange(inputCount, inputCount + (operand.role == sema::Operand::Pointer ? 2 : 1));
        if (writes && !operand.type->is(TermKind::Void)) {
            operand.output = static_cast<uint32_t>(outputs.size());
            outputs.push(lowerType(lowering, operand.type));
        }
        return operand;
    };
    for (const sema::Operand& operand : signature.operands)
        operands.push(place(operand, operand.reads, operand.writes));
    result = place(signature.result, false, true);
    outputType = outputs.empty() ? lowering.module.voidType() : lowering.module.tupleType(outputs);
}

Inst* ValueForm::inputOf(Frame& frame, const FormOperand& operand, const Place& place) {
    const Inst* root = operand.parameter && operand.parameter->has(ast::ConstRef) ? rootPointerOf(place) : nullptr;
    return root && ir::storageOf(root->type) == spv::StorageClass::Workgroup ? addressOf(frame, place)
                                                                             : load(frame, place);
}

Place ValueForm::placeOf(Frame& frame, const FormOperand& operand, Insts inputs) {
    Inst* type = lowerType(frame.lowering, operand.type);
    if (!operand.reads) return Place::at(operand.type, frame.builder.variable(type));
    Inst* value = inputs[operand.input];
    if (value->type != type) return Place::at(operand.type, value);
    return operand.writes ? Place::at(operand.type, frame.builder.spill(value)) : Place::of(operand.type, value);
}

std::pair<ir::Function*, bool> ValueForm::declare(Frame& caller, Insts inputs, Kind kind) const {
    ir::Module& module = caller.module();
    InstList types;
    for (const Inst* input : inputs) types.push(input->type);
    const Inst* key = module.intern(Op::Nop, nullptr, types, static_cast<uint64_t>(kind));
    ir::Function*& form = caller.lowering.state<Forms>().functions[{function, key}];
    if (form) return {form, false};
    form = module.createFunction(function->decl->name, outputType, types);
    form->loc = caller.builder.loc;
    form->mustInline = true;
    ir::makeDifferentiable(module, *form);
    return {form, true};
}

void ValueForm::define(Lowering& lowering, ir::Function& form, FunctionRef<Place(Frame&, Places)> call) const {
    defineFunction(lowering, form, [&](Frame& frame, Insts inputs) {
        PlaceList arguments;
        for (const FormOperand& operand : operands) {
            Place argument = placeOf(frame, operand, inputs);
            if (operand.role == sema::Operand::Pointer && argument.kind == Place::Value)
                argument.value = attachDifferential(frame, argument.value, inputs[operand.input + 1]);
            arguments.push(argument);
        }
        const Place returned = call(frame, arguments);
        Inst* value = result.output == FormOperand::absent ? nullptr : load(frame, returned);
        InstList outputs;
        for (size_t i = 0; i < operands.size(); ++i)
            if (operands[i].writes) outputs.push(load(frame, arguments[i]));
        if (value) outputs.push(value);
        return outputs.empty() ? nullptr : frame.builder.construct(outputType, outputs);
    });
}

Inst* pairPart(Frame& frame, const FormOperand& operand, Inst* pair, uint32_t index) {
    if (!operand.type->is(TermKind::Pack)) return frame.builder.extract(pair, index);
    InstList parts;
    InstList types;
    for (uint32_t i = 0; i < operand.type->arguments.size(); ++i) {
        parts.push(frame.builder.extract(frame.builder.extract(pair, i), index));
        types.push(parts.back()->type);
    }
    return frame.builder.construct(frame.module().tupleType(types), parts);
}

Inst* makePair(Frame& frame, const FormOperand& operand, Inst* primal, Inst* differential) {
    ir::Builder& builder = frame.builder;
    Inst* type = lowerType(frame.lowering, sema::pairTypeOf(frame.context(), operand));
    if (!operand.type->is(TermKind::Pack)) return builder.construct(type, {primal, differential});
    uint32_t next = 0;
    return ir::mapParts(builder, type, {primal, differential},
                        [&](Insts parts) { return builder.construct(type->operand(next++), parts); });
}

void defineFunction(Lowering& lowering, ir::Function& function, FunctionRef<Inst*(Frame&, Insts)> body) {
    ir::Builder builder(lowering.module, function);
    Frame frame{.lowering = lowering, .builder = builder, .keepsLocation = true};
    InstList parameters;
    for (ir::Phi* parameter : function.body->parameters.values) parameters.push(parameter);
    ir::returnValue(builder, body(frame, parameters));
}

} // namespace argot::lower
