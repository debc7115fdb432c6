// The local names of the bodies that are being checked.
#pragma once

#include "sema/context.h"

namespace argot::sema {

/// Declares `this` and the parameters of a function, which stay in scope while it lives.
struct BodyState {
    BodyState(Context& owner, ast::FuncDecl& function);
    BodyState(const BodyState&) = delete;
    BodyState& operator=(const BodyState&) = delete;
    ~BodyState();

    /// A `throw` or `try` whose `catch` has not been seen yet.
    struct PendingError {
        Type type;
        SourceLoc loc;
        const Stmt** handler;
    };

    Context& context;
    Body& body;
    size_t firstLocal;
    SmallVector<PendingError> pendingErrors;
    /// Of a lambda: the body around it, and the locals that it has captured, in the order of its closure's fields.
    BodyState* enclosing = nullptr;
    SmallVector<ast::VarDecl*> captured;
};

/// How many locals are in scope. `leaveScope` forgets those after that.
size_t localCount(Context& context);
void leaveScope(Context& context, size_t count);
/// It is an error if one of the locals from `scopeStart` on has the same name.
void declareLocal(Context& context, ast::Decl& decl, size_t scopeStart);
/// The innermost local of a name in any open body, followed by `nextOverload`.
ast::Decl* findLocal(Context& context, Name name);
bool hasLocalUsings(Context& context);

/// Inside a lambda, this captures a variable of the function around it.
Expr* referenceLocal(const Site& site, SourceLoc loc, ast::VarDecl& variable);
/// Null where there is no `this`.
Expr* findThis(const Site& site, SourceLoc loc);

} // namespace argot::sema
