// The signatures of derivatives. `fwd_diff(f)` names a declaration that shares the generic parameters of `f`, so
// overload resolution and inference treat it like any other function.
#pragma once

#include "sema/context.h"

namespace argot::sema {

enum class Mode : uint8_t { Forward, Backward };
inline const char* modeName(Mode mode) {
    return mode == Mode::Forward ? "forward" : "backward";
}

/// The object, a parameter or the result of a function.
struct Operand {
    enum Role : uint8_t { Constant, Value, Pointer };
    Type type = nullptr;
    Role role = Constant;
    bool reads = true;
    bool writes = false;
    bool isExcluded = false; ///< By `no_diff` or `[NoDiffThis]`.
    const ast::VarDecl* parameter = nullptr;
};

/// Roles are decided where the function is declared, not for each instance.
struct Signature {
    View<Operand> operands;
    Operand result;
};
Signature signatureOf(Context& context, ast::FuncDecl& function);
/// A function that says nothing about derivatives may be given them for some of its instances, so its roles follow
/// the generic arguments that are known. The types stay those of the declaration.
Signature signatureOf(Context& context, ast::FuncDecl& function, Terms arguments);

/// `DifferentialPair<T>` or `DifferentialPtrPair<T>`; the type itself for a constant, and a pack of pairs for a pack.
Type pairTypeOf(Context& context, const Operand& operand);

struct DerivativeDecl : ast::FuncDecl {
    ast::FuncDecl* primal = nullptr;
    Signature signature; ///< Of the primal.
    Mode mode = Mode::Forward;
    /// Whether it is called on an object, which then has no derivative. Otherwise an object is its first parameter.
    bool isBound = false;
};

DerivativeDecl& derivativeOf(Context& context, ast::FuncDecl& primal, Mode mode, bool isBound, Terms arguments = {});
inline const DerivativeDecl* asDerivative(const ast::Decl& decl) {
    return decl.attribute("__derivative"_n) && decl.has(ast::Synthesized) ? static_cast<const DerivativeDecl*>(&decl)
                                                                          : nullptr;
}

/// An attribute of a function, or of the property or subscript that an accessor belongs to.
const ast::Attribute* functionAttribute(const ast::Decl& function, Name name);

} // namespace argot::sema
