// Parses GLSL's declarations, and reports each to the checker before it parses the next.
//
// Every qualifier becomes an attribute of its own name, and `layout(x = 1)` becomes `layout_x`. They are kept last
// first, because a later layout qualifier overrides an earlier one.
#pragma once

#include "syntax/parser.h"

namespace argot {

class GlslActions {
public:
    virtual ~GlslActions() = default;
    virtual void declareGlobal(ast::VarDecl& variable) = 0;
    /// Gives the name of the type.
    virtual sema::Expr* defineStruct(ast::ContainerDecl& type) = 0;
    /// `element` is the part of the instance's type that stands for the block. The instance may have no name, and a
    /// block that is only announced has no members.
    virtual void declareBlock(ast::ContainerDecl& block, ast::VarDecl& instance, ast::Expr& element) = 0;
    /// Takes the body too, if one is next.
    virtual void declareFunction(ast::FuncDecl& function, Parser& parser) = 0;
    /// Qualifiers without a type: `layout(std430) buffer;`, or with a name, `invariant x;`.
    virtual void qualify(ast::Decl& qualifiers) = 0;
    virtual void setDefaultPrecision(ast::Expr& type) = 0;
};

class GlslSyntax final : public DeclarationSyntax {
public:
    explicit GlslSyntax(GlslActions& actions) : actions_(actions) {}
    bool parseLocal(Parser& parser, View<ast::Attribute> attributes) const override;
    void parseParameters(Parser& parser, ast::FuncDecl& function) const override;
    /// Parses up to the `End` token.
    void parseFile(Parser& parser) const;

private:
    GlslActions& actions_;
};

} // namespace argot
