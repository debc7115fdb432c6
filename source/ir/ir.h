// Typed SSA with structured control flow.
//
// Types, constants, globals, functions and instructions are all `Inst`s, and most have SPIR-V's own opcodes and
// operands; `grammar/own_opcodes.def` lists the others. A value is visible in the rest of its block and in the blocks
// nested there, so it leaves a construct only as one of the construct's results. A loop's continuing block also sees
// the parameters of its body. Every block ends in a terminator.
#pragma once

#include "grammar/grammar.h"
#include "support/containers.h"
#include "support/scalar.h"
#include "support/source.h"

namespace argot::ir {

enum Flag : uint16_t {
    Global = 1U << 0,   ///< Not in any function.
    Replaced = 1U << 1, ///< `link` stands for it.
    Decorated = 1U << 2,
    Precise = 1U << 3,
    Relaxed = 1U << 4,
    NonUniform = 1U << 5,
    // Of types, and of the types that contain them:
    HasHandle = 1U << 6,      ///< A logical pointer or a string, which SPIR-V cannot keep in memory or pass around.
    HasCooperative = 1U << 7, ///< A cooperative or tensor type, which only `Function` and `Private` memory can hold.
    Has8BitInteger = 1U << 8,
    Has16BitInteger = 1U << 9,
    HasHalf = 1U << 10,
    HasOtherFloat8 = 1U << 11,
    HasOtherFloat16 = 1U << 12,
    HasUnsizedArray = 1U << 13,
    Coherent = 1U << 14, ///< Of a variable or an access chain: other invocations see its writes.
    ContainedFlags = HasUnsizedArray | HasHandle | HasCooperative | Has8BitInteger | Has16BitInteger | HasHalf |
                     HasOtherFloat8 | HasOtherFloat16,
};

struct Inst;
struct Block;
struct Derivatives;
using Insts = View<Inst*>;
using InstList = SmallVector<Inst*>;

struct Inst {
    Op op = Op::Nop;
    uint16_t flags = 0;
    uint32_t mark = 0; ///< For the running pass. Of a global, only the emitter may use it.
    SourceLoc loc{};
    uint32_t operandCount = 0;
    Inst* type = nullptr; ///< Null if it has no value.
    Inst** operandData = nullptr;
    Inst* next = nullptr;
    union {
        /// The word of a literal, the value of a scalar constant, the `ScalarKind` of a scalar type, or the stride
        /// of an array or pointer type.
        uint64_t value = 0;
        const Name* text;
        Inst* link; ///< Of a local, for the running pass.
    };

