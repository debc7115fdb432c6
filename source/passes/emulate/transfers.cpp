// Loads and stores pass through scratch memory, where the order that suits memory meets the order that suits the
// holders. Aligned lines move 16 bytes at a time; anything else moves by elements.
//
//   before:  %m = CooperativeMatrixLoadTensorNV %p, %layout
//   after:   for each strip { barrier; scratch = elements of %p; barrier; %m's tiles = scratch }
#include "passes/emulate/transfers.h"

namespace argot::passes::emulate {
namespace {

/// Up to this many elements for each invocation are read ahead even if they are read one by one.
constexpr uint32_t unrollLimit = 32;

/// A window cut into runs of `length` elements along an axis.
struct Runs {
    const Window& window;
    Position size;
    size_t axis;
    uint32_t length;

    Number perLine() const { return divideRoundingUp(window.extent[axis], length); }
    Number count() const { return perLine() * window.extent[1 - axis]; }
    Position positionOf(Number run) const {
        Position position;
        position[axis] = run % perLine() * length;
        position[1 - axis] = run / perLine();
        position[window.strip.axis] = position[window.strip.axis] + window.strip.first;
        return position;
    }
    /// A window may reach beyond its matrix, and a run beyond its window.
    Condition isInMatrix(Position position) const {
        const size_t along = window.strip.axis;
        const Condition isExact = isMultiple(window.extent[axis], length);
        const Condition isBeforeEnd = (isExact && window.strip.isEven) || position[along] < size[along];
        return isBeforeEnd &&
               ((isExact && equal(window.extent[1 - along], size[1 - along])) || position[1 - along] < size[1 - along]);
    }
};

Runs chunksOf(const Window& window, const Addressing& addressing) {
    return {window, addressing.size(), addressing.minor(), Memory::widestAccess / sizeOf(window.element)};
}

Condition movesInChunks(const Window& window, const Addressing& addressing) {
    return addressing.isDense() && isMultiple(window.extent[addressing.minor()], chunksOf(window, addressing).length);
}

void drainByElements(Emulator& emulator, const Window& window, const Addressing& target, Scope scope) {
    Code& code = emulator.code;
    const Runs elements{window, target.size(), target.minor(), 1};
    // Elements that share a scalar of shared memory take turns.
    const uint32_t turns = std::max(target.memory().narrowestStore() / sizeOf(window.element), 1U);
    code.loop(code.number(turns), [&](Number turn) {
        emulator.groups.share(scope, elements.count(), [&](Number index) {
            const Position position = elements.positionOf(index);
            code.when(elements.isInMatrix(position), [&] {
                target.locateForStore(position, [&](Number offset) {
                    code.when(equal((target.memory().start() + offset) / sizeOf(window.element) % turns, turn),
                              [&] { target.memory().store(window.read(position, 0, 1), offset); });
                });
            });
        });
        if (turns > 1) emulator.groups.barrier(scope);
    });
}

void drainByChunks(Emulator& emulator, const Window& window, const Addressing& target, Scope scope) {
    const Runs chunks = chunksOf(window, target);
    emulator.groups.share(scope, chunks.count(), [&](Number index) {
        const Position position = chunks.positionOf(index);
        emulator.code.when(chunks.isInMatrix(position), [&] {
            const InstList values = window.minor == chunks.axis ? window.memory.load(emulator.code.module.uintType(),
                                                                                     window.offsetOf(position), 4)
                                                                : window.read(position, chunks.axis, chunks.length);
            target.memory().store(values, target.denseOffsetOf(position));
        });
    });
}

} // namespace

WindowFiller::WindowFiller(Emulator& emulator, const Addressing& source, const Window& window, Scope scope)
    : emulator_(emulator), source_(source), window_(window), scope_(scope), isFetched_(movesInChunks(window, source)) {
    Code& code = emulator.code;
    const Runs chunks = chunksOf(window, source);
    const Number perInvocation = divideRoundingUp(chunks.count(), emulator.groups.size(scope));
    const Condition isDense = isFetched_;
    const std::optional<uint32_t> elements = (perInvocation * chunks.length).known();
    if (elements ? *elements <= unrollLimit : source.decodes()) isFetched_ = code.condition(true);
    if (isFetched_.neverHolds()) return;
    Inst* word = code.module.uintType();
    Inst* chunk = code.module.vectorType(word, 4);
    chunks_ = code.array(chunk, perInvocation);
    const auto fetchWhole = [&](Inst* slot, Position position) {
        code.store(slot, code.construct(chunk, source.memory().load(word, source.denseOffsetOf(position), 4)));
    };
    const auto fetchElements = [&](Inst* slot, Position position) {
        code.store(slot, code.construct(chunk, code.regroup(readRun(position, chunks.length), word)));
    };
    code.branch(
        isDense, [&] { forEachChunk(fetchWhole); },
        [&] {
            if (isFetched_.alwaysHolds()) forEachChunk(fetchElements);
        });
}

InstList WindowFiller::readRun(Position position, uint32_t length) const {
    Code& code = emulator_.code;
    const Runs runs{window_, source_.size(), window_.minor, length};
    InstList values;
    for (; values.size() < length; position[runs.axis] = position[runs.axis] + 1)
        values.push(code.choose(
            runs.isInMatrix(position).value, window_.element, [&] { return source_.read(position); },
            [&] { return code.module.zero(window_.element); }));
    return values;
}

void WindowFiller::forEachChunk(FunctionRef<void(Inst*, Position)> body) const {
    Code& code = emulator_.code;
    const Runs chunks = chunksOf(window_, source_);
    const Number invocations = emulator_.groups.size(scope_);
    const Number first = emulator_.groups.invocation(scope_);
    code.unrolled(divideRoundingUp(chunks.count(), invocations), [&](Number round) {
        const Number index = first + round * invocations;
        const Position position = chunks.positionOf(index);
        const Condition exists = isMultiple(chunks.count(), invocations) || index < chunks.count();
        code.when(exists && chunks.isInMatrix(position), [&] { body(code.at(chunks_, round), position); });
    });
}

void WindowFiller::fillByElements() const {
    const Runs runs{window_, source_.size(), window_.minor, runLength};
    emulator_.groups.share(scope_, runs.count(), [&](Number index) {
        const Position first = runs.positionOf(index);
        window_.write(first, readRun(first, runLength));
    });
}

void WindowFiller::finish() const {
    Code& code = emulator_.code;
    const auto writeChunk = [&](Inst* slot, Position position) {
        window_.write(position, code.partsOf(code.load(slot)));
    };
    code.branch(
        isFetched_, [&] { forEachChunk(writeChunk); }, [&] { fillByElements(); });
}

bool keepsClippedElements(const Emulator& emulator, const Operation& load) {
    if (!emulator.clips || load.op() != Op::CooperativeMatrixLoadTensorNV || !TensorOperands(load).view) return false;
    const Inst* object = load.operand(1);
    const bool isZero =
        object->op == Op::ConstantNull || (object->op == Op::ConstantComposite &&
                                           ir::isCooperativeMatrix(object->type) && object->operand(0)->value == 0);
    return !isZero && object->op != Op::Undef;
}

Inst* emulateLoad(Emulator& emulator, const Operation& operation) {
    Code& code = emulator.code;
    const Matrix result = emulator.result(operation);
    const Distribution& distribution = result.distribution;
    const Addressing source(emulator, operation, distribution);
    // A shader may walk over the elements that it holds, and so over the padding.
    if (!(distribution.axes[0].isEven() && distribution.axes[1].isEven()).alwaysHolds())
        code.store(result.variable, splatMatrix(emulator, distribution, code.module.zero(distribution.element)));
    const Stage stage(emulator, distribution.scope);
    stage.forEachWindow(distribution, 1 - source.minor(), code.number(1), source.minor(), [&](const Window& window) {
        const WindowFiller filler(emulator, source, window, distribution.scope);
        stage.barrier();
        filler.finish();
        stage.barrier();
        get(emulator, result, window);
    });
    if (keepsClippedElements(emulator, operation)) {
        Inst* object = code.homeOf(operation.operand(1));
        forEachElement(emulator, distribution, true, [&](Insts path, Position position) {
            code.when(!source.isUnclipped(position), [&] {
                Inst* kept = code.load(code.accessChain(object, path));
                code.store(code.accessChain(result.variable, path), kept);
            });
        });
    }
    return code.valueOf(result.variable);
}

void emulateStore(Emulator& emulator, const Operation& operation) {
    const Matrix matrix = emulator.operand(operation, 1);
    const Distribution& distribution = matrix.distribution;
    const Addressing target(emulator, operation, distribution);
    const Stage stage(emulator, distribution.scope);
    const size_t minor = distribution.form == Distribution::Plain ? 1 : target.minor();
    stage.forEachWindow(distribution, 1 - target.minor(), emulator.code.number(1), minor, [&](const Window& window) {
        stage.barrier();
        put(emulator, matrix, window);
        stage.barrier();
        emulator.code.branch(
            movesInChunks(window, target), [&] { drainByChunks(emulator, window, target, distribution.scope); },
            [&] { drainByElements(emulator, window, target, distribution.scope); });
    });
    // A load of the same elements may follow, whose invocations are not those that stored them.
    if (target.memory().isShared()) stage.barrier();
}

} // namespace argot::passes::emulate
