// How the parser and the checker work together on a function body.
//
// `h.g<a, b>(5)` is a call or two comparisons, depending on what `g` is, so each statement is checked before the next
// is parsed. The parser reports a statement as `begin`, its parts in source order, and `end`.
#pragma once

#include "syntax/ast.h"

namespace argot {

/// Parts follow each kind.
enum class StmtKind : uint8_t {
    Block,      ///< statements and declarations
    Expression, ///< value
    Declare,    ///< only made by the checker, for `declare`
    If,         ///< condition, block, optional block
    Loop,       ///< optional condition, optional step, block
    DoLoop,     ///< block, condition
    Unrolled,   ///< `$for`: declaration of the counter, value of its end, block
    Switch,     ///< value, statements and case labels
    Case,       ///< value, or nothing for `default`
    Break,
    Continue,
    Return, ///< optional value
    Discard,
    Defer, ///< block
    Throw, ///< value
    Catch, ///< block, optional declaration of the error, block
};

enum class ExprRole : uint8_t { Value, Condition, Step };

enum class Meaning : uint8_t { Unknown, Value, Type, Generic };

class BodyActions {
public:
    virtual ~BodyActions() = default;

    /// What an expression that has just been parsed stands for.
    virtual Meaning classify(ast::Expr& expression) = 0;

    /// `label` is that of a loop or switch, or the one that a `break` names.
    virtual void begin(StmtKind kind, SourceLoc loc, View<ast::Attribute> attributes = {}, Name label = {}) = 0;
    virtual void add(ast::Expr& expression, ExprRole role = ExprRole::Value) = 0;
    virtual void declare(ast::Decl& declaration) = 0;
    /// The condition of `if (let name = value)`. The first block of the statement then declares the name.
    virtual void addBinding(ast::VarDecl& variable) = 0;
    virtual void end() = 0;

    /// One statement stands between these two.
    virtual void beginLambda(ast::FuncDecl& signature) = 0;
    virtual sema::Expr* endLambda() = 0;
};

} // namespace argot
