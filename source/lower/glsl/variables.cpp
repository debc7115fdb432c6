#include "lower/glsl/dialect.h"
#include "lower/types.h"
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
    case "taskPayloadSharedEXT"_n: return StorageClass::TaskPayloadWorkgroupEXT;
    case "rayPayloadEXT"_n: return StorageClass::RayPayloadKHR;
    case "rayPayloadInEXT"_n: return StorageClass::IncomingRayPayloadKHR;
    case "hitAttributeEXT"_n: return StorageClass::HitAttributeKHR;
    case "callableDataEXT"_n: return StorageClass::CallableDataKHR;
    case "callableDataInEXT"_n: return StorageClass::IncomingCallableDataKHR;
    default: return variable.has(ast::In) ? StorageClass::Input : StorageClass::Output;
    }
}

constexpr std::pair<Name, Decoration> decorations[] = {
    {"layout_location"_n, Decoration::Location}, {"layout_component"_n, Decoration::Component}, {"layout_index"_n, Decoration::Index},
    {"layout_xfb_buffer"_n, Decoration::XfbBuffer}, {"layout_xfb_stride"_n, Decoration::XfbStride}, {"layout_xfb_offset"_n, Decoration::Offset},
    {"layout_stream"_n, Decoration::Stream}, {"flat"_n, Decoration::Flat}, {"noperspective"_n, Decoration::NoPerspective},
    {"centroid"_n, Decoration::Centroid}, {"sample"_n, Decoration::Sample}, {"patch"_n, Decoration::Patch}, {"invariant"_n, Decoration::Invariant},
    {"pervertexEXT"_n, Decoration::PerVertexKHR}, {"pervertexNV"_n, Decoration::PerVertexKHR}, {"perprimitiveEXT"_n, Decoration::PerPrimitiveEXT},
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

void decorateBlock(Lowering& lowering, const ast::Decl& variable, Inst& pointer) {
    ir::Module& module = lowering.module;
    const Type block = sema::glsl::withoutArrays(variable.type);
    Inst& type = *lowerType(lowering, block);
    module.decorate(type, Decoration::Block);
    for (const ast::VarDecl* field : block->container().fields) {
        decorate(module, *field, type, field->index);
        if (field->attribute("patch"_n) && !module.findDecoration(pointer, Decoration::Patch)) module.decorate(pointer, Decoration::Patch);
    }
}

/// All the shared blocks of a shader are one piece of memory.
Inst* declareShared(Lowering& lowering, const ast::VarDecl& variable) {
    ir::Module& module = lowering.module;
    const ast::Attribute* dataLayout = variable.attribute("__data_layout"_n);
    if (!dataLayout) {
        Inst* type = lowerType(lowering, variable.type);
        return module.createVariable(StorageClass::Workgroup, type, variable.name, module.intern(Op::ConstantNull, type, {}));
    }
    sema::Context& context = lowering.context;
    const layout::Rules rules = sema::rulesOf(context.terms.reference(sema::preludeDecl(context, dataLayout->arguments[0]->name), {}), layout::Rules::Std430);
    if (variable.type->is(TermKind::Array)) lowering.fail(variable.loc, diag::notSupportedYet, "an array of shared blocks");
    Inst* type = blockType(lowering, variable.type, rules);
    module.capabilities.insert(spv::Capability::WorkgroupMemoryExplicitLayoutKHR);
    if (type->has(ir::Has8BitInteger)) module.capabilities.insert(spv::Capability::WorkgroupMemoryExplicitLayout8BitAccessKHR);
    if (type->has(ir::Has16BitInteger | ir::HasHalf)) module.capabilities.insert(spv::Capability::WorkgroupMemoryExplicitLayout16BitAccessKHR);
    Inst* pointer = module.createVariable(StorageClass::Workgroup, type, variable.name);
    module.decorate(*pointer, Decoration::Aliased);
    return pointer;
}

/// `[__builtin_variable(BuiltIn, capabilities...)]`
Place declareBuiltIn(Lowering& lowering, const ast::Decl& variable, View<ast::Expr*> arguments) {
    ir::Module& module = lowering.module;
    const auto which = static_cast<spv::BuiltIn>(spv::findEnumerant(spv::OperandKind::BuiltIn, arguments[0]->name)->value);
    for (const ast::Expr* capability : arguments.subspan(1))
        module.capabilities.insert(static_cast<spv::Capability>(spv::findEnumerant(spv::OperandKind::Capability, capability->name)->value));
    Inst* type = lowerType(lowering, variable.type);
    Inst* pointer = module.builtIn(which, storageClassOf(variable), type);
    if (!module.findDecoration(*pointer, Decoration::Flat)) decorate(module, variable, *pointer);
    if (ir::pointeeOf(pointer->type) == type) return Place::at(variable.type, pointer);
    // The prelude's functions have already declared it with the other signedness.
    const Type declared = lowering.context.terms.scalar(ir::kindOf(ir::pointeeOf(pointer->type)));
    return {Place::Converted, variable.type, nullptr, module.arena.make<Place>(Place::at(declared, pointer))};
}

Place declareVariable(Lowering& lowering, const ast::VarDecl& variable) {
    ir::Module& module = lowering.module;
    const ScopedValue loc(lowering.loc, variable.module->isPrelude ? lowering.loc : variable.loc);
    if (const ast::Attribute* builtIn = variable.attribute("__builtin_variable"_n)) return declareBuiltIn(lowering, variable, builtIn->arguments);
    const StorageClass storage = storageClassOf(variable);
    if (storage == StorageClass::Workgroup) return Place::at(variable.type, declareShared(lowering, variable));
    Inst* pointer = module.createVariable(storage, lowerType(lowering, variable.type), variable.name);
    if (storage == StorageClass::Input || storage == StorageClass::Output) decorate(module, variable, *pointer);
    if (variable.attribute("__block"_n)) decorateBlock(lowering, variable, *pointer);
    return Place::at(variable.type, pointer);
}

} // namespace

Place lowerVariable(Lowering& lowering, const ast::Decl& variable) {
    auto& places = lowering.state<Variables>().places;
    if (const auto found = places.find(&variable); found != places.end()) return found->second;
    const Place place = declareVariable(lowering, *variable.as<ast::VarDecl>());
    const bool isInvariant = variable.module->dialect == Dialect::Glsl && sema::glsl::shaderOf(lowering.context, *variable.module).directives.isAllInvariant;
    if (isInvariant && storageClassOf(variable) == StorageClass::Output && !variable.attribute("invariant"_n)) lowering.module.decorate(*place.value, Decoration::Invariant);
    return places[&variable] = place;
}

} // namespace argot::lower::glsl
