// Parses expressions and types.
#include "syntax/builtin_type_names.h"
#include "syntax/literals.h"
#include "syntax/operators.h"
#include "syntax/parser.h"

namespace argot {
namespace {

using ast::Expr;
using ast::ExprKind;
using Operands = SmallVector<Expr*>;

bool isSlang(const Parser& parser) {
    return parser.dialect == Dialect::Slang;
}

Expr* makeOperator(Parser& parser, ExprKind kind, Operator op, SourceLoc loc, View<Expr*> operands) {
    Expr* expression = parser.make(kind, loc, operands);
    expression->op = op;
    return expression;
}

Expr* makeLiteral(Parser& parser, SourceLoc loc, ScalarLiteral literal) {
    Expr* expression = parser.make(ExprKind::Literal, loc);
    expression->scalar = literal.kind;
    expression->value = literal.value;
    expression->hasSuffix = literal.hasSuffix;
    return expression;
}

Meaning classify(Parser& parser, Expr& expression) {
    if (parser.actions) return parser.actions->classify(expression);
    const bool isType = parseNumericTypeName(expression.name.text()) ||
                        (parser.typeNames && parser.typeNames->contains(expression.name));
    return isType ? Meaning::Type : Meaning::Unknown;
}

bool isTypeQualifier(Name name) {
    switch (name) {
    case "const"_n:
    case "row_major"_n:
    case "column_major"_n:
    case "unorm"_n:
    case "snorm"_n:
    case "no_diff"_n:
    case "dyn"_n:
    case "some"_n:
    case "globallycoherent"_n:
    case "expand"_n:
    case "each"_n: return true;
    default: return false;
    }
}

/// Parses up to and including `close`. A comma may follow the last item.
void parseList(Parser& parser, TokenKind close, Operands& operands) {
    const ScopedValue scope(parser.closesAtGreater, false);
    while (!parser.at(close)) {
        operands.push(parseArgument(parser));
        if (!parser.accept(TokenKind::Comma)) break;
    }
    parser.expect(close);
}

Expr* parseBracketed(Parser& parser, ExprKind kind, Expr* base, TokenKind close) {
    const SourceLoc loc = parser.take().loc;
    Operands operands{base};
    parseList(parser, close, operands);
    return parser.make(kind, kind == ExprKind::Call ? base->loc : loc, operands);
}

Expr* parseGenericApplication(Parser& parser, Expr* base) {
    parser.take();
    Operands operands{base};
    while (!parser.acceptGreater()) {
        if (operands.size() > 1 && !parser.accept(TokenKind::Comma)) parser.fail("',' or '>'");
        operands.push(parseGenericArgument(parser));
    }
    return parser.make(ExprKind::Generic, base->loc, operands);
}

bool opensGenericArguments(Parser& parser, Expr& base) {
    if (base.kind != ExprKind::Name && base.kind != ExprKind::Member) return false;
    const Token* after = afterGenericArguments(parser.next);
    if (!after) return false;
    if (const Meaning meaning = classify(parser, base); meaning != Meaning::Unknown) return meaning != Meaning::Value;
    switch (after->kind) {
    case TokenKind::Identifier:
    case TokenKind::Number:
    case TokenKind::Minus:
    case TokenKind::Not: return after->is("where"_n);
    default: return true;
    }
}

Expr* parseMember(Parser& parser, Expr* base) {
    const Operator op = parser.take().kind == TokenKind::Arrow ? Operator::Dereference : Operator::None;
    Expr* member =
        makeOperator(parser, ExprKind::Member, op, parser.loc(), base ? View<Expr*>(&base, 1) : View<Expr*>());
    member->name = parser.expectName();
    if (member->name == "operator"_n && isSlang(parser)) member->name = parseOperatorName(parser);
    return member;
}

Expr* parsePostfix(Parser& parser) {
    Expr* base = parsePrimary(parser);
    for (const ScopedValue scope(parser.depth, parser.depth);; ++parser.depth) {
        const DepthGuard guard = parser.nest();
        switch (parser.kind()) {
        case TokenKind::LeftParen: base = parseBracketed(parser, ExprKind::Call, base, TokenKind::RightParen); break;
        case TokenKind::LeftBracket:
            if (parser.following().kind == TokenKind::LeftBracket) return base;
            base = parseBracketed(parser, ExprKind::Index, base, TokenKind::RightBracket);
            break;
        case TokenKind::Dot:
        case TokenKind::Scope:
        case TokenKind::Arrow: base = parseMember(parser, base); break;
        case TokenKind::Increment:
        case TokenKind::Decrement:
            base = makeOperator(parser, ExprKind::Postfix, prefixOperator(parser.kind()), parser.loc(), {base});
            parser.take();
            break;
        case TokenKind::Less:
            if (!opensGenericArguments(parser, *base)) return base;
            base = parseGenericApplication(parser, base);
            break;
        case TokenKind::Star: {
            // No operand follows, so this is a pointer type.
            const Token* after = parser.next;
            while (after->kind == TokenKind::Star) ++after;
            if (!isSlang(parser) ||
                !contains(View<TokenKind>{TokenKind::RightParen, TokenKind::Comma, TokenKind::Greater,
                                          TokenKind::ShiftRight, TokenKind::LeftBracket},
                          after->kind))
                return base;
            base = parser.make(ExprKind::PointerType, parser.take().loc, {base});
            break;
        }
        default: return base;
        }
    }
}

Expr* parseLambda(Parser& parser) {
    if (!parser.actions) parser.failUnsupported("a lambda outside a function");
    const ScopedValue lasting(parser.expressions, &parser.arena);
    auto* signature = parser.makeDecl<ast::FuncDecl>(ast::DeclKind::Function);
    parser.declarations.parseParameters(parser, *signature);
    parser.expect(TokenKind::FatArrow);
    parser.actions->beginLambda(*signature);
    Expr* lambda = parser.make(ExprKind::Checked, signature->loc);
    try {
        if (parser.at(TokenKind::LeftBrace)) {
            parseBlock(parser);
        } else {
            Expr* result = parseArgument(parser);
            parser.actions->begin(StmtKind::Return, result->loc);
            parser.actions->add(*result);
            parser.actions->end();
        }
    } catch (const SyntaxError&) {
        parser.actions->endLambda();
        throw;
    }
    lambda->checked = parser.actions->endLambda();
    return lambda;
}

bool atLambda(const Parser& parser) {
    // Parameters are empty, or start with a type and a name; this spares most parentheses the scan.
    const Token* first = &parser.following();
    const Token* after = first->kind == TokenKind::RightParen ? first : afterType(first);
    if (!after || (after != first && after->kind != TokenKind::Identifier && after->kind != TokenKind::Colon))
        return false;
    return afterGroup(parser.next)->kind == TokenKind::FatArrow;
}

bool atCastOperand(Parser& parser, Expr& inner) {
    switch (parser.kind()) {
    case TokenKind::Identifier: return !parser.at("is"_n) && !parser.at("as"_n) && !parser.at("where"_n);
    case TokenKind::Number:
    case TokenKind::String:
    case TokenKind::Character:
    case TokenKind::Not:
    case TokenKind::Tilde: return true;
    case TokenKind::LeftParen:
    case TokenKind::LeftBrace:
    case TokenKind::Minus:
    case TokenKind::Plus:
    case TokenKind::Star:
    case TokenKind::Ampersand:
    case TokenKind::Increment:
    case TokenKind::Decrement: break;
    default: return false;
    }
    Expr* named = &inner;
    while (named->kind == ExprKind::Index || named->kind == ExprKind::Generic) named = named->operands[0];
    if (named->kind == ExprKind::PointerType) return true;
    if (named->kind != ExprKind::Name && named->kind != ExprKind::Member) return false;
    return classify(parser, parser.actions ? inner : *named) == Meaning::Type ||
           (!parser.actions && inner.kind == ExprKind::Generic);
}

Expr* parseParenthesized(Parser& parser) {
    if (isSlang(parser) && atLambda(parser)) return parseLambda(parser);
    const SourceLoc loc = parser.take().loc;
    if (isSlang(parser) && parser.accept(TokenKind::RightParen)) return parser.make(ExprKind::Tuple, loc);
    Expr* inner = nullptr;
    {
        const ScopedValue scope(parser.closesAtGreater, false);
        inner = parseExpression(parser);
    }
    parser.expect(TokenKind::RightParen);
    if (!isSlang(parser)) return inner;
    if (inner->kind == ExprKind::Sequence) inner->kind = ExprKind::Tuple;
    return atCastOperand(parser, *inner) ? parser.make(ExprKind::Cast, loc, {inner, parseUnary(parser)}) : inner;
}

Expr* parseFunctionType(Parser& parser) {
    const SourceLoc loc = parser.take().loc;
    Operands operands{nullptr};
    parser.expect(TokenKind::LeftParen);
    while (!parser.accept(TokenKind::RightParen)) {
        if (operands.size() > 1) parser.expect(TokenKind::Comma);
        operands.push(parseType(parser));
    }
    parser.expect(TokenKind::Arrow);
    operands[0] = parseType(parser);
    return parser.make(ExprKind::FunctionType, loc, operands);
}

Expr* parseWord(Parser& parser) {
    const Token& token = *parser.next;
    if (token.text == "true"_n || token.text == "false"_n)
        return makeLiteral(parser, parser.take().loc, {ScalarKind::Bool, token.text == "true"_n, true});
    if (isSlang(parser) && token.text == "spirv_asm"_n) return parseInlineAsm(parser);
    if (isSlang(parser) && token.text == "functype"_n) return parseFunctionType(parser);
    parser.take();
    return parser.make(ExprKind::Name, token.loc, {},
                       isSlang(parser) && token.text == "operator"_n ? parseOperatorName(parser) : token.text);
}

Expr* parseBinary(Parser& parser, int lowest) {
    Expr* left = parseUnary(parser);
    for (;;) {
        const TokenKind kind = parser.kind();
        if (kind == TokenKind::Identifier && lowest <= relationalPrecedence && isSlang(parser) &&
            (parser.at("is"_n) || parser.at("as"_n))) {
            const Token& keyword = parser.take();
            left =
                parser.make(keyword.is("is"_n) ? ExprKind::Is : ExprKind::As, keyword.loc, {left, parseType(parser)});
            continue;
        }
        const BinaryOperator next = binaryOperator(kind);
        if (next.precedence < lowest) return left;
        if (parser.closesAtGreater &&
            (kind == TokenKind::Greater || kind == TokenKind::ShiftRight || kind == TokenKind::GreaterEqual))
            return left;
        const SourceLoc loc = parser.take().loc;
        left = makeOperator(parser, ExprKind::Binary, next.op, loc, {left, parseBinary(parser, next.precedence + 1)});
    }
}

Expr* parseNamedType(Parser& parser) {
    if (parser.at(TokenKind::LeftParen)) {
        Operands elements;
        const SourceLoc loc = parser.take().loc;
        parseList(parser, TokenKind::RightParen, elements);
        return elements.size() == 1 ? elements[0] : parser.make(ExprKind::Tuple, loc, elements);
    }
    if (!parser.at(TokenKind::Identifier) && !parser.at(TokenKind::Scope)) parser.fail("a type");
    Expr* type = parsePrimary(parser);
    for (;;) {
        const bool isTypeFunction =
            type->kind == ExprKind::Name && (type->name.text().starts_with("__") || type->name == "decltype"_n);
        if (parser.at(TokenKind::Less))
            type = parseGenericApplication(parser, type);
        else if (parser.at(TokenKind::Dot) || parser.at(TokenKind::Scope))
            type = parseMember(parser, type);
        else if (parser.at(TokenKind::LeftParen) && isTypeFunction)
            type = parseBracketed(parser, ExprKind::Call, type, TokenKind::RightParen);
        else
            return type;
    }
}

} // namespace

bool atValueName(Parser& parser) {
    return classify(parser, *parser.make(ExprKind::Name, parser.loc(), {}, parser.next->text)) == Meaning::Value;
}

Name parseOperatorName(Parser& parser) {
    std::string name = "operator" + std::string(spelling(parser.kind()));
    if (parser.accept(TokenKind::LeftParen))
        name += spelling(parser.expect(TokenKind::RightParen).kind);
    else if (parser.accept(TokenKind::Question))
        name += spelling(parser.expect(TokenKind::Colon).kind);
    else if (parser.kind() >= TokenKind::Plus || parser.at(TokenKind::Comma))
        parser.take();
    else
        parser.fail("an operator");
    return parser.workspace.names.intern(name);
}

Expr* parsePrimary(Parser& parser) {
    const Token& token = *parser.next;
    switch (parser.kind()) {
    case TokenKind::Identifier: return parseWord(parser);
    case TokenKind::Number:
        return makeLiteral(parser, token.loc, parseNumber(parser.workspace, parser.take(), parser.dialect));
    case TokenKind::Character:
        return makeLiteral(parser, token.loc,
                           {ScalarKind::UInt32, parseCharacter(parser.take(), parser.workspace.diagnostics), true});
    case TokenKind::LeftParen: return parseParenthesized(parser);
    case TokenKind::Scope: return parseMember(parser, nullptr);
    case TokenKind::String: {
        std::string text;
        while (parser.at(TokenKind::String)) text += parseQuoted(parser.take(), &parser.workspace.diagnostics);
        return parser.make(ExprKind::String, token.loc, {}, parser.workspace.names.intern(text));
    }
    case TokenKind::LeftBrace: {
        Operands elements;
        parser.take();
        parseList(parser, TokenKind::RightBrace, elements);
        return parser.make(ExprKind::List, token.loc, elements);
    }
    default: parser.fail("an expression");
    }
}

Expr* parseUnary(Parser& parser) {
    const Token& token = *parser.next;
    if (const Operator op = prefixOperator(parser.kind()); op != Operator::None) {
        const DepthGuard guard = parser.nest();
        parser.take();
        return makeOperator(parser, ExprKind::Prefix, op, token.loc, {parseUnary(parser)});
    }
    if (token.kind != TokenKind::Identifier || !isSlang(parser)) return parsePostfix(parser);
    const TokenKind after = parser.following().kind;
    const bool alwaysApplies =
        token.text == "expand"_n || token.text == "each"_n || token.text == "no_diff"_n || token.text == "try"_n;
    const bool isKeyword = after == TokenKind::Identifier
                               ? alwaysApplies || isTypeQualifier(token.text) || token.text == "new"_n
                               : alwaysApplies && (after == TokenKind::LeftParen || after == TokenKind::Number);
    if (!isKeyword) return parsePostfix(parser);
    const DepthGuard guard = parser.nest();
    parser.take();
    return parser.make(ExprKind::Keyword, token.loc,
                       {token.text == "expand"_n ? parseArgument(parser) : parseUnary(parser)}, token.text);
}

Expr* parseConditional(Parser& parser) {
    const DepthGuard guard = parser.nest();
    Expr* condition = parseBinary(parser, 1);
    if (!parser.at(TokenKind::Question)) return condition;
    const SourceLoc loc = parser.take().loc;
    Expr* first = parseExpression(parser);
    parser.expect(TokenKind::Colon);
    return parser.make(ExprKind::Conditional, loc, {condition, first, parseArgument(parser)});
}

Expr* parseArgument(Parser& parser) {
    Expr* left = parseConditional(parser);
    if (!isAssignment(parser.kind()) || parser.closesAtGreater) return left;
    const DepthGuard guard = parser.nest();
    const Token& token = parser.take();
    return makeOperator(parser, ExprKind::Assign, assignmentOperator(token.kind), token.loc,
                        {left, parseArgument(parser)});
}

Expr* parseGenericArgument(Parser& parser) {
    const ScopedValue scope(parser.closesAtGreater, true);
    return parseConditional(parser);
}

Expr* parseExpression(Parser& parser) {
    Expr* first = parseArgument(parser);
    if (!parser.at(TokenKind::Comma)) return first;
    Operands operands{first};
    while (parser.accept(TokenKind::Comma)) operands.push(parseArgument(parser));
    return parser.make(ExprKind::Sequence, first->loc, operands);
}

Expr* parseArraySuffixes(Parser& parser, Expr* type) {
    if (!parser.at(TokenKind::LeftBracket) || parser.following().kind == TokenKind::LeftBracket) return type;
    // `T a[2][3]` is two arrays of three, so the first suffix is the outermost.
    const DepthGuard guard = parser.nest();
    Expr* array = parseBracketed(parser, ExprKind::Index, type, TokenKind::RightBracket);
    array->operands[0] = parseArraySuffixes(parser, type);
    return array;
}

Expr* parseType(Parser& parser) {
    const DepthGuard guard = parser.nest();
    const Token& token = *parser.next;
    if (!isSlang(parser)) return parseArraySuffixes(parser, parseNamedType(parser));
    if (isTypeQualifier(token.text) && parser.following().kind == TokenKind::Identifier) {
        parser.take();
        return parser.make(ExprKind::Keyword, token.loc, {parseType(parser)}, token.text);
    }
    Expr* type = parseNamedType(parser);
    for (;;) {
        if (parser.at(TokenKind::LeftBracket))
            type = parseBracketed(parser, ExprKind::Index, type, TokenKind::RightBracket);
        else if (parser.at(TokenKind::Star))
            type = parser.make(ExprKind::PointerType, parser.take().loc, {type});
        else if (parser.accept(TokenKind::Ampersand))
            type = makeOperator(parser, ExprKind::Binary, Operator::BitAnd, token.loc, {type, parseNamedType(parser)});
        else
            return type;
    }
}

void parseAttributes(Parser& parser, SmallVector<ast::Attribute>& attributes) {
    while (parser.accept(TokenKind::LeftBracket)) {
        const bool isDoubled = parser.accept(TokenKind::LeftBracket);
        do {
            parser.accept(TokenKind::Scope);
            const SourceLoc loc = parser.loc();
            Name name = parser.expectName();
            while (parser.accept(TokenKind::Scope))
                name = parser.workspace.names.intern(toText(name) + "_" + toText(parser.expectName()));
            Operands arguments;
            if (parser.accept(TokenKind::LeftParen)) parseList(parser, TokenKind::RightParen, arguments);
            attributes.push({name, loc, parser.arena.copy(arguments), true});
        } while (parser.accept(TokenKind::Comma) || parser.at(TokenKind::Identifier));
        parser.expect(TokenKind::RightBracket);
        if (isDoubled) parser.expect(TokenKind::RightBracket);
    }
}

} // namespace argot
