#include "ir/rewriter.h"

namespace argot::ir {
namespace {

constexpr size_t growthLimit = size_t{1} << 22;
constexpr uint32_t depthLimit = 1U << 15;

class Copier {
public:
    Copier(Builder& builder, const Function& source, Nesting nesting)
        : builder_(builder), source_(source), nesting_(nesting) {}

    Inst* run(Insts arguments) {
        for (Phi* parameter : source_.body->parameters.values) parameter->link = arguments[parameter->index];
        size_t returns = 0;
        Module& module = builder_.module;
        forEachInst(*source_.body, [&](const Inst& inst) {
            returns += isReturn(inst) ? 1 : 0;
            ++module.inlinedCount;
        });
        if (module.inlinedCount > growthLimit)
            module.workspace.exceed(builder_.loc, "the number of instructions that inlining adds", growthLimit);
        const DepthGuard guard(module.workspace, module.inliningDepth, depthLimit, builder_.loc,
                               "the depth of calls that are inlined");
        if (returns == 1 && isReturn(*source_.body->last)) {
            copyBlock(*source_.body);
            return result_;
        }
        const ResultChannel channel(builder_, source_.type);
        channel_ = &channel;
        region_ = &builder_.addRegion();
        builder_.fill(*region_, 0, [&] { copyBlock(*source_.body); });
        return channel.take(*region_);
    }

    /// Values from outside the construct stand for themselves.
    Construct& runInPlace(Construct& original) {
        const auto keepOperands = [](const Inst& inst) {
            for (Inst* operand : inst.operands())
                if (Inst* value = resolve(operand); !value->has(Global)) value->link = value;
        };
        keepOperands(original);
        for (const Inst* inner : blocksOf(original)) forEachInst(*static_cast<const Block*>(inner), keepOperands);
        copyConstruct(original, copyOperands(original));
        return *static_cast<Construct*>(original.link);
    }

private:
    static bool isReturn(const Inst& inst) { return inst.op == Op::Return || inst.op == Op::ReturnValue; }
    static Inst* copyOf(Inst* value) {
        value = resolve(value);
        return value->has(Global) ? value : value->link;
    }

    InstList copyOperands(const Inst& inst) {
        for (Inst* inner : blocksOf(inst)) inner->link = builder_.module.createBlock();
        InstList operands;
        for (Inst* operand : inst.operands()) operands.push(copyOf(operand));
        return operands;
    }

    void copyJoin(const Join& from, Join& to) {
        for (Phi* phi : from.values) phi->link = builder_.module.addPhi(to, phi->type);
    }

    void copyConstruct(Construct& original, Insts operands) {
        Construct& copy = builder_.addConstruct(original.op, operands);
        original.link = &copy;
        copy.control = original.control;
        copy.maxIterations = original.maxIterations;
        copyJoin(original.results, copy.results);
        for (Inst* inner : blocksOf(original)) {
            const Block& from = *static_cast<Block*>(inner);
            Block& to = *static_cast<Block*>(from.link);
            to.labels = from.labels;
            to.isDefault = from.isDefault;
            copyJoin(from.parameters, to.parameters);
            const ScopedValue position(builder_.block, &to);
            copyBlock(from);
        }
    }

    void copyBlock(const Block& block) {
        for (Inst* inst = block.first; inst; inst = inst->next) {
            const InstList operands = copyOperands(*inst);
            const ScopedValue loc(builder_.loc, inst->loc == SourceLoc{} ? builder_.loc : inst->loc);
            if (isConstruct(inst->op))
                copyConstruct(*static_cast<Construct*>(inst), operands);
            else if (!isReturn(*inst))
                inst->link = copyInstruction(*inst, operands);
            else if (region_)
                channel_->exit(*region_, operands.empty() ? nullptr : operands[0]);
            else
                result_ = operands.empty() ? nullptr : operands[0];
        }
    }

