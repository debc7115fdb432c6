// Reverse mode. A function becomes a forward sweep, which also fills a tape, and a backward sweep, which visits the
// active instructions from last to first and adds the adjoint of each to those of its operands. A variable has an
// adjoint variable: a load adds to it, and a store takes what it holds and clears it.
//
//   before:  %y = FMul %a, %b
//   after:   %da += FMul %dy, (%b from the tape)
//            %db += FMul %dy, (%a from the tape)
#include "ir/arithmetic.h"
#include "passes/autodiff/forward_sweep.h"
#include "passes/autodiff/loop_bounds.h"
#include "passes/autodiff/rules.h"

namespace argot::passes::autodiff {
namespace {

bool isPart(const Inst& value) {
    return value.op == Op::CompositeExtract || value.op == Op::Index || value.op == Op::VectorExtractDynamic;
}

class BackwardSweep {
public:
    BackwardSweep(Differentiator& differentiator, const ir::Function& primal, const Activity& activity,
                  const Outline& outline, Tape& tape)
        : differentiator_(differentiator), module_(differentiator.module), primal_(primal), activity_(activity),
          outline_(outline), tape_(tape),
          function_(
              *module_.createFunction(primal.name, ir::backwardResultType(module_, ir::parameterTypesOf(primal)))),
          entry_(module_, function_), builder_(module_, function_) {}

    Sweeps run() {
        function_.loc = primal_.loc;
        if (Inst* type = ir::tangentType(module_, primal_.type)) seed_ = addParameter(type);
        for (ir::Phi* parameter : primal_.body->parameters.values)
            if (localRootOf(module_, parameter))
                accumulators_[parameter] = addParameter(derivativeTypeOf(module_, parameter->type));
        tapeParameter_ = addParameter(nullptr);
        entry_.block = module_.createBlock();
        reverseBlock(*primal_.body, false);
        ir::returnValue(builder_, gradients());
        tapeParameter_->type = tape_.type();
        if (entry_.block->last) entry_.block->last->next = std::exchange(function_.body->first, entry_.block->first);
        return {nullptr, &function_, module_.arena.copy(needed_)};
    }

private:
    Inst* addParameter(Inst* type) {
        Inst* parameter = module_.addPhi(function_.body->parameters, type);
        parameter->op = Op::FunctionParameter;
        return parameter;
    }

    Inst* gradients() {
        if (function_.type->op == Op::TypeVoid) return nullptr;
        InstList parts;
        for (ir::Phi* parameter : primal_.body->parameters.values) {
            Inst* adjoint = ir::isPointer(parameter->type) ? nullptr : takeAdjoint(*parameter);
            parts.push(adjoint ? adjoint : ir::zeroTangent(builder_, function_.type->operand(parameter->index)));
        }
        return builder_.construct(function_.type, parts);
    }

    // The values of the forward sweep.

    Inst* recallRecord(const Inst& subject, Record record, Inst* type) {
        return tape_.recall(builder_, tapeParameter_, subject, record, type,
                            [&](const ir::Construct& loop) { return iterations_[&loop]; });
    }

    Inst* recall(Inst* value) {
        if (value->has(ir::Global)) return value;
        if (value->op == Op::FunctionParameter) return recallParameter(*static_cast<ir::Phi*>(value));
        if (value->op == Op::Detach) return recall(value->operand(0));
        const bool isCheap =
            isPart(*value) ? value->operand(0)->op == Op::FunctionParameter : value->op == Op::AccessChain;
        const bool isComputedAgain = (isCheap || value->type->has(ir::HasHandle)) && value->op != Op::Phi &&
                                     value->op != Op::Variable && ir::effectOf(*value) == ir::Effect::Pure;
        if (!isComputedAgain) return recallRecord(*value, Record::Value, value->type);
        InstList operands;
        for (Inst* operand : value->operands()) operands.push(recall(operand));
        const ScopedValue flags(builder_.flags, value->flags & ~ir::Decorated);
        return builder_.emit(value->op, value->type, operands);
    }

    Inst* recallParameter(const ir::Phi& parameter) {
        if (!parameters_[&parameter]) {
            needed_.push(parameter.index);
            parameters_[&parameter] = addParameter(parameter.type);
        }
        return parameters_[&parameter];
    }

    // Adjoints. What a segment adds to its own values is summed as it goes; everything else goes through a variable.

    /// Where the adjoint of a value, or of what a pointer addresses, is kept. A part has its place in the whole.
    Inst* accumulatorOf(Inst* value) {
        if (value->op == Op::AccessChain || isPart(*value)) {
            InstList indices;
            for (Inst* index : value->operands().subspan(1))
                indices.push(index->op == Op::Literal ? module_.uintConstant(static_cast<uint32_t>(index->value))
                                                      : recall(index));
            return builder_.accessChain(accumulatorOf(value->operand(0)), indices);
        }
        if (Inst* known = accumulators_[value]) return known;
        Inst* type = ir::tangentType(module_, value->op == Op::Variable ? ir::pointeeOf(value->type) : value->type);
        return accumulators_[value] = entry_.spill(ir::zeroTangent(entry_, type));
    }

