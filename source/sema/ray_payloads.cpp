#include "sema/ray_payloads.h"

#include "support/stage_diagnostics.h"

namespace argot::sema {

void checkPayloadAccess(Context& context, const ast::ContainerDecl& type) {
    if (!type.attribute("raypayload"_n)) return;
    for (const ast::VarDecl* field : type.fields) {
        const bool isPayload = field->type && field->type->decl && field->type->decl->attribute("raypayload"_n);
        if (!isPayload && !field->attribute("__read"_n) && !field->attribute("__write"_n))
            context.report(field->loc, diag::missingPayloadAccess, field->name);
        for (const ast::Attribute& access : field->attributes) {
            if (access.name != "__read"_n && access.name != "__write"_n) continue;
            for (const ast::Expr* stage : access.arguments)
                if (!contains(View<Name>{"caller"_n, "anyhit"_n, "closesthit"_n, "miss"_n}, stage->name))
                    context.report(stage->loc, diag::invalidPayloadStage, stage->name);
        }
    }
}

} // namespace argot::sema
