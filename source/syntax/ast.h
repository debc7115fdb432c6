// The syntax tree. Types are expressions. Statements have no nodes here: the parser reports them to `BodyActions`.
// Declarations also carry what the checker learns about them.
#pragma once

#include "support/containers.h"
#include "support/scalar.h"
#include "syntax/token.h"

namespace argot::sema {
struct Term;
struct Expr;
struct Body;
struct Module;
} // namespace argot::sema

namespace argot::ast {

/// Operands follow each kind.
enum class ExprKind : uint8_t {
    Name,
    Literal,
    String,         ///< Its text is `name`.
    Member,         ///< base; `op` is `Dereference` for `->`. Without a base, `::name`.
    Call,           ///< callee, arguments...
    Index,          ///< base, indices...; none in `T[]`
    Generic,        ///< base, arguments...
    Prefix,         ///< operand
    Postfix,        ///< operand
    Binary,         ///< left, right
    Assign,         ///< left, right; `op` is what a compound assignment applies
    Conditional,    ///< condition, first, second
    Cast,           ///< type, value
    List,           ///< the elements between braces
    Sequence,       ///< the operands of a comma operator
    Tuple,          ///< the operands of a comma operator in parentheses
    Is,             ///< value or type, type
    As,             ///< value, type
    Keyword,        ///< operand; `name` is `expand`, `each`, `try`, `new`, `no_diff` or a type qualifier
    PointerType,    ///< pointee
    FunctionType,   ///< result, parameters...
    Asm,            ///< the instructions of a `spirv_asm` block
    AsmInstruction, ///< `name` is the opcode; type and result stand among the operands, as in the binary form
    AsmOperand,     ///< an operand with a sigil, which is `name`: `%`, `$`, `$$`, `&` or `!`
    Checked,        ///< nothing but `checked`
};

struct Expr {
    ExprKind kind = ExprKind::Name;
    Operator op = Operator::None;
    ScalarKind scalar = ScalarKind::Int32;
    bool hasSuffix = false;
    SourceLoc loc{};
    Name name;
    std::span<Expr*> operands;
    uint64_t value = 0;
    /// Set where the parser had to ask the checker, so that nothing is checked twice.
    sema::Expr* checked = nullptr;
};

/// `[name(arguments)]`, with `::` written as `_`. Also holds what is written otherwise but means as little to the
/// parser: rare qualifiers under their own names, `layout(x = 1)` as `layout_x`, and `__semantic`, `__register`,
/// `__packoffset` and `__bits` for what follows a colon.
struct Attribute {
    Name name;
    SourceLoc loc{};
    std::span<Expr*> arguments;
    bool isBracketed = false;
};

const Attribute* findAttribute(View<Attribute> attributes, Name name);

enum Modifier : uint32_t {
    Static = 1U << 0,
    Const = 1U << 1,
    Uniform = 1U << 2,
    GroupShared = 1U << 3,
    In = 1U << 4,
    Out = 1U << 5,
    Ref = 1U << 6,
    ConstRef = 1U << 7,
    ConstExpr = 1U << 8,
    Public = 1U << 9,
    Private = 1U << 10,
    Internal = 1U << 11,
    Extern = 1U << 12,
    Export = 1U << 13,
    Override = 1U << 14,
    Precise = 1U << 15,
    Mutating = 1U << 16,
    NonMutating = 1U << 17,
    Pack = 1U << 18,        ///< A generic parameter declared with `each`.
    Synthesized = 1U << 19, ///< Made by the compiler.
    Transparent = 1U << 20, ///< Its members are found as if they were its parent's: a `cbuffer`, an unscoped enum.
};

enum class DeclKind : uint8_t {
    Import,
    Include,
    ModuleName,
    Using,
    StaticAssert,
    Alias, // Decl
    Variable,
    Parameter,
    EnumCase,
    TypeParameter,
    ValueParameter, // VarDecl
    Function,
    Constructor,
    Property,
    Subscript,
    Accessor, // FuncDecl
    Namespace,
    Struct,
    Enum,
    Interface,
    Extension,
    AssociatedType, // ContainerDecl
};

enum class CheckState : uint8_t { Unchecked, Checking, Checked };

struct VarDecl;

struct Constraint {
    enum Kind : uint8_t { Conforms, Equals, Converts, NonEmpty };
    Kind kind = Conforms;
    bool isOptional = false;
    Expr* subjectSyntax = nullptr;
    Expr* boundSyntax = nullptr;
    const sema::Term* subject = nullptr;
    const sema::Term* bound = nullptr;
    bool isImplicit = false; ///< Of `Converts`.
};

struct Generics {
    List<VarDecl*> parameters;
    List<Constraint> constraints;
};

struct Decl {
    DeclKind kind = DeclKind::Variable;
    CheckState state = CheckState::Unchecked; ///< Of its signature.
    uint32_t modifiers = 0;
    SourceLoc loc{};
    Name name;
    Decl* parent = nullptr;
    sema::Module* module = nullptr;
    Decl* nextOverload = nullptr; ///< The declaration before it with the same name and scope.
    View<Attribute> attributes;
    Generics* generics = nullptr;
    /// A variable's type, a function's result, what an alias, a `using` or an extension names, or an assertion.
    Expr* typeSyntax = nullptr;
    const sema::Term* type = nullptr;
    sema::Term* terms = nullptr; ///< For the table of terms: the first few that mention it.

