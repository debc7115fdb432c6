// Parses `spirv_asm` blocks.
#include "syntax/parser.h"

namespace argot {
namespace {

using ast::Expr;
using ast::ExprKind;

Expr* parseWord(Parser& parser) {
    const Token& token = parser.at(TokenKind::Number) ? parser.take() : parser.expect(TokenKind::Identifier);
    return parser.make(ExprKind::Name, token.loc, {}, token.text);
}

/// A name with members, or an expression in parentheses.
Expr* parseQuoted(Parser& parser) {
    Expr* value = parser.at(TokenKind::LeftParen) ? nullptr : parsePrimary(parser);
    if (!value) {
        parser.take();
        value = parseExpression(parser);
        parser.expect(TokenKind::RightParen);
    }
    while (parser.accept(TokenKind::Dot))
        value = parser.make(ExprKind::Member, parser.loc(), {value}, parser.expectName());
    return value;
}

/// `builtin(Name : type)`, or a function of a type such as `__sampledType(T)`.
Expr* parseOperandFunction(Parser& parser, Expr* name) {
    SmallVector<Expr*> operands{name};
    do operands.push(parseArgument(parser));
    while (parser.accept(TokenKind::Colon) || parser.accept(TokenKind::Comma));
    parser.expect(TokenKind::RightParen);
    return parser.make(ExprKind::Call, name->loc, operands);
}

Expr* parseTerm(Parser& parser) {
    const SourceLoc loc = parser.loc();
    const auto withSigil = [&](Name sigil, Expr* operand) {
        return parser.make(ExprKind::AsmOperand, loc, {operand}, sigil);
    };
    if (parser.accept(TokenKind::Percent)) return withSigil("%"_n, parseWord(parser));
    if (parser.accept(TokenKind::Dollar)) return withSigil("$"_n, parseQuoted(parser));
    if (parser.accept(TokenKind::Ampersand)) return withSigil("&"_n, parseQuoted(parser));
    if (parser.accept(TokenKind::Not)) return withSigil("!"_n, parseQuoted(parser));
    if (parser.accept(TokenKind::DollarDollar)) {
        const bool isPlain = parser.following().kind != TokenKind::Less && parser.following().kind != TokenKind::Star &&
                             parser.following().kind != TokenKind::LeftBracket;
        return withSigil("$$"_n, isPlain ? parseQuoted(parser) : parseType(parser));
    }
    // Enumerants such as `2D` are lexed as numbers.
    if (parser.at(TokenKind::String) || (parser.at(TokenKind::Number) && !parser.next->text.text().ends_with('D')))
        return parsePrimary(parser);
    Expr* word = parseWord(parser);
    return parser.accept(TokenKind::LeftParen) ? parseOperandFunction(parser, word) : word;
}

Expr* parseOperand(Parser& parser) {
    Expr* operand = parseTerm(parser);
    while (parser.accept(TokenKind::Bar)) {
        operand = parser.make(ExprKind::Binary, operand->loc, {operand, parseTerm(parser)});
        operand->op = Operator::BitOr;
    }
    return operand;
}

/// `%id : type = Op operands`, `%id = Op type operands`, or `Op type %id operands`.
Expr* parseInstruction(Parser& parser) {
    SmallVector<Expr*> operands;
    Expr* result = nullptr;
    if (parser.at(TokenKind::Percent) || parser.at("result"_n)) {
        result = parseTerm(parser);
        if (parser.accept(TokenKind::Colon)) operands.push(parseTerm(parser));
        parser.expect(TokenKind::Assign);
    }
    const Expr* opcode = parseWord(parser);
    const bool declaresType = opcode->name.text().starts_with("OpType") || opcode->name == "OpLabel"_n ||
                              opcode->name == "OpDecorationGroup"_n || opcode->name == "OpString"_n ||
                              opcode->name == "OpExtInstImport"_n;
    if (result && operands.empty() && !declaresType) operands.push(parseTerm(parser));
    if (result) operands.push(result);
    while (!parser.at(TokenKind::Semicolon) && !parser.at(TokenKind::RightBrace)) operands.push(parseOperand(parser));
    return parser.make(ExprKind::AsmInstruction, opcode->loc, operands, opcode->name);
}

} // namespace

Expr* parseInlineAsm(Parser& parser) {
    const SourceLoc loc = parser.take().loc;
    SmallVector<Expr*> instructions;
    parser.expect(TokenKind::LeftBrace);
    while (!parser.accept(TokenKind::RightBrace))
        if (!parser.accept(TokenKind::Semicolon)) instructions.push(parseInstruction(parser));
    return parser.make(ExprKind::Asm, loc, instructions);
}

} // namespace argot
