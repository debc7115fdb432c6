// All the invocations of its scope must reach a matrix operation together. This warns where a condition around one, or
// an earlier exit, visibly depends on the index of the invocation. It stays silent about what it cannot see through.
//
//   warned:  If (ULessThan (Load @LocalInvocationIndex), 5) { CooperativeMatrixLoadKHR ... }
#include "passes/emulate/emulate.h"
#include "passes/emulate/emulator.h"

namespace argot::passes::emulate {
namespace {

/// The smallest group within which a value is seen to differ. An index differs only `InWorkgroup` once it is divided.
enum class Varies : uint8_t { Not, InWorkgroup, InSubgroup };

constexpr uint64_t smallestSubgroup = 4;

bool isTangled(Op op) {
    return isMatrixLoad(op) || isMatrixStore(op) || isMatrixProduct(op) || op == Op::CooperativeMatrixReduceNV ||
           op == Op::CooperativeMatrixConvertNV || op == Op::CooperativeMatrixTransposeNV ||
           op == Op::CooperativeMatrixPerElementOpNV;
}

class Analysis {
public:
    explicit Analysis(ir::Module& module) : module_(module) {}

    void run(const ir::EntryPoint& entryPoint) {
        const auto size = workgroupSizeOf(module_, entryPoint);
        for (size_t axis = 0; size && axis < 3; ++axis)
            isFlat_[axis] = (*size)[axis]->op == Op::Constant && (*size)[axis]->value == 1;
        if (size && (*size)[0]->op == Op::Constant) width_ = (*size)[0]->value;
        visit(*entryPoint.function->body, Varies::Not);
    }

private:
    Varies of(Inst* value) const {
        const auto found = varies_.find(ir::resolve(value));
        return found == varies_.end() ? Varies::Not : found->second;
    }

    /// Only the x axis is sure to run within a subgroup.
    Varies ofComponent(const Inst* index) const {
        if (index->op != Op::Constant && index->op != Op::Literal) return Varies::Not;
        return index->value > 2 || isFlat_[index->value] ? Varies::Not
               : index->value == 0                       ? Varies::InSubgroup
                                                         : Varies::InWorkgroup;
    }

    Varies ofLoad(const Inst& load) {
        Inst* pointer = ir::resolve(load.operand(0));
        Inst* root = ir::rootOf(pointer);
        const Inst* builtIn = module_.findDecoration(*root, spv::Decoration::BuiltIn);
        const auto which = builtIn ? static_cast<spv::BuiltIn>(builtIn->operand(1)->value) : spv::BuiltIn::Position;
        if (which == spv::BuiltIn::LocalInvocationIndex || which == spv::BuiltIn::SubgroupLocalInvocationId)
            return Varies::InSubgroup;
        if (which == spv::BuiltIn::SubgroupId) return Varies::InWorkgroup;
        if (which != spv::BuiltIn::LocalInvocationId && which != spv::BuiltIn::GlobalInvocationId &&
            !ids_.contains(root))
            return pointer == root ? of(root) : Varies::Not;
        if (pointer != root) return ofComponent(pointer->operands().back());
        ids_.insert(&load);
        return Varies::Not;
    }

    /// How a result varies whose operand is an index within a subgroup. A threshold or a divisor keeps together the
    /// groups whose size divides it.
    Varies ofArithmetic(const Inst& inst) const {
        const Op op = inst.op;
        const Inst* right = ir::resolve(inst.operands().back());
        const bool isShift = op == Op::ShiftRightLogical || op == Op::ShiftRightArithmetic;
        const bool isOrdering = op >= Op::UGreaterThan && op <= Op::SLessThanEqual;
        if (op == Op::BitwiseAnd)
            return right->op == Op::Constant && (right->value & 1) ? Varies::InSubgroup : Varies::Not;
        if (!isShift && !isOrdering && op != Op::UDiv && op != Op::SDiv)
            return op <= Op::INotEqual ? Varies::InSubgroup : Varies::Not;
        if (right->op != Op::Constant) return isOrdering ? Varies::InWorkgroup : Varies::Not;
        const bool isInclusive =
            op == Op::UGreaterThan || op == Op::SGreaterThan || op == Op::ULessThanEqual || op == Op::SLessThanEqual;
        const uint64_t period = isShift ? uint64_t{1} << right->value % 32 : right->value + (isInclusive ? 1 : 0);
        if (period % smallestSubgroup != 0) return Varies::InSubgroup;
        return width_ == 0 || period % width_ == 0 ? Varies::Not : Varies::InWorkgroup;
    }

