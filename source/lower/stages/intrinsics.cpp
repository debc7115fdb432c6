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

/// A handle stands for the entry point's parameter of its type.
const binding::Varying& targetOf(Frame& frame, const binding::StageInterface& interface, Type handle) {
    for (const binding::StageFunction* function : {&interface.main, &interface.patch})
        for (const binding::StageParameter& parameter : function->parameters)
            if (parameter.type == handle) return parameter.input ? *parameter.input : *parameter.output;
    frame.lowering.fail(frame.builder.loc, diag::unavailableInStage, "'" + toText(handle) + "', which is no parameter,",
                        spelling(interface.stage));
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
    const binding::StageInterface& interface = *currentEntryPoint(frame.lowering).interface;
    const binding::Varying& target = targetOf(frame, interface, arguments[0].type);
    if (name != "Append"_n) return placeOfVarying(frame, interface.stage, target, load(frame, arguments[1]));
    store(frame, placeOfVarying(frame, interface.stage, target), load(frame, arguments[1]));
    frame.builder.add(Op::EmitVertex, nullptr);
    return nothing;
}

} // namespace argot::lower
