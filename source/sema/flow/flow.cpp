#include "sema/flow/flow.h"

#include "sema/flow/uses.h"

namespace argot::sema {

void analyzeBody(Context& context, const Body& body) {
    recordUses(context, body, checkControlFlow(context, body));
    checkInitialization(context, body);
    if (body.function->kind == ast::DeclKind::Constructor) checkConstructor(context, body);
    checkExpressions(context, body);
    checkOptionalConstraints(context, body);
}

} // namespace argot::sema
