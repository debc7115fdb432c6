// Gives the derivatives that users write the forms of `ir/derivatives.h`.
#pragma once

#include "lower/autodiff/value_form.h"

namespace argot::lower {

/// Each defines the derivative of `primal`, which has `form`, as a call of `custom`.
ir::Function& adaptForward(Lowering& lowering, const ValueForm& form, const ir::Function& primal, const Term* custom);
ir::Function& adaptBackward(Lowering& lowering, const ValueForm& form, const ir::Function& primal, const Term* custom);
ir::Function& adaptApply(Lowering& lowering, const ValueForm& form, const ir::Function& primal, const Term* custom);

} // namespace argot::lower
