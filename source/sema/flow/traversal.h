// Walks over checked bodies. Statements nest only as deep as the parser allows, but an expression may be a chain of
// any length, so expressions are walked without recursion.
#pragma once

#include "sema/tree.h"

namespace argot::sema {

/// Visits an expression and all inside it, parents first and left to right. `visit` returns whether to go inside.
template <class Visit>
void walk(const Expr& root, Visit visit) {
    SmallVector<const Expr*, 32> pending{&root};
    while (!pending.empty()) {
        const Expr& expression = *pending.pop();
        prefetchAfter(&expression);
        // What an `Instantiate` holds belongs to another declaration.
        if (!visit(expression) || expression.kind == ExprKind::Instantiate) continue;
        for (size_t i = expression.operands.size(); i-- != 0;)
            if (expression.operands[i]) pending.push(expression.operands[i]);
    }
}

/// Visits the outermost expressions of one statement, without those of its children.
template <class Visit>
void forEachOwnExpression(const Stmt& statement, Visit visit) {
    if (statement.variable && statement.variable->initializer) visit(*statement.variable->initializer);
    if (statement.value) visit(*statement.value);
    if (statement.step) visit(*statement.step);
}

/// The variable, or other expression, that a place is a part of.
inline const Expr& rootOf(const Expr& place) {
    const Expr* root = &place;
    while (root->kind == ExprKind::Field || root->kind == ExprKind::Index || root->kind == ExprKind::Swizzle ||
           root->kind == ExprKind::Convert || root->kind == ExprKind::Erase)
        root = root->operands[0];
    return *root;
}

/// The function, property or subscript that an expression calls, or null.
inline const ast::FuncDecl* calleeOf(const Expr& expression) {
    const bool isCall = expression.kind == ExprKind::Call || expression.kind == ExprKind::Accessor;
    return isCall && expression.term && expression.term->decl ? expression.term->decl->as<ast::FuncDecl>() : nullptr;
}

/// The parameter that takes an operand of a call; null for the object.
inline const ast::VarDecl* parameterFor(const Expr& call, const ast::FuncDecl& callee, size_t operand) {
    const size_t fromEnd = call.operands.size() - operand;
    return fromEnd <= callee.parameters.size() ? callee.parameters[callee.parameters.size() - fromEnd] : nullptr;
}

/// Whether an operand may be written without being read.
inline bool writesOperand(const Expr& expression, size_t operand) {
    if (const ast::FuncDecl* callee = calleeOf(expression)) {
        // A method, such as an array's `getCount`, need not read its object.
        const ast::VarDecl* parameter = parameterFor(expression, *callee, operand);
        return !parameter || parameter->has(ast::Out | ast::Ref | ast::ConstRef);
    }
    return expression.kind == ExprKind::AddressOf || expression.kind == ExprKind::AsmOperand ||
           (expression.kind == ExprKind::Assign && operand == 0);
}

} // namespace argot::sema
