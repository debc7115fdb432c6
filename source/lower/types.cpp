#include "lower/types.h"

#include "lower/constants.h"
#include "lower/dynamic/unions.h"
#include "lower/images.h"
#include "sema/attributes.h"
#include "sema/conformers.h"
#include "sema/declarations.h"
#include "sema/existentials.h"
#include "sema/linking.h"
#include "sema/numeric.h"
#include "sema/scopes.h"
#include "sema/shapes.h"
#include "sema/substitution.h"
#include "sema/type_layout.h"
#include "sema/types.h"

namespace argot::lower {
namespace {

Inst* laidOutStruct(Lowering& lowering, Type type, layout::Rules rules, bool isBlock);

using layout::Rules;

struct LaidOutTypes : Component {
    Map<std::tuple<Type, Rules, bool>, Inst*> known;
    Set<Type> incomplete;
};

uint32_t countOf(Lowering& lowering, const Term* count) {
    if (!count->is(TermKind::Integer) || count->value < 1 || count->value > 4)
        lowering.fail(lowering.loc, diag::invalidDimension, count);
    return static_cast<uint32_t>(count->value);
}

Name fieldName(Type type, size_t index) {
    return type->decl ? type->container().fields[index]->name : Name();
}

Inst* arrayOf(Lowering& lowering, Type array, Inst* element, uint64_t stride) {
    if (element->has(ir::HasUnsizedArray) && !element->has(ir::HasHandle))
        lowering.fail(lowering.loc, diag::invalidStorage, "an unsized array", "another array");
    if (sema::isUnsizedArray(array)) return lowering.module.arrayType(element, nullptr, stride);
    const Term* count = array->argument(1);
    if (count->is(TermKind::Integer) && count->value > UINT32_MAX)
        lowering.fail(lowering.loc, diag::invalidArraySize, count);
    // SPIR-V has no empty arrays.
    if (count == lowering.context.terms.integer(0))
        return stride ? laidOutType(lowering, lowering.context.terms.pack({}), Rules::Scalar)
                      : lowering.module.tupleType({});
    return lowering.module.arrayType(element, lowerTypeOperand(lowering, count), stride);
}

Inst* logicalStruct(Lowering& lowering, Type type) {
    Set<Type>& incomplete = lowering.state<LaidOutTypes>().incomplete;
    if (!incomplete.insert(type).second)
        lowering.fail(type->decl ? type->decl->loc : lowering.loc, diag::recursiveType, type);
    InstList types;
    SmallVector<ir::Member> members;
    for (const Type field : sema::fieldTypesOf(lowering.context, type)) {
        members.push({fieldName(type, types.size())});
        types.push(field->is(TermKind::Void) ? lowering.module.tupleType({}) : lowerType(lowering, field));
    }
    incomplete.erase(type);
    if (!type->decl) return lowering.module.tupleType(types);
    ir::Struct* result = lowering.module.declareStruct(type->decl->name);
    result->origin = type;
    lowering.module.defineStruct(*result, types, members);
    if (types.empty()) lowering.module.emptyStructs.push_back(result);
    return result;
}

Inst* pointerTo(Lowering& lowering, Type pointer) {
    const Type pointee =
        pointer->argument(0)->is(TermKind::Void) ? lowering.context.terms.uintType : pointer->argument(0);
    const auto space = static_cast<sema::AddressSpace>(pointer->argument(2)->value);
    if (space != sema::AddressSpace::Device)
        return lowering.module.pointerType(space == sema::AddressSpace::GroupShared ? spv::StorageClass::Workgroup
                                                                                    : spv::StorageClass::Function,
                                           lowerType(lowering, pointee));
    const Rules rules = binding::rulesFor(lowering.program.options, binding::Memory::Pointer, pointer->argument(3));
    const sema::TypeLayout& target = sema::layoutOf(lowering.context, pointee, rules);
    if (target.hasResources)
        lowering.fail(lowering.loc, diag::invalidStorage, "a resource", "memory that a pointer addresses");
    const uint64_t stride = std::max<uint64_t>(layout::arrayStride(rules, target.extent), 1);
    Inst* laidOut = isWrappedBehindPointer(pointee)
                        ? laidOutStruct(lowering, pointee, rules, sema::isUnsizedArray(pointee))
                        : laidOutType(lowering, pointee, rules);
    return lowering.module.pointerType(spv::StorageClass::PhysicalStorageBuffer, laidOut, stride);
}

/// `[__spirv_type(Opcode, operands...)]`. An operand is a literal or a constant, as the grammar says.
Inst* declaredType(Lowering& lowering, Type type, const ast::Attribute& attribute) {
    const spv::Entry& opcode = *spv::findOpcode(attribute.arguments[0]->name);
    spv::OperandCursor cursor(opcode);
    InstList operands;
    sema::TermList terms;
    for (const Term* term : sema::attributeTerms(lowering.context, *type->decl, attribute, 1))
        terms.push(sema::substitute(lowering.context, term, type->arguments));
    for (const Term* term : lowering.context.terms.pack(terms)->arguments) {
        const bool isFlag = static_cast<Op>(opcode.value) == Op::TypeTensorViewNV && operands.size() == 1;
        if (const auto kind = cursor.next(); kind != spv::OperandKind::IdRef && kind != spv::OperandKind::IdScope)
            operands.push(lowering.module.literal(static_cast<uint32_t>(term->value)));
        else if (term->kind < TermKind::Integer)
            operands.push(lowerType(lowering, term));
        else
            operands.push(isFlag ? lowerConstant(lowering, term, lowering.module.boolType())
                                 : lowerTypeOperand(lowering, term));
    }
    Inst* result = lowering.module.intern(static_cast<Op>(opcode.value), nullptr, operands);
    return sema::isResource(type) ? lowering.module.pointerType(spv::StorageClass::UniformConstant, result) : result;
}

Inst* namedType(Lowering& lowering, Type type) {
    if (type->decl->kind == ast::DeclKind::Enum)
        return lowerType(lowering, sema::underlyingType(lowering.context, type));
    if (sema::isUnlinked(type)) {
        sema::reportUnlinked(lowering.context, lowering.loc, *type->decl);
        throw CompilationAborted{};
    }
    if (sema::isPointer(type)) return pointerTo(lowering, type);
    if (type->decl->attribute("__texture"_n)) return textureType(lowering, type);
    if (const ast::Attribute* attribute = type->decl->attribute("__spirv_type"_n))
        return declaredType(lowering, type, *attribute);
    if (!sema::isBuffer(type)) return logicalStruct(lowering, type);
    const binding::BufferInfo buffer = binding::describeBuffer(lowering.context, lowering.program.options, type);
    if (isResourceGroup(lowering, type)) return lowerType(lowering, buffer.contents);
    return lowering.module.pointerType(storageClassOf(buffer.memory),
                                       blockType(lowering, buffer.contents, buffer.rules));
}

Inst* logicalType(Lowering& lowering, Type type) {
    if (!sema::checkShapes(lowering.context, lowering.loc, type)) throw CompilationAborted{};
    ir::Module& module = lowering.module;
    if (sema::isDynamic(type)) return unionType(lowering, type);
    switch (type->kind) {
    case TermKind::Void: return module.voidType();
    case TermKind::String: return module.stringType();
    case TermKind::Null: return module.scalarType(ScalarKind::UInt64);
    case TermKind::Scalar: return module.scalarType(type->scalar);
    case TermKind::Vector:
    case TermKind::Matrix: {
        Inst* element = lowerType(lowering, type->argument(0));
        if (!ir::isScalar(element) && !(type->is(TermKind::Vector) && type->argument(1)->value == 1))
            lowering.fail(lowering.loc, diag::invalidStorage, type->argument(0), "a vector or matrix");
        const uint32_t count = countOf(lowering, type->argument(1));
        return type->is(TermKind::Vector)
                   ? module.vectorType(element, count)
                   : module.matrixType(module.vectorType(element, countOf(lowering, type->argument(2))), count);
    }
    case TermKind::Array:
        if (type->argument(0)->is(TermKind::Void))
            lowering.fail(lowering.loc, diag::notSupportedYet, "an array or an optional of 'void'");
        return arrayOf(lowering, type, lowerType(lowering, type->argument(0)), 0);
    case TermKind::Pack: return logicalStruct(lowering, type);
    case TermKind::Reference: return namedType(lowering, type);
    default:
        if (lowering.context.diagnostics.hasErrors()) throw CompilationAborted{};
        lowering.fail(lowering.loc, diag::needsConstant, "the type '" + toText(type) + "'");
    }
}

ir::Member describeMember(Lowering& lowering, Name name, Type type, uint64_t offset, Rules rules) {
    type = sema::withoutArrays(type);
    if (offset > UINT32_MAX) lowering.context.workspace.exceed(lowering.loc, "the offset of a field", UINT32_MAX);
    ir::Member member{name, static_cast<uint32_t>(offset)};
    if (type->is(TermKind::Matrix) && sema::isNativeMatrix(type)) {
        // A row of Slang is a column of SPIR-V.
        const sema::TypeLayout& matrix = sema::layoutOf(lowering.context, type, rules);
        member.matrixStride = static_cast<uint32_t>(matrix.stride);
        member.isRowMajor = matrix.isColumnMajor;
    }
    return member;
}

bool isPlainStruct(Type type) {
    return type->is(TermKind::Pack) ||
           (type->refersTo(ast::DeclKind::Struct) && !sema::isPointer(type) &&
            !type->decl->attribute("__spirv_type"_n) && !type->decl->attribute("__laid_out_as_field"_n));
}

/// Only a written offset can put a field onto another, or off its scalars' alignment.
void checkPlacement(Lowering& lowering, Type type, size_t index, Rules rules) {
    const ast::Decl& field = *type->container().fields[index];
    if (field.module->dialect == Dialect::Glsl ||
        (!field.attribute("__packoffset"_n) && !field.attribute("vk_offset"_n) && !field.attribute("layout_offset"_n)))
        return;
    const Terms fields = sema::fieldTypesOf(lowering.context, type);
    const View<uint64_t> offsets = sema::layoutOf(lowering.context, type, rules).fieldOffsets;
    const auto endOf = [&](size_t i) {
        return offsets[i] + sema::layoutOf(lowering.context, fields[i], rules).extent.size;
    };
    if (offsets[index] %
                std::max(sema::layoutOf(lowering.context, fields[index], Rules::Scalar).extent.alignment, 1U) !=
            0 ||
        offsets[index] > INT32_MAX)
        lowering.fail(field.loc, diag::invalidOffset, field.name, "is not aligned for its type");
    for (size_t i = 0; i < fields.size(); ++i)
        if (i != index && offsets[i] < endOf(index) && offsets[index] < endOf(i))
            lowering.fail(field.loc, diag::invalidOffset, field.name, "makes it overlap another field");
}

Inst* laidOutStruct(Lowering& lowering, Type type, Rules rules, bool isBlock) {
    auto& known = lowering.state<LaidOutTypes>().known;
    if (const auto found = known.find({type, rules, isBlock}); found != known.end()) return found->second;
    const bool wraps = isBlock ? isWrappedInBlock(type) : isWrappedBehindPointer(type);
    ir::Struct* result = lowering.module.declareStruct(wraps ? "Buffer"_n : type->decl ? type->decl->name : Name());
    known[{type, rules, isBlock}] = result;
    if (type->decl)
        result->value =
            sema::attributeInteger(lowering.context, *type->decl, {"layout_buffer_reference_align"_n}).value_or(0);
    const Terms fields = wraps ? Terms(&type, 1) : sema::fieldTypesOf(lowering.context, type);
    const View<uint64_t> offsets = sema::layoutOf(lowering.context, type, rules).fieldOffsets;
    InstList types;
    SmallVector<ir::Member> members;
    for (size_t i = 0; i < fields.size(); ++i) {
        if (sema::layoutOf(lowering.context, fields[i], rules).isOnlyResources) continue;
        if (!types.empty() && types.back()->has(ir::HasUnsizedArray))
            lowering.fail(lowering.loc, diag::invalidStorage, "an unsized array", "a buffer before other data");
        types.push(laidOutType(lowering, fields[i], rules));
        if (types.back()->op == Op::TypeStruct && types.back()->has(ir::HasUnsizedArray))
            lowering.fail(lowering.loc, diag::notSupportedYet, "an unsized array in a nested struct");
        if (!wraps && type->decl) checkPlacement(lowering, type, i, rules);
        members.push(
            describeMember(lowering, wraps ? Name() : fieldName(type, i), fields[i], wraps ? 0 : offsets[i], rules));
        members.back().isCoherent = !wraps && type->decl &&
                                    (type->container().fields[i]->attribute("globallycoherent"_n) ||
                                     type->container().fields[i]->attribute("coherent"_n));
    }
    lowering.module.defineStruct(*result, types, members);
    if (isBlock || (!types.empty() && types.back()->op == Op::TypeRuntimeArray))
        lowering.module.decorate(*result, spv::Decoration::Block);
    return result;
}

} // namespace

Inst* lowerType(Lowering& lowering, Type type) {
    if (Inst** found = lowering.types.find(type->number)) return *found;
    const DepthGuard guard = lowering.context.nest(lowering.loc);
    Inst* result = logicalType(lowering, type);
    return lowering.types.at(type->number) = result;
}

Inst* laidOutType(Lowering& lowering, Type type, Rules rules) {
    ir::Module& module = lowering.module;
    if (sema::storedInterfaceOf(type)) type = sema::storedTypeOf(lowering.context, type);
    if (isPlainStruct(type)) return laidOutStruct(lowering, type, rules, false);
    if (type->decl && type->decl->attribute("__laid_out_as_field"_n)) return lowerType(lowering, type)->operand(0);
    const uint64_t stride = std::max<uint64_t>(sema::layoutOf(lowering.context, type, rules).stride, 1);
    if (type->is(TermKind::Array))
        return arrayOf(lowering, type, laidOutType(lowering, type->argument(0), rules), stride);
    Inst* logical = lowerType(lowering, type);
    if (logical->has(ir::HasCooperative | ir::HasHandle))
        lowering.fail(lowering.loc, diag::invalidStorage, "'" + toText(type) + "'", "a buffer");
    const bool isRows = logical->op == Op::TypeArray;
    Inst* part = isRows ? logical->operand(0) : logical;
    if (ir::scalarOf(part)->op == Op::TypeBool)
        part = module.withScalar(part, rules == Rules::C ? ScalarKind::UInt8 : ScalarKind::UInt32);
    return isRows ? module.arrayType(part, logical->operand(1), stride) : part;
}

bool isWrappedBehindPointer(Type pointee) {
    if (sema::isUnsizedArray(pointee)) return true;
    pointee = sema::withoutArrays(pointee);
    return pointee->is(TermKind::Matrix) && sema::isNativeMatrix(pointee);
}

bool isWrappedInBlock(Type contents) {
    return !isPlainStruct(contents) || sema::storedInterfaceOf(contents);
}

Inst* blockType(Lowering& lowering, Type contents, Rules rules) {
    return laidOutStruct(lowering, contents, rules, true);
}

spv::StorageClass storageClassOf(binding::Memory memory) {
    using enum spv::StorageClass;
    constexpr spv::StorageClass classes[] = {Uniform, StorageBuffer, PushConstant, ShaderRecordBufferKHR,
                                             PhysicalStorageBuffer};
    return classes[static_cast<size_t>(memory)];
}

bool isResourceGroup(Lowering& lowering, Type buffer) {
    const sema::TypeLayout& contents =
        sema::layoutOf(lowering.context, sema::fieldTypesOf(lowering.context, buffer)[0], Rules::Scalar);
    if (buffer->decl->attribute("__buffer"_n)->arguments[0]->name == "Uniform"_n)
        return contents.hasResources || contents.extent.size == 0;
    if (contents.hasResources) lowering.fail(lowering.loc, diag::invalidStorage, "a resource", "a storage buffer");
    return false;
}

} // namespace argot::lower