    void addTo(Inst* accumulator, Inst* adjoint) {
        builder_.store(accumulator, ir::addTangents(builder_, builder_.load(accumulator), adjoint));
    }

    void accumulate(Inst* value, Inst* adjoint) {
        if (!adjoint || !activity_.isActive(value)) return;
        if (value->op == Op::Phi || &outline_.homeOf(*value) != segment_) return addTo(accumulatorOf(value), adjoint);
        Inst* sum = ir::addTangents(builder_, sums_[value], adjoint);
        sums_[value] = sum;
    }

    Inst* drain(Inst* accumulator) {
        Inst* adjoint = builder_.load(accumulator);
        builder_.store(accumulator, ir::zeroTangent(builder_, adjoint->type));
        return adjoint;
    }

    /// Null if it is zero.
    Inst* takeAdjoint(Inst& value) {
        // In a loop, what adds to a phi may be visited after the jump that passes it.
        Inst* accumulator = value.op == Op::Phi ? accumulatorOf(&value) : accumulators_[&value];
        Inst* kept = !accumulator                  ? nullptr
                     : outline_.homeOf(value).loop ? drain(accumulator)
                                                   : builder_.load(accumulator);
        return ir::addTangents(builder_, sums_[&value], kept);
    }

    // Control flow.

    void reverseBlock(const ir::Block& block, bool mayBeSkipped) {
        const View<Segment*> segments = outline_.segmentsOf(block);
        for (auto i = static_cast<uint32_t>(segments.size()); i-- > 0;) {
            if (!segments[i]->isActive) continue;
            const auto reverseSegment = [&] {
                const ScopedValue current(segment_, segments[i]);
                std::for_each(segment_->instructions.rbegin(), segment_->instructions.rend(),
                              [&](Inst* inst) { reverse(*inst); });
            };
            if (i == 0 && !mayBeSkipped) return reverseSegment();
            Inst* progress = recallRecord(block, Record::Progress, module_.uintType());
            builder_.ifThen(ir::binary(builder_, Operator::Greater, progress, module_.uintConstant(i)), reverseSegment);
        }
    }

    void reverseConstruct(ir::Construct& construct) {
        const Insts blocks = ir::blocksOf(construct);
        const auto isActive = [&](const Inst* block) {
            return outline_.isActive(*static_cast<const ir::Block*>(block));
        };
        if (std::none_of(blocks.begin(), blocks.end(), isActive)) return;
        if (construct.op == Op::If) {
            ir::Construct& branch = builder_.addIf(recall(construct.operand(0)));
            for (size_t arm = 1; arm <= 2; ++arm)
                builder_.fill(branch, arm, [&] { reverseBlock(construct.block(arm), false); });
        } else if (construct.op == Op::Loop) {
            reverseLoop(construct);
        } else {
            for (size_t i = blocks.size(); i-- > 0;)
                reverseBlock(*static_cast<const ir::Block*>(blocks[i]), construct.op == Op::Cases);
        }
    }

    void reverseLoop(const ir::Construct& loop) {
        Inst* count = recallRecord(loop, Record::Count, module_.uintType());
        Inst* last = ir::binary(builder_, Operator::Subtract, count, module_.uintConstant(1));
        builder_.forEachIndex(count, [&](Inst* done) {
            iterations_[&loop] = ir::binary(builder_, Operator::Subtract, last, done);
            reverseBlock(loop.block(1), true);
            reverseBlock(loop.block(0), false);
        });
    }

    /// All adjoints are taken first, as a loop may pass one of its parameters to another.
    void reverseJump(Inst& jump) {
        InstList adjoints;
        for (ir::Phi* phi : ir::joinOf(jump).values)
            adjoints.push(activity_.isActive(phi) ? takeAdjoint(*phi) : nullptr);
        for (size_t i = 0; i < adjoints.size(); ++i) accumulate(ir::passedValues(jump)[i], adjoints[i]);
    }

    // Instructions.

    void reverse(Inst& inst) {
        builder_.loc = inst.loc;
        if (ir::isConstruct(inst.op)) reverseConstruct(static_cast<ir::Construct&>(inst));
        if (ir::isJump(inst.op) || inst.op == Op::Loop) return reverseJump(inst);
        if (inst.op == Op::ReturnValue) return accumulate(inst.operand(0), seed_);
        if (!activity_.isActive(&inst) || inst.op == Op::AccessChain) return;
        if (ir::Function* callee = differentiableCallee(inst)) return reverseCall(inst, *callee);
        if (inst.op == Op::Store) return accumulate(inst.operand(1), drain(accumulatorOf(inst.operand(0))));
        if (inst.op == Op::PointerCast) reportLostDerivative(module_, inst);
        if (Inst* adjoint = takeAdjoint(inst); adjoint && inst.op != Op::Variable) propagate(inst, adjoint);
    }

