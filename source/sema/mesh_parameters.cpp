#include "sema/mesh_parameters.h"

#include "sema/scopes.h"
#include "support/stage_diagnostics.h"

namespace argot::sema {
namespace {

Name outputTypeFor(Name qualifier) {
    switch (qualifier) {
    case "vertices"_n: return "OutputVertices"_n;
    case "indices"_n: return "OutputIndices"_n;
    case "primitives"_n: return "OutputPrimitives"_n;
    default: return {};
    }
}

} // namespace

void adjustMeshParameter(Context& context, ast::VarDecl& parameter) {
    for (const ast::Attribute& attribute : parameter.attributes) {
        const Name output = outputTypeFor(attribute.name);
        const Type type = parameter.type;
        if (output.empty() || type->isError() || isPreludeType(type, output)) continue;
        const bool isValid = type->is(TermKind::Array) && !isUnsizedArray(type);
        if (!isValid) context.report(parameter.loc, diag::invalidMeshArray, attribute.name);
        parameter.type =
            isValid ? context.terms.reference(preludeDecl(context, output), type->arguments) : context.terms.error;
    }
    // The parameter only stands for outputs, and is never written itself.
    if (parameter.has(ast::Out) && parameter.type->decl && parameter.type->decl->attribute("__stage_handle"_n))
        parameter.modifiers &= ~(ast::In | ast::Out);
}

} // namespace argot::sema
