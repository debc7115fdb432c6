#include "sema/autodiff/signatures.h"

#include "sema/autodiff/differential_types.h"
#include "sema/declarations.h"
#include "sema/numeric.h"
#include "sema/scopes.h"
#include "sema/substitution.h"
#include "sema/synthesis.h"

namespace argot::sema {
namespace {

using ast::DeclKind;
using ast::FuncDecl;

struct Signatures : Component {
    Map<const FuncDecl*, Signature> signatures;
    Map<std::tuple<const FuncDecl*, Mode, bool, const Term*>, DerivativeDecl*> derivatives;
};

bool isMarkedNoDiff(const ast::Decl& decl) {
    const ast::Expr* type = decl.typeSyntax;
    return decl.attribute("no_diff"_n) || (type && type->kind == ast::ExprKind::Keyword && type->name == "no_diff"_n);
}

Operand makeOperand(Context& context, const FuncDecl& function, Type type, bool isExcluded) {
    Operand operand{.type = type, .isExcluded = isExcluded};
    if (isExcluded) return operand;
    if (isPack(type)) type = makeEach(context, type);
    // The library's functions of any numbers are differentiable for those that are floats.
    if (differentialOf(context, type) || (function.module->isPrelude && (numericSetOf(context, type) & FloatElements)))
        operand.role = Operand::Value;
    else if (pointerDifferentialOf(context, type))
        operand.role = Operand::Pointer;
    return operand;
}

class DerivativeBuilder {
public:
    DerivativeBuilder(Context& context, DerivativeDecl& derivative) : context_(context), derivative_(derivative) {}

    void build(const Signature& signature) {
        const bool isForward = derivative_.mode == Mode::Forward;
        for (const Operand& operand : signature.operands.subspan(derivative_.isBound ? 1 : 0)) {
            if (isForward)
                add(operand, pairTypeOf(context_, operand), directionOf(operand));
            else
                addBackward(operand);
        }
        derivative_.type = isForward ? pairTypeOf(context_, signature.result) : context_.terms.voidType;
        if (!isForward && signature.result.role == Operand::Value)
            add(signature.result, assumedDifferentialOf(context_, signature.result.type), 0);
    }

private:
    static uint32_t directionOf(const Operand& operand) {
        if (operand.parameter) return operand.parameter->modifiers & (ast::In | ast::Out | ast::Ref | ast::ConstRef);
        return operand.writes ? ast::In | ast::Out : 0U;
    }

    void addBackward(const Operand& operand) {
        if (operand.role == Operand::Value && operand.reads)
            add(operand, pairTypeOf(context_, operand), ast::In | ast::Out);
        else if (operand.role == Operand::Value)
            add(operand, assumedDifferentialOf(context_, operand.type), 0);
        else if (operand.reads)
            add(operand, pairTypeOf(context_, operand), directionOf(operand) & ast::ConstRef);
    }

    void add(const Operand& operand, Type type, uint32_t direction) {
        const Name name = operand.parameter ? operand.parameter->name : Name();
        auto* parameter = synthesize<ast::VarDecl>(context_, DeclKind::Parameter, name, derivative_, type);
        parameter->modifiers |= direction;
        if (operand.parameter && operand.role == Operand::Constant) {
            parameter->modifiers |= operand.parameter->modifiers & ast::ConstExpr;
            parameter->attributes = operand.parameter->attributes;
        }
        derivative_.parameters.push(context_.arena, parameter);
    }

