#include "sema/validation/cascades.h"

#include "sema/validation/validation.h"

namespace argot::sema {
namespace {

bool hasLostConstraint(const ast::Decl& decl) {
    return decl.generics && decl.state == ast::CheckState::Checked &&
           std::ranges::any_of(decl.generics->constraints,
                               [](const ast::Constraint& constraint) { return !constraint.subject; });
}

bool hasLostBase(const ast::ContainerDecl& type) {
    const bool hasBaseStruct = !type.fields.empty() && type.fields[0]->name == "__base"_n;
    return type.state == ast::CheckState::Checked && type.kind != ast::DeclKind::Enum &&
           type.interfaces.size() + (hasBaseStruct ? 1 : 0) < type.baseSyntax.size();
}

bool hasBrokenSignature(const ast::Decl& decl) {
    const auto* function = decl.as<ast::FuncDecl>();
    const auto isBroken = [](const ast::VarDecl* parameter) { return parameter->type && parameter->type->isError(); };
    return hasLostConstraint(decl) || (function && std::ranges::any_of(function->parameters, isBroken));
}

/// A trial must still fail, and silence is only safe if the compilation fails anyway.
bool maySuppress(const Context& context) {
    return context.diagnostics.hasErrors() && !context.diagnostics.trialFailed;
}

} // namespace

bool followsFromError(Context& context, Type type) {
    return maySuppress(context) && findPart(type, [](const Term* part) {
               if (part->is(TermKind::Parameter)) return hasLostConstraint(*part->decl->parent);
               return part->decl && part->decl->as<ast::ContainerDecl>() && hasLostBase(part->container());
           });
}

bool followsFromError(Context& context, Exprs operands) {
    return std::ranges::any_of(operands, [&](const Expr* operand) { return followsFromError(context, operand->type); });
}

bool followsFromError(Context& context, const OverloadSet& overloads, Exprs arguments) {
    const auto isBroken = [](const Candidate& candidate) { return hasBrokenSignature(*candidate.decl); };
    return maySuppress(context) &&
           (std::ranges::any_of(overloads.candidates, isBroken) || followsFromError(context, arguments) ||
            followsFromError(context, overloads.explicitArguments));
}

} // namespace argot::sema
