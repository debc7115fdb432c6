#include "lower/statements.h"

#include "ir/arithmetic.h"
#include "lower/autodiff/differentiated_code.h"
#include "lower/constants.h"
#include "lower/conversions.h"
#include "lower/debug_locals.h"
#include "lower/existentials.h"
#include "lower/expressions.h"
#include "lower/places.h"
#include "lower/types.h"
#include "lower/unrolling.h"
#include "sema/substitution.h"
#include "sema/validation/instances.h"

namespace argot::lower {

using sema::Stmt;

/// Where the jumps of one body go.
struct ControlFlow {
    struct Target {
        const Stmt* statement;
        ir::Construct* construct;    ///< What a `break` or a `throw` leaves.
        ir::Construct* continuation; ///< The loop that a `continue` continues, or a region that it leaves.
        size_t deferCount;
    };

    const sema::Body& body;
    bool isInline = false;
    SmallVector<Target> targets;
    SmallVector<const Stmt*> defers;
    /// Of a body that is expanded in place: the region that returns leave, or else what its last statement gives.
    ir::Construct* region = nullptr;
    const ir::ResultChannel* channel = nullptr;
    Place result;
};

namespace {

uint32_t controlMask(View<ast::Attribute> attributes, bool isLoop) {
    for (const ast::Attribute& attribute : attributes) {
        const Name name = attribute.name;
        if (isLoop ? name == "unroll"_n || name == "ForceUnroll"_n : name == "flatten"_n) return 1;
        if (isLoop ? name == "loop"_n || name == "dont_unroll"_n : name == "branch"_n || name == "dont_flatten"_n)
            return 2;
    }
    return 0;
}

class StatementLowerer {
public:
    explicit StatementLowerer(Frame& frame) : frame_(frame), builder_(frame.builder), flow_(*frame.flow) {}

    void lower(const Stmt& statement) {
        frame_.locate(statement.loc);
        switch (statement.kind) {
        case StmtKind::Block: return lowerBlock(statement.children);
        case StmtKind::Expression: return evaluate(*statement.value);
        case StmtKind::Declare: return declare(*statement.variable);
        case StmtKind::If: return lowerIf(statement);
        case StmtKind::Loop:
        case StmtKind::DoLoop: return lowerLoop(statement);
        case StmtKind::Unrolled: return lowerUnrolled(statement);
        case StmtKind::Switch: return statement.value ? lowerSwitch(statement) : lowerBreakable(statement);
        case StmtKind::Break:
        case StmtKind::Continue: return lowerJump(statement);
        case StmtKind::Return: return lowerReturn(statement.value);
        case StmtKind::Discard:
            builder_.add(frame_.module().version < 16                            ? Op::Kill
                         : flow_.body.function->module->dialect == Dialect::Glsl ? Op::TerminateInvocation
                                                                                 : Op::DemoteToHelperInvocation,
                         nullptr);
            return;
        case StmtKind::Defer: return flow_.defers.push(statement.children[0]);
        case StmtKind::Throw: return raise(statement.target, lowerValue(frame_, *statement.value));
        case StmtKind::Catch: return lowerCatch(statement);
        case StmtKind::Case: return;
        }
    }

    void lowerReturn(const Expr* expression) {
        const ast::FuncDecl& function = *flow_.body.function;
        const bool mayStayPlace =
            flow_.isInline && !flow_.region && flow_.defers.empty() &&
            (function.kind == ast::DeclKind::Accessor || function.has(ast::Synthesized | ast::Ref));
        Place result = expression ? lowerPlace(frame_, *expression) : Place{};
        if (!mayStayPlace) result = Place::of(result.type, load(frame_, result));
        if (!flow_.isInline || flow_.region) runDefers(0);
        if (!expression && function.kind == ast::DeclKind::Constructor) result = snapshot(frame_, frame_.locals[0]);
        if (flow_.isInline && !flow_.region) flow_.result = result;
        if (flow_.region)
            flow_.channel->exit(*flow_.region, result.value);
        else if (!flow_.isInline)
            leaveFunction(result.value, nullptr);
    }

    void raise(const Stmt* handler, Inst* error) {
        if (!handler) {
            runDefers(0);
            return leaveFunction(nullptr, error);
        }
        const ControlFlow::Target target = targetOf(handler);
        if (handler->variable) store(frame_, frame_.locals[handler->variable->index], error);
        runDefers(target.deferCount);
        builder_.exit(*target.construct);
    }

private:
    void evaluate(const Expr& expression) {
        const Place place = lowerPlace(frame_, expression);
        if (place.kind == Place::Accessor) load(frame_, place);
    }

