#include "lower/parameters.h"

#include "ir/arithmetic.h"
#include "lower/constants.h"
#include "lower/entry_points.h"
#include "lower/images.h"
#include "lower/places.h"
#include "lower/types.h"
#include "sema/declarations.h"
#include "sema/textures.h"
#include "sema/type_layout.h"
#include "support/stage_diagnostics.h"

namespace argot::lower {
namespace {

using binding::Memory;
using binding::Parameter;

struct Descriptors : Component {
    Map<const Parameter*, Inst*> variables;
    Map<const Parameter*, ir::Function*> elementFunctions;
    /// By the struct that they belong to, once it has been needed.
    Map<const Parameter*, std::span<uint32_t>> laidOutIndices;
};

bool hasQualifier(const Parameter* parameter, Name name) {
    while (parameter && !parameter->decl->attribute(name)) parameter = parameter->parent;
    return parameter != nullptr;
}

Name nameOf(Lowering& lowering, const Parameter& parameter) {
    std::string name = toText(parameter.decl->name);
    for (const Parameter* part = &parameter; part->parent && part->parent->decl != part->parent->type->decl;
         part = part->parent)
        if (part->parent->decl != part->decl) name.insert(0, toText(part->parent->decl->name) + ".");
    return lowering.context.workspace.names.intern(name);
}

bool isRasterizerOrdered(Lowering& lowering, Type resource) {
    if (const auto texture = sema::describeTexture(lowering.context, resource))
        return texture->access == sema::TextureAccess::RasterizerOrdered;
    return resource->decl->module->isPrelude && resource->decl->name.text().starts_with("RasterizerOrdered");
}

void orderFragments(Lowering& lowering) {
    if (currentEntryPoint(lowering).stage != Stage::Fragment) return;
    ir::Module& module = lowering.module;
    Inst* mode =
        module.intern(Op::ExecutionMode, nullptr, {module.literal(spv::ExecutionMode::PixelInterlockOrderedEXT)});
    if (!contains(module.entryPoints.back().modes, mode)) module.entryPoints.back().modes.push(mode);
}

void decorateAccess(Lowering& lowering, const Parameter& parameter, Inst& variable) {
    const bool isReadOnly =
        parameter.memory == Memory::Storage &&
        !binding::describeBuffer(lowering.context, lowering.program.options, parameter.type).isWritable;
    Inst* element = ir::pointeeOf(variable.type);
    if (ir::isArray(element)) element = element->operand(0);
    const bool isStorageImage = element->op == Op::TypeImage && element->operand(5)->value == 2;
    if (!isStorageImage && element->op != Op::TypeStruct) return;
    if (isReadOnly || hasQualifier(&parameter, "readonly"_n))
        lowering.module.decorate(variable, spv::Decoration::NonWritable);
    if (hasQualifier(&parameter, "writeonly"_n)) lowering.module.decorate(variable, spv::Decoration::NonReadable);
    if (hasQualifier(&parameter, "globallycoherent"_n) || hasQualifier(&parameter, "coherent"_n) ||
        hasQualifier(&parameter, "volatile"_n) || isRasterizerOrdered(lowering, parameter.type))
        variable.flags |= ir::Coherent;
}

Inst* declareVariable(Lowering& lowering, const Parameter& parameter) {
    ir::Module& module = lowering.module;
    const ScopedValue loc(lowering.loc, parameter.parent ? parameter.decl->loc : lowering.loc);
    const bool isGroup = parameter.kind == Parameter::Group;
    Inst* pointer = isGroup ? module.pointerType(storageClassOf(parameter.memory),
                                                 blockType(lowering, parameter.children[0].type, parameter.rules))
                            : descriptorType(lowering, parameter.type, &parameter);
    Inst* type = ir::pointeeOf(pointer);
    // Vulkan has only one dimension of descriptors, so nested arrays are flattened.
    const Term* count = lowering.context.terms.integer(1);
    bool isArray = false;
    for (const Parameter* outer = parameter.parent; outer; outer = outer->parent) {
        if (outer->kind != Parameter::Array) continue;
        if (sema::isUnsizedArray(outer->type) || !count)
            count = nullptr;
        else
            count =
                isArray
                    ? lowering.context.terms.integer(count->value * sema::defaultCountOf(lowering.context, outer->type))
                    : outer->type->argument(1);
        isArray = true;
    }
    if (count && count->is(TermKind::Integer) && (count->value == 0 || count->value > UINT32_MAX))
        lowering.fail(parameter.decl->loc, diag::invalidArraySize, count);
    if (isArray) type = module.arrayType(type, count ? lowerTypeOperand(lowering, count) : nullptr);
    Inst* variable = module.createVariable(ir::storageOf(pointer), type, nameOf(lowering, parameter));
    variable->loc = lowering.loc;
    if (parameter.memory == Memory::Uniform || parameter.memory == Memory::Storage) {
        module.decorate(*variable, spv::Decoration::DescriptorSet, {parameter.set});
        module.decorate(*variable, spv::Decoration::Binding, {parameter.binding});
    }
    if (const auto texture = sema::describeTexture(lowering.context, parameter.type);
        texture && texture->dimension == spv::Dim::SubpassData)
        module.decorate(*variable, spv::Decoration::InputAttachmentIndex,
                        {binding::inputAttachmentOf(lowering.context, parameter).value_or(0)});
    if (!isGroup) decorateAccess(lowering, parameter, *variable);
    return variable;
}

/// The error stands at the parameter, or at the struct that has the buffer as a field.
void checkStorable(Lowering& lowering, const Parameter& buffer) {
    if (!sema::layoutOf(lowering.context, sema::fieldTypesOf(lowering.context, buffer.type)[0], buffer.rules)
             .hasResources)
        return;
    const ast::Decl& decl = *buffer.decl;
    const bool isField = decl.parent->kind == ast::DeclKind::Struct && !decl.parent->module->isPrelude;
    lowering.fail(isField ? decl.parent->loc : decl.loc, diag::resourceInStorageBuffer, nameOf(lowering, buffer));
}

Inst* variableOf(Lowering& lowering, const Parameter& parameter) {
    auto& variables = lowering.state<Descriptors>().variables;
    const auto found = variables.find(&parameter);
    return found != variables.end() ? found->second : variables[&parameter] = declareVariable(lowering, parameter);
}

/// The pointer to the descriptor of a resource or group, inside the array elements of the place.
Inst* descriptorOf(Frame& frame, const Place& place) {
    Inst* variable = variableOf(frame.lowering, *place.parameter);
    if (variable->has(ir::Coherent) && isRasterizerOrdered(frame.lowering, place.type)) orderFragments(frame.lowering);
    if (place.parts.empty()) return variable;
    ir::Builder& builder = frame.builder;
    Inst* index = place.parts[0].value;
    for (const Place& inner : place.parts.subspan(1)) {
        const ScopedValue flags(builder.flags, (index->flags | inner.value->flags) & ir::NonUniform);
        Inst* count = frame.module().constant(index->type, sema::defaultCountOf(frame.context(), inner.type));
        index = ir::binary(builder, Operator::Add, ir::binary(builder, Operator::Multiply, index, count),
                           ir::convert(builder, inner.value, index->type));
    }
    return builder.accessChain(variable, {index});
}

uint32_t dataIndexOf(Lowering& lowering, const Parameter& structure, uint32_t field) {
    std::span<uint32_t>& indices = lowering.state<Descriptors>().laidOutIndices[&structure];
    if (indices.empty()) {
        indices = lowering.module.arena.array<uint32_t>(structure.children.size() + 1);
        for (size_t i = 0; i < structure.children.size(); ++i)
            indices[i + 1] =
                indices[i] +
                (sema::layoutOf(lowering.context, structure.children[i].type, structure.rules).isOnlyResources ? 0 : 1);
    }
    return indices[field];
}

/// The ordinary data of a place, found from the nearest group around it.
Place dataOf(Frame& frame, const Place& place) {
    const Parameter& parameter = *place.parameter;
    const Place& outer = *place.base;
    const Parameter& parent = *outer.parameter;
    if (parent.kind == Parameter::Group) return contentsOf(frame, descriptorOf(frame, outer), parameter.type);
    Inst* index = parent.kind == Parameter::Array
                      ? place.parts.back().value
                      : frame.module().uintConstant(dataIndexOf(
                            frame.lowering, parent, static_cast<uint32_t>(&parameter - parent.children.data())));
    return {Place::Part, parameter.type, index, frame.keep(dataOf(frame, outer))};
}

/// The place again, with other values for the indices of the arrays around it.
Place withIndices(Frame& frame, const Place& place, Insts indices) {
    if (!place.base) return place;
    const Parameter& parent = *place.base->parameter;
    const bool isElement = parent.kind == Parameter::Array;
    const Place outer = withIndices(frame, *place.base, indices.first(indices.size() - (isElement ? 1 : 0)));
    return partOfParameter(frame, outer, static_cast<uint32_t>(place.parameter - parent.children.data()),
                           isElement ? indices.back() : nullptr);
}

/// An array of resources is no value in SPIR-V, so it stands for the function that finds an element.
Inst* loadArray(Frame& frame, const Place& place) {
    Lowering& lowering = frame.lowering;
    ir::Module& module = frame.module();
    ir::Function* function = lowering.state<Descriptors>().elementFunctions[place.parameter];
    if (!function) {
        function = module.createFunction("element"_n, lowerType(lowering, place.type->argument(0)),
                                         InstList(place.parts.size() + 1, module.uintType()));
        function->mustInline = true;
        lowering.state<Descriptors>().elementFunctions[place.parameter] = function;
        ir::Builder builder(module, *function);
        Frame inner{lowering, builder};
        InstList indices;
        for (Inst* parameter : function->body->parameters.values) indices.push(parameter);
        Inst* last = indices.pop();
        builder.add(Op::ReturnValue, nullptr,
                    {load(inner, partOfParameter(inner, withIndices(inner, place, indices), 0, last))});
    }
    InstList operands{function};
    for (const Place& index : place.parts) operands.push(ir::convert(frame.builder, index.value, module.uintType()));
    return frame.builder.add(Op::ComputedArray, lowerType(lowering, place.type), operands);
}

} // namespace

void declareParameters(Lowering& lowering, const Parameter& parameter, InstList& variables) {
    if (parameter.kind == Parameter::Resource || parameter.hasMemory) variables.push(variableOf(lowering, parameter));
    for (const Parameter& child : parameter.children) declareParameters(lowering, child, variables);
}

Place parameterPlace(Frame& frame, const Parameter& root, uint32_t field) {
    return partOfParameter(
        frame, partOfParameter(frame, {.kind = Place::Parameter, .type = root.type, .parameter = &root}, 0, nullptr),
        field, nullptr);
}

Place partOfParameter(Frame& frame, const Place& whole, uint32_t field, Inst* index) {
    const Parameter& child = whole.parameter->children[field];
    Place part{.kind = Place::Parameter,
               .type = child.type,
               .base = frame.keep(whole),
               .parts = whole.parts,
               .parameter = &child};
    if (index) {
        PlaceList indices(whole.parts);
        indices.push(Place::of(whole.type, index));
        part.parts = frame.module().arena.copy(indices);
    }
    if (child.kind == Parameter::Resource && child.memory == Memory::Storage) checkStorable(frame.lowering, child);
    if (child.kind != Parameter::Data) return part;
    const bool isEmpty =
        sema::layoutOf(frame.context(), child.type, child.rules).extent.size == 0 && !sema::isUnsizedArray(child.type);
    return isEmpty ? Place::of(child.type, frame.module().undefined(lowerType(frame.lowering, child.type)))
                   : dataOf(frame, part);
}

Inst* loadParameter(Frame& frame, const Place& place) {
    const Parameter& parameter = *place.parameter;
    if (parameter.kind == Parameter::Resource) return descriptorValue(frame, descriptorOf(frame, place), place.type);
    if (parameter.kind == Parameter::Array) return loadArray(frame, place);
    Inst* type = lowerType(frame.lowering, place.type);
    if (parameter.kind == Parameter::Group && !isResourceGroup(frame.lowering, place.type))
        return frame.builder.emit(Op::PointerCast, type, {descriptorOf(frame, place)});
    InstList parts;
    for (uint32_t i = 0; i < parameter.children.size(); ++i)
        parts.push(load(frame, partOfParameter(frame, place, i, nullptr)));
    return parameter.kind == Parameter::Group ? parts[0] : frame.builder.construct(type, parts);
}

} // namespace argot::lower
