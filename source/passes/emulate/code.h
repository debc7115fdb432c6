// The notation in which emulation writes IR.
//
// A size may be a constant, an expression over specialization constants or a value at run time. `Number` and
// `Condition` give each operation the earliest of these forms, so one formula serves as an array length and as an
// index, and a guard that constant sizes make needless disappears.
#pragma once

#include "ir/arithmetic.h"
#include "ir/instantiator.h"
#include "passes/emulate/diagnostics.h"
#include "passes/passes.h"

namespace argot::passes::emulate {

class Code;

/// A `uint`.
struct Number {
    Code* code = nullptr;
    Inst* value = nullptr;

    std::optional<uint32_t> known() const {
        return value->op == Op::Constant ? std::optional(static_cast<uint32_t>(value->value)) : std::nullopt;
    }
};

/// The right side of an operator.
struct Operand {
    Operand(Number number) : value(number.value) {}
    Operand(uint32_t number) : constant(number) {}

    Inst* value = nullptr;
    uint32_t constant = 0;
};

struct Condition {
    Code* code = nullptr;
    Inst* value = nullptr;

    bool alwaysHolds() const { return value->op == Op::Constant && value->value != 0; }
    bool neverHolds() const { return value->op == Op::Constant && value->value == 0; }
};

Number operator+(Number left, Operand right);
Number operator-(Number left, Operand right);
Number operator*(Number left, Operand right);
Number operator/(Number left, Operand right);
Number operator%(Number left, Operand right);
Condition operator<(Number left, Operand right);
Condition equal(Number left, Operand right);
Condition operator&&(Condition left, Condition right);
Condition operator||(Condition left, Condition right);
Condition operator!(Condition condition);
Number select(Condition condition, Operand first, Operand second);
Number min(Number left, Operand right);
Number max(Number left, Operand right);
Number divideRoundingUp(Number left, Operand right);
inline Number roundUp(Number number, Operand multiple) {
    return divideRoundingUp(number, multiple) * multiple;
}
inline Condition isMultiple(Number number, Operand divisor) {
    return equal(number % divisor, 0);
}

/// In bytes, of a scalar or vector type.
inline uint32_t sizeOf(Inst* type) {
    return bitWidth(ir::kindOf(type)) / 8 * ir::partCount(type).value_or(1);
}

class Code : public ir::Builder {
public:
    Code(ir::Module& owner, ir::Instantiator& instantiator)
        : Builder(owner, *owner.entryPoints[0].function), instantiator_(instantiator) {}

    /// Writes on where another builder stands.
    void moveTo(const Builder& other) {
        function = other.function;
        block = other.block;
        loc = other.loc;
    }
    template <class... Arguments>
    [[noreturn]] void fail(const DiagnosticKind& kind, const Arguments&... arguments) {
        module.workspace.diagnostics.report(loc, kind, arguments...);
        throw CompilationAborted{};
    }

    Number number(Operand operand) {
        return {this, operand.value ? operand.value : module.uintConstant(operand.constant)};
    }
    /// Of any integer type.
    Number fromInteger(Inst* value);
    Condition condition(bool value) { return {this, module.boolConstant(value)}; }
    /// An operand that specialization must not change.
    uint32_t fixed(const Inst* constant, const char* what);

    void when(Condition condition, FunctionRef<void()> body) { ifThen(condition.value, body); }
    void branch(Condition condition, FunctionRef<void()> first, FunctionRef<void()> second);
    void loop(Number count, FunctionRef<void(Number)> body);
    /// A loop that the driver should unroll, so that the arrays it indexes can stay in registers.
    void unrolled(Number count, FunctionRef<void(Number)> body);

    Inst* array(Inst* element, Number count) { return variable(module.arrayType(element, count.value)); }
    Inst* at(Inst* array, Number index) { return accessChain(array, {index.value}); }
    /// A variable that holds the value, and that must not be written.
    Inst* homeOf(Inst* value);
    /// The value of a variable that will not be written again.
    Inst* valueOf(Inst* variable);

    /// Adds an instruction with the precision and the decorations of another.
    Inst* addLike(const Inst& original, Op op, Inst* type, Insts operands);
    /// The same bytes as scalars of another type.
    InstList regroup(Insts scalars, Inst* type);
    InstList partsOf(Inst* scalarOrVector);
    /// Takes an integer as signed or unsigned, whatever its type says. Other values stay as they are.
    Inst* withSign(Inst* scalar, bool isSigned);

    ir::Function& prelude(Name name, View<uint32_t> generics = {}) { return instantiator_.function(name, generics); }
    /// Converts integer arguments, alone or in arrays, to the types of the parameters.
    Inst* callConverting(ir::Function& callee, Insts arguments);

private:
    ir::Instantiator& instantiator_;
    Map<Inst*, Inst*> homes_;
};

} // namespace argot::passes::emulate
