#include "lower/bytes.h"

#include "ir/arithmetic.h"
#include "lower/dynamic/stored.h"
#include "lower/places.h"
#include "lower/types.h"
#include "sema/conformers.h"
#include "sema/declarations.h"
#include "sema/numeric.h"
#include "sema/scopes.h"
#include "sema/type_layout.h"

namespace argot::lower {
namespace {

using layout::Rules;

constexpr size_t pieceLimit = 1 << 16;

/// A scalar or pointer inside a value.
struct Piece {
    uint64_t offset;
    Inst* type;

    uint32_t size() const { return ir::isPointer(type) ? 8 : bitWidth(ir::kindOf(type)) / 8; }
};
using Pieces = std::vector<Piece>;

/// Lists pieces in the order of the logical type's members and elements.
void listPieces(Lowering& lowering, Type type, Rules rules, uint64_t offset, Pieces& pieces) {
    sema::Context& context = lowering.context;
    if (sema::storedInterfaceOf(type)) type = sema::storedTypeOf(context, type);
    Inst* lowered = lowerType(lowering, type);
    if (lowered->has(ir::HasHandle | ir::HasCooperative) || lowered->op == Op::TypeVoid)
        lowering.fail(lowering.loc, diag::invalidStorage, "'" + toText(type) + "'", "plain bytes");
    if (rules == Rules::C && ir::scalarOf(lowered)->op == Op::TypeBool)
        lowering.fail(lowering.loc, diag::notSupportedYet, "a bool in a byte-address buffer with C layout");
    if (pieces.size() > pieceLimit)
        context.workspace.exceed(lowering.loc, "the number of scalars in a value that is taken as bytes", pieceLimit);
    if (ir::isScalar(lowered) || ir::isPointer(lowered)) return pieces.push_back({offset, lowered});
    const sema::TypeLayout& layout = sema::layoutOf(context, type, rules);
    if (type->is(TermKind::Array)) {
        if (lowered->op != Op::TypeStruct && !ir::partCount(lowered))
            lowering.fail(lowering.loc, diag::needsConstant, "the size of '" + toText(type) + "'");
        for (uint32_t i = 0; i < ir::partCount(lowered); ++i)
            listPieces(lowering, type->argument(0), rules, offset + i * layout.stride, pieces);
    } else if (sema::isVectorOrMatrix(type)) {
        const Piece first{offset, ir::scalarOf(lowered)};
        const uint64_t columns = type->argument(type->is(TermKind::Matrix) ? 2 : 1)->value;
        for (uint64_t i = 0; i < sema::componentCount(context, type); ++i) {
            const uint64_t row = i / columns;
            const uint64_t column = i % columns;
            pieces.push_back({offset + (layout.isColumnMajor ? column * layout.stride + row * first.size()
                                                             : row * layout.stride + column * first.size()),
                              first.type});
        }
    } else {
        const Terms fields = sema::fieldTypesOf(context, type);
        for (size_t i = 0; i < fields.size(); ++i)
            listPieces(lowering, fields[i], rules, offset + layout.fieldOffsets[i], pieces);
    }
}

Pieces piecesOf(Frame& frame, Type type, Rules rules = Rules::Scalar) {
    Pieces pieces;
    listPieces(frame.lowering, type, rules, 0, pieces);
    return pieces;
}

void takeApart(Frame& frame, Inst* value, InstList& scalars) {
    if (const Type dynamic = dynamicTypeOf(value->type)) value = packUnion(frame, dynamic, value);
    if (!ir::partCount(value->type)) return scalars.push(value);
    for (uint32_t i = 0; i < ir::partCount(value->type); ++i)
        takeApart(frame, frame.builder.extract(value, i), scalars);
}

Inst* putTogether(Frame& frame, Inst* type, FunctionRef<Inst*()> next) {
    if (const Type dynamic = dynamicTypeOf(type))
        return unpackUnion(
            frame, dynamic,
            putTogether(frame, lowerType(frame.lowering, sema::storedTypeOf(frame.context(), dynamic)), next));
    if (!ir::partCount(type)) return next();
    InstList parts;
    for (uint32_t i = 0; i < ir::partCount(type); ++i) parts.push(putTogether(frame, ir::partOf(type, i), next));
    return frame.builder.construct(type, parts);
}

Inst* unsignedType(ir::Module& module, uint32_t size) {
    return module.scalarType(integerKind(size * 8, false));
}

/// Between a scalar or pointer and another type of its size, where a bool is a 32-bit integer.
Inst* castBits(ir::Builder& builder, Inst* value, Inst* type) {
    if (value->type->op == Op::TypeBool) value = ir::convert(builder, value, builder.module.uintType());
    if (type->op == Op::TypeBool)
        return ir::convert(builder, builder.emit(Op::Bitcast, builder.module.uintType(), {value}), type);
    return builder.emit(Op::Bitcast, type, {value});
}

/// Gathers the bytes of `target` from the sources that overlap it, which are sorted by offset.
Inst* gather(ir::Builder& builder, const Piece& target, View<std::pair<Piece, Inst*>> sources) {
    ir::Module& module = builder.module;
    Inst* bits = module.zero(unsignedType(module, target.size()));
    auto overlapping = std::partition_point(sources.begin(), sources.end(), [&](const auto& source) {
        return source.first.offset + source.first.size() <= target.offset;
    });
    for (; overlapping != sources.end() && overlapping->first.offset < target.offset + target.size(); ++overlapping) {
        const auto& [source, value] = *overlapping;
        if (source.offset == target.offset && source.size() == target.size())
            return castBits(builder, value, target.type);
        const auto distance = [&](uint64_t from, uint64_t to) {
            return module.uintConstant(static_cast<uint32_t>(to > from ? (to - from) * 8 : 0));
        };
        Inst* part =
            ir::binary(builder, Operator::ShiftRight, castBits(builder, value, unsignedType(module, source.size())),
                       distance(source.offset, target.offset));
        part = ir::binary(builder, Operator::ShiftLeft, ir::convert(builder, part, bits->type),
                          distance(target.offset, source.offset));
        bits = ir::binary(builder, Operator::BitOr, bits, part);
    }
    return castBits(builder, bits, target.type);
}

/// Where a piece lies. Narrow ones have views of their own, so that a store leaves the neighbouring bytes alone.
Place pieceAt(Frame& frame, Inst* buffer, Inst* offset, const Piece& piece, uint32_t word) {
    ir::Module& module = frame.module();
    const uint32_t size = std::min(piece.size(), 4U);
    const Type element = frame.context().terms.scalar(
        size == 2 && ir::kindOf(piece.type) == ScalarKind::Half ? ScalarKind::Half : integerKind(size * 8, false));
    Inst* index = ir::binary(frame.builder, Operator::ShiftRight, offset,
                             module.uintConstant(static_cast<uint32_t>(std::countr_zero(size))));
    index = ir::binary(frame.builder, Operator::Add, index,
                       module.uintConstant(static_cast<uint32_t>(piece.offset / size) + word));
    return elementOf(frame, viewBuffer(frame, buffer, element), index, element);
}

Rules byteRules(const Frame& frame) {
    return frame.lowering.program.options.byteAddressRules.value_or(Rules::Scalar);
}

} // namespace

Inst* reinterpretValue(Frame& frame, const Place& value, Type to) {
    Inst* whole = load(frame, value);
    Inst* type = lowerType(frame.lowering, to);
    if (whole->type == type) return whole;
    const auto isPlain = [](Inst* side) {
        return (ir::isScalar(side) || side->op == Op::TypeVector) && ir::kindOf(side) != ScalarKind::Bool;
    };
    const auto sizeOf = [&](Type side) { return sema::layoutOf(frame.context(), side, Rules::Scalar).extent.size; };
    if ((isPlain(whole->type) && isPlain(type) && sizeOf(value.type) == sizeOf(to)) ||
        (ir::isCooperative(type) && whole->type->op == type->op))
        return frame.builder.emit(Op::Bitcast, type, {whole});
    InstList scalars;
    const Pieces pieces = piecesOf(frame, value.type);
    takeApart(frame, whole, scalars);
    std::vector<std::pair<Piece, Inst*>> sources;
    for (size_t i = 0; i < pieces.size(); ++i) sources.emplace_back(pieces[i], scalars[i]);
    std::sort(sources.begin(), sources.end(),
              [](const auto& a, const auto& b) { return a.first.offset < b.first.offset; });
    const Pieces targets = piecesOf(frame, to);
    size_t next = 0;
    return putTogether(frame, type, [&] { return gather(frame.builder, targets[next++], sources); });
}

Place viewBuffer(Frame& frame, Inst* buffer, Type element) {
    const Type array = frame.context().terms.array(element, nullptr);
    Inst* type =
        frame.module().pointerType(ir::storageOf(buffer->type), blockType(frame.lowering, array, Rules::Scalar));
    return contentsOf(frame, buffer->type == type ? buffer : frame.builder.add(Op::BufferView, type, {buffer}), array);
}

Inst* loadBytes(Frame& frame, Inst* buffer, Inst* offset, Type type) {
    ir::Builder& builder = frame.builder;
    const Pieces pieces = piecesOf(frame, type, byteRules(frame));
    size_t next = 0;
    return putTogether(frame, lowerType(frame.lowering, type), [&] {
        const Piece& piece = pieces[next++];
        Inst* bits = load(frame, pieceAt(frame, buffer, offset, piece, 0));
        if (piece.size() == 8)
            bits = builder.construct(builder.module.vectorType(bits->type, 2),
                                     {bits, load(frame, pieceAt(frame, buffer, offset, piece, 1))});
        return castBits(builder, bits, piece.type);
    });
}

void storeBytes(Frame& frame, Inst* buffer, Inst* offset, const Place& value) {
    ir::Builder& builder = frame.builder;
    const Pieces pieces = piecesOf(frame, value.type, byteRules(frame));
    InstList scalars;
    takeApart(frame, load(frame, value), scalars);
    for (size_t i = 0; i < pieces.size(); ++i) {
        const Place first = pieceAt(frame, buffer, offset, pieces[i], 0);
        const bool isWide = pieces[i].size() == 8;
        Inst* bits = castBits(builder, scalars[i],
                              builder.module.vectorType(lowerType(frame.lowering, first.type), isWide ? 2 : 1));
        store(frame, first, isWide ? builder.extract(bits, 0) : bits);
        if (isWide) store(frame, pieceAt(frame, buffer, offset, pieces[i], 1), builder.extract(bits, 1));
    }
}

} // namespace argot::lower