    bool has(uint16_t anyOf) const { return (flags & anyOf) != 0; }
    std::span<Inst*> operands() const { return {operandData, operandCount}; }
    Inst* operand(size_t index) const {
        assert(index < operandCount);
        return operandData[index];
    }
    Block& block(size_t index) const;
};

struct Phi;

/// A place where paths meet: the end of a construct, or the start of a block.
struct Join {
    List<Phi*> values;
    List<Inst*> jumps; ///< Valid only after `collectJumps`.
};

/// A construct's result or a block's parameter. It stands in no block's list.
struct Phi : Inst {
    Join* join = nullptr;
    uint32_t index = 0;
};

struct Block : Inst {
    Inst* first = nullptr;
    Inst* last = nullptr;
    Join parameters;
    /// Of a case: the constants that select it, and whether all other values do.
    List<Inst*> labels;
    bool isDefault = false;
};

inline Block& Inst::block(size_t index) const {
    return *static_cast<Block*>(operandData[index]);
}

/// An `If`, `Loop`, `Cases` or `Region`.
struct Construct : Inst {
    Join results;
    uint32_t control = 0;       ///< SPIR-V's selection or loop control mask, of the bits that take no operand.
    uint32_t maxIterations = 0; ///< Of a loop, if that is known.
};

struct Member {
    Name name;
    static constexpr uint32_t noOffset = ~0U;
    uint32_t offset = noOffset;
    uint32_t matrixStride = 0;
    bool isRowMajor = false; ///< In SPIR-V's sense of a row.
    bool isCoherent = false;
};

/// Unlike other types, structs are not hash-consed. The operands are the types of the members.
struct Struct : Inst {
    Name name;
    std::span<Member> members;
    const void* origin = nullptr; ///< What lowering made it from.
    Inst* users = nullptr;        ///< For the table of globals: the first few that have it as an operand.
    uint32_t weight = 1;          ///< How many fields it has, counting those of nested structs.
};

/// What a function contains. A pass runs only where its feature occurs.
enum Feature : uint32_t {
    InlineCalls = 1U << 0,
    Handles = 1U << 1, ///< Values or variables whose type has a handle.
    Indexing = 1U << 2,
    Relayouts = 1U << 3,
    BufferViews = 1U << 4,
    Assertions = 1U << 5,
    Jumps = 1U << 6, ///< An exit that crosses a construct.
    Cooperative = 1U << 7,
    PhysicalPointers = 1U << 8,
    Variables = 1U << 9,
    StaticResources = 1U << 10, ///< Uses of a global variable that holds a resource. Its storage class is `Function`.
    StageOperations = 1U << 11, ///< Derivatives, payloads and the like, which only some stages have.
    Differentiation = 1U << 12,
    Images = 1U << 13,
    RayObjects = 1U << 14,      ///< Ray queries and hit objects.
    ClampedLoads = 1U << 15,    ///< Set by a pass, once emulation has taken its share.
    UnsizedValues = 1U << 16,   ///< Of a module: it has an unsized array type that is not laid out.
    RankedVariables = 1U << 17, ///< Of a module: the `value` of some global variables gives their order.
    LocalArrays = 1U << 18,
    AllFeatures = ~0U,
};

/// Its `type` is that of its result, and the parameters of its body are its own.
struct Function : Inst {
    Name name;
    Block* body = nullptr;
    uint32_t features = 0;
    bool mustInline = false;
    bool forbidsInlining = false;
    List<Function*> callees;            ///< May repeat, and may name functions that it no longer calls.
    Derivatives* derivatives = nullptr; ///< Null unless it is an instance that may be differentiated.
    const void* origin = nullptr;
};

constexpr bool isConstruct(Op op) {
    return op >= Op::If && op <= Op::Region;
}
constexpr bool isJump(Op op) {
    return op >= Op::Exit && op <= Op::Repeat;
}
constexpr bool isTerminator(Op op) {
    if (op < Op::Kill) return false;
    return (op >= Op::Exit && op <= Op::Fallthrough) || op <= Op::Unreachable || op == Op::AbortKHR ||
           op == Op::TerminateInvocation || op == Op::IgnoreIntersectionKHR || op == Op::TerminateRayKHR ||
           op == Op::EmitMeshTasksEXT;
}
/// Whether it takes a derivative, or a level of detail from one.
constexpr bool needsDerivatives(Op op) {
    const bool isSample = (op >= Op::ImageSampleImplicitLod && op <= Op::ImageSampleProjDrefExplicitLod) ||
                          (op >= Op::ImageSparseSampleImplicitLod && op <= Op::ImageSparseSampleDrefExplicitLod);
    // Samples with an implicit and an explicit level alternate.
    return isSample ? static_cast<uint32_t>(op) % 2 == 1
                    : op == Op::ImageQueryLod || (op >= Op::DPdx && op <= Op::FwidthCoarse);
}

/// Whether it loads a matrix through a decode function.
inline bool isDecodingLoad(const Inst& inst) {
    return inst.op == Op::CooperativeMatrixLoadTensorNV && inst.operands().back()->op == Op::Function;
}

/// The blocks that an instruction owns.
inline Insts blocksOf(const Inst& inst) {
    if (!isConstruct(inst.op)) return {};
    return inst.op == Op::Loop ? inst.operands().first(2) : inst.operands().subspan(inst.op == Op::Region ? 0 : 1);
}
inline Construct& targetOf(const Inst& jump) {
    return *static_cast<Construct*>(jump.operand(0));
}
/// Where the values of a jump, or the first values of a loop, go.
Join& joinOf(Inst& jump);
inline std::span<Inst*> passedValues(const Inst& jump) {
    return jump.operands().subspan(jump.op == Op::Loop ? 2 : 1);
}

/// Follows replacements.
inline Inst* resolve(Inst* value) {
    while (value->has(Replaced)) value = value->link;
    return value;
}
inline void replace(Inst& old, Inst* replacement) {
    old.flags |= Replaced;
    old.link = replacement;
}

enum class Effect : uint8_t {
    Pure,
    Reads,
    Convergent, ///< Has no side effect, but depends on other invocations: never duplicate, merge or move it.
    Writes,     ///< Anything, including every opcode that we know nothing about.
};
Effect effectOf(const Inst& inst);

} // namespace argot::ir
