// The derivatives and substitutes that users write, and with them, which functions are differentiable.
#pragma once

#include "sema/autodiff/signatures.h"

namespace argot::sema {

enum class CustomKind : uint8_t {
    Forward,
    Backward,
    Apply, ///< Gives the result and a context, whose `operator()` is the backward derivative.
    Substitute,
};

/// Resolves the attributes that tie a function to its derivatives, or to the function that it is a derivative of.
void resolveCustomDerivatives(Context& context, ast::FuncDecl& function);

struct CustomInstance {
    /// If it needs no object but the primal does, that is its first parameter.
    const Term* function = nullptr;
    /// Of the primal, as this function sees it.
    Signature signature;

    explicit operator bool() const { return function != nullptr; }
};
/// The custom function for a concrete one, if there is any.
CustomInstance findCustom(Context& context, const Term* primal, CustomKind kind);

/// Whether the compiler may derive the derivatives of a function from its body.
bool hasDifferentiableBody(const ast::FuncDecl& function, Mode mode);
/// With a `user`, only custom derivatives that it can access count.
bool isDifferentiable(Context& context, ast::FuncDecl& function, Mode mode, ast::Decl* user = nullptr);

} // namespace argot::sema
