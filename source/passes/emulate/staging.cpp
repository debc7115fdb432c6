#include "passes/emulate/staging.h"

namespace argot::passes::emulate {
namespace {

constexpr uint32_t modestSize = 18 * 1024;

/// The layout and stride operands of a KHR load or store.
Pair<Inst*> layoutOf(const Window& window) {
    const auto layout =
        window.minor == 1 ? spv::CooperativeMatrixLayout::RowMajorKHR : spv::CooperativeMatrixLayout::ColumnMajorKHR;
    return {window.pitch.code->module.uintConstant(static_cast<uint32_t>(layout)),
            (window.pitch / sizeOf(window.memory.element())).value};
}

void forEachTileIn(Emulator& emulator, const Distribution& distribution, const Window& window,
                   FunctionRef<void(Number, Position)> body) {
    emulator.distributions.forEachTile(distribution, [&](Number tile, Position position) {
        const Condition isInside = distribution.contains(position);
        emulator.code.when(isInside && window.strip.contains(position), [&] { body(tile, position); });
    });
}

/// The type in which a tile carries small integers exactly. For 8-bit floats that takes their bits.
Inst* indexCarrier(Code& code, Inst* element) {
    return sizeOf(element) == 1 ? code.module.scalarType(ScalarKind::UInt8) : element;
}

/// A KHR matrix hides which elements an invocation holds. Two matrices, of row and of column numbers, reveal it.
Pair<Inst*> revealPositions(Emulator& emulator, const Distribution& distribution) {
    Code& code = emulator.code;
    const Scope scope = distribution.form == Distribution::Native ? distribution.scope : Scope::Subgroup;
    const Number length = roundUp(max(distribution.axes[0].tile, distribution.axes[1].tile), runLength);
    Stage stage(emulator, scope);
    const Window numbers = stage.allocateRepeated(distribution.element, length, 1);
    stage.barrier();
    emulator.groups.share(scope, length / runLength, [&](Number run) {
        InstList values;
        for (uint32_t i = 0; i < runLength; ++i)
            values.push(ir::convert(code, (run * runLength + i).value, indexCarrier(code, distribution.element)));
        numbers.write({code.number(0), run * runLength}, values);
    });
    stage.barrier();
    const Position origin{code.number(0), code.number(0)};
    return {code.spill(numbers.transposed().readTile(distribution.part, origin)),
            code.spill(numbers.readTile(distribution.part, origin))};
}

} // namespace

void forEachStrip(size_t axis, Number size, Number granule, Number bytesPerLine, Number room,
                  FunctionRef<void(const Strip&)> body) {
    const Number granules = divideRoundingUp(size, granule);
    const Number count = divideRoundingUp(granules, max(room / (bytesPerLine * granule), 1));
    const Number length = divideRoundingUp(granules, count) * granule;
    const auto visit = [&](Number index) {
        body({axis, index * length, length, equal(count, 1), equal(count * length, size)});
    };
    // Unrolled, each strip knows its tiles without a test.
    if (count.known().value_or(2) == 2)
        size.code->unrolled(count, visit);
    else
        size.code->loop(count, visit);
}

Number Window::offsetOf(Position position) const {
    position[strip.axis] = position[strip.axis] - strip.first;
    return start + position[1 - minor] * pitch + position[minor] * sizeOf(element);
}

InstList Window::read(Position position, size_t axis, uint32_t count) const {
    const Number offset = offsetOf(position);
    if (axis == minor) return memory.load(element, offset, count);
    InstList values;
    for (uint32_t i = 0; i < count; ++i) values.append(memory.load(element, offset + pitch * i));
    return values;
}

Inst* Window::readTile(Inst* type, Position position) const {
    const auto [layout, stride] = layoutOf(*this);
    return pitch.code->add(Op::CooperativeMatrixLoadKHR, type,
                           {memory.pointerTo(memory.element(), offsetOf(position)), layout, stride});
}

void Window::writeTile(Inst* tile, Position position) const {
    const auto [layout, stride] = layoutOf(*this);
    pitch.code->add(Op::CooperativeMatrixStoreKHR, nullptr,
                    {memory.pointerTo(memory.element(), offsetOf(position)), tile, layout, stride});
}

Window Stage::allocate(Inst* element, Position size, const Strip& strip, size_t minor) {
    size[strip.axis] = strip.length;
    const Number line = roundUp(roundUp(size[minor], runLength) * sizeOf(element), Memory::widestAccess);
    const Number pitch = select(isMultiple(line, 2 * linePadding), line + linePadding, line);
    Window window{groups_.scratch(scope_), element, strip, size, minor, used_, pitch};
    groups_.reserve(scope_, used_ = used_ + pitch * size[1 - minor]);
    return window;
}

Window Stage::allocateRepeated(Inst* element, Number length, size_t axis) {
    const Number one = length.code->number(1);
    Window window = allocate(element, {one, length}, Strip::whole(one), 1);
    window.pitch = length.code->number(0);
    return axis == 1 ? window : window.transposed();
}

void Stage::forEachWindow(const Distribution& matrix, size_t axis, Number granule, size_t minor,
                          FunctionRef<void(const Window&)> body) const {
    const Number across = roundUp(matrix.axes[1 - axis].size, matrix.axes[1 - axis].tile);
    const Number padding = across.code->number(linePadding);
    const Number bytesPerLine = across * sizeOf(matrix.element) + (axis == minor ? 0 : linePadding);
    // More and smaller strips cost little here, and a smaller array lets more workgroups run at once.
    const Number share = scope_ == Scope::Workgroup ? min(room(), modestSize) : room();
    const Number overhead = axis == minor ? across * padding : across.code->number(0);
    forEachStrip(axis, matrix.axes[axis].size, max(max(granule, matrix.axes[axis].tile), runLength), bytesPerLine,
                 max(share, overhead) - overhead, [&](const Strip& strip) {
                     body(Stage(*this).allocate(matrix.element, {across, across}, strip, minor));
                 });
}

void put(Emulator& emulator, const Matrix& matrix, const Window& window) {
    Code& code = emulator.code;
    forEachTileIn(emulator, matrix.distribution, window, [&](Number tile, Position position) {
        if (matrix.distribution.form != Distribution::Plain)
            return window.writeTile(code.load(matrix.part(tile)), position);
        InstList run;
        for (uint32_t i = 0; i < runLength; ++i) run.push(code.load(matrix.part(tile * runLength + i)));
        window.write(position, run);
    });
}

void get(Emulator& emulator, const Matrix& matrix, const Window& window) {
    Code& code = emulator.code;
    forEachTileIn(emulator, matrix.distribution, window, [&](Number tile, Position position) {
        if (matrix.distribution.form != Distribution::Plain) {
            Inst* value = window.readTile(matrix.distribution.part, position);
            return code.store(matrix.part(tile), value);
        }
        const InstList run = window.read(position, 1, runLength);
        for (uint32_t i = 0; i < runLength; ++i) code.store(matrix.part(tile * runLength + i), run[i]);
    });
}

Matrix redistribute(Emulator& emulator, const Matrix& matrix, const Distribution& distribution, bool transposes) {
    if (!transposes && matrix.distribution.form == Distribution::Plain && distribution.form == Distribution::Plain)
        return matrix;
    if (!transposes && distribution.scope == Scope::Workgroup && haveSameRows(matrix.distribution, distribution))
        return {distribution, redistribute(emulator, {matrix.distribution.shareOfSubgroup(), matrix.variable},
                                           distribution.shareOfSubgroup())
                                  .variable};
    const Matrix result = emulator.distributions.create(distribution);
    const Stage stage(emulator, distribution.scope);
    // A subgroup's share may be a single row of tiles.
    const size_t axis =
        matrix.distribution.axes[0].held.known() == 1 && matrix.distribution.keepsRowsTogether() ? 1 : 0;
    stage.forEachWindow(matrix.distribution, axis, distribution.axes[axis ^ transposes].tile, 1,
                        [&](const Window& window) {
                            stage.barrier();
                            put(emulator, matrix, window);
                            stage.barrier();
                            get(emulator, result, transposes ? window.transposed() : window);
                        });
    return result;
}

void forEachElement(Emulator& emulator, const Distribution& distribution, bool needsPositions,
                    FunctionRef<void(Insts, Position)> body) {
    Code& code = emulator.code;
    if (distribution.form == Distribution::Plain)
        return emulator.distributions.forEachTile(distribution, [&](Number tile, Position first) {
            code.unrolled(code.number(runLength), [&](Number i) {
                const Position position{first[0], first[1] + i};
                code.when(distribution.contains(position), [&] { body({(tile * runLength + i).value}, position); });
            });
        });
    const Pair<Inst*> numbers = needsPositions ? revealPositions(emulator, distribution) : Pair<Inst*>{};
    const auto visitTile = [&](Number tile, Position first) {
        code.unrolled(code.fromInteger(ir::lengthOf(code, distribution.part)), [&](Number i) {
            Position position = first;
            for (size_t axis = 0; axis < 2 && needsPositions; ++axis) {
                Inst* number =
                    code.regroup({code.load(code.at(numbers[axis], i))}, indexCarrier(code, distribution.element))[0];
                position[axis] = position[axis] + code.fromInteger(number);
            }
            body(distribution.form == Distribution::Native ? InstList{i.value} : InstList{tile.value, i.value},
                 position);
        });
    };
    emulator.distributions.forEachTile(distribution, [&](Number tile, Position first) {
        code.when(distribution.contains(first), [&] { visitTile(tile, first); });
    });
}

} // namespace argot::passes::emulate
