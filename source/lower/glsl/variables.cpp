#include "lower/constants.h"
#include "lower/glsl/dialect.h"
#include "lower/images.h"
#include "lower/types.h"
#include "lower/written_spirv.h"
#include "sema/declarations.h"
#include "sema/glsl/names.h"
#include "sema/glsl/qualifiers.h"
#include "sema/glsl/types.h"
#include "sema/scopes.h"
#include "sema/type_layout.h"

namespace argot::lower::glsl {
namespace {

using spv::Decoration;
using spv::StorageClass;

struct Variables : Component {
    Map<const ast::Decl*, Place> places;
};

StorageClass storageClassOf(const ast::Decl& variable) {
    switch (sema::glsl::storageOf(variable)) {
    case "shared"_n: return StorageClass::Workgroup;
    case "spirv_storage_class"_n:
        return static_cast<StorageClass>(
            variable.attribute("spirv_storage_class"_n)->arguments[0]->checked->term->value);
    case "taskPayloadSharedEXT"_n: return StorageClass::TaskPayloadWorkgroupEXT;
    case "rayPayloadEXT"_n: return StorageClass::RayPayloadKHR;
    case "rayPayloadInEXT"_n: return StorageClass::IncomingRayPayloadKHR;
    case "hitAttributeEXT"_n: return StorageClass::HitAttributeKHR;
    case "hitObjectAttributeNV"_n: return StorageClass::HitObjectAttributeNV;
    case "hitObjectAttributeEXT"_n: return StorageClass::HitObjectAttributeEXT;
    case "callableDataEXT"_n: return StorageClass::CallableDataKHR;
    case "callableDataInEXT"_n: return StorageClass::IncomingCallableDataKHR;
    default: return variable.has(ast::In) ? StorageClass::Input : StorageClass::Output;
    }
}

constexpr std::pair<Name, Decoration> decorations[] = {
    {"layout_location"_n, Decoration::Location},
    {"layout_component"_n, Decoration::Component},
    {"layout_index"_n, Decoration::Index},
    {"layout_xfb_buffer"_n, Decoration::XfbBuffer},
    {"layout_xfb_stride"_n, Decoration::XfbStride},
    {"layout_xfb_offset"_n, Decoration::Offset},
    {"layout_stream"_n, Decoration::Stream},
    {"perviewNV"_n, Decoration::PerViewNV},
    {"layout_secondary_view_offset"_n, Decoration::SecondaryViewportRelativeNV},
    {"flat"_n, Decoration::Flat},
    {"noperspective"_n, Decoration::NoPerspective},
    {"centroid"_n, Decoration::Centroid},
    {"sample"_n, Decoration::Sample},
    {"patch"_n, Decoration::Patch},
    {"invariant"_n, Decoration::Invariant},
    {"pervertexEXT"_n, Decoration::PerVertexKHR},
    {"pervertexNV"_n, Decoration::PerVertexKHR},
    {"perprimitiveEXT"_n, Decoration::PerPrimitiveEXT},
};

/// Decorates a variable, or with `member`, that member of a struct. A layout qualifier without a value is cancelled.
void decorate(ir::Module& module, const ast::Decl& decl, Inst& target, std::optional<uint32_t> member = std::nullopt) {
    for (const auto& [name, decoration] : decorations) {
        if (!decl.attribute(name)) continue;
        const std::optional<uint32_t> value = sema::glsl::layoutValue(decl, name);
        if (!value && name.text().starts_with("layout_")) continue;
        InstList operands;
        if (member) operands.push(module.literal(*member));
        operands.push(module.literal(decoration));
        if (value) operands.push(module.literal(*value));
        module.annotate(target, member ? Op::MemberDecorate : Op::Decorate, operands);
    }
}

/// `spirv_decorate`, `spirv_decorate_id` and `spirv_decorate_string`.
void addWrittenDecorations(Lowering& lowering, const ast::Decl& decl, Inst& target,
                           std::optional<uint32_t> member = std::nullopt) {
    ir::Module& module = lowering.module;
    for (const ast::Attribute& qualifier : decl.attributes) {
        if (!qualifier.name.text().starts_with("spirv_decorate")) continue;

        const bool takesIds = qualifier.name == "spirv_decorate_id"_n;
        InstList operands{&target};
        if (member) operands.push(module.literal(*member));
        for (const ast::Expr* argument : qualifier.arguments) {
            const Expr& value = *argument->checked;
            if (value.kind == ExprKind::String)
                operands.push(module.text(*value.text));
            else if (takesIds && argument != qualifier.arguments[0])
                operands.push(lowerConstant(lowering, value.term, lowerType(lowering, value.type)));
            else
                operands.push(
                    module.literal(static_cast<uint32_t>(encodeScalar(value.type->scalar, value.term->value))));
        }
        const bool takesStrings = qualifier.name == "spirv_decorate_string"_n;
        const Op op = member         ? (takesStrings ? Op::MemberDecorateString : Op::MemberDecorate)
                      : takesIds     ? Op::DecorateId
                      : takesStrings ? Op::DecorateString
                                     : Op::Decorate;
        admitWrittenInstruction(lowering, qualifier.loc, op, nullptr, operands);
        module.annotate(target, op, Insts(operands).subspan(1));
    }
}

void decorateBlock(Lowering& lowering, const ast::Decl& variable, Inst& pointer) {
    ir::Module& module = lowering.module;
    const Type block = sema::withoutArrays(variable.type);
    Inst& type = *lowerType(lowering, block);
    module.decorate(type, Decoration::Block);
    for (const ast::VarDecl* field : block->container().fields) {
        decorate(module, *field, type, field->index);
        addWrittenDecorations(lowering, *field, type, field->index);
        if (field->attribute("patch"_n) && !module.findDecoration(pointer, Decoration::Patch))
            module.decorate(pointer, Decoration::Patch);
    }
}

/// All the shared blocks of a shader are one piece of memory.
Inst* declareShared(Lowering& lowering, const ast::VarDecl& variable) {
    ir::Module& module = lowering.module;
    const ast::Attribute* dataLayout = variable.attribute("__data_layout"_n);
    if (!dataLayout) {
        Inst* type = lowerType(lowering, variable.type);
        return module.createVariable(StorageClass::Workgroup, type, variable.name,
                                     module.intern(Op::ConstantNull, type, {}));
    }
    sema::Context& context = lowering.context;
    const layout::Rules rules = sema::rulesOf(
        context.terms.reference(sema::preludeDecl(context, dataLayout->arguments[0]->name), {}), layout::Rules::Std430);
    if (variable.type->is(TermKind::Array))
        lowering.fail(variable.loc, diag::notSupportedYet, "an array of shared blocks");
    Inst* type = blockType(lowering, variable.type, rules);
    module.capabilities.insert(spv::Capability::WorkgroupMemoryExplicitLayoutKHR);
    if (type->has(ir::Has8BitInteger))
        module.capabilities.insert(spv::Capability::WorkgroupMemoryExplicitLayout8BitAccessKHR);
    if (type->has(ir::Has16BitInteger | ir::HasHalf))
        module.capabilities.insert(spv::Capability::WorkgroupMemoryExplicitLayout16BitAccessKHR);
    Inst* pointer = module.createVariable(StorageClass::Workgroup, type, variable.name);
    module.decorate(*pointer, Decoration::Aliased);
    return pointer;
}

/// `[__builtin_variable(BuiltIn, capabilities...)]`
Place declareBuiltIn(Lowering& lowering, const ast::Decl& variable, View<ast::Expr*> arguments) {
    ir::Module& module = lowering.module;
    const auto which =
        static_cast<spv::BuiltIn>(spv::findEnumerant(spv::OperandKind::BuiltIn, arguments[0]->name)->value);
    for (const ast::Expr* capability : arguments.subspan(1))
        module.capabilities.insert(
            static_cast<spv::Capability>(spv::findEnumerant(spv::OperandKind::Capability, capability->name)->value));
    Inst* type = lowerType(lowering, variable.type);
    Inst* pointer = module.builtIn(which, storageClassOf(variable), type);
    if (!module.findDecoration(*pointer, Decoration::Flat)) decorate(module, variable, *pointer);
    if (variable.attribute("layout_override_coverage"_n)) module.decorate(*pointer, Decoration::OverrideCoverageNV);
    if (variable.attribute("layout_viewport_relative"_n)) module.decorate(*pointer, Decoration::ViewportRelativeNV);
    if (ir::pointeeOf(pointer->type) == type) return Place::at(variable.type, pointer);
    // The prelude's functions have already declared it with the other signedness.
    const Type declared = lowering.context.terms.scalar(ir::kindOf(ir::pointeeOf(pointer->type)));
    return {Place::Converted, variable.type, nullptr, module.arena.make<Place>(Place::at(declared, pointer))};
}

/// An ordinary array of descriptors, marked for `passes/legalize/descriptor_heaps.cpp`.
Inst* declareHeapArray(Lowering& lowering, ast::Decl& variable) {
    ir::Module& module = lowering.module;
    const binding::Parameter parameter{
        .kind = binding::Parameter::Resource, .type = variable.type->argument(0), .decl = &variable};
    const Inst* pointer = descriptorType(lowering, parameter.type, &parameter);
    Inst* array =
        module.createVariable(ir::storageOf(pointer), module.arrayType(ir::pointeeOf(pointer), nullptr), variable.name);
    const spv::BuiltIn heap =
        ir::pointeeOf(pointer)->op == Op::TypeSampler ? spv::BuiltIn::SamplerHeapEXT : spv::BuiltIn::ResourceHeapEXT;
    module.decorate(*array, Decoration::BuiltIn, {static_cast<uint32_t>(heap)});
    if (const std::optional<uint32_t> stride = sema::glsl::layoutValue(variable, "layout_descriptor_stride"_n))
        module.decorate(*array, Decoration::ArrayStride, {*stride});
    return array;
}

/// Slang does not know the stage when it checks a name, and so may have found a built-in variable of another.
ast::Decl& declarationForStage(Lowering& lowering, ast::Decl& named) {
    for (ast::Decl* decl = sema::findDeclared(lowering.context, lowering.context.globalNamespace, named.name); decl;
         decl = decl->nextOverload)
        if (decl->module == named.module && sema::glsl::isForStage(lowering.program.entryPoints[0].stage, *decl)) {
            sema::checkSignature(lowering.context, *decl);
            return *decl;
        }
    return named;
}

Place declareVariable(Lowering& lowering, ast::VarDecl& variable) {
    ir::Module& module = lowering.module;
    const ScopedValue loc(lowering.loc, variable.module->isPrelude ? lowering.loc : variable.loc);
    if (const ast::Attribute* builtIn = variable.attribute("__builtin_variable"_n))
        return declareBuiltIn(lowering, variable, builtIn->arguments);
    if (variable.attribute("layout_descriptor_heap"_n))
        return Place::at(variable.type, declareHeapArray(lowering, variable));
    const StorageClass storage = storageClassOf(variable);
    if (variable.attribute("taskNV"_n)) {
        Inst* block = blockType(lowering, variable.type, layout::Rules::Std430);
        for (uint32_t i = 0; i < block->operandCount; ++i)
            module.annotate(*block, Op::MemberDecorate, {module.literal(i), module.literal(Decoration::PerTaskNV)});
        return Place::at(variable.type, module.createVariable(storage, block, variable.name));
    }
    if (storage == StorageClass::Workgroup) return Place::at(variable.type, declareShared(lowering, variable));
    Inst* pointer = module.createVariable(storage, lowerType(lowering, variable.type), variable.name);
    decorate(module, variable, *pointer);
    addWrittenDecorations(lowering, variable, *pointer);
    if (variable.attribute("__block"_n)) decorateBlock(lowering, variable, *pointer);
    return Place::at(variable.type, pointer);
}

} // namespace

Place lowerVariable(Lowering& lowering, ast::Decl& named) {
    ast::Decl& variable = named.module->isPrelude ? declarationForStage(lowering, named) : named;
    auto& places = lowering.state<Variables>().places;
    if (const auto found = places.find(&variable); found != places.end()) return found->second;
    const Place place = declareVariable(lowering, *variable.as<ast::VarDecl>());
    const bool isInvariant = variable.module->dialect == Dialect::Glsl &&
                             sema::glsl::shaderOf(lowering.context, *variable.module).directives.isAllInvariant;
    if (isInvariant && storageClassOf(variable) == StorageClass::Output && !variable.attribute("invariant"_n))
        lowering.module.decorate(*place.value, Decoration::Invariant);
    return places[&variable] = place;
}

} // namespace argot::lower::glsl
