// The state that the parts of emulation share, and the operations that each part rewrites.
#pragma once

#include "passes/emulate/distribution.h"

#include <bitset>

namespace argot::passes::emulate {

/// An instruction that has cooperative operands or a cooperative result. It has its new types, and this its old ones.
struct Operation {
    Inst* inst = nullptr;
    Inst* type = nullptr;
    Insts operandTypes;
    /// Of a product: the loads or conversions that give its factors, where it does their work itself.
    Pair<const Operation*> fused{};
    bool isFused = false;
    /// One bit for each of the first operands; see `repeated_rows.h`.
    std::bitset<32> repeatedRows;

    bool hasRepeatedRows(size_t index) const { return index < repeatedRows.size() && repeatedRows[index]; }

    Op op() const { return inst->op; }
    Inst* operand(size_t index) const { return inst->operand(index); }
    Insts operandsFrom(size_t index) const {
        return inst->operands().subspan(std::min<size_t>(index, inst->operandCount));
    }
};

struct Emulator {
    Emulator(ir::Module& module, const Target& wanted, ir::Instantiator& instantiator)
        : target(wanted), code(module, instantiator), groups(code, wanted), distributions(code, groups, wanted) {}

    const Target& target;
    Code code;
    Groups groups;
    Distributions distributions;
    /// Whether any tensor view in the module has a clip region.
    bool clips = false;
    /// For each decode function and buffer, the copy that takes a byte offset.
    Map<std::pair<Inst*, Inst*>, ir::Function*> decoders;

    Matrix operand(const Operation& operation, size_t index) {
        return {distributions.of(operation.operandTypes[index]), code.homeOf(operation.operand(index))};
    }
    Matrix result(const Operation& operation) { return distributions.create(distributions.of(operation.type)); }
};

inline bool isMatrixLoad(Op op) {
    return op == Op::CooperativeMatrixLoadKHR || op == Op::CooperativeMatrixLoadNV ||
           op == Op::CooperativeMatrixLoadTensorNV;
}
inline bool isMatrixStore(Op op) {
    return op == Op::CooperativeMatrixStoreKHR || op == Op::CooperativeMatrixStoreNV ||
           op == Op::CooperativeMatrixStoreTensorNV;
}
inline bool isMatrixProduct(Op op) {
    return op == Op::CooperativeMatrixMulAddKHR || op == Op::CooperativeMatrixMulAddNV;
}

// Each of these writes what stands for an operation, and gives its result.

// elements.cpp
Inst* splatMatrix(Emulator& emulator, const Distribution& distribution, Inst* scalar);
Inst* emulateLength(Emulator& emulator, Inst* type);
Inst* emulateAccessChain(Emulator& emulator, const Operation& operation);
Inst* emulateElementAccess(Emulator& emulator, const Operation& operation);
Inst* emulateElementwise(Emulator& emulator, const Operation& operation);
Inst* emulatePerElement(Emulator& emulator, const Operation& operation);
// transfers.cpp
Inst* emulateLoad(Emulator& emulator, const Operation& operation);
void emulateStore(Emulator& emulator, const Operation& operation);
// products.cpp
/// Whether the target computes the product as it stands.
bool isNativeProduct(Emulator& emulator, const Operation& operation);
Inst* emulateProduct(Emulator& emulator, const Operation& operation);
// reductions.cpp
Inst* emulateReduction(Emulator& emulator, const Operation& operation);
// tensors.cpp
Inst* tensorStruct(Code& code, const Inst* type);
Inst* emulateTensorOperation(Code& code, const Operation& operation);
// vectors.cpp
/// Whether a target with cooperative vectors multiplies in these types.
bool hasVectorProduct(Emulator& emulator, const Operation& operation);
Inst* emulateVectorOperation(Code& code, const Operation& operation);

} // namespace argot::passes::emulate
