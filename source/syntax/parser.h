// The state that the parsers of expressions, statements and declarations share.
#pragma once

#include "support/workspace.h"
#include "syntax/body_actions.h"
#include "syntax/dialect.h"

namespace argot {

/// Thrown after a syntax error is reported. Parsing goes on at the next statement or declaration.
struct SyntaxError {};

struct Parser;

/// What a dialect adds to the shared grammar of statements.
class DeclarationSyntax {
public:
    virtual ~DeclarationSyntax() = default;
    /// If a declaration is next, parses it and reports each name to the parser's `actions`.
    virtual bool parseLocal(Parser& parser, View<ast::Attribute> attributes) const = 0;
    /// Parses the parenthesised parameters of a lambda, or the error of a `catch`.
    virtual void parseParameters(Parser& parser, ast::FuncDecl& function) const = 0;
};

struct Parser {
    /// `tokens` end with `End`.
    Parser(Workspace& owner, const Token* tokens, Dialect language, const DeclarationSyntax& syntax)
        : workspace(owner), arena(owner.arena), expressions(&arena), next(tokens), dialect(language),
          declarations(syntax) {}

    Workspace& workspace;
    Arena& arena;
    /// Holds the nodes of expressions; see `TransientSyntax`.
    Arena* expressions;
    const Token* next;
    Dialect dialect;
    const DeclarationSyntax& declarations;
    /// Null outside function bodies, where the names in `typeNames` are taken for types instead.
    BodyActions* actions = nullptr;
    Set<NameKey>* typeNames = nullptr;
    /// Whether a generic argument is being parsed, so that `>` closes it.
    bool closesAtGreater = false;
    /// Whether the first half of the next `>>` or `>=` has already closed something.
    bool tookGreater = false;
    uint32_t depth = 0;

    TokenKind kind() const {
        if (tookGreater) [[unlikely]]
            return next->kind == TokenKind::ShiftRight ? TokenKind::Greater : TokenKind::Assign;
        return next->kind;
    }
    bool at(TokenKind wanted) const { return kind() == wanted; }
    bool at(Name word) const { return next->is(word); }
    /// The token after the next.
    const Token& following() const { return next->kind == TokenKind::End ? *next : next[1]; }
    SourceLoc loc() const { return next->loc; }

    const Token& take() {
        tookGreater = false;
        return next->kind == TokenKind::End ? *next : *next++;
    }
    template <class Wanted>
    bool accept(Wanted wanted) {
        if (!at(wanted)) return false;
        take();
        return true;
    }
    const Token& expect(TokenKind wanted) {
        if (!at(wanted)) [[unlikely]]
            failExpecting(wanted);
        return take();
    }
    Name expectName() { return expect(TokenKind::Identifier).text; }
    /// Takes one `>`, also out of `>>` and `>=`.
    bool acceptGreater();

    [[noreturn]] void fail(std::string_view expected);
    [[noreturn]] void failExpecting(TokenKind wanted);
    [[noreturn]] void failUnsupported(std::string_view construct);
    /// Skips the bracketed group that is next.
    void skipGroup();
    /// After an error in the statement or declaration that began at `start`, moves to what follows it.
    void recover(const Token* start);
    DepthGuard nest() { return {workspace, depth, 1024, loc(), "the nesting of expressions and statements"}; }

    ast::Expr* make(ast::ExprKind exprKind, SourceLoc where, View<ast::Expr*> operands = {}, Name name = {}) {
        return expressions->make<ast::Expr>(exprKind, Operator::None, ScalarKind::Int32, false, where, name,
                                            expressions->copy(operands));
    }
    template <class T>
    T* makeDecl(ast::DeclKind declKind) {
        T* declaration = arena.make<T>();
        declaration->kind = declKind;
        declaration->loc = loc();
        return declaration;
    }
};

/// The expressions that are parsed while it lives end with it. The checker keeps none of those in statements.
class TransientSyntax {
public:
    explicit TransientSyntax(Parser& parser) : scope_(parser.expressions, &arena_) {}

private:
    uint64_t buffer_[512];
    Arena arena_{buffer_};
    ScopedValue<Arena*> scope_;
};

/// Ends the statement that it begins, also when a syntax error unwinds the parser.
class OpenStatement {
public:
    OpenStatement(Parser& parser, StmtKind kind, SourceLoc loc, View<ast::Attribute> attributes = {}, Name label = {})
        : actions_(*parser.actions) {
        actions_.begin(kind, loc, attributes, label);
    }
    OpenStatement(const OpenStatement&) = delete;
    OpenStatement& operator=(const OpenStatement&) = delete;
    ~OpenStatement() noexcept(false) { actions_.end(); }

private:
    BodyActions& actions_;
};

/// The token after the one that closes the bracket at `open`, or the `End`.
const Token* afterGroup(const Token* open);
/// The token after the generic arguments that `<` opens, or null if it cannot open any.
const Token* afterGenericArguments(const Token* less);
/// The token after the type at `start`, or null if it does not look like one.
const Token* afterType(const Token* start);

// Expressions.
ast::Expr* parseExpression(Parser& parser);
/// An expression without a comma operator.
ast::Expr* parseArgument(Parser& parser);
/// An expression without assignment.
ast::Expr* parseConditional(Parser& parser);
ast::Expr* parseGenericArgument(Parser& parser);
ast::Expr* parseUnary(Parser& parser);
ast::Expr* parsePrimary(Parser& parser);
ast::Expr* parseType(Parser& parser);
/// Wraps a type in the `[N]` suffixes that are next.
ast::Expr* parseArraySuffixes(Parser& parser, ast::Expr* type);
/// After the word `operator`, gives the whole name.
Name parseOperatorName(Parser& parser);
ast::Expr* parseInlineAsm(Parser& parser);
void parseAttributes(Parser& parser, SmallVector<ast::Attribute>& attributes);
/// Whether the name that is next stands for a value.
bool atValueName(Parser& parser);

// Statements. These need `actions`.
void parseStatement(Parser& parser);
void parseBlock(Parser& parser);

} // namespace argot