    void leaveFunction(Inst* value, Inst* error) {
        ir::Module& module = frame_.module();
        Inst* type = builder_.function->type;
        if (flow_.body.function->thrownType)
            value = builder_.construct(type,
                                       {module.boolConstant(error), value ? value : module.undefined(type->operand(1)),
                                        error ? error : module.undefined(type->operand(2))});
        if (type->op == Op::TypeVoid)
            builder_.add(Op::Return, nullptr);
        else
            builder_.add(Op::ReturnValue, nullptr, {value ? value : module.undefined(type)});
    }

    void runDefers(size_t remaining) {
        const SmallVector<const Stmt*> all = flow_.defers;
        while (flow_.defers.size() > remaining && !builder_.isTerminated()) lower(*flow_.defers.pop());
        flow_.defers = all;
    }

    void lowerBlock(View<Stmt*> statements) {
        const size_t outer = flow_.defers.size();
        for (const Stmt* statement : statements)
            if (!builder_.isTerminated()) lower(*statement);
        if (flow_.defers.size() == outer) return;
        runDefers(outer);
        flow_.defers.resize(outer);
    }

    void declare(const ast::VarDecl& variable) {
        const Type type = frame_.concrete(variable.type);
        const ScopedValue flags(builder_.flags, builder_.flags | (variable.has(ast::Precise) ? ir::Precise : 0));
        if (sema::isExistential(type) && variable.initializer && !contains(hoisted_, &variable))
            return bindInterfaceLocal(frame_, variable, lowerPlace(frame_, *variable.initializer));
        Inst* value = variable.initializer ? lowerValue(frame_, *variable.initializer)
                                           : defaultValue(frame_, type, sema::DefaultKind::Variable);
        if (!contains(hoisted_, &variable))
            bindLocal(frame_, variable, type, value);
        else if (value)
            store(frame_, frame_.locals[variable.index], value);
    }

    void declareVariable(const ast::VarDecl& variable) {
        const Type type = frame_.concrete(variable.type);
        frame_.locals[variable.index] = Place::at(type, builder_.variable(lowerType(frame_.lowering, type)));
    }

    void lowerIf(const Stmt& statement) {
        if (statement.variable) declare(*statement.variable);
        Inst* condition = lowerValue(frame_, *statement.value);
        const auto lowerArm = [&](size_t index) {
            if (index < statement.children.size()) lower(*statement.children[index]);
        };
        // The other arm may not even make sense for this instance.
        if (condition->op == Op::Constant) return lowerArm(condition->value ? 0 : 1);
        ir::Construct& branch = builder_.addIf(condition);
        branch.control = controlMask(statement.attributes, false);
        for (size_t arm = 0; arm < 2; ++arm) builder_.fill(branch, arm + 1, [&] { lowerArm(arm); });
    }

    void exitUnless(const Expr* condition, ir::Construct& loop) {
        if (!condition || builder_.isTerminated()) return;
        Inst* holds = lowerValue(frame_, *condition);
        if (holds->op == Op::Constant) return holds->value ? void() : builder_.exit(loop);
        ir::Construct& test = builder_.addIf(holds);
        builder_.fill(test, 1, [] {});
        builder_.fill(test, 2, [&] { builder_.exit(loop); });
    }

    void lowerWithTarget(const Stmt& statement, ir::Construct& construct, ir::Construct* continuation,
                         View<Stmt*> body) {
        flow_.targets.push({&statement, &construct, continuation, flow_.defers.size()});
        lowerBlock(body);
        flow_.targets.pop();
    }

    /// Each iteration is a region that `continue` leaves, inside one that `break` leaves.
    bool tryUnroll(const Stmt& statement) {
        const InstList values = counterValues(frame_, statement);
        if (values.empty()) return false;
        countUnrolled(statement, values.size());
        Place& counter = frame_.locals[counterOf(statement).index];
        const Place variable = counter;
        ir::Construct& whole = builder_.addRegion();
        builder_.fill(whole, 0, [&] {
            for (size_t i = 0; i + 1 < values.size() && !builder_.isTerminated(); ++i) {
                counter = Place::of(variable.type, values[i]);
                ir::Construct& iteration = builder_.addRegion();
                builder_.fill(iteration, 0, [&] { lowerWithTarget(statement, whole, &iteration, statement.children); });
                builder_.store(variable.value, values[i + 1]);
            }
        });
        counter = variable;
        return true;
    }

    void countUnrolled(const Stmt& loop, uint64_t iterations) {
        constexpr uint64_t limit = 1 << 18;
        if ((frame_.lowering.unrolledIterations += iterations) > limit)
            frame_.context().workspace.exceed(loop.loc, "the number of unrolled iterations", limit);
    }

