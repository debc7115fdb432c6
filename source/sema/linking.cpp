#include "sema/linking.h"

#include "sema/expressions.h"
#include "syntax/lexer.h"
#include "syntax/slang/declarations.h"

namespace argot::sema {

Type findTypeNamed(Context& context, View<Module*> modules, std::string_view text) {
    const SourceFile& file = context.workspace.sources.add("<command line>", std::string(text));
    const SlangSyntax syntax;
    for (Module* module : modules) {
        const Trial trial(context);
        const std::span tokens = lexAll(context.workspace, file.text, file.start);
        Parser parser(context.workspace, tokens.data(), Dialect::Slang, syntax);
        try {
            const Type type = checkType({context, &module->root}, *parseType(parser));
            if (!trial.failed() && !type->isError() && parser.at(TokenKind::End)) return type;
        } catch (const SyntaxError&) {
            break;
        }
    }
    return nullptr;
}

} // namespace argot::sema
