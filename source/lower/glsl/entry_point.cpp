#include "lower/calls.h"
#include "lower/constants.h"
#include "lower/glsl/dialect.h"
#include "lower/stages/models.h"
#include "sema/constants.h"
#include "sema/glsl/modes.h"
#include "sema/glsl/variables.h"

namespace argot::lower::glsl {
namespace {

using sema::glsl::Shader;

Inst* makeMode(ir::Module& module, spv::ExecutionMode mode, View<uint32_t> words) {
    InstList operands{module.literal(mode)};
    for (const uint32_t word : words) operands.push(module.literal(word));
    return module.intern(Op::ExecutionMode, nullptr, operands);
}

/// Vulkan has `LocalSizeId` from 1.3 on. Before that, a decorated constant overrides the literal size, and
/// reflection tools look for it there.
void addWorkgroupSize(Lowering& lowering, const Shader& shader, ir::EntryPoint& entryPoint) {
    ir::Module& module = lowering.module;
    const Term* size = sema::glsl::workgroupSizeOf(shader);
    const Term* defaults = sema::defaultValueOf(lowering.context, size);
    Inst* composite = lowerConstant(lowering, size, module.vectorType(module.uintType(), 3));
    if (size != defaults && module.version >= 16) {
        InstList operands{module.literal(spv::ExecutionMode::LocalSizeId)};
        operands.append(composite->operands());
        return entryPoint.modes.push(module.intern(Op::ExecutionModeId, nullptr, operands));
    }
    SmallVector<uint32_t> words;
    for (const Term* dimension : defaults->arguments) words.push(static_cast<uint32_t>(dimension->value));
    entryPoint.modes.push(makeMode(module, spv::ExecutionMode::LocalSize, words));
    // The decoration would hold for every entry point of the module.
    if (size == defaults && (module.version >= 16 || lowering.program.entryPoints.size() > 1)) return;
    module.decorate(*composite, spv::Decoration::BuiltIn, {static_cast<uint32_t>(spv::BuiltIn::WorkgroupSize)});
    entryPoint.interface.push(composite);
}

void addMicromapMode(Lowering& lowering, Shader& shader, ir::EntryPoint& entryPoint) {
    ir::Module& module = lowering.module;
    ast::Decl* enables = sema::glsl::findGlobal(shader, "gl_EnableOpacityMicromapEXT"_n);
    const Term* value =
        enables ? sema::constantOf(lowering.context, {.kind = ExprKind::Global,
                                                      .type = enables->type,
                                                      .term = lowering.context.terms.reference(*enables, {})})
                : nullptr;
    if (value)
        entryPoint.modes.push(module.intern(Op::ExecutionModeId, nullptr,
                                            {module.literal(spv::ExecutionMode::OpacityMicromapIdKHR),
                                             lowerConstant(lowering, value, module.boolType())}));
}

/// The next stage may read an output that this one never writes.
bool isAlwaysInInterface(const ast::Decl& variable) {
    return variable.kind == ast::DeclKind::Variable && variable.has(ast::In | ast::Out) &&
           !variable.attribute("__builtin_variable"_n) && !variable.has(ast::GroupShared) &&
           !variable.attribute("layout_descriptor_heap"_n);
}

} // namespace

void lowerEntryPoint(Lowering& lowering, const binding::EntryPoint& entryPoint) {
    ir::Module& module = lowering.module;
    const ast::Decl& main = *entryPoint.function->decl;
    Shader& shader = sema::glsl::shaderOf(lowering.context, *main.module);
    module.usesVulkanMemoryModel |= shader.directives.usesVulkanMemoryModel;
    module.hasWrittenSpirv |= shader.hasWrittenSpirv;
    module.capabilities.insert(shader.capabilities.begin(), shader.capabilities.end());
    module.extensions.insert(shader.spirvExtensions.begin(), shader.spirvExtensions.end());

    ir::Function& function = *module.createFunction(main.name, module.voidType());
    function.loc = main.loc;
    ir::EntryPoint& lowered =
        module.entryPoints.emplace_back(ir::EntryPoint{&function, executionModelOf(shader.stage), entryPoint.name});
    if (shader.stage >= Stage::Mesh && shader.has("GL_NV_mesh_shader"_n))
        lowered.model = shader.stage == Stage::Mesh ? spv::ExecutionModel::MeshNV : spv::ExecutionModel::TaskNV;
    if (shader.stage == Stage::Compute || shader.stage >= Stage::Mesh) addWorkgroupSize(lowering, shader, lowered);
    addMicromapMode(lowering, shader, lowered);
    for (const sema::glsl::ExecutionMode& mode : shader.modes)
        lowered.modes.push(makeMode(module, mode.mode, mode.operands));
    for (ast::Decl* member : main.module->root.members)
        if (isAlwaysInInterface(*member)) lowered.interface.push(lowerVariable(lowering, *member).value);

    ir::Builder builder(module, function);
    Frame frame{lowering, builder};
    expandFunction(frame, entryPoint.function, {});
    builder.add(Op::Return, nullptr);
}

} // namespace argot::lower::glsl
