#include "sema/glsl/interface.h"

#include "sema/glsl/blocks.h"
#include "sema/glsl/locations.h"
#include "sema/glsl/modes.h"
#include "sema/glsl/qualifiers.h"
#include "sema/glsl/types.h"
#include "sema/scopes.h"
#include "sema/textures.h"
#include "sema/type_layout.h"
#include "syntax/glsl/words.h"

namespace argot::sema::glsl {
namespace {

constexpr uint32_t maxPatchVertices = 32;

void refuse(Shader& shader, const ast::Decl& decl, const char* why) {
    shader.context.report(decl.loc, diag::invalidDeclaration, decl.name, why);
}

bool hasNoDescriptor(const ast::Decl& variable) {
    return variable.attribute("layout_push_constant"_n) || variable.attribute("layout_shaderRecordEXT"_n) ||
           variable.attribute("layout_shaderRecordNV"_n);
}

bool allowsStorage(Stage stage, Name storage) {
    const auto isAmong = [&](View<Stage> stages) { return contains(stages, stage); };
    switch (storage) {
    case "in"_n: return stage < Stage::Compute;
    case "out"_n: return stage < Stage::Compute || stage == Stage::Mesh;
    case "shared"_n: return isAmong({Stage::Compute, Stage::Task, Stage::Mesh});
    case "taskPayloadSharedEXT"_n: return isAmong({Stage::Task, Stage::Mesh});
    case "rayPayloadEXT"_n: return isAmong({Stage::RayGeneration, Stage::AnyHit, Stage::ClosestHit, Stage::Miss});
    case "rayPayloadInEXT"_n: return isAmong({Stage::AnyHit, Stage::ClosestHit, Stage::Miss});
    case "hitAttributeEXT"_n: return isAmong({Stage::Intersection, Stage::AnyHit, Stage::ClosestHit});
    case "callableDataEXT"_n: return isAmong({Stage::RayGeneration, Stage::ClosestHit, Stage::Miss, Stage::Callable});
    case "hitObjectAttributeNV"_n:
    case "hitObjectAttributeEXT"_n: return isAmong({Stage::RayGeneration, Stage::ClosestHit, Stage::Miss});
    case "spirv_storage_class"_n: return true;
    case "callableDataInEXT"_n: return stage == Stage::Callable;
    default: return false;
    }
}

void checkVaryingType(Shader& shader, const ast::Decl& decl, const ast::Decl& variable) {
    const auto holds = [&](auto test) {
        return containsType(decl.type, [&](Type part) { return isBasic(part) && test(kindOf(part)); });
    };
    if (holds([](ScalarKind kind) { return kind == ScalarKind::Bool || isStorageFloat(kind); }) ||
        containsType(decl.type, isOpaque) || containsType(decl.type, isCooperative) ||
        containsType(decl.type, isPointer))
        refuse(shader, decl, "an input or output holds only ordinary numbers");
    const auto isFlat = [](const ast::Decl& each) {
        return each.attribute("flat"_n) || each.attribute("pervertexEXT"_n) || each.attribute("pervertexNV"_n) ||
               each.attribute("perprimitiveEXT"_n);
    };
    if (shader.stage == Stage::Fragment && variable.has(ast::In) && !isFlat(decl) && !isFlat(variable) &&
        holds([](ScalarKind kind) { return isInteger(kind) || kind == ScalarKind::Double; }))
        refuse(shader, decl, "a fragment input with integers or doubles must be 'flat'");
}

void checkVarying(Shader& shader, ast::VarDecl& variable) {
    const Type element = withoutArrays(variable.type);
    const bool isInput = variable.has(ast::In);
    const bool isAtEnd = shader.stage == (isInput ? Stage::Vertex : Stage::Fragment);
    if (isAtEnd && (isUserStruct(element) || (!isInput && element->is(TermKind::Matrix)) ||
                    (isInput && shader.isEs() && element != variable.type)))
        refuse(shader, variable, "vertex inputs and fragment outputs cannot have this type");
    for (const ast::Attribute& qualifier : variable.attributes) {
        const GlslQualifier kind = classifyGlslQualifier(qualifier.name);
        if ((isAtEnd && (kind == GlslQualifier::Interpolation || kind == GlslQualifier::Auxiliary)) ||
            (qualifier.name == "patch"_n && shader.stage != (isInput ? Stage::Domain : Stage::Hull)) ||
            (qualifier.name == "invariant"_n && isInput && shader.isEs()) ||
            (qualifier.name == "layout_index"_n && !isAtEnd))
            shader.context.report(qualifier.loc, diag::misplacedQualifier, qualifier.name, "this input or output");
    }
    if (isArrayed(shader, variable) && !variable.type->is(TermKind::Array) && !variable.type->isError())
        refuse(shader, variable, "it must be an array, with an element for each vertex or primitive");
    if (!variable.attribute("__block"_n))
        checkVaryingType(shader, variable, variable);
    else if (isUserStruct(element))
        for (const ast::VarDecl* field : element->container().fields) {
            checkVaryingType(shader, *field, variable);
            applyModes(shader, *field);
        }
    applyModes(shader, variable);
    const uint32_t implied = impliedSize(shader, variable);
    const Term* written =
        variable.type->is(TermKind::Array) && !isUnsizedArray(variable.type) ? variable.type->argument(1) : nullptr;
    if (implied != 0 && written && written->is(TermKind::Integer) && written->value != implied &&
        shader.stage != Stage::Fragment)
        refuse(shader, variable, "its size contradicts the shader's layout");
    if (!isInput) placeCapturedOutput(shader, variable);
}

void addHeapArray(Shader& shader, ast::VarDecl& variable) {
    const std::optional<TextureInfo> texture = describeTexture(shader.context, withoutArrays(variable.type));
    if (!isUnsizedArray(variable.type) || !isResource(variable.type->argument(0)) ||
        variable.attribute("layout_binding"_n) || hasNoDescriptor(variable))
        refuse(shader, variable, "what lies in a heap is an array of descriptors without a size or a binding");
    if (texture && texture->isCombined) refuse(shader, variable, "a heap holds textures and samplers apart");
    variable.modifiers |= ast::In;
    shader.capabilities.insert(spv::Capability::DescriptorHeapEXT);
}

void sizeArrays(Shader& shader) {
    TermTable& terms = shader.context.terms;
    for (const auto& [decl, indexed] : shader.indexedSizes) {
        // Indexed by a variable, an array of descriptors is as long as the application makes it.
        if (!isUnsizedArray(decl->type) || indexed == UINT64_MAX || decl->attribute("layout_descriptor_heap"_n))
            continue;
        const uint32_t implied = impliedSize(shader, *decl);
        resizeArray(
            shader, *decl,
            terms.array(decl->type->argument(0), terms.integer(implied ? implied : std::max<uint64_t>(indexed, 1))),
            decl->loc);
    }
    for (const auto& [decl, size] : shader.innerSizes)
        if (isUnsizedArray(decl->type->argument(0)))
            decl->type = terms.array(terms.array(withoutArrays(decl->type), terms.integer(std::max<uint64_t>(size, 1))),
                                     decl->type->argument(1));
    for (Expr* use : shader.unsizedUses)
        use->type = use->kind == ExprKind::Global
                        ? use->term->decl->type
                        : visibleType(shader.context, use->operands[0]->type->container().fields[use->index]->type);
}

void assignBindings(Shader& shader) {
    SmallVector<ast::Decl*> unbound;
    Set<std::pair<uint32_t, uint32_t>> used;
    for (ast::Decl* variable : shader.module.root.members) {
        const std::optional<uint32_t> set =
            variable->kind == ast::DeclKind::Variable ? layoutValue(*variable, "layout_set"_n) : std::nullopt;
        if (!set) continue;
        if (const std::optional<uint32_t> binding = layoutValue(*variable, "layout_binding"_n))
            used.insert({*set, *binding});
        else
            unbound.push(variable);
    }
    Map<uint32_t, uint32_t> lowestFree;
    for (ast::Decl* variable : unbound) {
        const uint32_t set = layoutValue(*variable, "layout_set"_n).value_or(0);
        uint32_t& binding = lowestFree[set];
        while (!used.insert({set, binding}).second) ++binding;
        setLayoutValue(shader, *variable, "layout_binding"_n, binding);
    }
}

} // namespace

void addDescriptor(Shader& shader, ast::VarDecl& variable) {
    if (variable.attribute("layout_descriptor_heap"_n)) return addHeapArray(shader, variable);
    if (variable.attribute("layout_descriptor_stride"_n))
        shader.context.report(variable.loc, diag::misplacedQualifier, "descriptor_stride", "what is not in a heap");
    if (shader.isEs() && isUnsizedArray(variable.type))
        shader.requireExtension(variable.loc, "an array of descriptors without a size",
                                {"GL_EXT_nonuniform_qualifier"_n});
    // The application maps binding 0 onto a heap, and all such arrays alias there.
    if (shader.has("GL_EXT_descriptor_heap"_n) && isUnsizedArray(variable.type) &&
        !variable.attribute("layout_binding"_n))
        setLayoutValue(shader, variable, "layout_binding"_n, 0);
    const bool isBound = variable.attribute("layout_binding"_n);
    if (!hasNoDescriptor(variable)) {
        if (!isBound && !shader.options.assignsBindings)
            shader.context.report(variable.loc, diag::missingLayout, "a block, sampler or image", "binding = N");
        if (!variable.attribute("layout_set"_n)) setLayoutValue(shader, variable, "layout_set"_n, 0);
        return;
    }
    if (isBound || variable.attribute("layout_set"_n) || variable.type->is(TermKind::Array))
        refuse(shader, variable, "it is no descriptor, so it has no set or binding and is no array");

    for (const ast::Decl* other : shader.module.root.members)
        if (hasNoDescriptor(*other) && storageOf(*other) == storageOf(variable))
            refuse(shader, variable, "a shader has only one such block");
}

void addInterfaceVariable(Shader& shader, ast::VarDecl& variable) {
    const Name storage = storageOf(variable);
    if (!allowsStorage(shader.stage, storage))
        shader.context.report(variable.loc, diag::wrongStage, storage, spelling(shader.stage));
    const bool isReadOnly = storage == "in"_n ||
                            (storage == "hitAttributeEXT"_n && shader.stage != Stage::Intersection) ||
                            (storage == "taskPayloadSharedEXT"_n && shader.stage == Stage::Mesh);
    if (storage == "shared"_n) variable.modifiers |= ast::GroupShared;
    if (storage != "shared"_n || variable.initializer || variable.attribute("__data_layout"_n))
        variable.modifiers |= isReadOnly ? ast::In : ast::Out;
    if (storage == "in"_n || storage == "out"_n) return checkVarying(shader, variable);
    if (containsType(variable.type, isOpaque))
        refuse(shader, variable, "a sampler or image must be a uniform or a parameter");
    applyModes(shader, variable);
    if (storage == "shared"_n || storage == "spirv_storage_class"_n) return;
    const bool isNumbered =
        storage == "rayPayloadEXT"_n || storage == "callableDataEXT"_n || storage.text().starts_with("hitObject");
    const std::optional<uint32_t> location = layoutValue(variable, "layout_location"_n);
    if (location && (storage == "hitAttributeEXT"_n || storage == "taskPayloadSharedEXT"_n))
        refuse(shader, variable, "it has no location");
    for (const ast::Decl* other : shader.module.root.members)
        if (storageOf(*other) == storage &&
            (!isNumbered || (location && layoutValue(*other, "layout_location"_n) == location)))
            refuse(shader, variable, "the shader already has this payload");
}

bool isArrayed(const Shader& shader, const ast::Decl& variable) {
    if (!variable.attribute("__arrayed"_n) && !variable.attribute("in"_n) && !variable.attribute("out"_n)) return false;
    if (variable.attribute("patch"_n) || variable.attribute("taskNV"_n) || !variable.has(ast::In | ast::Out))
        return false;
    switch (shader.stage) {
    case Stage::Hull:
    case Stage::Mesh: return true;
    case Stage::Domain:
    case Stage::Geometry: return variable.has(ast::In);
    default: return variable.attribute("pervertexEXT"_n) || variable.attribute("pervertexNV"_n);
    }
}

uint32_t impliedSize(const Shader& shader, const ast::Decl& variable) {
    if (!isArrayed(shader, variable)) return 0;
    if (variable.has(ast::In))
        return shader.stage == Stage::Geometry   ? inputVertexCount(shader)
               : shader.stage == Stage::Fragment ? 3
                                                 : maxPatchVertices;
    const Type element = withoutArrays(variable.type);
    const bool isPerPrimitive = variable.attribute("perprimitiveEXT"_n) || variable.attribute("__indices"_n) ||
                                (variable.attribute("__block"_n) && isUserStruct(element) &&
                                 element->container().fields[0]->attribute("perprimitiveEXT"_n));
    const ExecutionMode* mode =
        shader.findMode(isPerPrimitive ? spv::ExecutionMode::OutputPrimitivesEXT : spv::ExecutionMode::OutputVertices);
    const uint32_t corners =
        !variable.attribute("__flat_indices"_n) || shader.findMode(spv::ExecutionMode::OutputPoints) ? 1
        : shader.findMode(spv::ExecutionMode::OutputLinesEXT)                                        ? 2
                                                                                                     : 3;
    return mode ? mode->operands[0] * corners : 0;
}

void resizeArray(Shader& shader, ast::Decl& variable, Type sized, SourceLoc loc) {
    const auto indexed = shader.indexedSizes.find(&variable);
    if (indexed != shader.indexedSizes.end() && !isUnsizedArray(sized) && sized->argument(1)->is(TermKind::Integer) &&
        indexed->second > sized->argument(1)->value)
        shader.context.report(loc, diag::indexOutOfRange, indexed->second - 1, nameOf(sized));
    variable.type = sized;
}

void finishInterface(Shader& shader) {
    sizeArrays(shader);
    assignBindings(shader);
    assignLocations(shader);
}

} // namespace argot::sema::glsl
