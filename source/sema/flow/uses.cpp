#include "sema/flow/uses.h"

#include "sema/declarations.h"
#include "sema/flow/traversal.h"

namespace argot::sema {
namespace {

struct Uses : Component {
    Map<const ast::Decl*, BodyUses> byFunction;
};

class UseCollector {
public:
    SmallVector<Use, 32> uses;

    void addType(SourceLoc loc, Type type) {
        if (!type || type->kind < TermKind::Array) return;
        if (type->is(TermKind::Reference) && type->decl->as<ast::ContainerDecl>()) {
            const ast::Decl& decl = *type->decl;
            if (decl.attribute("require"_n) || decl.attribute("__stages"_n)) add({.loc = loc, .decl = type->decl});
            // A lambda is called by whatever it is passed to.
            if (decl.has(ast::Synthesized) && !type->container().members.empty())
                add({.loc = loc, .decl = type->container().members[0]});
        }
        if (!type->arguments.empty()) addType(loc, type->argument(0));
    }

    void visit(const Stmt& statement) {
        const ScopedValue stages(stages_, stages_);
        const ScopedValue isForOneTarget(isForOneTarget_, isForOneTarget_);
        for (const ast::Attribute& attribute : statement.attributes) enter(attribute);
        if (statement.kind == StmtKind::Discard) add({.loc = statement.loc});
        if (statement.kind == StmtKind::Declare) addType(statement.loc, statement.variable->type);
        forEachOwnExpression(statement, [&](const Expr& root) {
            walk(root, [&](const Expr& expression) {
                addExpression(expression);
                return true;
            });
        });
        if (statement.kind == StmtKind::If && statement.value && statement.value->kind == ExprKind::Literal) {
            const size_t taken = statement.value->value != 0 ? 0 : 1;
            if (taken < statement.children.size()) visit(*statement.children[taken]);
            return;
        }
        for (const Stmt* child : statement.children) visit(*child);
    }

private:
    void add(Use use) {
        use.stages = stages_;
        use.isForOneTarget = isForOneTarget_;
        uses.push(use);
    }

    void enter(const ast::Attribute& attribute) {
        if (attribute.isBracketed) return;
        if (attribute.name == "__stage_case"_n)
            stages_ &= static_cast<StageSet>(attribute.arguments[0]->value);
        else
            add({.loc = attribute.loc, .statement = &attribute});
        isForOneTarget_ |= attribute.name == "__target_switch"_n;
    }

    void addExpression(const Expr& expression) {
        if (expression.kind == ExprKind::Construct && expression.type->decl) addType(expression.loc, expression.type);
        const bool isGlobal = expression.kind == ExprKind::Global;
        if (!isGlobal && !calleeOf(expression)) return;
        ast::Decl& decl = *expression.term->decl;
        const bool hasBody = !isGlobal && !decl.module->isPrelude;
        if (hasBody || !decl.attributes.empty() || (decl.parent && !decl.parent->attributes.empty()))
            add({.loc = expression.loc, .decl = &decl});
        if (isGlobal) addType(expression.loc, expression.type);
    }

    StageSet stages_ = allStages;
    bool isForOneTarget_ = false;
};

} // namespace

void recordUses(Context& context, const Body& body, bool neverReturns) {
    UseCollector collector;
    if (body.self && !body.function->has(ast::Synthesized)) collector.addType(body.function->loc, body.self->type);
    for (const ast::VarDecl* parameter : body.function->parameters) collector.addType(parameter->loc, parameter->type);
    collector.visit(*body.root);
    if (!collector.uses.empty() || neverReturns)
        context.state<Uses>().byFunction[body.function] = {context.arena.copy(View<Use>(collector.uses)), neverReturns};
}

BodyUses usesOf(Context& context, const ast::Decl& function) {
    const auto& byFunction = context.state<Uses>().byFunction;
    const auto found = byFunction.find(&function);
    return found == byFunction.end() ? BodyUses{} : found->second;
}

} // namespace argot::sema
