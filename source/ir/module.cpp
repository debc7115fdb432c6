#include "ir/module.h"

namespace argot::ir {
namespace {

uint16_t scalarFlags(ScalarKind kind) {
    if (bitWidth(kind) == 8) return isFloat(kind) ? HasOtherFloat8 : Has8BitInteger;
    if (bitWidth(kind) == 16)
        return kind == ScalarKind::Half ? HasHalf : isFloat(kind) ? HasOtherFloat16 : Has16BitInteger;
    return 0;
}

/// A long vector has the opcode of a cooperative one, but any memory can hold it.
uint16_t typeFlags(const Module& module, const Inst& type) {
    if (isScalar(&type)) return scalarFlags(static_cast<ScalarKind>(type.value));
    if (isPointer(&type)) return isPhysicalPointer(&type) ? 0 : HasHandle;
    const bool isLongVector =
        type.op == Op::TypeCooperativeVectorNV && module.capabilities.contains(spv::Capability::LongVectorEXT);
    uint16_t flags =
        (isCooperative(&type) && !isLongVector) || type.op == Op::TypeTensorLayoutNV || type.op == Op::TypeTensorViewNV
            ? HasCooperative
            : 0;
    if (type.op == Op::TypeRuntimeArray) flags |= HasUnsizedArray;
    for (const Inst* operand : type.operands()) flags |= operand->flags & ContainedFlags;
    return type.op == Op::TypeOpaque ? uint16_t{HasHandle} : flags;
}

spv::FPEncoding encodingOf(ScalarKind kind) {
    using enum spv::FPEncoding;
    constexpr spv::FPEncoding encodings[] = {BFloat16KHR,   Float8E4M3EXT, Float8E5M2EXT,        Float4E2M1EXT,
                                             Float6E2M3EXT, Float6E3M2EXT, Float8UnsignedE8M0EXT};
    return encodings[static_cast<size_t>(kind) - static_cast<size_t>(ScalarKind::BFloat16)];
}

} // namespace

Inst* Module::intern(Op op, Inst* type, Insts operands, uint64_t value) {
    uint64_t hash = mixHash(mixHash(static_cast<uint64_t>(op), type), value);
    Inst** chain = nullptr;
    for (Inst* operand : operands) {
        hash = mixHash(hash, operand);
        if (!chain && operand && operand->op == Op::TypeStruct) chain = &static_cast<Struct*>(operand)->users;
    }
    const auto matches = [&](const Inst& other) {
        return other.op == op && other.type == type && other.value == value &&
               std::equal(operands.begin(), operands.end(), other.operands().begin(), other.operands().end());
    };
    return globals_.internNear(chain, hash, matches, [&] {
        Inst* inst = createIn(globalArena_, op, type, operands);
        inst->value = value;
        inst->flags = Global | (type ? 0 : typeFlags(*this, *inst));
        features |= inst->has(HasCooperative) ? Cooperative : isPhysicalPointer(inst) ? PhysicalPointers : 0U;
        if (op == Op::TypeRuntimeArray && value == 0) features |= UnsizedValues;
        if (op == Op::TypeImage || op == Op::TypeAccelerationStructureKHR) features |= Images;
        if (op == Op::TypeRayQueryKHR || op == Op::TypeHitObjectEXT || op == Op::TypeHitObjectNV)
            features |= RayObjects;
        return inst;
    });
}

Inst* Module::literal(uint32_t word) {
    if (word >= std::size(smallLiterals_)) return intern(Op::Literal, nullptr, {}, word);
    return smallLiterals_[word] ? smallLiterals_[word] : smallLiterals_[word] = intern(Op::Literal, nullptr, {}, word);
}

Inst* Module::text(Name name) {
    Inst*& text = texts_[name];
    if (!text) {
        text = createIn(globalArena_, Op::Text, nullptr);
        text->flags = Global;
        text->text = globalArena_.make<Name>(name);
    }
    return text;
}

Inst* Module::stringType() {
    return intern(Op::TypeOpaque, nullptr, {text("String"_n)});
}

Inst* Module::string(Name name) {
    return intern(Op::String, stringType(), {text(name)});
}

Inst* Module::scalarType(ScalarKind kind) {
    Inst*& type = scalarTypes_[static_cast<size_t>(kind)];
    if (type) return type;
    InstList operands;
    if (kind != ScalarKind::Bool) operands.push(literal(bitWidth(kind)));
    if (isInteger(kind)) operands.push(literal(isSigned(kind) ? 1 : 0));
    if (isStorageFloat(kind)) operands.push(literal(encodingOf(kind)));
    return type = intern(isFloat(kind)     ? Op::TypeFloat
                         : isInteger(kind) ? Op::TypeInt
                                           : Op::TypeBool,
                         nullptr, operands, static_cast<uint64_t>(kind));
}

Inst* Module::matrixType(Inst* vector, uint32_t count) {
    const bool isNative =
        vector->op == Op::TypeVector && count > 1 && isFloat(kindOf(vector)) && !isStorageFloat(kindOf(vector));
    return isNative ? intern(Op::TypeMatrix, nullptr, {vector, literal(count)})
                    : arrayType(vector, uintConstant(count));
}

Inst* Module::arrayType(Inst* element, Inst* count, uint64_t stride) {
    return count ? intern(Op::TypeArray, nullptr, {element, count}, stride)
                 : intern(Op::TypeRuntimeArray, nullptr, {element}, stride);
}

Struct* Module::declareStruct(Name name) {
    auto* type = createIn<Struct>(globalArena_, Op::TypeStruct, nullptr);
    type->flags = Global;
    type->name = name;
    return type;
}

void Module::defineStruct(Struct& type, Insts memberTypes, View<Member> members) {
    setOperands(type, memberTypes);
    type.members = members.empty() ? arena.array<Member>(memberTypes.size()) : arena.copy(members);
    type.flags |= typeFlags(*this, type);
    constexpr size_t memberLimit = 16383;
    if (memberTypes.size() > memberLimit) workspace.exceed({}, "the number of fields in a struct", memberLimit);
    for (const Inst* member : memberTypes) {
        while (isArray(member)) member = member->operand(0);
        type.weight += member->op == Op::TypeStruct ? static_cast<const Struct*>(member)->weight : 1;
        workspace.limitNestedFields({}, type.weight);
    }
}

Inst* Module::tupleType(Insts memberTypes) {
    Inst*& tuple = tuples_[intern(Op::Nop, nullptr, memberTypes)];
    if (tuple) return tuple;
    Struct* type = declareStruct({});
    defineStruct(*type, memberTypes);
    if (memberTypes.empty()) emptyStructs.push_back(type);
    return tuple = type;
}

Inst* Module::withScalar(Inst* type, ScalarKind kind) {
    if (isScalar(type)) return scalarType(kind);
    InstList operands(type->operands());
    operands[0] = withScalar(operands[0], kind);
    const bool isRows = type->op == Op::TypeMatrix || (type->op == Op::TypeArray && operands[1]->op == Op::Constant);
    return isRows ? matrixType(operands[0], static_cast<uint32_t>(operands[1]->value))
                  : intern(type->op, nullptr, operands);
}

Inst* Module::zero(Inst* type) {
    if (isScalar(type)) return constant(type, 0);
    // A struct without members has no constants, so that it can be padded later.
    return type->op == Op::TypeStruct && type->operandCount == 0 ? undefined(type) : intern(Op::ConstantNull, type, {});
}

Inst* Module::createVariable(spv::StorageClass storage, Inst* pointee, Name name, Inst* initializer) {
    InstList operands{literal(storage)};
    if (initializer) operands.push(initializer);
    Inst* variable = createIn(globalArena_, Op::Variable, pointerType(storage, pointee), operands);
    variable->flags = Global;
    using enum spv::StorageClass;
    if (storage == PushConstant ? std::exchange(hasPushConstants_, true)
                                : storage == Output || storage > PhysicalStorageBuffer ||
                                      (storage >= CallableDataKHR && storage <= ShaderRecordBufferKHR))
        features |= StageOperations;
    if (!name.empty()) setName(*variable, name);
    return variable;
}

Inst* Module::builtIn(spv::BuiltIn which, spv::StorageClass storage, Inst* type) {
    Inst*& variable = builtIns_[{which, storage}];
    if (!variable)
        decorate(*(variable = createVariable(storage, type, {})), spv::Decoration::BuiltIn,
                 {static_cast<uint32_t>(which)});
    return variable;
}

Function* Module::createFunction(Name name, Inst* resultType, Insts parameterTypes) {
    auto* function = createIn<Function>(globalArena_, Op::Function, resultType);
    function->flags = Global;
    function->name = name;
    function->body = createIn<Block>(globalArena_, Op::Block, nullptr);
    for (Inst* type : parameterTypes)
        addPhi(globalArena_, function->body->parameters, type)->op = Op::FunctionParameter;
    return functions.emplace_back(function);
}

Phi* Module::addPhi(Arena& place, Join& join, Inst* type) {
    auto* phi = createIn<Phi>(place, Op::Phi, type);
    phi->join = &join;
    phi->index = static_cast<uint32_t>(join.values.size());
    join.values.push(place, phi);
    return phi;
}

void Module::annotate(Inst& target, Op op, Insts operands) {
    Inst* annotation = intern(op, nullptr, operands);
    List<Inst*>& annotations = annotations_[&target];
    if (op == Op::MemberDecorate || !contains(annotations, annotation)) annotations.push(arena, annotation);
    target.flags |= Decorated;
}

void Module::decorate(Inst& target, spv::Decoration decoration, View<uint32_t> words) {
    InstList operands{literal(decoration)};
    for (const uint32_t word : words) operands.push(literal(word));
    annotate(target, Op::Decorate, operands);
}

Insts Module::annotationsOf(const Inst& target) const {
    return target.has(Decorated) ? Insts(annotations_.find(&target)->second) : Insts();
}

const Inst* Module::findDecoration(const Inst& target, spv::Decoration decoration) const {
    for (const Inst* annotation : annotationsOf(target))
        if (annotation->op == Op::Decorate && annotation->operand(0)->value == static_cast<uint32_t>(decoration))
            return annotation;
    return nullptr;
}

} // namespace argot::ir
