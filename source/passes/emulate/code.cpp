#include "passes/emulate/code.h"

#include "ir/folding.h"

namespace argot::passes::emulate {
namespace {

Inst* compute(Code& code, Op op, Inst* type, Insts operands) {
    if (Inst* folded = ir::fold(code, op, type, operands)) return folded;
    if (!std::all_of(operands.begin(), operands.end(),
                     [](const Inst* each) { return ir::isConstant(each) || ir::isSpecializable(each); }))
        return code.add(op, type, operands);
    InstList expression{code.module.literal(op)};
    expression.append(operands);
    return code.module.intern(Op::SpecConstantOp, type, expression);
}

Number arithmetic(Op op, Number left, Operand right) {
    return {left.code, compute(*left.code, op, left.value->type, {left.value, left.code->number(right).value})};
}

Condition test(Code* code, Op op, Insts operands) {
    return {code, compute(*code, op, code->module.boolType(), operands)};
}

bool areSame(Number left, Operand right) {
    return left.value == left.code->number(right).value;
}

} // namespace

Number operator+(Number left, Operand right) {
    return arithmetic(Op::IAdd, left, right);
}
Number operator-(Number left, Operand right) {
    return arithmetic(Op::ISub, left, right);
}
Number operator*(Number left, Operand right) {
    return arithmetic(Op::IMul, left, right);
}
Number operator/(Number left, Operand right) {
    return left.known() == 0 ? left : arithmetic(Op::UDiv, left, right);
}

Number operator%(Number left, Operand right) {
    const bool isZero = left.known() == 0 || areSame(left, right) || left.code->number(right).known() == 1;
    return isZero ? left.code->number(0) : arithmetic(Op::UMod, left, right);
}

Condition operator<(Number left, Operand right) {
    if (areSame(left, right)) return left.code->condition(false);
    return test(left.code, Op::ULessThan, {left.value, left.code->number(right).value});
}

Condition equal(Number left, Operand right) {
    if (areSame(left, right)) return left.code->condition(true);
    return test(left.code, Op::IEqual, {left.value, left.code->number(right).value});
}

Condition operator&&(Condition left, Condition right) {
    return test(left.code, Op::LogicalAnd, {left.value, right.value});
}
Condition operator||(Condition left, Condition right) {
    return test(left.code, Op::LogicalOr, {left.value, right.value});
}
Condition operator!(Condition condition) {
    return test(condition.code, Op::LogicalNot, {condition.value});
}

Number select(Condition condition, Operand first, Operand second) {
    Code& code = *condition.code;
    if (areSame(code.number(first), second)) return code.number(first);
    return {&code, compute(code, Op::Select, code.module.uintType(),
                           {condition.value, code.number(first).value, code.number(second).value})};
}

Number min(Number left, Operand right) {
    return select(left < right, left, right);
}
Number max(Number left, Operand right) {
    return select(left < right, right, left);
}

Number divideRoundingUp(Number left, Operand right) {
    return areSame(left, right) ? left.code->number(1) : (left + (left.code->number(right) - 1)) / right;
}

Number Code::fromInteger(Inst* value) {
    Inst* type = module.uintType();
    // `Bitcast` is not among the operations on specialization constants.
    if (value->type != type && ir::isSpecializable(value) && sizeOf(value->type) == 4)
        return {this, module.intern(Op::SpecConstantOp, type, {module.literal(Op::IAdd), value, module.zero(type)})};
    return {this, ir::convert(*this, value, type)};
}

uint32_t Code::fixed(const Inst* constant, const char* what) {
    if (constant->op != Op::Constant)
        fail(diag::notSupportedYet, "emulation where a specialization constant gives " + std::string(what));
    return static_cast<uint32_t>(constant->value);
}

void Code::branch(Condition condition, FunctionRef<void()> first, FunctionRef<void()> second) {
    if (condition.value->op == Op::Constant) return condition.alwaysHolds() ? first() : second();
    ir::Construct& choice = addIf(condition.value);
    fill(choice, 1, first);
    fill(choice, 2, second);
}

void Code::loop(Number count, FunctionRef<void(Number)> body) {
    if (count.known() == 1)
        body(number(0));
    else if (count.known() != 0)
        forEachIndex(count.value, [&](Inst* index) { body({this, index}); });
}

void Code::unrolled(Number count, FunctionRef<void(Number)> body) {
    loop(count, body);
    if (count.known().value_or(2) > 1)
        static_cast<ir::Construct*>(block->last)->control = static_cast<uint32_t>(spv::LoopControl::Unroll);
}

Inst* Code::homeOf(Inst* value) {
    const auto found = homes_.find(value);
    return found != homes_.end() ? found->second : spill(value);
}

Inst* Code::valueOf(Inst* variable) {
    Inst* value = load(variable);
    homes_[value] = variable;
    return value;
}

Inst* Code::addLike(const Inst& original, Op op, Inst* type, Insts operands) {
    Inst* inst = add(op, type, operands);
    inst->flags |= original.flags & ir::Precise;
    for (const Inst* annotation : InstList(module.annotationsOf(original)))
        module.annotate(*inst, annotation->op, annotation->operands());
    return inst;
}

InstList Code::partsOf(Inst* scalarOrVector) {
    if (ir::isScalar(scalarOrVector->type)) return {scalarOrVector};
    InstList parts;
    for (uint32_t i = 0; i < ir::partCount(scalarOrVector->type); ++i) parts.push(extract(scalarOrVector, i));
    return parts;
}

// Casts between a scalar and a vector need no integer type of the narrow width, which a device may lack.
InstList Code::regroup(Insts scalars, Inst* type) {
    Inst* from = scalars[0]->type;
    const uint32_t joined = std::max(sizeOf(type) / sizeOf(from), 1U);
    const uint32_t pieces = std::max(sizeOf(from) / sizeOf(type), 1U);
    if (joined > 4 || pieces > 4) return regroup(regroup(scalars, module.uintType()), type);
    InstList padded(scalars);
    while (padded.size() % joined != 0) padded.push(module.zero(from));
    InstList result;
    for (size_t i = 0; i < padded.size(); i += joined) {
        Inst* whole = construct(module.vectorType(from, joined), Insts(padded).subspan(i, joined));
        Inst* to = module.vectorType(type, pieces);
        result.append(partsOf(whole->type == to ? whole : add(Op::Bitcast, to, {whole})));
    }
    return result;
}

Inst* Code::withSign(Inst* scalar, bool isSigned) {
    const ScalarKind kind = ir::kindOf(scalar->type);
    return isInteger(kind) ? ir::convert(*this, scalar, module.scalarType(integerKind(bitWidth(kind), isSigned)))
                           : scalar;
}

Inst* Code::callConverting(ir::Function& callee, Insts arguments) {
    InstList converted;
    for (const ir::Phi* parameter : callee.body->parameters.values)
        converted.push(ir::convert(*this, arguments[parameter->index], parameter->type));
    return call(callee, converted);
}

} // namespace argot::passes::emulate
