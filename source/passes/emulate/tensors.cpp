// Tensor layouts and views become the structs of prelude/emulation/tensor_addressing.slang, and their instructions
// calls.
//
//   before:  %b = TensorLayoutSetStrideNV %a, %x, %y
//   after:   %b = FunctionCall @__setTensorStride<2>, %a, { %x, %y }
#include "passes/emulate/emulator.h"

namespace argot::passes::emulate {
namespace {

Name functionFor(Op op) {
    switch (op) {
    case Op::CreateTensorLayoutNV: return "__createTensorLayout"_n;
    case Op::TensorLayoutSetBlockSizeNV: return "__setTensorBlockSize"_n;
    case Op::TensorLayoutSetDimensionNV: return "__setTensorDimension"_n;
    case Op::TensorLayoutSetStrideNV: return "__setTensorStride"_n;
    case Op::TensorLayoutSliceNV: return "__sliceTensor"_n;
    case Op::TensorLayoutSetClampValueNV: return "__setTensorClampValue"_n;
    case Op::CreateTensorViewNV: return "__createTensorView"_n;
    case Op::TensorViewSetDimensionNV: return "__setViewDimension"_n;
    case Op::TensorViewSetStrideNV: return "__setViewStride"_n;
    default: return "__setViewClip"_n;
    }
}

ir::Function& instanceFor(Code& code, Op op, const Inst* type) {
    return code.prelude(functionFor(op), {code.fixed(type->operand(0), "the rank of a tensor")});
}

} // namespace

Inst* tensorStruct(Code& code, const Inst* type) {
    return instanceFor(code, type->op == Op::TypeTensorLayoutNV ? Op::CreateTensorLayoutNV : Op::CreateTensorViewNV,
                       type)
        .type;
}

Inst* emulateTensorOperation(Code& code, const Operation& operation) {
    ir::Function& function = instanceFor(code, operation.op(), operation.type);
    if (function.body->parameters.values.empty()) return code.call(function, {});
    InstList numbers;
    for (Inst* number : operation.operandsFrom(1)) numbers.push(code.fromInteger(number).value);
    return code.call(function,
                     {operation.operand(0), code.construct(function.body->parameters.values[1]->type, numbers)});
}

} // namespace argot::passes::emulate
