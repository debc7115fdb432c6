#include "binding/entry_points.h"

#include "sema/check.h"
#include "sema/declarations.h"
#include "sema/expressions.h"
#include "sema/inference.h"
#include "support/codegen_diagnostics.h"
#include "support/stage_diagnostics.h"
#include "syntax/lexer.h"
#include "syntax/slang/declarations.h"

namespace argot::binding {
namespace {

using sema::Context;

const ast::Attribute* stageAttribute(const ast::Decl& function) {
    const ast::Attribute* attribute = function.attribute("shader"_n);
    return attribute ? attribute : function.attribute("Shader"_n);
}

std::optional<Stage> impliedStage(const ast::Decl& function) {
    if (function.attribute("patchconstantfunc"_n)) return Stage::Hull;
    if (!function.attribute("numthreads"_n) && !function.attribute("NumThreads"_n)) return std::nullopt;
    return function.attribute("outputtopology"_n) ? Stage::Mesh : Stage::Compute;
}

const sema::OverloadSet* findFunction(Context& context, sema::Module& module, const std::string& name) {
    const sema::Expr* found = checkRequest(context, module, name);
    const ast::Decl* decl =
        found && found->kind == sema::ExprKind::Overloads ? found->overloads->candidates[0].decl : nullptr;
    return decl && decl->kind == ast::DeclKind::Function && !decl->module->isPrelude ? found->overloads : nullptr;
}

void add(Context& context, const sema::Candidate& candidate, sema::Exprs genericArguments, std::optional<Stage> stage,
         std::vector<EntryPoint>& found) {
    ast::FuncDecl& function = sema::definitionOf(context, *candidate.decl->as<ast::FuncDecl>());
    if (!stage) stage = declaredStage(context, function);
    if (!stage) return context.report(function.loc, diag::missingStage, function.name);
    sema::Inference inference(context, function, candidate.outerArguments);
    if (inference.bindExplicit({context, &function.module->root}, genericArguments) || inference.solve())
        return context.report(function.loc, diag::genericEntryPoint, function.name);
    found.push_back({context.terms.reference(function, inference.arguments()), *stage, function.name});
}

void addMarked(Context& context, const ast::ContainerDecl& space, std::vector<EntryPoint>& found) {
    for (ast::Decl* member : space.members) {
        if (member->kind == ast::DeclKind::Namespace)
            addMarked(context, *member->as<ast::ContainerDecl>(), found);
        else if (member->kind == ast::DeclKind::Function && declaredStage(context, *member))
            add(context, {member}, {}, std::nullopt, found);
    }
}

/// The overload that is declared for the stage, or else for any stage.
const sema::Candidate& chooseOverload(Context& context, View<sema::Candidate> candidates, std::optional<Stage> stage) {
    return *std::ranges::max_element(candidates, {}, [&](const sema::Candidate& candidate) {
        const std::optional<Stage> declared = declaredStage(context, *candidate.decl);
        return !declared ? 1 : !stage || declared == stage ? 2 : 0;
    });
}

bool addRequested(Context& context, View<sema::Module*> modules, const EntryPointRequest& request,
                  std::vector<EntryPoint>& found) {
    for (sema::Module* module : modules)
        if (const sema::OverloadSet* function =
                request.module && request.module != module ? nullptr : findFunction(context, *module, request.name)) {
            add(context, chooseOverload(context, function->candidates, request.stage), function->explicitArguments,
                request.stage, found);
            return true;
        }
    return false;
}

} // namespace

std::optional<Stage> declaredStage(Context& context, const ast::Decl& function) {
    const ast::Attribute* attribute = stageAttribute(function);
    if (!attribute) return impliedStage(function);
    const Name name = attribute->arguments.empty() ? Name() : attribute->arguments[0]->name;
    const std::optional<Stage> stage = findStage(name.text());
    if (!stage) context.report(attribute->loc, diag::unknownStage, name);
    return stage.value_or(Stage::Compute);
}

const sema::Expr* checkRequest(Context& context, sema::Module& module, const std::string& name) {
    const SourceFile& text = context.workspace.sources.add("<request>", name);
    const SlangSyntax syntax;
    Parser parser(context.workspace, lexAll(context.workspace, text.text, text.start).data(), Dialect::Slang, syntax);
    const sema::Trial trial(context);
    try {
        const sema::Expr* found = sema::check({context, &module.root}, *parseType(parser));
        return trial.failed() ? nullptr : found;
    } catch (const SyntaxError&) {
        return nullptr;
    }
}

std::vector<EntryPoint> findEntryPoints(Context& context, View<sema::Module*> modules, View<EntryPointRequest> requests,
                                        const Options& options) {
    std::vector<EntryPoint> found;
    for (const EntryPointRequest& request : requests)
        if (!request.name.empty() && !addRequested(context, modules, request, found))
            context.report({}, diag::entryPointNotFound, request.name);
    // A request without a name gives only a stage, for `main`.
    if (requests.empty() || requests[0].name.empty()) {
        for (const sema::Module* module : modules) addMarked(context, module->root, found);
        if (found.empty())
            addRequested(context, modules, {"main", requests.empty() ? std::nullopt : requests[0].stage}, found);
    }
    Set<std::pair<NameKey, Stage>> taken;
    for (const EntryPoint& entryPoint : found)
        if (!taken.emplace(entryPoint.name, entryPoint.stage).second)
            context.report(entryPoint.function->decl->loc, diag::missingStageFact, spelling(entryPoint.stage),
                           entryPoint.name, "a name that no other entry point of its stage has");
    if (found.size() == 1 && !options.keepsEntryPointNames) found[0].name = "main"_n;
    return found;
}

} // namespace argot::binding
