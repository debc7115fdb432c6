#include "sema/linking.h"

#include "sema/conformance.h"
#include "sema/constants.h"
#include "sema/declarations.h"
#include "sema/expressions.h"
#include "sema/module_diagnostics.h"
#include "sema/scopes.h"
#include "syntax/lexer.h"
#include "syntax/slang/declarations.h"

namespace argot::sema {
namespace {

using ast::DeclKind;

/// Checks a text from the command line in the first module where that succeeds; null if it does in none.
Expr* checkText(Context& context, View<Module*> modules, std::string_view text, bool isType) {
    const SourceFile& file = context.workspace.sources.add("<command line>", std::string(text));
    const SlangSyntax syntax;
    for (Module* module : modules) {
        const Trial trial(context);
        const Site site{context, &module->root};
        Parser parser(context.workspace, lexAll(context.workspace, file.text, file.start).data(), Dialect::Slang,
                      syntax);
        try {
            Expr* result = isType ? site.make(ExprKind::TypeName, file.start, checkType(site, *parseType(parser)))
                                  : checkValue(site, *parseArgument(parser));
            if (!trial.failed() && !result->isError() && parser.at(TokenKind::End)) return result;
        } catch (const SyntaxError&) {
            break;
        }
    }
    return nullptr;
}

/// Gives the reason if it fails.
std::string bindGlobalGeneric(Context& context, View<Module*> modules, std::string_view text) {
    const std::string_view name = text.substr(0, text.find('='));
    ast::Decl* parameter = findDeclared(context, context.globalNamespace, context.workspace.names.intern(name));
    while (parameter && !parameter->attribute("__global_generic"_n)) parameter = parameter->nextOverload;
    if (!parameter || name == text) return "there is no global generic parameter '" + std::string(name) + "'";
    auto* variable = parameter->as<ast::VarDecl>();
    Expr* value = checkText(context, modules, text.substr(name.size() + 1), !variable);
    if (!value || (variable && !constantOf(context, *value)))
        return variable ? "it is not a constant" : "there is no such type";
    (variable ? variable->initializerSyntax : parameter->typeSyntax) =
        context.arena.make<ast::Expr>(ast::Expr{.kind = ast::ExprKind::Checked, .loc = value->loc, .checked = value});
    if (parameter->state != ast::CheckState::Unchecked && !variable) parameter->type = value->type;
    return "";
}

void checkLinkedType(Context& context, ast::ContainerDecl& decl) {
    const Type linked = namedType(context, decl, genericParametersOf(context, decl));
    const EnterDeclaration entered(context, decl);
    for (const Type interface : decl.interfaces)
        if (!conforms(context, linked, interface))
            context.report(decl.loc, diag::linkMismatch, decl.name, linked, interface);
}

} // namespace

ast::Decl* findExport(Context& context, const ast::Decl& decl) {
    const auto* scope = decl.parent->as<ast::ContainerDecl>();
    ast::Decl* other = scope ? findDeclared(context, *scope, decl.name) : nullptr;
    while (other && (other == &decl || !other->has(ast::Export) || other->kind != decl.kind ||
                     ownParameters(*other).size() != ownParameters(decl).size()))
        other = other->nextOverload;
    return other;
}

void reportUnlinked(Context& context, SourceLoc loc, const ast::Decl& decl) {
    context.report(decl.loc, decl.attribute("__global_generic"_n) ? diag::unboundGlobalGeneric : diag::unlinked,
                   decl.name);
    context.report(loc, diag::usedHere, decl.name);
}

void checkLinkage(Context& context, ast::Decl& decl) {
    if (decl.as<ast::FuncDecl>()) return;
    if (decl.kind == DeclKind::Variable && decl.parent->kind == DeclKind::Namespace &&
        decl.has(ast::Static) != decl.has(ast::Const) && !isSpecializationConstant(decl))
        context.report(decl.loc, diag::partlyConstant, decl.name);
    const ast::Decl* other = findExport(context, decl);
    if (other && decl.has(ast::Extern) && !decl.has(ast::Export))
        if (const ast::Decl* second = findExport(context, *other)) {
            context.report(other->loc, diag::duplicateExport, decl.name);
            context.report(second->loc, diag::seeDeclaration, decl.name);
        }
    if (decl.kind == DeclKind::Struct && (other || decl.typeSyntax))
        checkLinkedType(context, *decl.as<ast::ContainerDecl>());
}

void bindGlobalGenerics(Context& context, View<Module*> modules, View<std::string> arguments) {
    for (const std::string& argument : arguments)
        if (const std::string problem = bindGlobalGeneric(context, modules, argument); !problem.empty())
            context.report({}, diag::invalidSpecialization, argument, problem);
}

Type findTypeNamed(Context& context, View<Module*> modules, std::string_view text) {
    const Expr* named = checkText(context, modules, text, true);
    return named ? named->type : nullptr;
}

} // namespace argot::sema
