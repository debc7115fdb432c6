#include "sema/autodiff/custom_derivatives.h"

#include "sema/autodiff/expressions.h"
#include "sema/calls.h"
#include "sema/check.h"
#include "sema/conformance.h"
#include "sema/declarations.h"
#include "sema/lookup.h"
#include "sema/numeric.h"
#include "sema/scopes.h"
#include "sema/substitution.h"
#include "sema/synthesis.h"
#include "support/autodiff_diagnostics.h"

namespace argot::sema {
namespace {

using ast::FuncDecl;

/// `function` serves the primal with `primalArguments`. Both are in terms of the generic parameters of `declarer`.
struct Custom {
    CustomKind kind;
    const Term* function;
    Terms primalArguments;
    FuncDecl* declarer;
    Signature signature;
};

struct Customs : Component {
    Set<const FuncDecl*> resolved;
    Set<NameKey> searchedNames;
    Map<const FuncDecl*, List<Custom>> byPrimal;
};

struct Link {
    CustomKind kind;
    bool namesPrimal;
};

std::optional<Link> linkOf(Name attribute) {
    switch (attribute) {
    case "ForwardDerivative"_n: return Link{CustomKind::Forward, false};
    case "BackwardDerivative"_n: return Link{CustomKind::Backward, false};
    case "PrimalSubstitute"_n: return Link{CustomKind::Substitute, false};
    case "ForwardDerivativeOf"_n: return Link{CustomKind::Forward, true};
    case "BackwardDerivativeOf"_n: return Link{CustomKind::Backward, true};
    case "PrimalSubstituteOf"_n: return Link{CustomKind::Substitute, true};
    case "__ApplyOf"_n: return Link{CustomKind::Apply, true};
    default: return std::nullopt;
    }
}

bool isPrototypeInInterface(const ast::Decl& function) {
    return isRequirement(function) && !hasDefault(function);
}

/// Resolves one attribute, by calling the function that it names with the parameters that the other side has.
class LinkResolver {
public:
    LinkResolver(Context& context, FuncDecl& declarer, const ast::Attribute& attribute, Link link)
        : context_(context), site_{context, &declarer}, declarer_(declarer), attribute_(attribute), link_(link) {}

    void run() {
        if (attribute_.arguments.size() != 1)
            return context_.report(attribute_.loc, diag::invalidAttribute, attribute_.name, "the name of a function");
        const Expr* named = checkFunctionName(site_, *attribute_.arguments[0]);
        if (named->isError()) return;
        named_ = *named->overloads;
        if (isPrototypeInInterface(declarer_) || isPrototypeInInterface(*named_.candidates[0].decl))
            return context_.report(attribute_.loc, diag::customOnRequirement, attribute_.name);
        if (link_.namesPrimal)
            resolvePrimal();
        else
            resolveCustom();
    }

private:
    bool isDerivative() const { return link_.kind == CustomKind::Forward || link_.kind == CustomKind::Backward; }
    Mode mode() const { return link_.kind == CustomKind::Forward ? Mode::Forward : Mode::Backward; }

    Expr* placeholder(Type type) const {
        Expr* value = site_.make(ExprKind::Placeholder, attribute_.loc, type);
        value->category = Category::Mutable;
        return value;
    }

    /// The candidates, each with an object if it needs one and `hasObject`.
    OverloadSet candidates(bool hasObject) const {
        OverloadSet overloads = named_;
        const std::span all = context_.arena.copy(named_.candidates);
        for (Candidate& candidate : all)
            candidate.base = hasObject && needsObject(*candidate.decl) ? placeholder(objectTypeOf(candidate)) : nullptr;
        overloads.candidates = View<Candidate>(all);
        return overloads;
    }

    Type objectTypeOf(const Candidate& method) const {
        return substitute(context_, selfTypeOf(context_, *ownerOf(*method.decl)), method.outerArguments);
    }

    bool hasSignatureOf(const Expr& call, const FuncDecl& model) const {
        const auto& callee = *call.term->decl->as<FuncDecl>();
        const auto isSame = [&](const ast::VarDecl* a, const ast::VarDecl* b) {
            const Type type = applyEqualities(context_, substitute(context_, a->type, call.term->arguments));
            return a->has(ast::Out) == b->has(ast::Out) &&
                   isSameIgnoringOrder(type, applyEqualities(context_, b->type));
        };
        return std::equal(callee.parameters.begin(), callee.parameters.end(), model.parameters.begin(),
                          model.parameters.end(), isSame) &&
               (link_.kind == CustomKind::Apply ||
                isSameIgnoringOrder(call.type, applyEqualities(context_, model.type)));
    }