    Varies compute(const Inst& inst) {
        if (inst.op == Op::Load) return ofLoad(inst);
        if (inst.op == Op::CompositeExtract && ids_.contains(ir::resolve(inst.operand(0))))
            return ofComponent(inst.operand(1));
        if (!inst.type || ir::effectOf(inst) != ir::Effect::Pure || !ir::isScalar(inst.type)) return Varies::Not;
        Varies varies = Varies::Not;
        for (Inst* operand : inst.operands()) varies = std::max(varies, of(operand));
        return varies == Varies::InSubgroup ? ofArithmetic(inst) : varies;
    }

    void warn(const Inst& inst, Varies control) {
        const Inst* scope = (isMatrixStore(inst.op) ? ir::resolve(inst.operand(1))->type : inst.type)->operand(1);
        const bool isWorkgroup = scope->value == static_cast<uint32_t>(Scope::Workgroup);
        if (scope->op == Op::Constant && control >= (isWorkgroup ? Varies::InWorkgroup : Varies::InSubgroup) &&
            !std::exchange(hasWarned_, true))
            module_.workspace.diagnostics.report(inst.loc, diag::divergentCooperation,
                                                 isWorkgroup ? "workgroup" : "subgroup");
    }

    void visitCall(const Inst& call, Varies control) {
        const auto& callee = *static_cast<ir::Function*>(call.operand(0));
        uint64_t context = static_cast<uint64_t>(control);
        for (const ir::Phi* parameter : callee.body->parameters.values) {
            Inst* argument = ir::resolve(call.operand(parameter->index + 1));
            context = mixHash(context, static_cast<uint64_t>(varies_[parameter] = of(argument)));
            if (ids_.contains(argument)) ids_.insert(parameter);
        }
        if (visited_.emplace(&callee, context).second) visit(*callee.body, control);
    }

    /// Gives how the invocations that return within the block differ.
    Varies visit(const ir::Block& block, Varies control) {
        Varies returned = Varies::Not;
        for (const Inst* inst = block.first; inst; inst = inst->next) {
            const Varies here = std::max(control, returned);
            if (isTangled(inst->op)) warn(*inst, here);
            if (inst->op == Op::FunctionCall) visitCall(*inst, here);
            if (inst->op == Op::Return || inst->op == Op::ReturnValue) return here;
            if (inst->op == Op::Store && ir::resolve(inst->operand(0))->op == Op::Variable) {
                varies_[ir::resolve(inst->operand(0))] = of(inst->operand(1));
                if (ids_.contains(ir::resolve(inst->operand(1)))) ids_.insert(ir::resolve(inst->operand(0)));
            }
            const bool branches = inst->op == Op::If || inst->op == Op::Cases;
            for (const Inst* inner : ir::blocksOf(*inst))
                returned = std::max(returned, visit(*static_cast<const ir::Block*>(inner),
                                                    std::max(here, branches ? of(inst->operand(0)) : Varies::Not)));
            if (const Varies varies = compute(*inst); varies != Varies::Not) varies_[inst] = varies;
        }
        return returned;
    }

    ir::Module& module_;
    std::array<bool, 3> isFlat_{};
    /// Of the workgroup along x; 0 if it is not known.
    uint64_t width_ = 0;
    Map<const Inst*, Varies> varies_;
    /// Vectors of invocation IDs, and variables that hold one.
    Set<const Inst*> ids_;
    Set<std::pair<const Inst*, uint64_t>> visited_;
    bool hasWarned_ = false;
};

} // namespace

void warnOfDivergence(ir::Module& module) {
    for (const ir::EntryPoint& entryPoint : module.entryPoints) Analysis(module).run(entryPoint);
}

} // namespace argot::passes::emulate
