// Parses statements, and reports them to the checker as it goes.
#include "syntax/parser.h"

#include "syntax/slang/capability_statements.h"
#include "syntax/slang/diagnostics.h"

namespace argot {
namespace {

using Attributes = View<ast::Attribute>;

void parseStatements(Parser& parser) {
    while (!parser.at(TokenKind::RightBrace) && !parser.at(TokenKind::End)) {
        const Token* start = parser.next;
        try {
            parseStatement(parser);
        } catch (const SyntaxError&) {
            parser.recover(start);
        }
    }
    parser.expect(TokenKind::RightBrace);
}

/// The body of a construct, which is a scope of its own with or without braces.
void parseBody(Parser& parser) {
    if (parser.at(TokenKind::LeftBrace)) return parseBlock(parser);
    const OpenStatement block(parser, StmtKind::Block, parser.loc());
    parseStatement(parser);
}

void parsePart(Parser& parser, ExprRole role) {
    const TransientSyntax transient(parser);
    parser.actions->add(*parseExpression(parser), role);
}

void parseEnclosed(Parser& parser, ExprRole role) {
    parser.expect(TokenKind::LeftParen);
    parsePart(parser, role);
    parser.expect(TokenKind::RightParen);
}

void parseIf(Parser& parser, Attributes attributes) {
    const OpenStatement statement(parser, StmtKind::If, parser.take().loc, attributes);
    if (parser.following().is("let"_n) && parser.dialect == Dialect::Slang) {
        parser.expect(TokenKind::LeftParen);
        parser.take();
        auto* variable = parser.makeDecl<ast::VarDecl>(ast::DeclKind::Variable);
        variable->name = parser.expectName();
        parser.expect(TokenKind::Assign);
        variable->initializerSyntax = parseExpression(parser);
        parser.expect(TokenKind::RightParen);
        parser.actions->addBinding(*variable);
    } else {
        parseEnclosed(parser, ExprRole::Condition);
    }
    if (parser.at(TokenKind::Semicolon) && parser.dialect == Dialect::Slang)
        parser.workspace.diagnostics.report(parser.loc(), diag::unintendedEmptyStatement);
    parseBody(parser);
    if (parser.accept("else"_n)) parseBody(parser);
}

void parseFor(Parser& parser, Attributes attributes, Name label) {
    const SourceLoc loc = parser.take().loc;
    const OpenStatement scope(parser, StmtKind::Block, loc);
    parser.expect(TokenKind::LeftParen);
    parseStatement(parser);
    const OpenStatement loop(parser, StmtKind::Loop, loc, attributes, label);
    if (!parser.at(TokenKind::Semicolon)) parsePart(parser, ExprRole::Condition);
    parser.expect(TokenKind::Semicolon);
    if (!parser.at(TokenKind::RightParen)) parsePart(parser, ExprRole::Step);
    parser.expect(TokenKind::RightParen);
    parseBody(parser);
}

/// `$for (i in Range(begin, end))`
void parseUnrolledFor(Parser& parser) {
    const OpenStatement loop(parser, StmtKind::Unrolled, parser.take().loc);
    if (!parser.accept("for"_n)) parser.fail("'for'");
    parser.expect(TokenKind::LeftParen);
    auto* counter = parser.makeDecl<ast::VarDecl>(ast::DeclKind::Variable);
    counter->name = parser.expectName();
    if (!parser.accept("in"_n) || !parser.accept("Range"_n)) parser.fail("'in Range'");
    parser.expect(TokenKind::LeftParen);
    ast::Expr* first = parseArgument(parser);
    ast::Expr* end = parser.accept(TokenKind::Comma) ? parseArgument(parser) : first;
    counter->initializerSyntax = end == first ? parser.make(ast::ExprKind::Literal, counter->loc) : first;
    parser.expect(TokenKind::RightParen);
    parser.expect(TokenKind::RightParen);
    parser.actions->add(*end);
    parser.actions->declare(*counter);
    parseBody(parser);
}

/// Parses a block with the first `count` of its handlers. A later handler encloses the earlier ones.
void parseCatch(Parser& parser, size_t count) {
    if (count == 0) return parseBlock(parser);
    const DepthGuard guard = parser.nest();
    const OpenStatement statement(parser, StmtKind::Catch, parser.loc());
    parseCatch(parser, count - 1);
    parser.take();
    ast::FuncDecl handler;
    if (parser.at(TokenKind::LeftParen)) parser.declarations.parseParameters(parser, handler);
    for (ast::VarDecl* error : handler.parameters) parser.actions->declare(*error);
    parseBlock(parser);
}

size_t countHandlers(const Token* block) {
    size_t count = 0;
    for (const Token* token = afterGroup(block); token->is("catch"_n); token = afterGroup(token)) {
        ++count;
        if ((++token)->kind == TokenKind::LeftParen) token = afterGroup(token);
    }
    return count;
}

void parseDo(Parser& parser, Attributes attributes, Name label) {
    const SourceLoc loc = parser.take().loc;
    if (const size_t handlers = parser.at(TokenKind::LeftBrace) ? countHandlers(parser.next) : 0)
        return parseCatch(parser, handlers);
    const OpenStatement loop(parser, StmtKind::DoLoop, loc, attributes, label);
    parseBody(parser);
    if (!parser.accept("while"_n)) parser.fail("'while'");
    parseEnclosed(parser, ExprRole::Condition);
    parser.expect(TokenKind::Semicolon);
}

void parseSwitch(Parser& parser, Attributes attributes, Name label) {
    const OpenStatement statement(parser, StmtKind::Switch, parser.take().loc, attributes, label);
    parseEnclosed(parser, ExprRole::Value);
    parser.expect(TokenKind::LeftBrace);
    parseStatements(parser);
}

/// A keyword, an optional value and a closing token.
void parseSimple(Parser& parser, StmtKind kind, bool takesValue, TokenKind close = TokenKind::Semicolon) {
    const SourceLoc loc = parser.take().loc;
    const Name label = kind == StmtKind::Break && parser.dialect == Dialect::Slang && parser.at(TokenKind::Identifier)
                           ? parser.take().text
                           : Name();
    const TransientSyntax transient(parser);
    ast::Expr* value = takesValue ? parseExpression(parser) : nullptr;
    parser.expect(close);
    const OpenStatement statement(parser, kind, loc, {}, label);
    if (value) parser.actions->add(*value);
}

void parseExpressionStatement(Parser& parser) {
    const TransientSyntax transient(parser);
    ast::Expr* value = parseExpression(parser);
    if (value->kind != ast::ExprKind::Asm || parser.at(TokenKind::Semicolon)) parser.expect(TokenKind::Semicolon);
    const OpenStatement statement(parser, StmtKind::Expression, value->loc);
    parser.actions->add(*value);
}

bool parseSlangStatement(Parser& parser) {
    switch (parser.next->text) {
    case "throw"_n: parseSimple(parser, StmtKind::Throw, true); return true;
    case "__target_switch"_n: parseTargetSwitch(parser); return true;
    case "__intrinsic_asm"_n: parser.failUnsupported("'__intrinsic_asm', which is meant for textual targets,");
    case "__stage_switch"_n: parseStageSwitch(parser); return true;
    case "__requireCapability"_n: parseRequireCapability(parser); return true;
    case "defer"_n: {
        const OpenStatement statement(parser, StmtKind::Defer, parser.take().loc);
        parseBody(parser);
        return true;
    }
    default: return false;
    }
}

bool parseKeywordStatement(Parser& parser, Attributes attributes, Name label) {
    switch (parser.next->text) {
    case "if"_n: parseIf(parser, attributes); return true;
    case "for"_n: parseFor(parser, attributes, label); return true;
    case "do"_n: parseDo(parser, attributes, label); return true;
    case "switch"_n: parseSwitch(parser, attributes, label); return true;
    case "case"_n:
    case "default"_n: parseSimple(parser, StmtKind::Case, parser.at("case"_n), TokenKind::Colon); return true;
    case "break"_n: parseSimple(parser, StmtKind::Break, false); return true;
    case "continue"_n: parseSimple(parser, StmtKind::Continue, false); return true;
    case "discard"_n: parseSimple(parser, StmtKind::Discard, false); return true;
    case "return"_n:
        parseSimple(parser, StmtKind::Return, parser.following().kind != TokenKind::Semicolon);
        return true;
    case "while"_n: {
        const OpenStatement loop(parser, StmtKind::Loop, parser.take().loc, attributes, label);
        parseEnclosed(parser, ExprRole::Condition);
        parseBody(parser);
        return true;
    }
    default: return parser.dialect == Dialect::Slang && parseSlangStatement(parser);
    }
}

} // namespace

void parseBlock(Parser& parser) {
    const OpenStatement block(parser, StmtKind::Block, parser.expect(TokenKind::LeftBrace).loc);
    parseStatements(parser);
}

void parseStatement(Parser& parser) {
    const DepthGuard guard = parser.nest();
    SmallVector<ast::Attribute> written;
    parseAttributes(parser, written);
    Name label;
    if (parser.following().kind == TokenKind::Colon && parser.at(TokenKind::Identifier) && !parser.at("default"_n) &&
        parser.dialect == Dialect::Slang) {
        label = parser.take().text;
        parser.take();
        parseAttributes(parser, written);
    }
    const Attributes attributes = parser.arena.copy(written);
    if (parser.at(TokenKind::LeftBrace)) return parseBlock(parser);
    if (parser.at(TokenKind::Dollar)) return parseUnrolledFor(parser);
    if (parser.accept(TokenKind::Semicolon) || parseKeywordStatement(parser, attributes, label) ||
        parser.declarations.parseLocal(parser, attributes))
        return;
    parseExpressionStatement(parser);
}

} // namespace argot
