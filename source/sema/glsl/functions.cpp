#include "sema/glsl/functions.h"

#include "sema/access.h"
#include "sema/bodies.h"
#include "sema/conversions.h"
#include "sema/expressions.h"
#include "sema/glsl/builtin_calls.h"
#include "sema/glsl/instructions.h"
#include "sema/glsl/types.h"
#include "sema/glsl/variables.h"
#include "sema/scopes.h"
#include "sema/statements.h"
#include "support/numbered_map.h"
#include "syntax/parser.h"

namespace argot::sema::glsl {
namespace {

using ast::FuncDecl;
using ast::VarDecl;

void refuse(Shader& shader, const ast::Decl& decl, const char* why) {
    shader.context.report(decl.loc, diag::invalidDeclaration, decl.name, why);
}

void checkParameter(Shader& shader, VarDecl& parameter) {
    checkQualifiers(shader, parameter, Parameter);
    parameter.type = checkType(shader.site(), *parameter.typeSyntax);
    parameter.state = ast::CheckState::Checked;
    checkDeclarator(shader, parameter);
    if (parameter.attribute("const"_n)) parameter.modifiers |= ast::Const;
    if (parameter.attribute("precise"_n)) parameter.modifiers |= ast::Precise;
    if (parameter.attribute("out"_n)) parameter.modifiers |= ast::Out;
    if (parameter.attribute("inout"_n) || (parameter.has(ast::Out) && parameter.attribute("in"_n)))
        parameter.modifiers |= ast::In | ast::Out;
    if (parameter.has(ast::Out) && (parameter.has(ast::Const) || containsType(parameter.type, isOpaque)))
        refuse(shader, parameter, "a constant, sampler or image cannot be written");
    if (isQuery(parameter.type) || parameter.attribute("spirv_by_reference"_n)) parameter.modifiers = ast::Ref;
    if (parameter.type->is(TermKind::Void) || containsType(parameter.type, isUnsizedArray))
        parameter.type =
            shader.site().error(parameter.loc, diag::invalidVariableType, parameter.name, nameOf(parameter.type))->type;
}

struct Signatures : Component {
    /// By the pack of parameter types, the module and the name.
    NumberedMap<FuncDecl*, std::pair<const Module*, NameKey>> functions;
    Map<std::pair<const Module*, NameKey>, uint32_t> counts;
};

FuncDecl*& functionWith(const Site& site, Name name, const List<VarDecl*>& parameters) {
    TermList types;
    for (const VarDecl* parameter : parameters) types.push(parameter->type);
    return site.context.state<Signatures>().functions.at(site.terms().make(TermKind::Pack, types)->number,
                                                         {&site.module(), name});
}

template <class Same>
bool haveSameParameters(const FuncDecl& a, const FuncDecl& b, Same same) {
    return std::equal(a.parameters.begin(), a.parameters.end(), b.parameters.begin(), b.parameters.end(), same);
}

/// A prototype and its definition are one declaration.
FuncDecl& mergeWithEarlier(Shader& shader, FuncDecl& function, bool isDefinition) {
    FuncDecl*& earlier = functionWith(shader.site(), function.name, function.parameters);
    // All signatures with an error in them look alike.
    if (earlier && earlier->parameters.size() == function.parameters.size()) {
        const auto passAlike = [](const VarDecl* a, const VarDecl* b) {
            return ((a->modifiers ^ b->modifiers) & ~ast::Precise) == 0;
        };
        if (earlier->type != function.type || !haveSameParameters(*earlier, function, passAlike))
            refuse(shader, function,
                   "an earlier declaration has the same parameter types, but another result or other qualifiers");
        if (!isDefinition) return *earlier;
        if (earlier->body) {
            shader.context.report(function.loc, diag::redeclaration, function.name);
            return function;
        }
        earlier->loc = function.loc;
        earlier->attributes = function.attributes;
        earlier->parameters = function.parameters;
        attach(shader.context, *earlier, shader.module.root);
        return *earlier;
    }
    earlier = &function;
    ++shader.context.state<Signatures>().counts[{&shader.module, function.name}];
    addGlobal(shader, function);
    return function;
}

using Ranks = SmallVector<uint32_t>;

/// How far each argument is from its parameter; nothing if one does not convert.
std::optional<Ranks> rank(const Site& site, const FuncDecl& function, Exprs arguments) {
    if (function.parameters.size() != arguments.size()) return std::nullopt;
    Ranks ranks;
    for (const VarDecl* parameter : function.parameters) {
        const Type given = arguments[ranks.size()]->type;
        const std::optional<uint32_t> cost = parameter->has(ast::Out) ? implicitCost(site, parameter->type, given)
                                                                      : implicitCost(site, given, parameter->type);
        if (!cost || (parameter->has(ast::In | ast::Ref) && *cost != 0)) return std::nullopt;
        ranks.push(*cost / 100);
    }
    return ranks;
}

bool isNoWorse(const Ranks& a, const Ranks& b) {
    return std::equal(a.begin(), a.end(), b.begin(), std::less_equal());
}

Expr* buildCall(const Site& site, SourceLoc loc, FuncDecl& function, Exprs arguments) {
    ExprList operands;
    for (const VarDecl* parameter : function.parameters) {
        Expr* argument = arguments[operands.size()];
        const bool isWritten = parameter->has(ast::Out | ast::Ref);
        if (isWritten && !parameter->attribute("spirv_by_reference"_n) && !requireMutable(site, *argument))
            return site.poison(loc);
        if (parameter->attribute("spirv_by_reference"_n) && argument->category == Category::Mutable)
            requireMutable(site, *argument);
        operands.push(makeConversion(site, argument, parameter->type));
        if (isWritten) operands.back()->category = argument->category;
    }
    if (function.attribute("spirv_instruction"_n)) return callWrittenInstruction(site, loc, function, operands);
    if (&function == site.scope) return site.error(loc, diag::invalidCall, function.name, "GLSL has no recursion");
    return site.make(ExprKind::Call, loc, function.type, operands, site.terms().reference(function, {}));
}

} // namespace

void declareFunction(Shader& shader, FuncDecl& function, Parser& parser) {
    Context& context = shader.context;
    attach(context, function, shader.module.root);
    checkQualifiers(shader, function, Local);
    function.type = checkType(shader.site(), *function.typeSyntax);
    function.state = ast::CheckState::Checked;
    checkDeclarator(shader, function);
    if (function.attribute("const"_n) ||
        containsType(function.type, [](Type part) { return isUnsizedArray(part) || isOpaque(part) || isQuery(part); }))
        refuse(shader, function, "a function cannot have this result");
    for (VarDecl* parameter : function.parameters) checkParameter(shader, *parameter);
    if (function.name == "main"_n && (!function.type->is(TermKind::Void) || !function.parameters.empty()))
        refuse(shader, function, "it must be 'void main()'");
    const bool isDefinition = parser.at(TokenKind::LeftBrace);
    FuncDecl& merged = mergeWithEarlier(shader, function, isDefinition);
    if (!isDefinition) return;
    const ScopedValue current(shader.function, &merged);
    const Token* start = parser.next;
    checkBody(context, merged, parser);
    if (!merged.type->is(TermKind::Void) && !merged.type->isError() &&
        std::none_of(start, parser.next, [](const Token& token) { return token.is("return"_n); }))
        context.report(merged.loc, diag::missingReturnValue, nameOf(merged.type));
}

FuncDecl* markEntryPoint(Shader& shader, SourceLoc end) {
    ast::Decl* found = findGlobal(shader, "main"_n);
    auto* main = found ? found->as<FuncDecl>() : nullptr;
    if (!main || !main->body) {
        shader.context.report(end, diag::missingMain);
        return nullptr;
    }
    addAttribute(shader.context, *main, "shader"_n, shader.context.workspace.names.intern(spelling(shader.stage)));
    return main;
}

bool hasManyOverloads(const Site& site, Name name) {
    constexpr uint32_t many = 24;
    const auto& known = site.context.state<Signatures>();
    const auto found = known.counts.find({&site.module(), name});
    return found != known.counts.end() && found->second >= many && !findLocal(site.context, name);
}

Expr* callFunction(const Site& site, SourceLoc loc, Name name, View<Candidate> candidates, Exprs arguments) {
    if (anyError(arguments)) return site.poison(loc);
    std::vector<std::pair<FuncDecl*, Ranks>> viable;
    for (const Candidate& candidate : candidates) {
        auto* function = candidate.decl->module->isPrelude ? nullptr : candidate.decl->as<FuncDecl>();
        const std::optional<Ranks> ranks = function ? rank(site, *function, arguments) : std::nullopt;
        if (!ranks) continue;
        if (std::count(ranks->begin(), ranks->end(), 0U) == std::ssize(*ranks))
            return buildCall(site, loc, *function, arguments);
        viable.emplace_back(function, *ranks);
    }
    if (Expr* call = callBuiltIn(site, loc, name, candidates, arguments, !viable.empty())) return call;
    for (const auto& candidate : viable) {
        const auto loses = [&](const auto& other) {
            return &other == &candidate ||
                   (isNoWorse(candidate.second, other.second) && !isNoWorse(other.second, candidate.second));
        };
        if (std::all_of(viable.begin(), viable.end(), loses)) return buildCall(site, loc, *candidate.first, arguments);
    }
    return site.error(loc, viable.empty() ? diag::noMatchingOverload : diag::ambiguousCall, name,
                      describeArguments(arguments));
}

} // namespace argot::sema::glsl
