// What the parameters, the result and the attributes of a Slang entry point mean in its stage.
#pragma once

#include "binding/program.h"
#include "binding/stages/varyings.h"

namespace argot::binding {

struct StageParameter {
    enum Role : uint8_t {
        Uniform,
        Varyings, ///< Passed by value, from `input` and to `output`.
        Handle,   ///< A patch, a stream or a mesh's output, whose members reach `input` or `output`.
        RayPayload,
        HitAttributes,
        CallableData,
        TaskPayload,
    };
    Role role = Varyings;
    ast::VarDecl* decl = nullptr;
    Type type = nullptr;
    Varying* input = nullptr;
    Varying* output = nullptr;
};

struct StageFunction {
    const sema::Term* function = nullptr;
    List<StageParameter> parameters;
    Varying* result = nullptr;
};

struct StageMode {
    spv::ExecutionMode mode;
    std::optional<uint32_t> operand;
};

struct StageInterface {
    Stage stage = Stage::Compute;
    StageFunction main;
    /// A hull shader's patch constant function.
    StageFunction patch;
    /// The program's global `in` and `out` variables.
    List<StageParameter> globals;
    /// All but the size of the workgroup.
    List<StageMode> modes;
};

/// Reports what makes the entry point invalid.
const StageInterface& describeInterface(sema::Context& context, const EntryPoint& entryPoint,
                                        View<ast::VarDecl*> globals);

/// Whether the application binds the parameter. In a stage without varying inputs, that needs no `uniform`.
bool isUniformInStage(sema::Context& context, Stage stage, const ast::VarDecl& parameter, Type type);

} // namespace argot::binding
