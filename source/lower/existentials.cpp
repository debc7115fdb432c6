#include "lower/existentials.h"

#include "lower/conversions.h"
#include "lower/expressions.h"
#include "lower/places.h"
#include "sema/substitution.h"

namespace argot::lower {

Place lowerErase(Frame& frame, const Place& value, Type type) {
    if (value.type != type) frame.lowering.fail(frame.builder.loc, diag::notSupportedYet, "a value of interface type");
    return value;
}

Inst* lowerTypeTest(Frame& frame, const Expr& test) {
    const Place subject = lowerPlace(frame, *test.operands[0]);
    const Type wanted = frame.concrete(test.term);
    const bool holds = sema::evaluate(frame.context(), sema::Query::Is, {subject.type, wanted})->value != 0;
    if (test.kind == ExprKind::Is) return frame.module().boolConstant(holds);
    Inst* value =
        holds ? load(frame, lowerErase(frame, subject, wanted)) : defaultValue(frame, wanted, sema::DefaultKind::Zero);
    return constructValue(frame, frame.concrete(test.type), {value, frame.module().boolConstant(holds)});
}

} // namespace argot::lower
