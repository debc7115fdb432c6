// The rules of the cooperative extensions that types alone do not express. Breaking one is an error here, whichever
// language or `spirv_asm` block the instruction came from, and not an invalid module later.
//
//   legal:    CooperativeMatrixTransposeNV %accumulator : matrix B
//   illegal:  CooperativeMatrixTransposeNV %matrixA : matrix B
#include "passes/passes.h"

namespace argot::passes {
namespace {

using spv::CooperativeMatrixUse;
using spv::StorageClass;

constexpr const char* notNumbers = "the memory of a cooperative operation must be an array of scalars or vectors";

/// False only if it is known not to be.
bool mayHaveUse(const Inst* matrix, CooperativeMatrixUse use) {
    return matrix->op != Op::TypeCooperativeMatrixKHR || matrix->operand(4)->op != Op::Constant ||
           matrix->operand(4)->value == static_cast<uint32_t>(use);
}

bool isOutside(const Inst* constant, uint64_t lowest, uint64_t highest) {
    return constant->op == Op::Constant && (constant->value < lowest || constant->value > highest);
}

const char* faultOfView(const Inst& view) {
    const Inst* dimensions = view.operand(0);
    if (dimensions->op != Op::Constant) return nullptr;
    uint32_t seen = 0;
    for (const Inst* index : view.operands().subspan(2))
        seen |= index->op != Op::Constant ? ~0U : index->value < dimensions->value ? 1U << index->value : 0;
    const bool isPermutation =
        view.operandCount - 2 == dimensions->value && (seen == ~0U || seen == (1U << dimensions->value) - 1);
    return isPermutation ? nullptr : "a tensor view must list each of its dimensions exactly once";
}

const char* faultOfType(const Inst& type) {
    switch (type.op) {
    case Op::TypeCooperativeMatrixKHR:
    case Op::TypeCooperativeMatrixNV:
        if (isOutside(type.operand(1), static_cast<uint32_t>(spv::Scope::Workgroup),
                      static_cast<uint32_t>(spv::Scope::Subgroup)))
            return "a cooperative matrix must have subgroup or workgroup scope";
        return isOutside(type.operand(2), 1, INT32_MAX) || isOutside(type.operand(3), 1, INT32_MAX)
                   ? "a cooperative matrix needs at least one row and one column"
                   : nullptr;
    case Op::TypeCooperativeVectorNV:
        return isOutside(type.operand(1), 1, INT32_MAX) ? "a cooperative vector needs at least one element" : nullptr;
    case Op::TypeTensorLayoutNV:
    case Op::TypeTensorViewNV:
        if (isOutside(type.operand(0), 1, 5)) return "a tensor has from 1 to 5 dimensions";
        return type.op == Op::TypeTensorViewNV ? faultOfView(type) : nullptr;
    case Op::TypePointer: return faultOfType(*ir::pointeeOf(&type));
    case Op::TypeArray: return faultOfType(*type.operand(0));
    default: return nullptr;
    }
}

const char* faultOfMemory(const Inst* pointer, bool allowsShared, bool allowsStructs = false) {
    const StorageClass storage = ir::storageOf(pointer->type);
    if (storage != StorageClass::StorageBuffer && storage != StorageClass::PhysicalStorageBuffer &&
        (storage != StorageClass::Workgroup || !allowsShared))
        return allowsShared ? "cooperative operations access only storage buffers, pointers and groupshared memory"
                            : "this cooperative operation accesses only storage buffers and pointers";
    const Inst* element = ir::pointeeOf(pointer->type);
    if (ir::isArray(element)) element = element->operand(0);
    return allowsStructs || ir::isScalar(element) || element->op == Op::TypeVector ? nullptr : notNumbers;
}

bool differs(const Inst* first, const Inst* second, uint64_t scale = 1) {
    return first->op == Op::Constant && second->op == Op::Constant &&
           first->value != (second->value + scale - 1) / scale;
}

const char* faultOfReduction(const Inst& reduction) {
    enum : uint64_t { Rows = 1, Columns = 2, Squares = 4 };
    const uint64_t mask = reduction.operand(1)->value;
    const auto changes = [&](size_t size) {
        return differs(reduction.type->operand(size), reduction.operand(0)->type->operand(size),
                       mask == Squares ? 2 : 1);
    };
    if (!mayHaveUse(reduction.type, CooperativeMatrixUse::MatrixAccumulatorKHR) ||
        differs(reduction.type->operand(1), reduction.operand(0)->type->operand(1)))
        return "a reduction gives an accumulator matrix of the same scope";
    return ((mask == Rows || mask == Squares) && changes(2)) || ((mask == Columns || mask == Squares) && changes(3))
               ? "a reduction of rows keeps their number, one of columns keeps theirs, and one of 2x2 squares halves "
                 "both"
               : nullptr;
}

/// `sizes` is the position of the operands M and K.
const char* faultOfProduct(const Inst& product, size_t sizes) {
    const Inst* input = product.operand(0)->type;
    const Inst* interpretation = product.operand(1);
    const bool isPacked = interpretation->value == static_cast<uint32_t>(spv::ComponentType::SignedInt8PackedNV) ||
                          interpretation->value == static_cast<uint32_t>(spv::ComponentType::UnsignedInt8PackedNV);
    if (const ScalarKind kind = ir::kindOf(product.type); bitWidth(kind) != 32 && kind != ScalarKind::Half)
        return "the elements of the result must have 32 bits, or be halves";
    if (differs(product.type->operand(1), product.operand(sizes)))
        return "the result must have an element for each row of the matrix";
    if (interpretation->op == Op::Constant && differs(input->operand(1), product.operand(sizes + 1), isPacked ? 4 : 1))
        return "the input must have an element for each column of the matrix";
    return faultOfMemory(product.operand(2), false);
}

const char* faultOf(const Inst& inst) {
    const auto isAccumulator = [&] {
        return mayHaveUse(inst.operand(0)->type, CooperativeMatrixUse::MatrixAccumulatorKHR);
    };
    switch (inst.op) {
    case Op::CooperativeMatrixReduceNV:
        return isAccumulator() ? faultOfReduction(inst) : "only an accumulator matrix can be reduced";
    case Op::CooperativeMatrixTransposeNV:
        return isAccumulator() ? nullptr : "only an accumulator matrix can be transposed";
    case Op::CooperativeMatrixPerElementOpNV:
        return std::ranges::any_of(
                   inst.operands().subspan(2),
                   [&](const Inst* other) { return other->type->op == inst.type->op && other->type != inst.type; })
                   ? "matrices that are mapped together must have one type"
                   : nullptr;
    case Op::CooperativeMatrixConvertNV:
        return isAccumulator() ? nullptr : "only an accumulator matrix can be converted to a matrix of another use";
    case Op::CooperativeMatrixLoadTensorNV: return faultOfMemory(inst.operand(0), !ir::isDecodingLoad(inst), true);
    case Op::CooperativeMatrixLoadKHR:
    case Op::CooperativeMatrixStoreKHR:
    case Op::CooperativeMatrixLoadNV:
    case Op::CooperativeMatrixStoreNV:
        if (ir::isArray(ir::pointeeOf(inst.operand(0)->type))) return notNumbers;
        [[fallthrough]];
    case Op::CooperativeMatrixStoreTensorNV:
    case Op::CooperativeVectorLoadNV:
    case Op::CooperativeVectorStoreNV:
    case Op::CooperativeVectorOuterProductAccumulateNV:
    case Op::CooperativeVectorReduceSumAccumulateNV: return faultOfMemory(inst.operand(0), true);
    case Op::CooperativeVectorMatrixMulAddNV:
        if (const char* fault = faultOfMemory(inst.operand(5), false)) return fault;
        return faultOfProduct(inst, 8);
    case Op::CooperativeVectorMatrixMulNV: return faultOfProduct(inst, 5);
    default: return nullptr;
    }
}

} // namespace

void checkCooperativeRules(ir::Module& module) {
    Set<const Inst*> checkedTypes;
    ir::forEachInst(module, [&](Inst& inst) {
        ir::resolveOperands(inst);
        const char* fault = faultOf(inst);
        const auto checkType = [&](const Inst* value) {
            if (!fault && value->type && checkedTypes.insert(value->type).second) fault = faultOfType(*value->type);
        };
        checkType(&inst);
        for (const Inst* operand : inst.operands()) checkType(operand);
        if (fault) module.workspace.diagnostics.report(inst.loc, diag::invalidCooperativeUse, fault);
    });
}

} // namespace argot::passes
