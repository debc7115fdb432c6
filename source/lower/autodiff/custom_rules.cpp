#include "lower/autodiff/custom_rules.h"

#include "ir/derivatives.h"
#include "lower/autodiff/differentials.h"
#include "lower/calls.h"
#include "lower/places.h"
#include "lower/types.h"

#include "lower/autodiff/pointer_differentials.h"
#include "sema/autodiff/differential_types.h"
#include "sema/declarations.h"
#include "sema/members.h"
#include "sema/scopes.h"

namespace argot::lower {
namespace {

using sema::Operand;

class Adapter {
public:
    Adapter(Frame& frame, const ValueForm& form, const Term* custom, Insts inputs, Insts derivatives)
        : frame_(frame), builder_(frame.builder), module_(frame.module()), form_(form), custom_(custom),
          inputs_(inputs), derivatives_(derivatives) {
        // A derivative that is a method takes its object without a derivative.
        if (sema::needsObject(*custom->decl)) form_.operands[0].role = Operand::Constant;
    }

    Inst* forward() {
        PlaceList arguments;
        for (const FormOperand& operand : form_.operands) {
            const bool hasTangent = operand.reads && ir::tangentType(module_, inputs_[operand.input]->type);
            arguments.push(pairOf(operand, hasTangent ? takeDerivative() : nullptr, operand.writes));
        }
        const Place result = callFunction(frame_, custom_, arguments);
        for (size_t i = 0; i < form_.operands.size(); ++i) addOutput(form_.operands[i], arguments[i]);
        addOutput(form_.result, result);
        if (outputs_.empty()) return nullptr;
        Inst* outputs = builder_.construct(form_.outputType, outputs_);
        if (builder_.function->type == form_.outputType) return outputs;
        return builder_.construct(builder_.function->type, {outputs, gather(builder_.function->type->operand(1))});
    }

    Inst* backward() {
        PlaceList arguments;
        SmallVector<Place> pairs(inputs_.size(), {});
        for (const FormOperand& operand : form_.operands) {
            if (operand.reads)
                arguments.push(pairOf(operand, adjointOf(operand), operand.role == Operand::Value || operand.writes));
            else if (operand.role == Operand::Value)
                arguments.push(differentialOf(operand));
            if (operand.reads && operand.role == Operand::Value) pairs[operand.input] = arguments.back();
        }
        if (form_.result.role == Operand::Value) arguments.push(differentialOf(form_.result));
        callFunction(frame_, custom_, arguments);
        return gradients([&](const FormOperand& operand) {
            return pairPart(frame_, operand, load(frame_, pairs[operand.input]), 1);
        });
    }

    Inst* apply() {
        PlaceList arguments;
        for (const FormOperand& operand : form_.operands) arguments.push(ValueForm::placeOf(frame_, operand, inputs_));
        const Place applied = callFunction(frame_, custom_, arguments);
        const Terms parts =
            sema::isPreludeType(applied.type, "Tuple"_n) ? applied.type->argument(0)->arguments : Terms();
        const Type context = parts.empty() ? applied.type : parts.back();
        Inst* value = load(frame_, applied);
        if (!parts.empty())
            value = builder_.extract(builder_.extract(value, 0), static_cast<uint32_t>(parts.size() - 1));
        arguments = {Place::at(context, builder_.spill(value))};
        SmallVector<Place> differentials(inputs_.size(), {});
        for (const FormOperand& operand : form_.operands) {
            if (operand.role != Operand::Value) continue;
            const Place seed = differentialOf(operand);
            arguments.push(
                operand.reads ? differentials[operand.input] = Place::at(seed.type, builder_.spill(seed.value)) : seed);
        }
        if (form_.result.role == Operand::Value) arguments.push(differentialOf(form_.result));
        callFunction(frame_, propagatorOf(context, arguments), arguments);
        return gradients([&](const FormOperand& operand) { return load(frame_, differentials[operand.input]); });
    }

    Place pointer() {
        PlaceList arguments;
        for (const FormOperand& operand : form_.operands) {
            if (operand.writes)
                frame_.lowering.fail(builder_.loc, diag::notSupportedYet, "an output beside a differentiable pointer");
            arguments.push(pairOf(operand, nullptr, false));
        }
        Inst* pair = load(frame_, callFunction(frame_, custom_, arguments));
        Inst* primal = builder_.extract(pair, 0);
        return Place::of(form_.result.type, attachDifferential(frame_, primal, builder_.extract(pair, 1)));
    }

private:
    const Term* propagatorOf(Type context, Places arguments) {
        const std::optional<sema::Candidate> found =
            sema::findConcreteMember(frame_.context(), context, "operator()"_n);
        const bool isMethod = found && found->decl->kind == ast::DeclKind::Function && !found->decl->generics;
        const Term* method = isMethod ? frame_.context().terms.reference(*found->decl, found->outerArguments) : nullptr;
        if (method) {
            const ValueForm taken(frame_.lowering, method,
                                  sema::signatureOf(frame_.context(), *found->decl->as<ast::FuncDecl>()));
            const auto fits = [](const FormOperand& operand, const Place& argument) {
                return operand.type == argument.type && (!operand.writes || argument.kind == Place::Pointer);
            };
            if (std::equal(taken.operands.begin(), taken.operands.end(), arguments.begin(), arguments.end(), fits))
                return method;
        }
        frame_.lowering.fail(custom_->decl->loc, diag::missingWitness, context,
                             "an operator() that propagates the derivatives");
    }

