// Derivatives flow along a graph of expressions and variables. An expression carries one if a differentiable parameter
// reaches it, and needs one if it reaches an output. The order of statements matters only where a variable is assigned
// whole in the block that declares it, after which it is a new node.
#include "sema/autodiff/lost_derivatives.h"

#include "sema/autodiff/custom_derivatives.h"
#include "sema/autodiff/differential_types.h"
#include "sema/autodiff/expressions.h"
#include "sema/autodiff/walk.h"
#include "sema/declarations.h"
#include "sema/numeric.h"
#include "support/autodiff_diagnostics.h"
#include "support/flow_graph.h"

namespace argot::sema {
namespace {

using ast::FuncDecl;

class LossFinder {
public:
    LossFinder(Context& context, const Body& body, Mode mode)
        : context_(context), body_(body), function_(*body.function), mode_(mode) {}

    void run() {
        const Signature signature = signatureOf(context_, function_);
        for (const Operand& operand : signature.operands) {
            const ast::VarDecl* variable = operand.parameter ? operand.parameter : body_.self;
            if (operand.role != Operand::Constant && operand.reads) graph_.addSource(variable);
            if (operand.role != Operand::Constant && operand.writes) outputs_.push(variable);
            variables_[variable] = {variable, body_.root};
            if (operand.role == Operand::Constant && operand.writes) constantOutputs_.push(variable);
        }
        if (function_.kind == ast::DeclKind::Constructor) outputs_.push(body_.self);
        for (const ast::VarDecl* output : outputs_) graph_.addSink(output);
        returnsDerivative_ = signature.result.role != Operand::Constant;
        visit(*body_.root, *body_.root);
        graph_.solve();
        report();
    }

private:
    struct Opaque {
        const Expr* call;
        const Expr* argument;
        const ast::Decl* callee;
    };

    struct Variable {
        FlowGraph::Node node = nullptr;
        const Stmt* block = nullptr;
    };

    FlowGraph::Node nodeOf(const ast::VarDecl* variable) {
        const FlowGraph::Node node = variables_[variable].node;
        return node ? node : variable;
    }

    void visit(const Stmt& statement, const Stmt& parent) {
        const auto connectAll = [&](const Expr* root) {
            forEachExpression(root, [&](const Expr& expression) { connect(expression); });
        };
        if (const ast::VarDecl* variable = statement.variable) {
            variables_[variable] = {variable, &parent};
            connectAll(variable->initializer);
            if (variable->initializer && !variable->attribute("no_diff"_n))
                graph_.connect(variable->initializer, variable);
        }
        const Expr* value = statement.value;
        if (statement.kind == StmtKind::Expression && parent.kind == StmtKind::Block &&
            replacesVariable(*value, parent)) {
            const ast::VarDecl* variable = &value->operands[0]->variable();
            connectAll(value->operands[1]);
            variables_[variable].node = value;
            if (contains(outputs_, variable)) graph_.addSink(value);
            return connectStore(*value, value->operands[1], value->operands[0]);
        }
        if (statement.kind == StmtKind::Return && value && returnsDerivative_) graph_.addSink(value);
        connectAll(value);
        connectAll(statement.step);
        // The parameters belong to the function's own block, however it is wrapped.
        const bool isWrapper =
            &parent == body_.root && parent.children.size() == 1 && statement.kind == StmtKind::Block;
        for (const Stmt* child : statement.children) visit(*child, isWrapper ? parent : statement);
    }

    bool replacesVariable(const Expr& expression, const Stmt& block) {
        return expression.kind == ExprKind::Assign && expression.operands[0]->kind == ExprKind::Local &&
               variables_[&expression.operands[0]->variable()].block == &block;
    }

    bool isDifferentiableType(Type type) {
        return differentialOf(context_, type) || pointerDifferentialOf(context_, type);
    }

    /// The variable that keeps the derivative of what is stored in a place; null if nothing does.
    const ast::VarDecl* holderOf(const Expr* place) {
        for (; place->kind != ExprKind::Local; place = place->operands[0]) {
            const bool isPart = place->kind == ExprKind::Field || place->kind == ExprKind::Index ||
                                place->kind == ExprKind::Swizzle || place->kind == ExprKind::Convert ||
                                place->kind == ExprKind::Each || place->kind == ExprKind::Accessor;
            if (!isPart || place->operands.empty() || dropsDerivative(*place)) return nullptr;
        }
        return contains(constantOutputs_, &place->variable()) ? nullptr : &place->variable();
    }

    bool dropsDerivative(const Expr& part) {
        if (part.kind == ExprKind::Accessor) return !isDifferentiableType(part.operands[0]->type);
        return part.kind == ExprKind::Field && !carriesDerivative(context_, part.operands[0]->type, part.index);
    }

