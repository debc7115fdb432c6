// Parses Slang's declarations. Function bodies are skipped, to be parsed when they are checked.
#pragma once

#include "syntax/parser.h"

namespace argot {

class SlangSyntax final : public DeclarationSyntax {
public:
    bool parseLocal(Parser& parser, View<ast::Attribute> attributes) const override;
    void parseParameters(Parser& parser, ast::FuncDecl& function) const override;
};

/// Adds one declaration, which may declare several names, to the members of `container`.
void parseSlangDeclaration(Parser& parser, ast::ContainerDecl& container);
/// Adds all the declarations up to the `End` token.
void parseSlangFile(Workspace& workspace, const Token* tokens, ast::ContainerDecl& container);

} // namespace argot
