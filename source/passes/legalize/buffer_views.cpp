// SPIR-V cannot cast a buffer, but several variables may share one descriptor. Each type that a byte-address buffer
// is viewed as gets a variable of its own.
//
//   before:  %v = BufferView @bytes : ptr<{ half[] }>
//   after:   @bytes.1 : ptr<{ half[] }>, with the set and binding of @bytes
#include "passes/passes.h"

namespace argot::passes {

void declareBufferViews(ir::Module& module) {
    Map<std::pair<Inst*, Inst*>, Inst*> views;
    const auto viewOf = [&](Inst* variable, Inst* pointer) {
        Inst* block = ir::pointeeOf(pointer);
        Inst*& view = views[{variable, block}];
        if (view) return view;
        const Inst* contents = ir::pointeeOf(variable->type);
        Inst* type = ir::isArray(contents)
                         ? module.arrayType(block, contents->op == Op::TypeArray ? contents->operand(1) : nullptr)
                         : block;
        // Unless they are declared aliases, a driver may reorder a write through one with an access through another.
        if (!module.findDecoration(*variable, spv::Decoration::NonWritable))
            module.decorate(*variable, spv::Decoration::Aliased);
        view = module.createVariable(ir::storageOf(pointer), type, {});
        view->flags |= variable->flags & ir::Coherent;
        for (const Inst* annotation : InstList(module.annotationsOf(*variable)))
            module.annotate(*view, annotation->op, annotation->operands());
        return view;
    };
    ir::rewrite(module, ir::BufferViews, [&](Rewriter& rewriter, Inst& inst) {
        Inst* buffer = inst.op == Op::BufferView ? inst.operand(0) : nullptr;
        Inst* root = buffer ? ir::rootOf(buffer) : nullptr;
        if (!root || root->op != Op::Variable) return &inst;
        return rewriter.accessChain(viewOf(root, inst.type),
                                    buffer == root ? Insts() : Insts(buffer->operands().subspan(1)));
    });
}

} // namespace argot::passes
