// Visits the expressions of a checked body.
#pragma once

#include "sema/tree.h"

namespace argot::sema {

/// In no particular order, and without recursion, as a long sum is a deep tree.
template <class Visit>
void forEachExpression(const Expr* root, const Visit& visit) {
    for (SmallVector<const Expr*> work{root}; !work.empty();) {
        const Expr* expression = work.pop();
        if (!expression) continue;
        visit(*expression);
        if (expression->kind == ExprKind::Instantiate) continue;
        for (const Expr* operand : expression->operands) work.push(operand);
    }
}

template <class Visit>
void forEachStatement(const Stmt& statement, const Visit& visit) {
    visit(statement);
    for (const Stmt* child : statement.children) forEachStatement(*child, visit);
}

template <class Visit>
void forEachExpression(const Stmt& root, const Visit& visit) {
    forEachStatement(root, [&](const Stmt& statement) {
        forEachExpression(statement.value, visit);
        forEachExpression(statement.step, visit);
        if (statement.variable) forEachExpression(statement.variable->initializer, visit);
    });
}

} // namespace argot::sema
