// Forward mode: each active value gets a tangent beside it, and each active variable a second variable.
//
//   before:  %y = FMul %x, %x
//   after:   %y = FMul %x, %x
//            %dy = FAdd (FMul %dx, %x), (FMul %dx, %x)
#include "passes/autodiff/differentiator.h"
#include "passes/autodiff/rules.h"

namespace argot::passes::autodiff {
namespace {

class ForwardMode {
public:
    ForwardMode(Differentiator& differentiator, ir::Function& function)
        : differentiator_(differentiator), module_(differentiator.module), function_(function),
          activity_(module_, function) {}

    void run() {
        ir::Join& parameters = function_.body->parameters;
        for (ir::Phi* parameter : List<ir::Phi*>(parameters.values))
            if (Inst* type = derivativeTypeOf(module_, parameter->type))
                (tangents_[parameter] = module_.addPhi(parameters, type))->op = Op::FunctionParameter;
        function_.type = ir::forwardResultType(module_, function_.type);
        ir::rewrite(module_, function_, [&](Rewriter& rewriter, Inst& inst) { return visit(rewriter, inst); });
    }

private:
    Inst* tangentOrZero(ir::Builder& builder, Inst* value) {
        if (Inst* tangent = tangents_[value]) return tangent;
        Inst* type = derivativeTypeOf(module_, value->type);
        return ir::isPointer(type) ? builder.spill(ir::zeroTangent(builder, ir::pointeeOf(type)))
                                   : ir::zeroTangent(builder, type);
    }

    void addTangentPhis(ir::Join& join) {
        for (ir::Phi* phi : List<ir::Phi*>(join.values))
            if (activity_.isActive(phi)) tangents_[phi] = module_.addPhi(join, ir::tangentType(module_, phi->type));
    }

    void passTangents(ir::Builder& builder, Inst& jump) {
        InstList operands(jump.operands());
        const std::span values = ir::passedValues(jump);
        for (size_t i = 0; i < values.size(); ++i)
            if (activity_.isActive(ir::joinOf(jump).values[i])) operands.push(tangentOrZero(builder, values[i]));
        module_.setOperands(jump, operands);
    }

    Inst* visit(Rewriter& rewriter, Inst& inst) {
        if (ir::isConstruct(inst.op)) {
            addTangentPhis(static_cast<ir::Construct&>(inst).results);
            for (Inst* inner : ir::blocksOf(inst)) addTangentPhis(static_cast<ir::Block*>(inner)->parameters);
        }
        if (ir::isJump(inst.op) || inst.op == Op::Loop) passTangents(rewriter, inst);
        if (inst.op == Op::ReturnValue && inst.operand(0)->type != function_.type)
            inst.operands()[0] =
                rewriter.construct(function_.type, {inst.operand(0), tangentOrZero(rewriter, inst.operand(0))});
        if (!activity_.isActive(&inst)) return &inst;
        if (ir::Function* callee = differentiableCallee(inst)) {
            differentiateCall(rewriter, inst, *callee);
        } else {
            rewriter.append(&inst);
            Inst* tangent = differentiate(rewriter, inst);
            tangents_[&inst] = tangent;
        }
        return nullptr;
    }

    /// The call itself becomes the extraction of its result, so that its users need no change.
    void differentiateCall(Rewriter& rewriter, Inst& call, ir::Function& callee) {
        InstList arguments(call.operands().subspan(1));
        for (Inst* argument : call.operands().subspan(1))
            if (derivativeTypeOf(module_, argument->type)) arguments.push(tangentOrZero(rewriter, argument));
        Inst* both = rewriter.call(differentiator_.forwardOf(callee, call.loc), arguments);
        if (both->type == call.type) return ir::replace(call, both);
        call.op = Op::CompositeExtract;
        module_.setOperands(call, {both, module_.literal(0)});
        rewriter.append(&call);
        tangents_[&call] = rewriter.extract(both, 1);
    }

    /// The same instruction, on the tangents of its first `count` operands.
    Inst* repeatOnTangents(ir::Builder& builder, const Inst& inst, size_t count) {
        Inst* type = ir::tangentType(module_, inst.type);
        InstList operands(inst.operands());
        for (size_t i = 0; i < count; ++i) {
            const bool isDropped = inst.op == Op::CompositeConstruct && type->op == Op::TypeStruct &&
                                   !ir::partTangentType(module_, inst.type, i);
            operands[i] = isDropped ? module_.zero(type->operand(i)) : tangentOrZero(builder, operands[i]);
        }
        return builder.emit(inst.op, type, operands);
    }

    Inst* differentiate(ir::Builder& builder, Inst& inst) {
        switch (inst.op) {
        case Op::Variable: return tangentOrZero(builder, &inst);
        case Op::AccessChain: return builder.accessChain(tangents_[inst.operand(0)], inst.operands().subspan(1));
        case Op::Load: return builder.load(tangents_[inst.operand(0)]);
        case Op::Store: {
            Inst* tangent = tangentOrZero(builder, inst.operand(1));
            builder.store(tangents_[inst.operand(0)], tangent);
            return nullptr;
        }
        case Op::CompositeExtract:
        case Op::VectorExtractDynamic:
        case Op::Index: return repeatOnTangents(builder, inst, 1);
        case Op::VectorShuffle: return repeatOnTangents(builder, inst, 2);
        case Op::CompositeConstruct: return repeatOnTangents(builder, inst, inst.operandCount);
        default: break;
        }
        Inst* sum = nullptr;
        for (uint32_t i = 0; i < inst.operandCount; ++i) {
            if (!activity_.isActive(inst.operand(i)) || !tangents_[inst.operand(i)]) continue;
            Inst* term = pushForward(builder, inst, i, tangents_[inst.operand(i)]);
            if (!term) reportLostDerivative(module_, inst);
            sum = ir::addTangents(builder, sum, term);
        }
        return sum;
    }

    Differentiator& differentiator_;
    ir::Module& module_;
    ir::Function& function_;
    const Activity activity_;
    Map<const Inst*, Inst*> tangents_;
};

} // namespace

void makeForwardDerivative(Differentiator& differentiator, ir::Function& function) {
    ForwardMode(differentiator, function).run();
}

} // namespace argot::passes::autodiff