    /// The candidate with the signature of `model`. Generic arguments are inferred, or else passed on in order.
    const Term* findLike(OverloadSet overloads, const FuncDecl& model) const {
        ExprList arguments;
        for (const ast::VarDecl* parameter : model.parameters)
            arguments.push(placeholder(applyEqualities(context_, parameter->type)));
        ExprList generics;
        for (ast::VarDecl* parameter : ownParameters(declarer_))
            if (!parameter->has(ast::Synthesized))
                generics.push(referenceDeclaration(site_, attribute_.loc, {parameter}));
        for (const bool passesGenerics : {false, true}) {
            if (passesGenerics && (generics.empty() || overloads.hasExplicitArguments)) break;
            if (passesGenerics) overloads = {overloads.name, overloads.candidates, generics, true};
            const Trial trial(context_);
            const Expr* call = tryResolveCall(site_, attribute_.loc, overloads, arguments).call;
            if (call && !trial.failed() && call->kind == ExprKind::Call && hasSignatureOf(*call, model))
                return call->term;
        }
        return nullptr;
    }

    void resolveCustom() {
        const Term* custom = nullptr;
        for (const bool isBound : {true, false}) {
            if (custom || (isBound && !needsObject(declarer_))) continue;
            custom = findLike(candidates(isBound),
                              isDerivative() ? derivativeOf(context_, declarer_, mode(), isBound) : declarer_);
            // A function that takes no object cannot stand in for one that does.
            if (custom && !isDerivative() && needsObject(*custom->decl) != needsObject(declarer_)) custom = nullptr;
        }
        if (!custom) {
            FuncDecl& model = isDerivative() ? derivativeOf(context_, declarer_, mode(), true) : declarer_;
            return context_.report(attribute_.loc, diag::customMismatch, attribute_.name,
                                   toText(model.type) + " " + describeSignature(context_, model));
        }
        const Module& own = *declarer_.module;
        const Module* other = custom->decl->module;
        if (declarer_.has(ast::Public) && other != &own && !other->isPrelude && !contains(own.exported, other))
            context_.report(attribute_.loc, diag::customNotExported);
        add(declarer_, custom, genericParametersOf(context_, declarer_), signatureOf(context_, declarer_));
    }

    void resolvePrimal() {
        for (const ast::VarDecl* parameter : ownParameters(declarer_))
            if (parameter->initializerSyntax && declarer_.name.text().starts_with("__anonymous"))
                context_.report(parameter->loc, diag::defaultInFunctionExtension, parameter->name);
        const bool appliesToObject = link_.kind == CustomKind::Apply && needsObject(*named_.candidates[0].decl);
        const OverloadSet primals = candidates(needsObject(declarer_) || appliesToObject);
        const Term* primal = findLike(isDerivative() ? derivativesOf(site_, primals, mode()) : primals, declarer_);
        if (!primal && isDerivative() && !needsObject(declarer_))
            primal = findLike(derivativesOf(site_, candidates(true), mode()), declarer_);
        if (!primal) return context_.report(attribute_.loc, diag::customWithoutPrimal, attribute_.name, named_.name);
        if (appliesToObject) addObjectParameter(*primal);
        const DerivativeDecl* derivative = isDerivative() ? asDerivative(*primal->decl) : nullptr;
        FuncDecl& function = derivative ? *derivative->primal : *primal->decl->as<FuncDecl>();
        add(function, context_.terms.reference(declarer_, genericParametersOf(context_, declarer_)), primal->arguments,
            derivative ? derivative->signature : signatureOf(context_, function, primal->arguments));
    }

    /// The `__apply` of a method is written with an implicit `this`.
    void addObjectParameter(const Term& method) {
        const List<ast::VarDecl*> written = std::exchange(declarer_.parameters, {});
        auto* object = synthesize<ast::VarDecl>(context_, ast::DeclKind::Parameter, "this"_n, declarer_,
                                                objectTypeOf({method.decl, method.arguments}));
        declarer_.parameters.push(context_.arena, object);
        for (ast::VarDecl* parameter : written) declarer_.parameters.push(context_.arena, parameter);
    }

    void add(FuncDecl& primal, const Term* function, Terms primalArguments, Signature signature) {
        const FuncDecl* definition = &definitionOf(context_, primal);
        context_.state<Customs>().byPrimal[definition].push(
            context_.arena, {link_.kind, function, primalArguments, &declarer_, signature});
    }

