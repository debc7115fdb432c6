// SPIR-V cannot load, store or pass a ray query or a hit object. The source's copies only ever move one, so calls that
// pass them are inlined, and all the variables that one moves through become a single variable.
//
//   before:  HitObjectRecordEmptyEXT %temporary
//            Store %hit, (Load %temporary)
//   after:   HitObjectRecordEmptyEXT %hit
#include "passes/passes.h"
#include "support/library_diagnostics.h"

namespace argot::passes {
namespace {

bool isObject(const Inst* type) {
    return type &&
           (type->op == Op::TypeRayQueryKHR || type->op == Op::TypeHitObjectEXT || type->op == Op::TypeHitObjectNV);
}

bool isObjectPointer(const Inst* type) {
    return type && ir::isPointer(type) && isObject(ir::pointeeOf(type));
}

/// Sets of the values and pointers that are one object.
class Objects {
public:
    explicit Objects(ir::Module& module) : module_(module) {}

    Inst* find(Inst* member) {
        for (auto found = parents_.find(member); found != parents_.end(); found = parents_.find(member))
            member = found->second;
        return member;
    }

    /// Memory that is not a local variable stands for its set.
    void unite(Inst* first, Inst* second, SourceLoc loc) {
        first = find(ir::resolve(first));
        second = find(ir::resolve(second));
        if (first == second || (second->has(ir::Global) && second->op != Op::Variable)) return;
        if (isFixed(second)) std::swap(first, second);
        if (isFixed(second) || first->op == Op::AccessChain)
            module_.workspace.diagnostics.report(loc, diag::notSupportedYet,
                                                 "this copy of a ray query or a hit object");
        parents_[second] = first;
    }

    static bool isFixed(const Inst* member) {
        return ir::isPointer(member->type) && (member->op != Op::Variable || member->has(ir::Global));
    }

private:
    ir::Module& module_;
    Map<Inst*, Inst*> parents_;
};

void mergeObjects(ir::Module& module, ir::Function& function) {
    Objects objects(module);
    std::vector<Inst*> variables;
    ir::forEachInst(*function.body, [&](Inst& inst) {
        if (inst.op == Op::Variable && isObjectPointer(inst.type)) variables.push_back(&inst);
        if (inst.op == Op::Load && isObject(inst.type)) objects.unite(inst.operand(0), &inst, inst.loc);
        if (inst.op == Op::Store && isObjectPointer(inst.operand(0)->type))
            objects.unite(inst.operand(0), inst.operand(1), inst.loc);
        if (inst.op == Op::Exit)
            for (ir::Phi* result : ir::joinOf(inst).values)
                if (isObject(result->type)) objects.unite(result, ir::passedValues(inst)[result->index], inst.loc);
    });
    for (ir::Construct* construct : ir::collectJumps(module, function))
        ir::removePhis(construct->results, [](const ir::Phi& result) { return isObject(result.type); });

    // The variables are declared anew at the start, where every use can see them.
    Map<Inst*, Inst*> merged;
    const Inst* first = function.body->first;
    ir::rewrite(module, function, [&](Rewriter& rewriter, Inst& inst) -> Inst* {
        if (&inst == first)
            for (Inst* variable : variables)
                if (Inst* set = objects.find(variable); !merged.contains(set))
                    merged[set] = Objects::isFixed(set) ? set : rewriter.variable(ir::pointeeOf(variable->type));
        if (inst.op == Op::Variable && isObjectPointer(inst.type)) return merged[objects.find(&inst)];
        const bool copies = isObject(inst.type) || (inst.op == Op::Store && isObjectPointer(inst.operand(0)->type));
        return copies ? nullptr : &inst;
    });
}

/// Only NVIDIA's extension can make up a hit, and the two extensions' objects do not mix.
bool needsNvidiaObjects(const ir::Module& module) {
    bool isNeeded = false;
    ir::forEachInst(module, [&](const Inst& inst) {
        isNeeded |= inst.operandCount != 0 && isObjectPointer(ir::resolve(inst.operand(0))->type) &&
                    spv::nameOf(inst.op).starts_with("HitObject") && spv::nameOf(inst.op).ends_with("NV");
    });
    return isNeeded;
}

void useNvidiaObjects(ir::Module& module, Inst& inst) {
    ir::resolveOperands(inst);
    for (Inst* operand : inst.operands()) {
        if (operand->op != Op::Variable) continue;
        if (ir::pointeeOf(operand->type)->op == Op::TypeHitObjectEXT)
            operand->type =
                module.pointerType(ir::storageOf(operand->type), module.intern(Op::TypeHitObjectNV, nullptr, {}));
        if (ir::storageOf(operand->type) != spv::StorageClass::HitObjectAttributeEXT) continue;
        operand->type = module.pointerType(spv::StorageClass::HitObjectAttributeNV, ir::pointeeOf(operand->type));
        operand->operands()[0] = operand->type->operand(0);
    }
    const std::string_view name = spv::nameOf(inst.op);
    if (!name.ends_with("EXT") || !(name.starts_with("HitObject") || name.starts_with("ReorderThread"))) return;
    const spv::Entry* twin = spv::findOpcode(keyOf("Op" + std::string(name.substr(0, name.size() - 3)) + "NV"));
    if (!twin) return module.workspace.diagnostics.report(inst.loc, diag::mixedHitObjects, name);
    // Its misses have no flags.
    if (inst.op == Op::HitObjectRecordMissEXT || inst.op == Op::HitObjectRecordMissMotionEXT) {
        inst.operands()[1] = inst.operand(0);
        module.setOperands(inst, inst.operands().subspan(1));
    }
    inst.op = static_cast<Op>(twin->value);
}

} // namespace

void inlineRayObjectCalls(ir::Module& module) {
    for (ir::Function* function : module.functions) {
        function->mustInline |= isObject(function->type);
        for (const Inst* parameter : function->body->parameters.values)
            function->mustInline |= isObject(parameter->type) || isObjectPointer(parameter->type);
        function->features |= ir::InlineCalls;
    }
}

void mergeRayObjects(ir::Module& module) {
    for (ir::Function* function : module.functions) mergeObjects(module, *function);
    if (!needsNvidiaObjects(module)) return;
    ir::forEachInst(module, [&](Inst& inst) { useNvidiaObjects(module, inst); });
}

} // namespace argot::passes
