// The checker lets a body assume its `where optional T : I`, which holds only inside `if (T is I)`.
#include "sema/conformance.h"
#include "sema/declarations.h"
#include "sema/flow/diagnostics.h"
#include "sema/flow/flow.h"
#include "sema/flow/traversal.h"
#include "sema/substitution.h"

namespace argot::sema {
namespace {

using ast::Constraint;

struct Fact {
    Type subject;
    Type bound;
};
using Facts = SmallVector<Fact>;

class OptionalConstraints {
public:
    explicit OptionalConstraints(Context& context) : context_(context) {}

    void run(const Body& body) {
        for (const ast::Decl* scope = body.function; scope; scope = scope->parent)
            if (scope->generics)
                for (const Constraint& constraint : scope->generics->constraints)
                    if (constraint.kind == Constraint::Conforms && constraint.subject)
                        (constraint.isOptional ? optional_ : known_).push({constraint.subject, constraint.bound});
        if (!optional_.empty()) visit(*body.root);
    }

private:
    bool implies(const Facts& facts, Type subject, Type interface) const {
        return std::any_of(facts.begin(), facts.end(), [&](const Fact& fact) {
            return fact.subject == subject && contains(interfaceClosure(context_, fact.bound, subject), interface);
        });
    }

    /// Assumes each test that a condition mentions, since the branch that an instance does not take is dropped.
    void learnFrom(const Expr& condition) {
        walk(condition, [&](const Expr& test) {
            if (test.kind == ExprKind::Is) known_.push({test.operands[0]->type, test.term});
            if (test.kind == ExprKind::Constant && test.term->is(TermKind::Query) && test.term->query == Query::Is)
                known_.push({test.term->argument(0), test.term->argument(1)});
            return true;
        });
    }

    void require(SourceLoc loc, Type subject, Type interface) {
        if (implies(optional_, subject, interface) && !implies(known_, subject, interface))
            context_.report(loc, diag::uncheckedOptionalConstraint, subject, interface);
    }

    void checkCall(const Expr& call, const ast::FuncDecl& callee) {
        const Terms arguments = call.term->arguments;
        if (isRequirement(callee)) {
            ast::ContainerDecl& interface = *ownerOf(callee);
            const size_t self = interface.thisParameter->index;
            require(call.loc, arguments[self], context_.terms.reference(interface, arguments.first(self)));
        }
        if (!callee.generics) return;
        for (const Constraint& constraint : callee.generics->constraints)
            if (constraint.kind == Constraint::Conforms && constraint.subject && !constraint.isOptional)
                require(call.loc, substitute(context_, constraint.subject, arguments),
                        substitute(context_, constraint.bound, arguments));
    }

    void visit(const Stmt& statement) {
        const size_t outer = known_.size();
        forEachOwnExpression(statement, [&](const Expr& root) {
            learnFrom(root);
            walk(root, [&](const Expr& expression) {
                if (const ast::FuncDecl* callee = calleeOf(expression)) checkCall(expression, *callee);
                return true;
            });
        });
        for (const Stmt* child : statement.children) visit(*child);
        known_.resize(outer);
    }

    Context& context_;
    Facts optional_;
    Facts known_;
};

} // namespace

void checkOptionalConstraints(Context& context, const Body& body) {
    // A lambda may stand inside a test in the body around it.
    if (!body.function->has(ast::Synthesized)) OptionalConstraints(context).run(body);
}

} // namespace argot::sema
