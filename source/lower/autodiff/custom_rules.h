// Gives the derivatives that users write the forms of `ir/derivatives.h`.
#pragma once

#include "lower/autodiff/value_form.h"
#include "sema/autodiff/custom_derivatives.h"

namespace argot::lower {

/// Defines a derivative of `primal`, the value form of `function`, as a call of `custom`.
ir::Function& adaptCustom(Lowering& lowering, const Term* function, const ir::Function& primal,
                          const sema::CustomInstance& custom, sema::CustomKind kind);

/// A function that gives a differentiable pointer is replaced by its forward derivative, in both modes.
Place callPointerDerivative(Frame& frame, const ValueForm& form, const Term* custom, Insts inputs);

} // namespace argot::lower