    Inst* takeDerivative() { return std::exchange(derivatives_, derivatives_.subspan(1))[0]; }

    Inst* adjointOf(const FormOperand& operand) {
        const bool hasAdjoint =
            operand.output != FormOperand::absent && ir::partTangentType(module_, form_.outputType, operand.output);
        return hasAdjoint ? builder_.extract(derivatives_[0], operand.output) : nullptr;
    }

    Place differentialOf(const FormOperand& operand) {
        return Place::of(sema::differentialOf(frame_.context(), operand.type),
                         toDifferential(frame_, operand.type, adjointOf(operand), nullptr));
    }

    Place pairOf(const FormOperand& operand, Inst* tangent, bool isWritten) {
        if (operand.role == Operand::Constant) return ValueForm::placeOf(frame_, operand, inputs_);
        const Type type = sema::pairTypeOf(frame_.context(), operand);
        Inst* lowered = lowerType(frame_.lowering, type);
        if (!operand.reads) return Place::at(type, builder_.variable(lowered));
        Inst* value = inputs_[operand.input];
        Inst* differential = operand.role == Operand::Pointer ? inputs_[operand.input + 1]
                                                              : toDifferential(frame_, operand.type, tangent, value);
        Inst* pair = makePair(frame_, operand, value, differential);
        return isWritten ? Place::at(type, builder_.spill(pair)) : Place::of(type, pair);
    }

    void addOutput(const FormOperand& operand, const Place& place) {
        if (operand.output == FormOperand::absent) return;
        Inst* value = load(frame_, place);
        outputs_.push(operand.role == Operand::Constant ? value : pairPart(frame_, operand, value, 0));
        tangents_.push(operand.role == Operand::Value
                           ? toTangent(frame_, operand.type, pairPart(frame_, operand, value, 1))
                           : nullptr);
    }

    Inst* gradients(FunctionRef<Inst*(const FormOperand&)> differentialOfInput) {
        if (builder_.function->type->op == Op::TypeVoid) return nullptr;
        tangents_.resize(inputs_.size(), nullptr);
        for (const FormOperand& operand : form_.operands)
            if (operand.reads && operand.role == Operand::Value)
                tangents_[operand.input] = toTangent(frame_, operand.type, differentialOfInput(operand));
        return gather(builder_.function->type);
    }

    Inst* gather(Inst* type) {
        for (uint32_t i = 0; i < tangents_.size(); ++i)
            if (!tangents_[i]) tangents_[i] = ir::zeroTangent(builder_, type->operand(i));
        return builder_.construct(type, tangents_);
    }

    Frame& frame_;
    ir::Builder& builder_;
    ir::Module& module_;
    ValueForm form_;
    const Term* custom_;
    Insts inputs_;
    Insts derivatives_;
    InstList outputs_;
    InstList tangents_;
};

} // namespace

ir::Function& adaptCustom(Lowering& lowering, const Term* function, const ir::Function& primal,
                          const sema::CustomInstance& custom, sema::CustomKind kind) {
    const bool isForward = kind == sema::CustomKind::Forward;
    ir::Function& derivative =
        isForward ? ir::declareForward(lowering.module, primal) : ir::declareBackward(lowering.module, primal);
    // A higher order needs the derivative of this one.
    auto& decl = *custom.function->decl->as<ast::FuncDecl>();
    if (isForward)
        ir::makeDifferentiable(lowering.module, derivative).usesBody =
            sema::isDifferentiable(lowering.context, decl, sema::Mode::Forward) ||
            sema::isDifferentiable(lowering.context, decl, sema::Mode::Backward);
    defineFunction(lowering, derivative, [&](Frame& frame, Insts parameters) {
        const size_t count = primal.body->parameters.values.size();
        Adapter adapter(frame, {lowering, function, custom.signature}, custom.function, parameters.first(count),
                        parameters.subspan(count));
        return isForward                            ? adapter.forward()
               : kind == sema::CustomKind::Backward ? adapter.backward()
                                                    : adapter.apply();
    });
    return derivative;
}

Place callPointerDerivative(Frame& frame, const ValueForm& form, const Term* custom, Insts inputs) {
    const ScopedValue plain(frame.builder.function->derivatives, nullptr);
    return Adapter(frame, form, custom, inputs, {}).pointer();
}

} // namespace argot::lower
