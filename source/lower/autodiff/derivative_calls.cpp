#include "lower/autodiff/derivative_calls.h"

#include "ir/derivatives.h"
#include "lower/autodiff/differentials.h"
#include "lower/autodiff/value_form.h"
#include "lower/calls.h"
#include "lower/places.h"

namespace argot::lower {
namespace {

using sema::Operand;

class DerivativeCall {
public:
    DerivativeCall(Frame& frame, const sema::DerivativeDecl& derivative, Terms generics, Places arguments)
        : frame_(frame), builder_(frame.builder), module_(frame.module()), arguments_(arguments),
          form_(frame.lowering, frame.context().terms.reference(*derivative.primal, generics), derivative.signature) {
        if (derivative.isBound) form_.operands[0].role = Operand::Constant;
        if (derivative.isBound && form_.operands.size() > 1 && form_.operands[1].input == 2)
            frame.lowering.fail(builder_.loc, diag::notSupportedYet, "a derivative called on a differentiable pointer");
    }

    Place forward() {
        InstList tangents;
        for (size_t i = 0; i < form_.operands.size(); ++i) {
            const FormOperand& operand = form_.operands[i];
            if (!operand.reads) continue;
            Inst* differential = addInput(operand, arguments_[i]);
            if (Inst* type = ir::tangentType(module_, inputs_[operand.input]->type))
                tangents.push(differential ? toTangent(frame_, operand.type, differential)
                                           : ir::zeroTangent(builder_, type));
        }
        Inst* both = emit(Op::ForwardCall, ir::forwardResultType(module_, form_.outputType), tangents);
        const bool hasTangent = both->type != form_.outputType;
        Inst* outputs = hasTangent ? builder_.extract(both, 0) : both;
        const auto outputOf = [&](const FormOperand& operand) {
            Inst* value = builder_.extract(outputs, operand.output);
            if (operand.role == Operand::Pointer)
                frame_.lowering.fail(builder_.loc, diag::notSupportedYet, "a derivative that gives a pointer pair");
            if (operand.role == Operand::Constant) return value;
            return pairOf(operand, value,
                          ir::tangentType(module_, value->type)
                              ? builder_.extract(builder_.extract(both, 1), operand.output)
                              : nullptr);
        };
        for (size_t i = 0; i < form_.operands.size(); ++i)
            if (form_.operands[i].writes) store(frame_, arguments_[i], outputOf(form_.operands[i]));
        return Place::of(sema::pairTypeOf(frame_.context(), form_.result),
                         form_.result.output == FormOperand::absent ? nullptr : outputOf(form_.result));
    }

    Place backward() {
        if (Inst* type = ir::tangentType(module_, form_.outputType))
            for (Inst* member : type->operands()) adjoints_.push(ir::zeroTangent(builder_, member));
        SmallVector<const Place*> pairs(form_.operands.size(), nullptr);
        const Place* next = arguments_.data();
        for (size_t i = 0; i < form_.operands.size(); ++i) {
            const FormOperand& operand = form_.operands[i];
            if (operand.reads && operand.role == Operand::Value) pairs[i] = next;
            if (operand.reads)
                seed(operand, addInput(operand, *next++));
            else if (operand.role == Operand::Value)
                seed(operand, load(frame_, *next++));
        }
        if (form_.result.role == Operand::Value) seed(form_.result, load(frame_, *next));
        InstList types;
        for (const Inst* input : inputs_) types.push(input->type);
        InstList seeds;
        if (!adjoints_.empty()) seeds.push(builder_.construct(ir::tangentType(module_, form_.outputType), adjoints_));
        Inst* gradients = emit(Op::BackwardCall, ir::backwardResultType(module_, types), seeds);
        for (size_t i = 0; i < pairs.size(); ++i) {
            if (!pairs[i]) continue;
            const FormOperand& operand = form_.operands[i];
            Inst* value = inputs_[operand.input];
            Inst* gradient =
                ir::tangentType(module_, value->type) ? builder_.extract(gradients, operand.input) : nullptr;
            store(frame_, *pairs[i], pairOf(operand, value, gradient));
        }
        return Place::of(frame_.context().terms.voidType, nullptr);
    }

private:
    /// Gives the differential of a value.
    Inst* addInput(const FormOperand& operand, const Place& argument) {
        Inst* value = ValueForm::inputOf(frame_, operand, argument);
        inputs_.push(operand.role == Operand::Constant ? value : pairPart(frame_, operand, value, 0));
        if (operand.role == Operand::Pointer) inputs_.push(pairPart(frame_, operand, value, 1));
        return operand.role == Operand::Value ? pairPart(frame_, operand, value, 1) : nullptr;
    }

    void seed(const FormOperand& operand, Inst* differential) {
        if (!differential || operand.output == FormOperand::absent) return;
        if (Inst* adjoint = toTangent(frame_, operand.type, differential)) adjoints_[operand.output] = adjoint;
    }

    Inst* pairOf(const FormOperand& operand, Inst* value, Inst* tangent) {
        return makePair(frame_, operand, value, toDifferential(frame_, operand.type, tangent, value));
    }

    Inst* emit(Op op, Inst* type, Insts derivatives) {
        const auto [function, isNew] = form_.declare(frame_, inputs_, ValueForm::Kind::Call);
        if (isNew)
            form_.define(frame_.lowering, *function, [&](Frame& inner, Places arguments) {
                return callFunction(inner, form_.function, arguments);
            });
        InstList operands{function};
        operands.append(inputs_);
        operands.append(derivatives);
        builder_.function->features |= ir::Differentiation;
        return builder_.add(op, type, operands);
    }

    Frame& frame_;
    ir::Builder& builder_;
    ir::Module& module_;
    Places arguments_;
    ValueForm form_;
    InstList inputs_;
    /// Of each output.
    InstList adjoints_;
};

} // namespace

Place callDerivative(Frame& frame, const Term* derivative, Places arguments) {
    prepareTangents(frame.lowering);
    const sema::DerivativeDecl& decl = *sema::asDerivative(*derivative->decl);
    DerivativeCall call(frame, decl, derivative->arguments, arguments);
    return decl.mode == sema::Mode::Forward ? call.forward() : call.backward();
}

} // namespace argot::lower
