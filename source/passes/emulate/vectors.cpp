// A cooperative vector becomes an array, and its operations loops. The two optimal layouts are tightly packed rows.
//
//   before:  %r = CooperativeVectorMatrixMulNV %v, @matrix, ...
//   after:   for each row { %r[row] = the sum of @matrix[row, k] * %v[k] }
#include "passes/emulate/emulator.h"
#include "passes/emulate/storage_floats.h"

#include <numeric>

namespace argot::passes::emulate {
namespace {

using spv::ComponentType;
using spv::CooperativeVectorMatrixLayout;

/// How values in memory, or an input, are taken.
struct Interpretation {
    Interpretation(Code& code, const Inst* operand) {
        using enum ScalarKind;
        const uint32_t value = code.fixed(operand, "the interpretation of a vector or matrix");
        constexpr ScalarKind plain[] = {Half, Float, Double, Int8, Int16, Int32, Int64, UInt8, UInt16, UInt32, UInt64};
        constexpr ScalarKind narrow[] = {Int8, UInt8, FloatE4M3, FloatE5M2};
        const uint32_t narrowIndex = value - static_cast<uint32_t>(ComponentType::SignedInt8PackedNV);
        if (value >= std::size(plain) && narrowIndex >= std::size(narrow))
            code.fail(diag::invalidCooperativeUse, "there is no such component type");
        kind = value < std::size(plain) ? plain[value] : narrow[narrowIndex];
        isPacked = narrowIndex < 2;
        // 8-bit floats are converted by arithmetic, as few devices have the types.
        stored = code.module.scalarType(isStorageFloat(kind) ? UInt8 : kind);
    }

    Inst* decode(Code& code, Inst* value, Inst* type) const {
        if (isStorageFloat(kind)) value = decodeStorageFloat(code, kind, value);
        return ir::convert(code, value, type);
    }

    ScalarKind kind;
    bool isPacked;
    Inst* stored;
};

/// Converts as an input is: to the nearest value, and to the ends of an integer's range.
Inst* quantize(Code& code, Inst* value, const Interpretation& to) {
    if (isStorageFloat(to.kind))
        return decodeStorageFloat(code, to.kind, encodeStorageFloat(code, to.kind, value, true));
    if (isFloat(to.kind) || value->type == to.stored) return ir::convert(code, value, to.stored);
    const uint64_t highest = ~uint64_t{0} >> (64 - bitWidth(to.kind) + (isSigned(to.kind) ? 1 : 0));
    const uint64_t lowest = isSigned(to.kind) ? ~highest : 0;
    const ScalarKind from = ir::kindOf(value->type);
    const ScalarKind wide = isFloat(from) && from != ScalarKind::Double ? ScalarKind::Float : from;
    value = ir::convert(code, value, code.module.scalarType(wide));
    if (isFloat(wide))
        value = code.add(
            Op::ExtInst, value->type,
            {code.module.instructionSet("GLSL.std.450"_n), code.module.literal(spv::Glsl450::RoundEven), value});
    Inst* result = ir::convert(code, value, to.stored);
    for (const uint64_t limit : {lowest, highest}) {
        const uint64_t converted = convertScalar(to.kind, wide, limit);
        // No value of an integer type lies beyond a limit that the type cannot hold.
        if (isInteger(wide) &&
            (converted != limit || (isSigned(wide) != isSigned(to.kind) && static_cast<int64_t>(limit) < 0)))
            continue;
        Inst* isBeyond = ir::binary(code, limit == lowest ? Operator::LessEqual : Operator::GreaterEqual, value,
                                    code.module.constant(wide, converted));
        result = ir::select(code, isBeyond, code.module.constant(to.kind, limit), result);
    }
    return result;
}

/// A run of values in memory, which moves in the widest accesses that it allows.
struct Line {
    Line(const Memory& where, Inst* scalar, Number count, View<Number> offsets)
        : memory(where), element(scalar), length(count) {
        // Vulkan demands multiples of 16 bytes, so only a constant can show otherwise.
        uint32_t bytes = std::gcd(Memory::widestAccess, length.known().value_or(1) * sizeOf(element));
        for (const Number offset : offsets) bytes = std::gcd(bytes, offset.known().value_or(0));
        step = std::max(std::gcd(bytes, memory.start().known().value_or(0)) / sizeOf(element), 1U);
    }

    void read(Number offset, FunctionRef<void(Number, Inst*)> body) const {
        length.code->unrolled(length / step, [&](Number chunk) {
            const InstList values = memory.load(element, offset + chunk * step * sizeOf(element), step);
            for (uint32_t i = 0; i < step; ++i) body(chunk * step + i, values[i]);
        });
    }