    void lowerLoop(const Stmt& statement) {
        if (ast::findAttribute(statement.attributes, "ForceUnroll"_n) && tryUnroll(statement)) return;
        ir::Construct& loop = builder_.addLoop();
        loop.control = controlMask(statement.attributes, true);
        if (isDifferentiated(frame_)) loop.maxIterations = maxIterationsOf(frame_, statement);
        builder_.fill(loop, 0, [&] {
            if (statement.kind == StmtKind::Loop) exitUnless(statement.value, loop);
            // The test of a `do` loop may leave it, which a continuing block cannot, so `continue` leaves a region.
            ir::Construct* region =
                statement.kind == StmtKind::DoLoop && statement.isContinued ? &builder_.addRegion() : nullptr;
            const auto lowerBody = [&] {
                lowerWithTarget(statement, loop, region ? region : &loop, statement.children);
            };
            if (region)
                builder_.fill(*region, 0, lowerBody);
            else
                lowerBody();
            if (statement.kind == StmtKind::DoLoop) exitUnless(statement.value, loop);
        });
        builder_.fill(loop, 1, [&] {
            if (statement.step) evaluate(*statement.step);
        });
    }

    void lowerUnrolled(const Stmt& statement) {

        const ast::VarDecl& counter = *statement.variable;
        Inst* first = lowerValue(frame_, *counter.initializer);
        const Inst* end = lowerValue(frame_, *statement.value);
        if (first->op != Op::Constant || end->op != Op::Constant)
            frame_.lowering.fail(statement.loc, diag::needsConstant, "the range of '$for'");
        countUnrolled(statement,
                      static_cast<uint64_t>(std::max<int64_t>(0, static_cast<int64_t>(end->value - first->value))));
        for (auto i = static_cast<int64_t>(first->value); i < static_cast<int64_t>(end->value); ++i) {
            frame_.locals[counter.index] = Place::of(frame_.concrete(counter.type),
                                                     frame_.module().constant(first->type, static_cast<uint64_t>(i)));
            lowerBlock(statement.children);
        }
    }

    void lowerBreakable(const Stmt& statement) {
        ir::Construct& region = builder_.addRegion();
        builder_.fill(region, 0, [&] { lowerWithTarget(statement, region, nullptr, statement.children); });
    }

    void lowerSwitch(const Stmt& statement) {
        ir::Module& module = frame_.module();
        Inst* selector = lowerValue(frame_, *statement.value);
        if (selector->type->op == Op::TypeBool) selector = ir::convert(builder_, selector, module.uintType());
        InstList operands{selector};
        SmallVector<View<Stmt*>> bodies;
        bool hasDefault = false;
        for (Stmt* const& child : statement.children) {
            // A variable declared in one case is in scope in those after it.
            if (child->kind == StmtKind::Declare) hoist(*child->variable);
            if (child->kind != StmtKind::Case) {
                if (!bodies.empty()) bodies.back() = {&child - bodies.back().size(), bodies.back().size() + 1};
                continue;
            }
            if (bodies.empty() || !bodies.back().empty()) {
                bodies.push({});
                operands.push(module.createBlock());
            }
            auto& block = *static_cast<ir::Block*>(operands.back());
            if (child->value)
                block.labels.push(module.arena, caseLabel(*child->value, selector->type));
            else
                hasDefault = block.isDefault = true;
        }
        if (!hasDefault) operands.push(module.createBlock());
        static_cast<ir::Block*>(operands.back())->isDefault |= !hasDefault;
        ir::Construct& cases = builder_.addConstruct(Op::Cases, operands);
        cases.control = controlMask(statement.attributes, false);
        for (size_t i = 1; i < operands.size(); ++i)
            builder_.fill(cases, i, [&] {
                if (i <= bodies.size()) lowerWithTarget(statement, cases, nullptr, bodies[i - 1]);
                if (i < bodies.size()) builder_.add(Op::Fallthrough, nullptr);
            });
    }

    void hoist(const ast::VarDecl& variable) {
        if (variable.has(ast::Const) && variable.constant) return;
        declareVariable(variable);
        hoisted_.push(&variable);
    }

    Inst* caseLabel(const Expr& label, Inst* type) {
        Inst* value = lowerConstant(frame_.lowering, frame_.concrete(label.term), type);
        if (value->op != Op::Constant) frame_.lowering.fail(label.loc, diag::needsConstant, "the value of a case");
        return value;
    }

    ControlFlow::Target targetOf(const Stmt* statement) const {
        return *std::find_if(flow_.targets.begin(), flow_.targets.end(),
                             [&](const ControlFlow::Target& target) { return target.statement == statement; });
    }