    Inst* copyInstruction(const Inst& original, Insts operands) {
        const ScopedValue flags(builder_.flags, original.flags & ~Decorated);
        if (const Function* callee = nesting_ == Nesting::Inline ? calleeToInline(original) : nullptr)
            return Copier(builder_, *callee, nesting_).run(operands.subspan(1));
        if (!original.has(Decorated)) return builder_.emit(original.op, original.type, operands);
        Inst* copy = builder_.add(original.op, original.type, operands);
        for (const Inst* annotation : InstList(builder_.module.annotationsOf(original)))
            builder_.module.annotate(*copy, annotation->op, annotation->operands());
        return copy;
    }

    Builder& builder_;
    const Function& source_;
    Nesting nesting_;
    Construct* region_ = nullptr;
    const ResultChannel* channel_ = nullptr;
    Inst* result_ = nullptr;
};

} // namespace

void prefetchFollowing(View<Function*> functions, size_t index, size_t codeBytes) {
    constexpr size_t lead = 3;
    if (index + 2 * lead >= functions.size()) return;
    prefetch(functions[index + 2 * lead], sizeof(Function) + sizeof(Block));
    prefetch(functions[index + lead]->body->first, codeBytes);
}

void forEachFunction(const Module& module, uint32_t features, FunctionRef<void(Function&)> visit) {
    for (size_t i = 0; i < module.functions.size(); ++i) {
        Function& function = *module.functions[i];
        if (features != AllFeatures && !(function.features & features)) continue;
        prefetchFollowing(module.functions, i);
        visit(function);
    }
}

void Rewriter::rebuild(Block& target) {
    const ScopedValue position(block, &target);
    target.last = nullptr;
    visitAll(std::exchange(target.first, nullptr), nullptr);
}

void Rewriter::visitAll(Inst* first, Construct* spliced) {
    for (Inst *inst = first, *following = nullptr; inst && !isTerminated(); inst = following) {
        prefetchAfter(inst);
        following = inst->next;
        resolveOperands(*inst);
        if (inst->op == Op::Exit && inst->operand(0) == spliced) {
            for (Phi* result : spliced->results.values) replace(*result, passedValues(*inst)[result->index]);
            return;
        }
        loc = inst->loc;
        Inst* result = visitor_(*this, *inst);
        if (result == inst) {
            append(inst);
            for (Inst* inner : blocksOf(*inst)) rebuild(*static_cast<Block*>(inner));
        } else if (result) {
            replace(*inst, result);
        }
    }
}

void rewrite(Module& module, Function& function, Rewriter::Visitor visitor) {
    Rewriter(module, function, visitor).rebuild(*function.body);
}

void rewrite(Module& module, uint32_t features, Rewriter::Visitor visitor) {
    forEachFunction(module, features, [&](Function& function) { rewrite(module, function, visitor); });
}

Inst* inlineCall(Builder& builder, const Function& callee, Insts arguments, Nesting nesting) {
    return Copier(builder, callee, nesting).run(arguments);
}

Construct& copyConstruct(Builder& builder, Construct& original) {
    return Copier(builder, *builder.function, Nesting::Keep).runInPlace(original);
}

std::vector<Construct*> collectJumps(Module& module, Function& function) {
    std::vector<Construct*> constructs;
    forEachInst(*function.body, [&](Inst& inst) {
        if (isConstruct(inst.op)) constructs.push_back(static_cast<Construct*>(&inst));
        collectJump(module, inst);
    });
    return constructs;
}

void removePhis(Join& join, FunctionRef<bool(const Phi&)> isUnwanted) {
    uint32_t kept = 0;
    for (Phi* phi : join.values) {
        if (isUnwanted(*phi)) continue;
        for (const Inst* jump : join.jumps) passedValues(*jump)[kept] = passedValues(*jump)[phi->index];
        phi->index = kept;
        join.values[kept++] = phi;
    }
    for (Inst* jump : join.jumps) jump->operandCount -= static_cast<uint32_t>(join.values.size()) - kept;
    join.values.truncate(kept);
}

} // namespace argot::ir
