// Checked function bodies: every expression has a type, every conversion is explicit, and every name is resolved.
// Types may still mention the generic parameters of the function.
#pragma once

#include "sema/term.h"
#include "syntax/body_actions.h"

namespace argot::sema {

/// Operands follow each kind.
enum class ExprKind : uint8_t {
    Error,
    // These exist only while an expression is being checked.
    TypeName,  ///< `type` is the type that it names.
    Namespace, ///< `decl`
    Overloads, ///< `overloads`
    List,      ///< the elements of an initializer list

    Literal,      ///< `value`; a float may have more digits than its type
    Constant,     ///< `term`
    String,       ///< `text`
    Local,        ///< `decl`
    Global,       ///< `term` refers to a variable
    Field,        ///< base; `index`
    Index,        ///< base, index
    Swizzle,      ///< base; `index` components of four bits each in `value`, numbered row * 4 + column in a matrix
    Dereference,  ///< pointer
    AddressOf,    ///< place
    Call,         ///< the object unless the function is static, arguments...; `term` refers to the function
    Accessor,     ///< like `Call`, but `term` refers to a property or subscript
    Unary,        ///< operand; a built-in operator
    Binary,       ///< left, right, of one type, except for the amount of a shift and the offset of a pointer
    ShortCircuit, ///< left, right
    Conditional,  ///< condition, first, second; element by element unless the condition is a scalar
    Assign,       ///< place, value
    Update, ///< place, the new value in terms of placeholders, optional right side; gives the old value if `index` is 1
    Placeholder,    ///< Inside an `Update`: `index` 0 is the old value, and 1 the right side.
    Convert,        ///< operand; between numeric, enum and pointer types, with splats and truncation
    Cast,           ///< operand; between generic types, resolved once they are known
    Construct,      ///< the fields or elements of an aggregate or pack; for a vector or matrix, any parts that fill it
    Default,        ///< `index` is a `DefaultKind`
    Instantiate,    ///< an expression of another declaration, which `term` refers to
    Sequence,       ///< operands, evaluated in order; gives the last
    Expand,         ///< pattern; `term` is a pack that it ranges over
    Each,           ///< pack
    PackPart,       ///< pack; `index` is the `Query` that picks or trims an end
    Erase,          ///< operand; gives it an interface type, or opens one
    Is,             ///< an operand of interface type; `term` is the type asked for
    As,             ///< operand; gives an `Optional`
    Try,            ///< call; `handler` is the `Catch` that takes its error, or null to pass it on
    Asm,            ///< instructions; `value` is the number of `result`, or 0; `index` is 1 if the user wrote it
    AsmInstruction, ///< its type if it has one, operands...; `index` is the opcode, and `value` numbers its result
    AsmOperand,     ///< `index` is an `AsmOperandKind`
};

enum class DefaultKind : uint8_t {
    Zero,     ///< `(T)0`
    Value,    ///< `{}`: the default constructor, or else the fields' initial values and zeros.
    Variable, ///< A variable without an initializer: as `Value`, but what has no initial value stays undefined.
    Fields,   ///< The start of a constructor: as `Variable`, without calling the type's own constructor.
};

/// Any other operand of an instruction is a value.
enum class AsmOperandKind : uint8_t {
    Result,         ///< `value` numbers it within the block, from 1
    Word,           ///< The literal `value`, with the bits of the constant operands.
    Text,           ///< a string
    Type,           ///< `term`
    Address,        ///< a place
    BuiltIn,        ///< The input variable `value`, of type `term`.
    InstructionSet, ///< The extended instructions that `text` names.
    SampledType,    ///< What sampling gives for a texel of type `term`.
    ImageType,      ///< Of the texture type `term`; with a sampler if `value` is 1.
    Image,          ///< a texture; its image, apart from any sampler
    Callback,       ///< a callable; the function that calls it is the operand. `term` refers to its `operator()`.
};

enum class Category : uint8_t { Value, ReadOnly, Mutable };

struct Expr;
struct Stmt;
using Exprs = View<Expr*>;
using ExprList = SmallVector<Expr*>;

/// A declaration that lookup found.
struct Candidate {
    ast::Decl* decl;
    Terms outerArguments; ///< For the generic parameters of what encloses it.
    Expr* base;           ///< The object that it is a member of, if there is one.
    uint32_t distance;    ///< The nearer of two equally good overloads wins.
};

/// Functions, or generic types, among which nothing has chosen yet.
struct OverloadSet {
    Name name;
    View<Candidate> candidates;
    Exprs explicitArguments;
    bool hasExplicitArguments = false;
};

struct Expr {
    ExprKind kind = ExprKind::Error;
    Operator op = Operator::None;
    Category category = Category::Value;
    uint32_t index = 0;
    SourceLoc loc{};
    Type type = nullptr;
    std::span<Expr*> operands;
    union {
        uint64_t value = 0;
        ast::Decl* decl;
        const OverloadSet* overloads;
        const Stmt* handler;
        const Name* text;
    };
    const Term* term = nullptr;

    bool isError() const { return type->isError(); }
    bool isValue() const { return kind >= ExprKind::Literal; }
    ast::VarDecl& variable() const { return *static_cast<ast::VarDecl*>(decl); }
    uint32_t component(size_t position) const { return value >> (4 * position) & 15; }
};

/// `children` are the statements of a block or switch, and the blocks of the other kinds.
struct Stmt {
    StmtKind kind = StmtKind::Block;
    bool isContinued = false; ///< Whether a `continue` names this loop.
    SourceLoc loc{};
    Expr* value = nullptr; ///< Also a condition.
    Expr* step = nullptr;
    List<Stmt*> children;
    /// What `Declare` declares, the error of a `Catch`, the counter of `$for`, or the value that `if (let ...)` tests.
    ast::VarDecl* variable = nullptr;
    /// What `Break` or `Continue` names, or the `Catch` that takes a `Throw`.
    const Stmt* target = nullptr;
    View<ast::Attribute> attributes;
};

/// Locals are numbered: `this` is slot 0, and the parameters follow.
struct Body {
    ast::FuncDecl* function = nullptr;
    ast::VarDecl* self = nullptr;
    Stmt* root = nullptr;
    uint32_t slotCount = 1;
    bool returnsEarly = false; ///< Whether anything but its last statement leaves it.
};

/// For a walk through a list of declarations: fetches those that soon follow one, with their bodies.
template <class Declarations>
void prefetchFollowing(const Declarations& declarations, size_t index) {
    constexpr size_t lead = 2;
    if (index + 2 * lead >= declarations.size()) return;
    prefetch(declarations[index + 2 * lead], prefetchDistance / 4);
    if (const auto* function = declarations[index + lead]->template as<ast::FuncDecl>())
        prefetch(function->body, prefetchDistance);
}

} // namespace argot::sema