    void lowerJump(const Stmt& jump) {
        const ControlFlow::Target target = targetOf(jump.target);
        runDefers(target.deferCount);
        ir::Construct& construct = jump.kind == StmtKind::Break ? *target.construct : *target.continuation;
        builder_.jump(jump.kind == StmtKind::Continue && construct.op == Op::Loop ? Op::Continue : Op::Exit, construct);
    }

    /// An error leaves the inner of two regions, after which the handler stands.
    void lowerCatch(const Stmt& statement) {
        if (statement.variable) declareVariable(*statement.variable);
        ir::Construct& whole = builder_.addRegion();
        builder_.fill(whole, 0, [&] {
            ir::Construct& guarded = builder_.addRegion();
            builder_.fill(guarded, 0, [&] {
                lowerWithTarget(statement, guarded, nullptr, {statement.children[0]});
                builder_.exit(whole);
            });
            lower(*statement.children[1]);
        });
    }

    Frame& frame_;
    ir::Builder& builder_;
    ControlFlow& flow_;
    SmallVector<const ast::VarDecl*> hoisted_;
};

void lowerBody(Frame& frame, ControlFlow& flow) {
    if (!frame.arguments.empty() && !flow.body.function->module->isPrelude)
        sema::checkInstance(frame.context(), *flow.body.function, frame.arguments);
    const sema::Body& body = flow.body;
    frame.flow = &flow;
    const bool isConstructor = body.function->kind == ast::DeclKind::Constructor;
    if (isConstructor && !body.function->has(ast::Synthesized)) {
        const Type type = frame.concrete(body.self->type);
        bindLocal(frame, *body.self, type, defaultValue(frame, type, sema::DefaultKind::Fields));
    }
    StatementLowerer lowerer(frame);
    lowerer.lower(*body.root);
    if (!frame.builder.isTerminated() && !flow.result.type) lowerer.lowerReturn(nullptr);
}

} // namespace

void bindLocal(Frame& frame, const ast::VarDecl& local, Type type, Inst* value) {
    const bool isDetached = isDifferentiated(frame) && local.attribute("no_diff"_n);
    if (type->is(TermKind::Void) || (!local.isMutated && value)) {
        frame.locals[local.index] = Place::of(type, isDetached && value ? detach(frame, value) : value);
        return describeLocal(frame, local, value);
    }
    Inst* variable = value ? frame.builder.spill(value) : frame.builder.variable(lowerType(frame.lowering, type));
    frame.locals[local.index] = Place::at(type, isDetached ? detach(frame, variable) : variable);
    describeLocal(frame, local, variable);
}

void lowerFunctionBody(Frame& frame, const sema::Body& body) {
    ControlFlow flow{body};
    lowerBody(frame, flow);
}

Place lowerInlineBody(Frame& frame, const sema::Body& body) {
    ControlFlow flow{body, true};
    const Type type = frame.concrete(body.function->type);
    if (!body.returnsEarly) {
        lowerBody(frame, flow);
        if (flow.result.type || type->is(TermKind::Void))
            return flow.result.type ? flow.result : Place::of(type, nullptr);
        return Place::of(type, frame.module().undefined(lowerType(frame.lowering, type)));
    }
    const ir::ResultChannel channel(frame.builder, lowerType(frame.lowering, type));
    flow.channel = &channel;
    flow.region = &frame.builder.addRegion();
    frame.builder.fill(*flow.region, 0, [&] { lowerBody(frame, flow); });
    return Place::of(type, channel.take(*flow.region));
}

Inst* returnedType(Lowering& lowering, const Term* function) {
    const auto& decl = *function->decl->as<ast::FuncDecl>();
    const auto lowered = [&](Type type) {
        return lowerType(lowering, sema::substitute(lowering.context, type, function->arguments));
    };
    Inst* result = lowered(decl.type);
    if (!decl.thrownType) return result;
    return lowering.module.tupleType({lowering.module.boolType(),
                                      result->op == Op::TypeVoid ? lowering.module.boolType() : result,
                                      lowered(decl.thrownType)});
}

Inst* lowerTry(Frame& frame, const Expr& attempt) {
    ir::Builder& builder = frame.builder;
    Inst* outcome = lowerValue(frame, *attempt.operands[0]);
    builder.ifThen(builder.extract(outcome, 0),
                   [&] { StatementLowerer(frame).raise(attempt.handler, builder.extract(outcome, 2)); });
    return attempt.type->is(TermKind::Void) ? nullptr : builder.extract(outcome, 1);
}

} // namespace argot::lower