    bool has(uint32_t anyOf) const { return (modifiers & anyOf) != 0; }
    const Attribute* attribute(Name wanted) const {
        return attributes.empty() ? nullptr : findAttribute(attributes, wanted);
    }
    template <class T>
    T* as() {
        return T::holds(kind) ? static_cast<T*>(this) : nullptr;
    }
    template <class T>
    const T* as() const {
        return T::holds(kind) ? static_cast<const T*>(this) : nullptr;
    }
};

struct VarDecl : Decl {
    static bool holds(DeclKind kind) { return kind >= DeclKind::Variable && kind <= DeclKind::ValueParameter; }

    Expr* initializerSyntax = nullptr; ///< Also the default of a parameter.
    sema::Expr* initializer = nullptr;
    const sema::Term* constant = nullptr; ///< Its value, if known at compile time.
    /// A local's slot, a field's position, or a generic parameter's place among all those in scope.
    uint32_t index = 0;
    CheckState initializerState = CheckState::Unchecked;
    bool isMutated = false;      ///< Whether a local is written, or has its address taken, after its declaration.
    bool isMutatedTwice = false; ///< Whether that happens in more than one place.
};

struct FuncDecl : Decl {
    static bool holds(DeclKind kind) { return kind >= DeclKind::Function && kind <= DeclKind::Accessor; }

    List<VarDecl*> parameters;
    List<FuncDecl*> accessors; ///< Of a property or subscript: functions named `get`, `set` or `ref`.
    Expr* throwsSyntax = nullptr;
    const sema::Term* thrownType = nullptr;
    const Token* bodyTokens = nullptr; ///< The opening brace. Bodies are parsed when they are checked.
    sema::Body* body = nullptr;
};

struct ContainerDecl : Decl {
    static bool holds(DeclKind kind) { return kind >= DeclKind::Namespace; }

    List<Decl*> members;
    List<Expr*> baseSyntax;
    List<const sema::Term*> interfaces; ///< Those that it declares it conforms to.
    List<VarDecl*> fields;              ///< The instance variables of a struct; a base struct is the first.
    List<Decl*> firstNames;             ///< The latest declaration of each of a type's first few names.
    ContainerDecl* canonical = nullptr; ///< Stands for all the declarations of one namespace.
    VarDecl* thisParameter = nullptr;   ///< An interface's `This`, which follows its generic parameters.
};

/// The name under which the overloads of an operator are declared.
Name operatorName(Operator op);

} // namespace argot::ast
