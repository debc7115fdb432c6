#include "sema/autodiff/loops.h"

#include "sema/autodiff/walk.h"
#include "sema/constants.h"
#include "support/autodiff_diagnostics.h"

namespace argot::sema {
namespace {

const ast::VarDecl* variableOf(const Expr* expression) {
    while (expression->kind == ExprKind::Convert) expression = expression->operands[0];
    return expression->kind == ExprKind::Local ? &expression->variable() : nullptr;
}

/// Whether an expression assigns to a variable, or passes it to be written.
bool changes(const Expr& expression, const ast::VarDecl* variable) {
    if (expression.kind == ExprKind::Assign || expression.kind == ExprKind::Update)
        return variableOf(expression.operands[0]) == variable;
    if (expression.kind != ExprKind::Call) return false;
    const List<ast::VarDecl*>& parameters = expression.term->decl->as<ast::FuncDecl>()->parameters;
    const auto arguments = expression.operands.last(parameters.size());
    for (size_t i = 0; i < parameters.size(); ++i)
        if (parameters[i]->has(ast::Out | ast::Ref) && variableOf(arguments[i]) == variable) return true;
    return false;
}

/// `for (int i = constant; i < constant; i += constant)`, where nothing else changes `i`.
bool isCounted(Context& context, const Stmt& loop) {
    const Expr* test = loop.value;
    const Expr* step = loop.step;
    if (!test || !step || test->kind != ExprKind::Binary || !isComparison(test->op)) return false;
    if (step->kind != ExprKind::Update && step->kind != ExprKind::Assign) return false;
    const ast::VarDecl* counter = variableOf(step->operands[0]);
    const size_t side = variableOf(test->operands[0]) == counter ? 0 : 1;
    if (!counter || variableOf(test->operands[side]) != counter || !constantOf(context, *test->operands[1 - side]))
        return false;
    if (!counter->initializer || !constantOf(context, *counter->initializer)) return false;
    bool isChanged = false;
    for (const Stmt* body : loop.children)
        forEachExpression(*body, [&](const Expr& expression) { isChanged |= changes(expression, counter); });
    return !isChanged;
}

bool runsOnce(const Stmt& loop) {
    const Stmt* last = &loop;
    while ((last == &loop || last->kind == StmtKind::Block) && !last->children.empty()) last = last->children.back();
    return !loop.isContinued && (last->kind == StmtKind::Break || last->kind == StmtKind::Return);
}

} // namespace

void checkLoopBounds(Context& context, const Body& body) {
    forEachStatement(*body.root, [&](const Stmt& loop) {
        if (loop.kind != StmtKind::Loop && loop.kind != StmtKind::DoLoop) return;
        if (!ast::findAttribute(loop.attributes, "MaxIters"_n) &&
            !ast::findAttribute(loop.attributes, "ForceUnroll"_n) && !isCounted(context, loop) && !runsOnce(loop))
            context.report(loop.loc, diag::unboundedLoop);
    });
}

} // namespace argot::sema
