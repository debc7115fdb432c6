// Finds the generic arguments of a declaration, and checks its constraints.
#pragma once

#include "sema/context.h"

namespace argot::sema {

/// Why a declaration cannot be used. It is put into words only if no other can.
struct Mismatch {
    enum Kind : uint8_t {
        None,
        TooManyArguments,
        TooFewArguments,
        Argument,
        NotMutable,
        NeedsObject,
        TooManyGenericArguments,
        GenericArgument,
        NotInferred,
        Constraint,
    };
    Kind kind = None;
    ast::Constraint::Kind constraint = ast::Constraint::Conforms;
    const ast::Decl* parameter = nullptr;
    const Term* given = nullptr;
    const Term* wanted = nullptr;

    explicit operator bool() const { return kind != None; }
};

std::string toText(const Mismatch& mismatch);

/// The types of the arguments that one variadic parameter takes.
Type typeOfPack(Context& context, Exprs arguments);

class Inference {
public:
    Inference(Context& context, ast::Decl& decl, Terms outerArguments);

    /// Takes the arguments written between angle brackets, which may be fewer than the parameters.
    Mismatch bindExplicit(const Site& site, Exprs arguments);
    /// Learns what it can from `pattern` standing for `actual`. Unless `isExact`, a conversion may lie between them.
    void unify(const Term* pattern, const Term* actual, bool isExact);
    /// Fills in what follows from constraints and defaults, and checks the constraints.
    Mismatch solve();

    bool isSolved(const Term* term) const;
    Terms arguments() const { return arguments_; }

private:
    void bind(const ast::VarDecl& parameter, const Term* actual, bool isExact);
    void unifyPacks(const Term* pattern, const Term* actual, bool isExact);
    void unifyExpansion(const Term* expansion, Terms elements, bool isExact);
    void inferFrom(const ast::Constraint& constraint);
    const Term* defaultOf(ast::VarDecl& parameter);
    bool promote(const ast::Constraint& constraint);
    Mismatch check(const ast::Constraint& constraint);

    Context& context_;
    ast::Decl& decl_;
    size_t first_;
    TermList arguments_;
    SmallVector<bool> isFixed_;
    /// Counts that a scalar in place of a vector makes 1, if nothing else says more.
    TermList scalarCounts_;
    /// While a pattern is matched with one element of an expansion, what each pack gains.
    TermList* elementBindings_ = nullptr;
};

} // namespace argot::sema