    Context& context_;
    DerivativeDecl& derivative_;
};

} // namespace

const ast::Attribute* functionAttribute(const ast::Decl& function, Name name) {
    const ast::Attribute* own = function.attribute(name);
    return own || function.kind != DeclKind::Accessor ? own : function.parent->attribute(name);
}

Signature signatureOf(Context& context, FuncDecl& function) {
    auto& known = context.state<Signatures>().signatures;
    if (const auto found = known.find(&function); found != known.end()) return found->second;
    const Type result = typeOf(context, function);
    const EnterDeclaration entered(context, function);
    const bool isAccessor = function.kind == DeclKind::Accessor;
    const bool excludesResult = isMarkedNoDiff(function) || (isAccessor && isMarkedNoDiff(*function.parent));
    SmallVector<Operand> operands;
    if (needsObject(function)) {
        operands.push(makeOperand(context, function, selfTypeOf(context, *ownerOf(function)),
                                  functionAttribute(function, "NoDiffThis"_n) || asDerivative(function)));
        operands.back().writes = mutatesObject(function);
    }
    for (const ast::VarDecl* parameter : function.parameters) {
        const bool isNewValue = isAccessor && function.name == "set"_n && parameter == function.parameters.back();
        operands.push(makeOperand(context, function, parameter->type ? parameter->type : context.terms.error,
                                  isMarkedNoDiff(*parameter) || (isNewValue && excludesResult)));
        operands.back().reads = parameter->has(ast::In) || !parameter->has(ast::Out);
        operands.back().writes = parameter->has(ast::Out | ast::Ref);
        operands.back().parameter = parameter;
    }
    const Signature signature{context.arena.copy(operands), makeOperand(context, function, result, excludesResult)};
    return known[&function] = signature;
}

Signature signatureOf(Context& context, FuncDecl& function, Terms arguments) {
    Signature signature = signatureOf(context, function);
    const auto isAboutDerivatives = [](const ast::Attribute& attribute) {
        return attribute.name.text().ends_with("Differentiable") || attribute.name.text().ends_with("Derivative");
    };
    if (arguments.empty() || function.module->isPrelude || function.has(ast::Synthesized) ||
        std::any_of(function.attributes.begin(), function.attributes.end(), isAboutDerivatives))
        return signature;
    const auto specialize = [&](Operand& operand) {
        if (operand.role == Operand::Constant && !operand.isExcluded &&
            differentialOf(context, substitute(context, operand.type, arguments)))
            operand.role = Operand::Value;
    };
    const std::span operands = context.arena.copy(signature.operands);
    std::for_each(operands.begin(), operands.end(), specialize);
    specialize(signature.result);
    return {View<Operand>(operands), signature.result};
}

Type pairTypeOf(Context& context, const Operand& operand) {
    if (operand.role == Operand::Constant) return operand.type;
    const Name pair = operand.role == Operand::Value ? "DifferentialPair"_n : "DifferentialPtrPair"_n;
    const auto pairOf = [&](Type type) { return context.terms.reference(preludeDecl(context, pair), {type}); };
    if (!isPack(operand.type)) return pairOf(operand.type);
    if (!isFixedPack(operand.type)) return makeExpand(context, pairOf(makeEach(context, operand.type)), operand.type);
    TermList pairs;
    for (const Type element : operand.type->arguments) pairs.push(pairOf(element));
    return context.terms.pack(pairs);
}

DerivativeDecl& derivativeOf(Context& context, FuncDecl& primal, Mode mode, bool isBound, Terms arguments) {
    isBound &= needsObject(primal);
    const std::tuple<const FuncDecl*, Mode, bool, const Term*> key(&primal, mode, isBound,
                                                                   context.terms.reference(primal, arguments));
    if (DerivativeDecl* known = context.state<Signatures>().derivatives[key]) return *known;
    const Signature signature = signatureOf(context, primal, arguments);
    const EnterDeclaration entered(context, primal);
    const ast::Decl& member = primal.kind == DeclKind::Accessor ? *primal.parent : primal;
    const Name name =
        context.workspace.names.intern((mode == Mode::Forward ? "fwd_diff(" : "bwd_diff(") + toText(member.name) + ")");
    auto& derivative = *synthesize<DerivativeDecl>(context, DeclKind::Function, name, *member.parent);
    derivative.loc = primal.loc;
    derivative.generics = member.generics;
    derivative.attributes = context.arena.copy(View<ast::Attribute>{{"__derivative"_n}});
    derivative.primal = &primal;
    derivative.signature = signature;
    derivative.mode = mode;
    derivative.isBound = isBound;
    if (!isBound) derivative.modifiers |= ast::Static;
    if (isBound && mode == Mode::Forward && mutatesObject(primal)) derivative.modifiers |= ast::Mutating;
    DerivativeBuilder(context, derivative).build(signature);
    return *(context.state<Signatures>().derivatives[key] = &derivative);
}

} // namespace argot::sema