    void propagate(Inst& inst, Inst* adjoint) {
        if (inst.op == Op::Load) return addTo(accumulatorOf(inst.operand(0)), adjoint);
        if (isPart(inst)) return addTo(accumulatorOf(&inst), adjoint);
        if (inst.op == Op::CompositeConstruct) return reverseConstruction(inst, adjoint);
        if (inst.op == Op::VectorShuffle) return reverseShuffle(inst, adjoint);
        for (uint32_t i = 0; i < inst.operandCount; ++i) {
            if (!activity_.isActive(inst.operand(i))) continue;
            Inst* term = pullBack(builder_, inst, i, adjoint, [&](Inst* value) { return recall(value); });
            if (!term) reportLostDerivative(module_, inst);
            accumulate(inst.operand(i), term);
        }
    }

    void reverseConstruction(const Inst& inst, Inst* adjoint) {
        uint32_t next = 0;
        for (Inst* part : inst.operands()) {
            // A vector may be built from shorter ones.
            const uint32_t width = inst.type->op == Op::TypeVector ? ir::partCount(part->type).value_or(1) : 1;
            const uint32_t first = std::exchange(next, next + width);
            if (!activity_.isActive(part) || !ir::partTangentType(module_, inst.type, first)) continue;
            InstList pieces;
            for (uint32_t i = first; i < next; ++i) pieces.push(builder_.extract(adjoint, i));
            accumulate(part, width == 1 ? pieces[0] : builder_.construct(part->type, pieces));
        }
    }

    void reverseShuffle(const Inst& inst, Inst* adjoint) {
        const uint32_t width = ir::partCount(inst.operand(0)->type).value_or(0);
        for (uint32_t i = 2; i < inst.operandCount; ++i) {
            const auto component = static_cast<uint32_t>(inst.operand(i)->value);
            Inst* source = inst.operand(component < width ? 0 : 1);
            if (!activity_.isActive(source)) continue;
            Inst* index = module_.uintConstant(component < width ? component : component - width);
            Inst* accumulator = builder_.accessChain(accumulatorOf(source), {index});
            addTo(accumulator, builder_.extract(adjoint, i - 2));
        }
    }

    void reverseCall(Inst& call, ir::Function& callee) {
        const Insts given = call.operands().subspan(1);
        ir::Function* backward = callee.derivatives->backward;
        InstList arguments;
        for (Inst* argument : backward ? given : Insts()) arguments.push(recall(argument));
        if (Inst* type = ir::tangentType(module_, call.type)) {
            Inst* adjoint = takeAdjoint(call);
            arguments.push(adjoint ? adjoint : ir::zeroTangent(builder_, type));
        }
        if (!backward) {
            const Sweeps sweeps = differentiator_.sweepsOf(callee, call.loc);
            backward = sweeps.backward;
            for (Inst* argument : given)
                if (Inst* type = ir::isPointer(argument->type) ? derivativeTypeOf(module_, argument->type) : nullptr)
                    arguments.push(localRootOf(module_, argument)
                                       ? accumulatorOf(argument)
                                       : builder_.spill(ir::zeroTangent(builder_, ir::pointeeOf(type))));
            arguments.push(recallRecord(call, Record::CalleeTape, sweeps.forward->type->operands().back()));
            for (const uint32_t index : sweeps.needed) arguments.push(recall(given[index]));
        }
        Inst* adjoints = builder_.call(*backward, arguments);
        for (uint32_t i = 0; i < given.size(); ++i)
            if (ir::tangentType(module_, given[i]->type) && activity_.isActive(given[i]))
                accumulate(given[i], builder_.extract(adjoints, i));
    }

    Differentiator& differentiator_;
    ir::Module& module_;
    const ir::Function& primal_;
    const Activity& activity_;
    const Outline& outline_;
    Tape& tape_;
    ir::Function& function_;
    /// Declares the accumulators, ahead of everything else.
    ir::Builder entry_;
    ir::Builder builder_;
    Inst* seed_ = nullptr;
    Inst* tapeParameter_ = nullptr;
    const Segment* segment_ = nullptr;
    SmallVector<uint32_t> needed_;
    Map<const Inst*, Inst*> parameters_;
    Map<const Inst*, Inst*> accumulators_;
    Map<const Inst*, Inst*> sums_;
    Map<const ir::Construct*, Inst*> iterations_;
};

} // namespace

Sweeps makeSweeps(Differentiator& differentiator, ir::Function& function) {
    ir::Module& module = differentiator.module;
    inferLoopBounds(module, function);
    const Activity activity(module, function);
    const Outline outline(function, activity);
    Tape tape(module, outline);
    Sweeps sweeps = BackwardSweep(differentiator, function, activity, outline, tape).run();
    makeForwardSweep(differentiator, function, outline, tape);
    sweeps.forward = &function;
    function.name = module.workspace.names.label(toText(function.name) + ".tape");
    function.mustInline |= function.type->has(ir::HasHandle);
    sweeps.backward->mustInline = function.mustInline;
    if (tape.type()->has(ir::HasHandle)) sweeps.backward->features |= ir::Handles;
    return sweeps;
}

} // namespace argot::passes::autodiff