    void write(Number offset, FunctionRef<Inst*(Number)> valueAt) const {
        length.code->unrolled(length / step, [&](Number chunk) {
            InstList values;
            for (uint32_t i = 0; i < step; ++i) values.push(valueAt(chunk * step + i));
            memory.store(values, offset + chunk * step * sizeOf(element));
        });
    }

    void addAtomically(Number offset, FunctionRef<Inst*(Number)> valueAt) const;

    Memory memory;
    Inst* element;
    Number length;
    uint32_t step;
};

/// Retries a compare-and-swap of a word until it holds, as most devices cannot add floats atomically.
void updateWord(Code& code, Inst* pointer, FunctionRef<Inst*(Inst*)> update) {
    Inst* word = ir::pointeeOf(pointer->type);
    Inst* scope = code.module.uintConstant(static_cast<uint32_t>(
        ir::storageOf(pointer->type) == spv::StorageClass::Workgroup ? Scope::Workgroup : Scope::Device));
    Inst* relaxed = code.module.uintConstant(0);
    Inst* expected = code.spill(code.add(Op::AtomicLoad, word, {pointer, scope, relaxed}));
    ir::Construct& loop = code.addLoop();
    code.fill(loop, 0, [&] {
        Inst* old = code.load(expected);
        Inst* found = code.add(Op::AtomicCompareExchange, word, {pointer, scope, relaxed, relaxed, update(old), old});
        code.ifThen(ir::binary(code, Operator::Equal, found, old), [&] { code.exit(loop); });
        code.store(expected, found);
    });
    code.fill(loop, 1, [] {});
}

void Line::addAtomically(Number offset, FunctionRef<Inst*(Number)> valueAt) const {
    Code& code = *length.code;
    Inst* word = memory.isShared() ? ir::scalarOf(memory.element()) : code.module.uintType();
    if (sizeOf(element) > 4 || isStorageFloat(ir::kindOf(element)) || word->op != Op::TypeInt || sizeOf(word) != 4)
        code.fail(diag::notSupportedYet,
                  "emulating accumulation in this type, or into shared memory that is not of 32-bit integers");
    const uint32_t together = std::min(step, 4 / sizeOf(element));
    code.loop(length / together, [&](Number index) {
        InstList addends;
        for (uint32_t i = 0; i < together; ++i) addends.push(ir::convert(code, valueAt(index * together + i), element));
        const Number start = offset + index * together * sizeOf(element);
        const Number position =
            (memory.start() + start) % (together * sizeOf(element) == 4 ? 1U : 4U) / sizeOf(element);
        updateWord(code, memory.pointerTo(word, start), [&](Inst* old) {
            InstList values = code.regroup({old}, element);
            for (uint32_t i = 0; i < values.size(); ++i)
                values[i] = ir::select(code, equal(position, i - i % together).value,
                                       ir::binary(code, Operator::Add, values[i], addends[i % together]), values[i]);
            return code.regroup(values, word)[0];
        });
    });
}

Number componentCount(Code& code, const Inst* vectorType) {
    return code.fromInteger(vectorType->operand(1));
}

/// The lines of a matrix in memory: its rows, or its columns.
struct Lines {
    Lines(Code& code, Position size, Inst* element, const Inst* layoutOperand, bool isTransposed, Inst* stride) {
        const auto layout =
            static_cast<CooperativeVectorMatrixLayout>(code.fixed(layoutOperand, "the layout of a matrix"));
        areColumns = (layout == CooperativeVectorMatrixLayout::ColumnMajorNV) != isTransposed;
        count = size[areColumns];
        length = size[!areColumns];
        pitch = layout <= CooperativeVectorMatrixLayout::ColumnMajorNV && stride ? code.fromInteger(stride)
                                                                                 : length * sizeOf(element);
    }