    Context& context_;
    const Site site_;
    FuncDecl& declarer_;
    const ast::Attribute& attribute_;
    Link link_;
    OverloadSet named_;
};

/// The library is parsed on demand, so the derivatives of its function `f` are found by the name `__derivativeOf_f`.
void resolveLibraryDerivatives(Context& context, const FuncDecl& primal) {
    if (!context.state<Customs>().searchedNames.insert(primal.name).second) return;
    const Name name = context.workspace.names.intern("__derivativeOf_" + toText(primal.name));
    for (ast::Decl* derivative = findDeclared(context, context.globalNamespace, name, primal.module->libraries);
         derivative; derivative = derivative->nextOverload)
        if (auto* function = derivative->as<FuncDecl>()) resolveCustomDerivatives(context, *function);
}

View<Custom> customsOf(Context& context, FuncDecl& primal) {
    if (primal.module->isPrelude) resolveLibraryDerivatives(context, primal);
    resolveCustomDerivatives(context, primal);
    const FuncDecl* definition = &definitionOf(context, primal);
    const auto& byPrimal = context.state<Customs>().byPrimal;
    const auto found = byPrimal.find(definition);
    return found == byPrimal.end() ? View<Custom>() : View<Custom>(found->second);
}

void bindParameters(const Term* pattern, const Term* actual, TermList& bindings) {
    if (pattern->is(TermKind::Parameter)) {
        const uint32_t index = pattern->decl->as<ast::VarDecl>()->index;
        if (index < bindings.size()) bindings[index] = actual;
    } else if (pattern->kind == actual->kind && pattern->arguments.size() == actual->arguments.size()) {
        for (size_t i = 0; i < pattern->arguments.size(); ++i)
            bindParameters(pattern->argument(i), actual->argument(i), bindings);
    }
}

bool meetsConstraints(Context& context, const ast::Decl& declarer, Terms arguments) {
    for (const ast::Decl* scope = &declarer; scope; scope = scope->parent)
        for (const ast::Constraint& constraint :
             scope->generics ? scope->generics->constraints : List<ast::Constraint>()) {
            if (constraint.isOptional || !constraint.subject || !constraint.bound) continue;
            const Term* subject = substitute(context, constraint.subject, arguments);
            const Term* bound = substitute(context, constraint.bound, arguments);
            if (constraint.kind == ast::Constraint::Conforms
                    ? !conforms(context, subject, bound)
                    : constraint.kind == ast::Constraint::Equals && subject != bound)
                return false;
        }
    return true;
}

/// Null if the custom function is for other instances of the primal.
const Term* instantiate(Context& context, const Custom& custom, Terms actual) {
    TermList bindings(genericParametersOf(context, *custom.declarer).size(), nullptr);
    for (size_t i = 0; i < actual.size(); ++i) bindParameters(custom.primalArguments[i], actual[i], bindings);
    for (size_t i = 0; i < actual.size(); ++i)
        if (substitute(context, custom.primalArguments[i], bindings) != actual[i]) return nullptr;
    if (contains(bindings, nullptr) || !meetsConstraints(context, *custom.declarer, bindings)) return nullptr;
    return substitute(context, custom.function, bindings);
}

bool provides(Context& context, const Custom& custom, Mode mode) {
    if (custom.kind != CustomKind::Substitute) return (custom.kind == CustomKind::Forward) == (mode == Mode::Forward);
    const DepthGuard guard = context.nest(custom.declarer->loc);
    return isDifferentiable(context, *custom.function->decl->as<FuncDecl>(), mode);
}

} // namespace

void resolveCustomDerivatives(Context& context, FuncDecl& function) {
    for (const ast::Attribute& attribute : function.attributes) {
        if (!linkOf(attribute.name)) continue;
        if (!context.state<Customs>().resolved.insert(&function).second) return;
        checkSignature(context, function);
        const EnterDeclaration entered(context, function);
        for (const ast::Attribute& each : function.attributes)
            if (const std::optional<Link> link = linkOf(each.name)) LinkResolver(context, function, each, *link).run();
        return;
    }
}

CustomInstance findCustom(Context& context, const Term* primal, CustomKind kind) {
    CustomInstance found;
    // A later declaration overrides an earlier one, such as that of an imported module.
    for (const Custom& custom : customsOf(context, *primal->decl->as<FuncDecl>()))
        if (const Term* instance = custom.kind == kind ? instantiate(context, custom, primal->arguments) : nullptr)
            found = {instance, custom.signature};
    return found;
}

bool hasDifferentiableBody(const FuncDecl& function, Mode mode) {
    return function.module->isPrelude || function.has(ast::Synthesized) ||
           functionAttribute(function, "Differentiable"_n) || functionAttribute(function, "BackwardDifferentiable"_n) ||
           (mode == Mode::Forward && functionAttribute(function, "ForwardDifferentiable"_n));
}

bool isDifferentiable(Context& context, FuncDecl& function, Mode mode, ast::Decl* user) {
    if (hasDifferentiableBody(function, mode) || hasDifferentiableBody(definitionOf(context, function), mode) ||
        functionAttribute(function, "TreatAsDifferentiable"_n))
        return true;
    const View<Custom> customs = customsOf(context, function);
    return std::any_of(customs.begin(), customs.end(), [&](const Custom& custom) {
        return provides(context, custom, mode) && (!user || isAccessible({context, user}, *custom.function->decl));
    });
}

} // namespace argot::sema
