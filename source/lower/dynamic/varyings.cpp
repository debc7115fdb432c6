#include "lower/dynamic/varyings.h"

#include "sema/declarations.h"
#include "sema/dynamic_diagnostics.h"
#include "sema/dynamic_rules.h"
#include "sema/substitution.h"

namespace argot::lower {
namespace {

using sema::Type;

/// The error stands at the innermost field that the user wrote.
void reject(sema::Context& context, const ast::Decl& decl, Type type) {
    if (!sema::findInterfacePart(context, type)) return;
    if (!type->refersTo(ast::DeclKind::Struct) || type->decl->module->isPrelude)
        return context.report(decl.loc, diag::dynamicVarying, decl.name);
    const sema::Terms fields = sema::fieldTypesOf(context, type);
    for (size_t i = 0; i < fields.size(); ++i) reject(context, *type->container().fields[i], fields[i]);
}

} // namespace

void rejectInterfaceVaryings(sema::Context& context, const binding::EntryPoint& entryPoint) {
    const auto& function = *entryPoint.function->decl->as<ast::FuncDecl>();
    for (const ast::VarDecl* parameter : function.parameters)
        if (const Type type = sema::substitute(context, parameter->type, entryPoint.function->arguments);
            !binding::isUniformParameter(context, *parameter, type))
            reject(context, *parameter, type);
    reject(context, function, sema::substitute(context, function.type, entryPoint.function->arguments));
}

} // namespace argot::lower