    bool areColumns;
    Number count, length, pitch;
};

/// An array of the `count` values of an input, in the type that the product is computed in.
Inst* readInput(Code& code, const Operation& operation, Number count, Inst* type, bool isSigned) {
    const Interpretation interpretation(code, operation.operand(1));
    Inst* input = code.homeOf(operation.operand(0));
    const uint32_t packing = interpretation.isPacked ? sizeOf(operation.operandTypes[0]->operand(0)) : 1;
    Inst* values = code.array(type, roundUp(count, packing));
    code.unrolled(divideRoundingUp(count, packing), [&](Number index) {
        Inst* given = code.load(code.at(input, index));
        const InstList parts = interpretation.isPacked
                                   ? code.regroup({given}, interpretation.stored)
                                   : InstList{quantize(code, code.withSign(given, isSigned), interpretation)};
        for (uint32_t i = 0; i < packing; ++i) {
            Inst* value = ir::convert(code, parts[i], type);
            code.store(code.at(values, index * packing + i), value);
        }
    });
    return values;
}

Inst* multiply(Code& code, const Operation& operation) {
    const bool hasBias = operation.op() == Op::CooperativeVectorMatrixMulAddNV;
    const Insts rest = operation.operandsFrom(hasBias ? 8 : 5);
    const bool hasFlags = rest.back()->op == Op::Literal;
    const bool isInputSigned =
        hasFlags &&
        (rest.back()->value & static_cast<uint32_t>(spv::CooperativeMatrixOperands::MatrixBSignedComponentsKHR));
    Inst* element = operation.type->operand(0);
    const ScalarKind kind = ir::kindOf(element);
    Inst* type =
        bitWidth(kind) >= 32 ? element : code.module.scalarType(isFloat(kind) ? ScalarKind::Float : ScalarKind::Int32);
    const Position size{componentCount(code, operation.type), code.fromInteger(rest[1])};
    Inst* input = readInput(code, operation, size[1], type, isInputSigned);
    Inst* sums = code.spill(code.module.zero(code.module.arrayType(type, size[0].value)));

    const Interpretation weights(code, operation.operand(4));
    const Lines lines(code, size, weights.stored, rest[2], code.fixed(rest[3], "whether a matrix is transposed"),
                      rest.size() > (hasFlags ? 5 : 4) ? rest[4] : nullptr);
    const Number start = code.fromInteger(operation.operand(3));
    const Line line(Memory(code, operation.operand(2)), weights.stored, lines.length, {start, lines.pitch});
    const auto addTo = [&](Inst* sum, Inst* value) {
        code.store(sum, ir::binary(code, Operator::Add, code.load(sum), value));
    };
    code.loop(lines.count, [&](Number outer) {
        // What the rolled loop indexes stays out of the unrolled one.
        Inst* scalar = code.spill(lines.areColumns ? code.load(code.at(input, outer)) : code.module.zero(type));
        line.read(start + outer * lines.pitch, [&](Number inner, Inst* weight) {
            Inst* factor = code.load(lines.areColumns ? scalar : code.at(input, inner));
            Inst* term = ir::binary(code, Operator::Multiply, weights.decode(code, weight, type), factor);
            addTo(lines.areColumns ? code.at(sums, inner) : scalar, term);
        });
        if (!lines.areColumns) addTo(code.at(sums, outer), code.load(scalar));
    });
    if (hasBias) {
        const Interpretation bias(code, operation.operand(7));
        const Number offset = code.fromInteger(operation.operand(6));
        Line(Memory(code, operation.operand(5)), bias.stored, size[0], {offset})
            .read(offset, [&](Number i, Inst* value) {
                Inst* sum = code.at(sums, i);
                addTo(sum, bias.decode(code, value, type));
            });
    }
    Inst* result = code.variable(operation.inst->type);
    code.unrolled(size[0], [&](Number i) {
        Inst* value = ir::convert(code, code.load(code.at(sums, i)), element);
        code.store(code.at(result, i), value);
    });
    return code.valueOf(result);
}

void accumulateOuterProduct(Code& code, const Operation& operation) {
    const Interpretation interpretation(code, operation.operand(5));
    Inst* element = code.module.scalarType(interpretation.kind);
    const Lines lines(
        code, {componentCount(code, operation.operandTypes[2]), componentCount(code, operation.operandTypes[3])},
        element, operation.operand(4), false, operation.inst->operandCount > 6 ? operation.operand(6) : nullptr);
    Inst* across = code.homeOf(operation.operand(lines.areColumns ? 3 : 2));
    Inst* along = code.homeOf(operation.operand(lines.areColumns ? 2 : 3));
    const Number start = code.fromInteger(operation.operand(1));
    const Line line(Memory(code, operation.operand(0)), element, lines.length, {start, lines.pitch});
    Inst* type = isFloat(interpretation.kind) ? code.module.scalarType(ScalarKind::Float) : element;
    code.loop(lines.count, [&](Number outer) {
        Inst* factor = ir::convert(code, code.load(code.at(across, outer)), type);
        line.addAtomically(start + outer * lines.pitch, [&](Number inner) {
            return ir::binary(code, Operator::Multiply, factor,
                              ir::convert(code, code.load(code.at(along, inner)), type));
        });
    });
}

/// A load, a store, or an addition to memory.
Inst* transfer(Code& code, const Operation& operation) {
    const bool loads = operation.op() == Op::CooperativeVectorLoadNV;
    const Inst* type = loads ? operation.type : operation.operandTypes[2];
    const Number offset = code.fromInteger(operation.operand(1));
    const Line line(Memory(code, operation.operand(0), operation.operandsFrom(loads ? 2 : 3)), type->operand(0),
                    componentCount(code, type), {offset});
    Inst* vector = loads ? code.variable(operation.inst->type) : code.homeOf(operation.operand(2));
    const auto valueAt = [&](Number i) { return code.load(code.at(vector, i)); };
    if (loads)
        line.read(offset, [&](Number i, Inst* value) { code.store(code.at(vector, i), value); });
    else if (operation.op() == Op::CooperativeVectorStoreNV)
        line.write(offset, valueAt);
    else
        line.addAtomically(offset, valueAt);
    return loads ? code.valueOf(vector) : nullptr;
}

Inst* applyToScalars(Code& code, const Inst& original, Inst* type, Insts operands) {
    if (original.op == Op::CompositeConstructReplicateEXT) return operands[0];
    if (original.op == Op::ExtInst && operands[1] == code.module.literal(spv::Glsl450::Atan))
        return ir::convert(code, code.callConverting(code.prelude("__preciseAtan"_n), {operands[2]}), type);
    return code.addLike(original, original.op == Op::VectorTimesScalar ? Op::FMul : original.op, type, operands);
}

Inst* applyToElements(Code& code, const Operation& operation) {
    InstList homes;
    for (const Inst* type : operation.operandTypes)
        homes.push(type && type->op == Op::TypeCooperativeVectorNV ? code.homeOf(operation.operand(homes.size()))
                                                                   : nullptr);
    Inst* result = code.variable(operation.inst->type);
    code.unrolled(componentCount(code, operation.type), [&](Number i) {
        InstList operands(operation.inst->operands());
        for (size_t j = 0; j < homes.size(); ++j)
            if (homes[j]) operands[j] = code.load(code.at(homes[j], i));
        Inst* element = applyToScalars(code, *operation.inst, operation.type->operand(0), operands);
        code.store(code.at(result, i), element);
    });
    return code.valueOf(result);
}

/// Through memory, as the instructions for vectors do not take arrays.
Inst* insertElement(Code& code, const Operation& operation) {
    Inst* vector = code.spill(operation.operand(0));
    code.store(code.accessChain(vector, {operation.operand(2)}), operation.operand(1));
    return code.valueOf(vector);
}

Inst* construct(Code& code, const Operation& operation) {
    InstList scalars;
    for (Inst* part : operation.inst->operands()) scalars.append(code.partsOf(part));
    return code.construct(operation.inst->type, scalars);
}

} // namespace

bool hasVectorProduct(Emulator& emulator, const Operation& operation) {
    const std::vector<VectorProduct>& products = emulator.target.vectorProducts;
    const bool hasBias = operation.op() == Op::CooperativeVectorMatrixMulAddNV;
    const auto mayBe = [&](size_t operand, ScalarKind kind) {
        return operation.operand(operand)->op != Op::Constant ||
               Interpretation(emulator.code, operation.operand(operand)).kind == kind;
    };
    const bool transposes = operation.operand(hasBias ? 11 : 8) == emulator.code.module.boolConstant(true);
    return products.empty() || std::any_of(products.begin(), products.end(), [&](const VectorProduct& product) {
               return product.input == ir::kindOf(operation.operandTypes[0]) &&
                      product.result == ir::kindOf(operation.type) && mayBe(1, product.inputInterpretation) &&
                      mayBe(4, product.matrix) && (!hasBias || mayBe(7, product.bias)) &&
                      (product.transposes || !transposes);
           });
}

Inst* emulateVectorOperation(Code& code, const Operation& operation) {
    switch (operation.op()) {
    case Op::CooperativeVectorMatrixMulNV:
    case Op::CooperativeVectorMatrixMulAddNV: return multiply(code, operation);
    case Op::CooperativeVectorOuterProductAccumulateNV: accumulateOuterProduct(code, operation); return nullptr;
    case Op::CooperativeVectorLoadNV:
    case Op::CooperativeVectorStoreNV:
    case Op::CooperativeVectorReduceSumAccumulateNV: return transfer(code, operation);
    case Op::VectorExtractDynamic: return code.index(operation.operand(0), operation.operand(1));
    case Op::VectorInsertDynamic: return insertElement(code, operation);
    case Op::CompositeConstruct: return construct(code, operation);
    case Op::CompositeExtract:
    case Op::CompositeInsert:
    case Op::Index: return operation.inst;
    default:
        if (!operation.type || operation.type->op != Op::TypeCooperativeVectorNV)
            code.fail(diag::notSupportedYet,
                      "emulating " + std::string(spv::nameOf(operation.op())) + " on a cooperative vector");
        return applyToElements(code, operation);
    }
}

} // namespace argot::passes::emulate
