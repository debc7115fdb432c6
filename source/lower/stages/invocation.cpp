#include "lower/stages/invocation.h"

#include "ir/arithmetic.h"
#include "lower/calls.h"
#include "lower/parameters.h"
#include "lower/places.h"
#include "lower/stages/function_modes.h"
#include "lower/stages/varyings.h"
#include "lower/types.h"
#include "sema/statements.h"

namespace argot::lower {
namespace {

using binding::StageFunction;
using binding::StageParameter;
using binding::Varying;
using spv::StorageClass;

StorageClass storageFor(StageParameter::Role role) {
    switch (role) {
    case StageParameter::RayPayload: return StorageClass::IncomingRayPayloadKHR;
    case StageParameter::HitAttributes: return StorageClass::HitAttributeKHR;
    case StageParameter::CallableData: return StorageClass::IncomingCallableDataKHR;
    default: return StorageClass::TaskPayloadWorkgroupEXT;
    }
}

class Invocation {
public:
    Invocation(Frame& frame, const binding::EntryPoint& entryPoint, const StageFunction& function)
        : frame_(frame), module_(frame.module()), entryPoint_(entryPoint), function_(function) {}

    void run() {
        auto& decl = *function_.function->decl->as<ast::FuncDecl>();
        if (!sema::bodyOf(frame_.context(), decl)) frame_.lowering.fail(decl.loc, diag::undefinedFunction, decl.name);
        for (const StageParameter& parameter : function_.parameters) {
            frame_.locate(parameter.decl->loc);
            arguments_.push(argumentFor(parameter));
        }
        requireModesOf(frame_, decl);
        Inst* result = load(frame_, expandFunction(frame_, function_.function, arguments_));
        if (frame_.builder.isTerminated()) return;
        for (size_t i = 0; i < arguments_.size(); ++i)
            if (const StageParameter& parameter = function_.parameters[i];
                parameter.role == StageParameter::Varyings && parameter.output)
                write(*parameter.output, load(frame_, arguments_[i]));
        if (function_.result && result) write(*function_.result, result);
    }

    Inst* controlPoint() const {
        return frame_.builder.load(
            module_.builtIn(spv::BuiltIn::InvocationId, StorageClass::Input, module_.uintType()));
    }

private:
    void write(const Varying& output, Inst* value) {
        Inst* vertex = output.kind == Varying::Vertices ? controlPoint() : nullptr;
        store(frame_, placeOfVarying(frame_, entryPoint_.stage, output, vertex), value);
    }

    Place argumentFor(const StageParameter& parameter) {
        const Type type = parameter.type;
        switch (parameter.role) {
        case StageParameter::Uniform: {
            const Place uniform = parameterPlace(frame_, *entryPoint_.uniforms, uniformCount_++);
            return uniform.type == type ? uniform : fieldOf(frame_, uniform, 0, type);
        }
        case StageParameter::Handle: return Place::of(type, module_.undefined(lowerType(frame_.lowering, type)));
        case StageParameter::Varyings: return varyingArgument(parameter);
        default: return payloadArgument(parameter);
        }
    }

    /// Inputs are read where they are used, so that the module has none that the shader does not need.
    Place varyingArgument(const StageParameter& parameter) {
        const Type type = parameter.type;
        if (!parameter.input) return Place::at(type, frame_.builder.variable(lowerType(frame_.lowering, type)));
        const Place input = placeOfVarying(frame_, entryPoint_.stage, *parameter.input);
        const bool needsVariable = parameter.output || parameter.input->kind == Varying::Vertices;
        return needsVariable ? Place::at(type, frame_.builder.spill(load(frame_, input))) : input;
    }

    /// An entry point has one variable of each kind, so several parameters become the members of one.
    Place payloadArgument(const StageParameter& parameter) {
        InstList types;
        size_t position = 0;
        for (const StageParameter& other : function_.parameters) {
            if (&other == &parameter) position = types.size();
            if (other.role == parameter.role) types.push(lowerType(frame_.lowering, other.type));
        }
        if (types[position]->has(ir::HasHandle | ir::HasCooperative))
            frame_.lowering.fail(parameter.decl->loc, diag::invalidStorage, "'" + toText(parameter.type) + "'",
                                 "a payload");
        Inst*& variable = payloads_[parameter.role];
        if (!variable)
            variable =
                module_.createVariable(storageFor(parameter.role),
                                       types.size() == 1 ? types[0] : module_.tupleType(types), parameter.decl->name);
        if (types.size() == 1) return Place::at(parameter.type, variable);
        return Place::at(parameter.type,
                         frame_.builder.accessChain(variable, {module_.uintConstant(static_cast<uint32_t>(position))}));
    }

    Frame& frame_;
    ir::Module& module_;
    const binding::EntryPoint& entryPoint_;
    const StageFunction& function_;
    PlaceList arguments_;
    uint32_t uniformCount_ = 0;
    Inst* payloads_[StageParameter::TaskPayload + 1]{};
};

} // namespace

void invokeEntryPoint(Frame& frame, const binding::EntryPoint& entryPoint) {
    const binding::StageInterface& interface = *entryPoint.interface;
    Invocation(frame, entryPoint, interface.main).run();
    if (!interface.patch.function) return;
    // The patch constant function runs once, after every control point has been written.
    ir::Module& module = frame.module();
    Invocation patch(frame, entryPoint, interface.patch);
    const auto scope = [&](spv::Scope value) { return module.uintConstant(static_cast<uint32_t>(value)); };
    const uint32_t semantics = static_cast<uint32_t>(spv::MemorySemantics::OutputMemory) |
                               static_cast<uint32_t>(spv::MemorySemantics::AcquireRelease);
    const bool isExplicit = module.usesVulkanMemoryModel;
    frame.builder.add(Op::ControlBarrier, nullptr,
                      {scope(spv::Scope::Workgroup), scope(isExplicit ? spv::Scope::Workgroup : spv::Scope::Invocation),
                       module.uintConstant(isExplicit ? semantics : 0)});
    Inst* index = patch.controlPoint();
    frame.builder.ifThen(ir::binary(frame.builder, Operator::Equal, index, module.zero(index->type)),
                         [&] { patch.run(); });
}

} // namespace argot::lower
