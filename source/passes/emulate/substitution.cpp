#include "passes/emulate/substitution.h"

#include "passes/passes.h"

namespace argot::passes::emulate {
namespace {

class Substitution {
public:
    Substitution(ir::Module& module, SubstitutionRule rule) : module_(module), rule_(rule) {}

    void run() {
        for (ir::Function* function : module_.functions) {
            function->type = replace(function->type);
            replaceIn(function->body->parameters);
            ir::forEachInst(*function->body, [&](Inst& inst) {
                inst.type = replace(inst.type);
                for (Inst*& operand : inst.operands()) operand = replace(ir::resolve(operand));
                for (Inst* inner : ir::blocksOf(inst)) replaceIn(static_cast<ir::Block*>(inner)->parameters);
                if (ir::isConstruct(inst.op)) replaceIn(static_cast<ir::Construct&>(inst).results);
            });
        }
        for (ir::EntryPoint& entryPoint : module_.entryPoints)
            for (InstList* globals : {&entryPoint.modes, &entryPoint.interface})
                for (Inst*& global : *globals) global = replace(global);
    }

private:
    void replaceIn(const ir::Join& join) {
        for (ir::Phi* phi : join.values) phi->type = replace(phi->type);
    }

    /// Structs and variables have an identity, so they change in place. That also ends every cycle of pointers.
    Inst* replace(Inst* global) {
        if (!global || !global->has(ir::Global) || global->op == Op::Function) return global;
        if (const auto found = replaced_.find(global); found != replaced_.end()) return found->second;
        const bool hasIdentity = global->op == Op::TypeStruct || global->op == Op::Variable;
        if (hasIdentity) replaced_[global] = global;
        Inst* type = replace(global->type);
        InstList operands;
        for (Inst* operand : global->operands()) operands.push(replace(operand));
        if (hasIdentity) {
            global->type = type;
            module_.setOperands(*global, operands);
            return global;
        }
        Inst* result = rule_(*global, type, operands);
        const bool isSame =
            type == global->type && std::equal(operands.begin(), operands.end(), global->operands().begin());
        if (!result) result = isSame ? global : module_.intern(global->op, type, operands, global->value);
        if (const Inst* builtIn = module_.findDecoration(*global, spv::Decoration::BuiltIn))
            module_.annotate(*result, builtIn->op, builtIn->operands());
        return replaced_[global] = result;
    }

    ir::Module& module_;
    SubstitutionRule rule_;
    Map<const Inst*, Inst*> replaced_;
};

} // namespace

void substituteGlobals(ir::Module& module, SubstitutionRule rule) {
    Substitution(module, rule).run();
}

} // namespace argot::passes::emulate