    void connectStore(const Expr& at, const Expr* value, const Expr* place) {
        // A setter of the user's decides for itself.
        if (place->kind == ExprKind::Accessor && !place->term->decl->module->isPrelude) {
            if (const ast::VarDecl* holder = holderOf(place)) graph_.connect(value, nodeOf(holder));
            return;
        }
        const ast::VarDecl* holder = holderOf(place);
        if (!holder && isDifferentiableType(place->type)) stores_.push_back({&at, value});
        if (holder && !holder->attribute("no_diff"_n)) graph_.connect(value, nodeOf(holder));
    }

    void connectCall(const Expr& call) {
        FuncDecl* callee = call.term->decl->as<FuncDecl>();
        if (call.kind == ExprKind::Accessor) callee = findAccessor(*callee, "get"_n);
        if (!callee || isUnderNoDiff(context_, call) || callee->attribute("TreatAsDifferentiable"_n)) return;
        const Signature signature = signatureOf(context_, *callee);
        // A missing forward derivative is reported only if it is asked for.
        const bool differentiates = isDifferentiable(context_, *callee, Mode::Backward, &function_) ||
                                    ((mode_ == Mode::Forward || signature.result.role == Operand::Pointer) &&
                                     isDifferentiable(context_, *callee, Mode::Forward, &function_));
        for (size_t i = 0; i < call.operands.size(); ++i) {
            const Operand& operand = signature.operands[i];
            const Expr* argument = call.operands[i];
            if (operand.isExcluded || !isDifferentiableType(argument->type)) continue;
            if (!differentiates) {
                if (operand.reads) opaque_.push_back({&call, argument, call.term->decl});
                if (const ast::VarDecl* holder = operand.writes ? holderOf(argument) : nullptr)
                    graph_.connect(&call, nodeOf(holder));
                continue;
            }
            if (operand.role == Operand::Pointer && operand.writes)
                context_.report(call.loc, diag::writtenDifferentiablePointer);
            if (operand.reads && !callee->module->isPrelude) graph_.addSink(argument);
            if (operand.reads && !signature.result.isExcluded && isDifferentiableType(call.type))
                graph_.connect(argument, &call);
            if (operand.writes) connectOutput(call, signature, *argument);
        }
    }

    void connectOutput(const Expr& call, const Signature& signature, const Expr& place) {
        const ast::VarDecl* holder = holderOf(&place);
        for (size_t i = 0; i < call.operands.size(); ++i) {
            if (!signature.operands[i].reads || signature.operands[i].isExcluded) continue;
            if (holder)
                graph_.connect(call.operands[i], nodeOf(holder));
            else if (!call.term->decl->module->isPrelude)
                stores_.push_back({&call, call.operands[i]});
        }
    }

    void connect(const Expr& expression) {
        switch (expression.kind) {
        case ExprKind::Local: return graph_.connect(nodeOf(&expression.variable()), &expression);
        case ExprKind::Call:
        case ExprKind::Accessor: return connectCall(expression);
        case ExprKind::Assign: connectStore(expression, expression.operands[1], expression.operands[0]); break;
        case ExprKind::Update: connectStore(expression, &expression, expression.operands[0]); break;
        case ExprKind::Field:
            if (dropsDerivative(expression)) return;
            break;
        case ExprKind::Conditional:
            if (isVectorOrMatrix(expression.operands[0]->type))
                context_.report(expression.loc, diag::vectorConditionalInDerivative);
            break;
        default: break;
        }
        if (!isDifferentiableType(expression.type) && !isPack(expression.type)) return;
        for (const Expr* operand : expression.operands)
            if (expression.kind != ExprKind::Assign || operand != expression.operands[0])
                graph_.connect(operand, &expression);
    }

    void report() {
        const Expr* reported = nullptr;
        for (const Opaque& opaque : opaque_)
            if (opaque.call != reported && graph_.isReached(opaque.argument) && graph_.reachesSink(opaque.call))
                context_.report((reported = opaque.call)->loc, diag::lostInCall, opaque.callee->name, modeName(mode_));
        for (const auto& [store, value] : stores_)
            if (store != reported && graph_.isReached(value))
                context_.report((reported = store)->loc, diag::lostInAssignment);
    }

    Context& context_;
    const Body& body_;
    FuncDecl& function_;
    Mode mode_;
    FlowGraph graph_;
    bool returnsDerivative_ = false;
    Map<const ast::VarDecl*, Variable> variables_;
    SmallVector<const ast::VarDecl*> outputs_;
    SmallVector<const ast::VarDecl*> constantOutputs_;
    std::vector<Opaque> opaque_;
    std::vector<std::pair<const Expr*, const Expr*>> stores_;
};

} // namespace

void checkLostDerivatives(Context& context, const Body& body, Mode mode) {
    LossFinder(context, body, mode).run();
}

} // namespace argot::sema
