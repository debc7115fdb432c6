#include "sema/validation/instances.h"

#include "sema/substitution.h"
#include "sema/validation/diagnostics.h"
#include "sema/validation/validation.h"

namespace argot::sema {
namespace {

struct Instances : Component {
    struct Check {
        SourceLoc loc;
        const Term* term;
    };
    Map<const ast::Decl*, List<Check>> byFunction;
};

bool isDivision(const Term* term) {
    return term->is(TermKind::Operation) && (term->op == Operator::Divide || term->op == Operator::Remainder);
}

bool reportFault(Context& context, SourceLoc loc, const Term* term) {
    const auto isFault = [&](const Term* part) {
        return isDivision(part) && part->argument(1) == context.terms.integer(0);
    };
    if (!findPart(term, isFault)) return false;
    context.report(loc, diag::divisionByZero);
    return true;
}

} // namespace

void checkDivisions(Context& context, SourceLoc loc, const Term* term) {
    if (findPart(term, isDivision) && !reportFault(context, loc, term) && term->isDependent)
        context.state<Instances>().byFunction[context.current].push(context.arena, {loc, term});
}

void checkInstance(Context& context, const ast::FuncDecl& function, Terms arguments) {
    const auto& byFunction = context.state<Instances>().byFunction;
    const auto found = byFunction.find(&function);
    if (found == byFunction.end()) return;
    for (const Instances::Check& check : List(found->second))
        if (reportFault(context, check.loc, substitute(context, check.term, arguments))) throw CompilationAborted{};
}

} // namespace argot::sema
