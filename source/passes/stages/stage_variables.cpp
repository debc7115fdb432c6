// Rewrites the uses of stage variables whose form only the whole entry point decides.
//
//   a task shader's payload    Workgroup %p; EmitMeshTasks x y z %p   ->  TaskPayloadWorkgroup %p
//   an input read two ways     load %flat; load %vertices[i]          ->  load %vertices[0]; load %vertices[i]
//   -fvk-invert-y              store %position, v                     ->  store %position, (v.x, -v.y, v.z, v.w)
//   a built-in of two stages   load %viewIndex                        ->  load %copy, which each entry point fills
#include "ir/arithmetic.h"
#include "passes/stages/passes.h"

namespace argot::passes {
namespace {

using spv::Decoration;
using spv::StorageClass;
using Model = spv::ExecutionModel;

void movePayloads(ir::Module& module, const Reach& reach) {
    const auto move = [&](Inst& pointer) {
        pointer.type = module.pointerType(StorageClass::TaskPayloadWorkgroupEXT, ir::pointeeOf(pointer.type));
    };
    const auto isShared = [](const Inst& pointer) { return ir::storageOf(pointer.type) == StorageClass::Workgroup; };
    for (const ir::Function* function : reach.functions)
        ir::forEachInst(*function->body, [&](const Inst& inst) {
            if (inst.op != Op::EmitMeshTasksEXT || inst.operandCount < 4 || !isShared(*inst.operand(3))) return;
            move(*inst.operand(3));
            inst.operand(3)->operands()[0] = module.literal(StorageClass::TaskPayloadWorkgroupEXT);
        });
    for (const ir::Function* function : reach.functions)
        ir::forEachInst(*function->body, [&](Inst& inst) {
            if (inst.op == Op::AccessChain && isShared(inst) && !isShared(*inst.operand(0))) move(inst);
        });
}

/// Two variables cannot share a location, and a flat input is the value at the first vertex.
void mergePerVertexInputs(ir::Module& module, const Reach& reach) {
    Map<const Inst*, Inst*> arrays;
    for (Inst* array : reach.variables) {
        const Inst* location = module.findDecoration(*array, Decoration::Location);
        if (!location || !module.findDecoration(*array, Decoration::PerVertexKHR)) continue;
        for (const Inst* flat : reach.variables)
            if (const Inst* other = module.findDecoration(*flat, Decoration::Location);
                other && other->operand(1) == location->operand(1) &&
                flat->type == module.pointerType(StorageClass::Input, ir::pointeeOf(array->type)->operand(0)))
                arrays[flat] = array;
    }
    if (arrays.empty()) return;
    for (ir::Function* function : reach.functions)
        ir::rewrite(module, *function, [&](Rewriter& rewriter, Inst& inst) {
            for (Inst*& operand : inst.operands())
                if (const auto found = arrays.find(operand); found != arrays.end())
                    operand = rewriter.accessChain(found->second, {module.uintConstant(0)});
            return &inst;
        });
}

void copyOnEntry(ir::Module& module, ir::Function& function, Inst* input, Inst* copy) {
    ir::Builder builder(module, function);
    builder.block = module.createBlock();
    builder.store(copy, builder.load(input));
    builder.block->last->next = std::exchange(function.body->first, builder.block->first);
}

/// An integer input must be `Flat` in a fragment shader and must not be in a vertex shader, so the two cannot share
/// one.
void separateSharedInputs(ir::Module& module) {
    Set<Inst*> ofVertices;
    Map<Inst*, Inst*> copies;
    std::vector<Reach> reaches;
    for (const ir::EntryPoint& entryPoint : module.entryPoints) {
        const Reach& reach = reaches.emplace_back(reachOf(entryPoint));
        if (entryPoint.model == Model::Vertex) ofVertices.insert(reach.variables.begin(), reach.variables.end());
    }
    for (size_t i = 0; i < reaches.size(); ++i)
        for (Inst* input : reaches[i].variables)
            if (module.entryPoints[i].model == Model::Fragment && ofVertices.contains(input) &&
                builtInOf(module, *input) && !copies.contains(input))
                copies[input] = module.createVariable(StorageClass::Private, ir::pointeeOf(input->type), {});
    if (copies.empty()) return;
    ir::rewrite(module, ir::AllFeatures, [&](Rewriter& rewriter, Inst& inst) {
        const auto found = inst.operandCount != 0 ? copies.find(inst.operand(0)) : copies.end();
        if (found == copies.end()) return &inst;
        inst.operands()[0] = found->second;
        return inst.op == Op::AccessChain ? rewriter.accessChain(found->second, inst.operands().subspan(1)) : &inst;
    });
    for (size_t i = 0; i < reaches.size(); ++i)
        for (const auto& [input, copy] : copies) {
            if (!reaches[i].variables.contains(input)) continue;
            ir::EntryPoint& entryPoint = module.entryPoints[i];
            Inst* own = module.createVariable(StorageClass::Input, ir::pointeeOf(input->type), {});
            module.annotate(*own, Op::Decorate, module.findDecoration(*input, Decoration::BuiltIn)->operands());
            std::replace(entryPoint.interface.begin(), entryPoint.interface.end(), input, own);
            copyOnEntry(module, *entryPoint.function, own, copy);
        }
}

/// Whether the pointer is to a whole position, in a variable of its own or in a block.
bool isPosition(const ir::Module& module, Inst* pointer, size_t indexCount) {
    const Inst* variable = ir::rootOf(pointer);
    if (ir::storageOf(variable->type) != StorageClass::Output) return false;
    Inst* type = ir::pointeeOf(variable->type);
    bool isInside = builtInOf(module, *variable) == spv::BuiltIn::Position;
    for (size_t i = 1; i <= indexCount; ++i) {
        for (const Inst* note : module.annotationsOf(*type))
            isInside |= note->op == Op::MemberDecorate && note->operand(0)->value == pointer->operand(i)->value &&
                        note->operand(1)->value == static_cast<uint32_t>(Decoration::BuiltIn) &&
                        note->operand(2)->value == static_cast<uint32_t>(spv::BuiltIn::Position);
        type = ir::partOf(type, pointer->operand(i)->value);
    }
    return isInside && type->op == Op::TypeVector;
}

/// Loads are negated too, so that a shader reads back what it wrote.
Inst* invertY(Rewriter& rewriter, Inst& inst) {
    if (inst.op != Op::Store && inst.op != Op::Load) return &inst;
    ir::Module& module = rewriter.module;
    Inst* pointer = inst.operand(0);
    const size_t indexCount = pointer->op == Op::AccessChain ? pointer->operandCount - 1 : 0;
    const bool isWhole = isPosition(module, pointer, indexCount);
    if (!isWhole && (indexCount == 0 || !isPosition(module, pointer, indexCount - 1))) return &inst;
    Inst* value = inst.op == Op::Store ? inst.operand(1) : rewriter.load(pointer);
    Inst* negated = ir::unary(rewriter, Operator::Negate, value);
    if (isWhole) {
        value =
            rewriter.add(Op::VectorShuffle, value->type,
                         {value, negated, module.literal(0), module.literal(5), module.literal(2), module.literal(3)});
    } else {
        Inst* index = pointer->operand(indexCount);
        Inst* isY = ir::binary(rewriter, Operator::Equal, index, module.constant(index->type, 1));
        value = ir::select(rewriter, isY, negated, value);
    }
    if (inst.op == Op::Load) return value;
    inst.operands()[1] = value;
    return &inst;
}

} // namespace

void rewriteStageVariables(ir::Module& module) {
    if (module.entryPoints.size() > 1) separateSharedInputs(module);
    Set<ir::Function*> writers;
    for (const ir::EntryPoint& entryPoint : module.entryPoints) {
        const Model model = entryPoint.model;
        if (model == Model::TaskEXT) movePayloads(module, reachOf(entryPoint));
        if (model == Model::Fragment) mergePerVertexInputs(module, reachOf(entryPoint));
        if (module.options.invertsY &&
            contains(View<Model>{Model::Vertex, Model::TessellationEvaluation, Model::Geometry, Model::MeshEXT}, model))
            for (ir::Function* function : reachOf(entryPoint).functions) writers.insert(function);
    }
    for (ir::Function* function : writers)
        ir::rewrite(module, *function, [](Rewriter& rewriter, Inst& inst) { return invertY(rewriter, inst); });
}

} // namespace argot::passes
