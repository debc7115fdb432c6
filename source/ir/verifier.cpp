#include "ir/verifier.h"

namespace argot::ir {
namespace {

class Verifier {
public:
    std::string run(const Function& function) {
        function_ = &function;
        verifyBlock(*function.body, nullptr);
        return problem_;
    }

private:
    void require(bool holds, const Inst& inst, const char* what) {
        if (!holds && problem_.empty())
            problem_ = "in '" + toText(function_->name) + "', " + std::string(spv::nameOf(inst.op)) + " " + what;
    }

    void define(const Inst* value) {
        visible_.insert(value);
        defined_.push_back(value);
    }

    void forgetAfter(size_t count) {
        for (; defined_.size() > count; defined_.pop_back()) visible_.erase(defined_.back());
    }

    static bool haveTypesOf(Insts values, const List<Phi*>& phis) {
        return std::equal(values.begin(), values.end(), phis.begin(), phis.end(),
                          [](Inst* value, const Phi* phi) { return resolve(value)->type == phi->type; });
    }

    void verifyTypes(Inst& inst, const Inst* owner) {
        const auto typeOf = [&](size_t index) { return resolve(inst.operand(index))->type; };
        if (isJump(inst.op) || inst.op == Op::Loop)
            require(haveTypesOf(passedValues(inst), joinOf(inst).values), inst, "passes the wrong values");
        switch (inst.op) {
        case Op::Exit:
            return require(inst.operand(0)->op != Op::If || inst.operand(0) == owner, inst,
                           "leaves an If from a nested block");
        case Op::Fallthrough: return require(owner && owner->op == Op::Cases, inst, "is not in a case");
        case Op::If: return require(typeOf(0)->op == Op::TypeBool, inst, "has a condition that is not a bool");
        case Op::Load:
            if (typeOf(0)->op == Op::TypeUntypedPointerKHR) return;
            return require(isPointer(typeOf(0)) && pointeeOf(typeOf(0)) == inst.type, inst,
                           "does not have the type of its pointee");
        case Op::Store:
            return require(isPointer(typeOf(0)) && pointeeOf(typeOf(0)) == typeOf(1), inst,
                           "stores another type than its pointee");
        case Op::ReturnValue: return require(typeOf(0) == function_->type, inst, "does not have the function's type");
        case Op::FunctionCall:
            return require(haveTypesOf(inst.operands().subspan(1),
                                       static_cast<Function*>(inst.operand(0))->body->parameters.values),
                           inst, "passes the wrong arguments");
        default: return;
        }
    }

    void verifyConstruct(const Construct& construct) {
        const size_t outer = defined_.size();
        define(&construct);
        if (construct.op == Op::Loop)
            for (const Phi* parameter : construct.block(0).parameters.values) define(parameter);
        for (const Inst* inner : blocksOf(construct)) verifyBlock(*static_cast<const Block*>(inner), &construct);
        forgetAfter(outer);
        for (const Phi* result : construct.results.values) define(result);
    }

    void verifyBlock(const Block& block, const Inst* owner) {
        const size_t outer = defined_.size();
        for (const Phi* parameter : block.parameters.values)
            if (!visible_.contains(parameter)) define(parameter);
        require(block.last && isTerminator(block.last->op), block, "has no terminator");
        for (Inst* inst = block.first; inst && problem_.empty(); inst = inst->next) {
            require(!isTerminator(inst->op) || inst == block.last, *inst, "does not end its block");
            for (Inst* operand : inst->operands())
                require(operand && (resolve(operand)->has(Global) || operand->op == Op::Block ||
                                    visible_.contains(resolve(operand))),
                        *inst, "uses a value that is not visible");
            if (!problem_.empty()) break;
            verifyTypes(*inst, owner);
            if (isConstruct(inst->op))
                verifyConstruct(*static_cast<const Construct*>(inst));
            else
                define(inst);
        }
        forgetAfter(outer);
    }

    const Function* function_ = nullptr;
    Set<const Inst*> visible_;
    std::vector<const Inst*> defined_;
    std::string problem_;
};

} // namespace

std::string verify(const Module& module) {
    for (const Function* function : module.functions)
        if (std::string problem = Verifier().run(*function); !problem.empty()) return problem;
    return {};
}

} // namespace argot::ir
