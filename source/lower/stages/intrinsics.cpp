#include "lower/stages/intrinsics.h"

#include "lower/entry_points.h"
#include "lower/places.h"
#include "lower/stages/varyings.h"
#include "lower/types.h"
#include "support/stage_diagnostics.h"

namespace argot::lower {
namespace {

struct TaskPayloads : Component {
    Map<const Inst*, Inst*> byType;
};

struct HandleTarget {
    Stage stage;
    const binding::Varying* varying;
};

/// A handle stands for the parameter of its type: of the entry point that is being lowered, or of the only one that
/// has such a parameter.
HandleTarget targetOf(Frame& frame, Type handle) {
    const auto& entryPoints = frame.lowering.program.entryPoints;
    SmallVector<HandleTarget, 2> found;
    for (size_t i = 0; i < entryPoints.size(); ++i) {
        const binding::StageInterface& interface = *entryPoints[i].interface;
        for (const binding::StageFunction* function : {&interface.main, &interface.patch})
            for (const binding::StageParameter& parameter : function->parameters) {
                const HandleTarget target{interface.stage, parameter.input ? parameter.input : parameter.output};
                if (parameter.type != handle || (!found.empty() && found.back().varying == target.varying)) continue;
                if (isBeingLowered(frame, i)) return target;
                found.push(target);
            }
    }
    if (found.empty())
        frame.lowering.fail(frame.builder.loc, diag::wrongStage, "'" + toText(handle) + "', which is no parameter,",
                            spelling(entryPoints[0].stage));
    if (found.size() > 1)
        frame.lowering.fail(frame.builder.loc, diag::notSupportedYet,
                            "passing '" + toText(handle) + "' to a function when several entry points have one");
    return found[0];
}

void dispatchMesh(Frame& frame, Places arguments) {
    ir::Module& module = frame.module();
    const Place& payload = arguments[3];
    Inst* variable = payload.kind == Place::Pointer ? payload.value : nullptr;
    if (!variable || variable->op != Op::Variable || ir::storageOf(variable->type) != spv::StorageClass::Workgroup) {
        Inst* value = load(frame, payload);
        Inst*& copy = frame.lowering.state<TaskPayloads>().byType[value->type];
        if (!copy) copy = module.createVariable(spv::StorageClass::TaskPayloadWorkgroupEXT, value->type, "payload"_n);
        frame.builder.store(variable = copy, value);
    }
    frame.builder.add(Op::EmitMeshTasksEXT, nullptr,
                      {load(frame, arguments[0]), load(frame, arguments[1]), load(frame, arguments[2]), variable});
}

Place attributeAtVertex(Frame& frame, const Place& attribute, Inst* vertex) {
    if (attribute.kind == Place::Parts) {
        PlaceList parts;
        for (const Place& part : attribute.parts) parts.push(attributeAtVertex(frame, part, vertex));
        return packOf(frame, attribute.type, parts);
    }
    const Place* base = attribute.base;
    const bool isFirstVertex = attribute.kind == Place::Part && base->kind == Place::Pointer &&
                               frame.module().findDecoration(*base->value, spv::Decoration::PerVertexKHR);
    if (base && !isFirstVertex) {
        Place moved = attribute;
        moved.base = frame.keep(attributeAtVertex(frame, *base, vertex));
        return moved;
    }
    Inst* input = rootPointerOf(attribute);
    Inst* vertices = input && ir::storageOf(input->type) == spv::StorageClass::Input
                         ? perVertexInput(frame.lowering, *input)
                         : nullptr;
    if (!vertices) frame.lowering.fail(frame.builder.loc, diag::notPerVertex);
    return Place::at(attribute.type, frame.builder.accessChain(vertices, {vertex}));
}

} // namespace

Place callStageIntrinsic(Frame& frame, const Term* function, Places arguments) {
    const Place nothing = Place::of(frame.context().terms.voidType, nullptr);
    const Name name = function->decl->name;
    if (name == "GetAttributeAtVertex"_n)
        return snapshot(frame, attributeAtVertex(frame, arguments[0], load(frame, arguments[1])));
    if (name == "DispatchMesh"_n) {
        dispatchMesh(frame, arguments);
        return nothing;
    }
    const HandleTarget target = targetOf(frame, arguments[0].type);
    if (name != "Append"_n) return placeOfVarying(frame, target.stage, *target.varying, load(frame, arguments[1]));
    store(frame, placeOfVarying(frame, target.stage, *target.varying), load(frame, arguments[1]));
    frame.builder.add(Op::EmitVertex, nullptr);
    return nothing;
}

} // namespace argot::lower
