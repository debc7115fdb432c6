// The state of checking that lasts as long as a session, and the place in the program that is being checked.
#pragma once

#include "sema/diagnostics.h"
#include "sema/module.h"
#include "sema/tree.h"
#include "support/components.h"
#include "support/workspace.h"
#include "syntax/preprocessor.h"

#include <deque>

namespace argot::sema {

struct Options {
    std::vector<MacroDefinition> definitions;
    LanguageVersion version = LanguageVersion::Legacy;
    MatrixOrder matrixOrder = MatrixOrder::ColumnMajor;
    bool allowsGlsl = false;
    bool unrestrictedDyn = false;
    bool reportsDispatch = false;
    bool forbidsDispatch = false;
    bool unscopedEnums = false;
    bool msvcBitFields = false;
    bool zeroInitializes = false;
    bool shortCircuits = true;
};

struct Context {
    Context(Workspace& owner, Options settings);

    Workspace& workspace;
    Arena& arena;
    Diagnostics& diagnostics;
    Options options;
    TermTable terms;
    ast::ContainerDecl globalNamespace;
    Module libraries[libraryCount];
    std::deque<Module> modules;
    /// The declaration being checked. Its constraints, and those around it, may be assumed.
    ast::Decl* current = nullptr;
    uint32_t depth = 0;
    /// False once something that was checked depends on which modules and conformances are linked.
    bool isReusable = true;
    Components components;

    template <class... Arguments>
    void report(SourceLoc loc, const DiagnosticKind& kind, const Arguments&... arguments) {
        diagnostics.report(loc, kind, arguments...);
    }
    DepthGuard nest(SourceLoc loc) {
        return {workspace, depth, 8192, loc,
                "the depth of declarations and generic instances that depend on one another"};
    }

    template <class T>
    T& state() {
        return components.get<T>();
    }
};

/// Makes a declaration the current one. Its errors are real even if something was only being tried.
class EnterDeclaration {
public:
    EnterDeclaration(Context& context, ast::Decl& decl)
        : guard_(context.nest(decl.loc)), current_(context.current, &decl),
          trial_(context.diagnostics.trialFailed, nullptr) {}

private:
    DepthGuard guard_;
    ScopedValue<ast::Decl*> current_;
    ScopedValue<bool*> trial_;
};

/// Finds out whether something checks, without reporting why not.
class Trial {
public:
    explicit Trial(Context& context) : scope_(context.diagnostics.trialFailed, &failed_) {}
    bool failed() const { return failed_; }

private:
    bool failed_ = false;
    ScopedValue<bool*> scope_;
};

struct BodyState;

/// Where an expression stands.
struct Site {
    Context& context;
    ast::Decl* scope;
    BodyState* body = nullptr;
    /// In the header of `scope`, its generic parameters are visible but its members are not.
    bool isHeader = false;
    /// Inside `expand`, receives a pack that `each` names.
    const Term** expandedPack = nullptr;
    bool isInsideTry = false;
    /// While the name of a callee is looked up: that name, and what it is called with.
    struct Call {
        Name name;
        Exprs arguments;
    } call;

    Site calling(Name name, Exprs arguments) const {
        Site site = *this;
        site.call = {name, arguments};
        return site;
    }

    TermTable& terms() const { return context.terms; }
    const Module& module() const { return *scope->module; }
    bool isGlsl() const { return module().dialect == Dialect::Glsl; }

    Expr* make(ExprKind kind, SourceLoc loc, Type type, Exprs operands = {}, const Term* term = nullptr) const {
        Expr* expression = context.arena.make<Expr>();
        expression->kind = kind;
        expression->loc = loc;
        expression->type = type;
        expression->operands = context.arena.copy(operands);
        expression->term = term;
        return expression;
    }
    Expr* literal(SourceLoc loc, Type type, uint64_t value) const {
        Expr* expression = make(ExprKind::Literal, loc, type);
        expression->value = value;
        return expression;
    }
    /// Stands for something whose error is already reported.
    Expr* poison(SourceLoc loc) const { return make(ExprKind::Error, loc, context.terms.error); }
    template <class... Arguments>
    Expr* error(SourceLoc loc, const DiagnosticKind& kind, const Arguments&... arguments) const {
        context.report(loc, kind, arguments...);
        return poison(loc);
    }
};

inline bool anyError(Exprs expressions) {
    return std::any_of(expressions.begin(), expressions.end(),
                       [](const Expr* expression) { return expression->isError(); });
}

} // namespace argot::sema
