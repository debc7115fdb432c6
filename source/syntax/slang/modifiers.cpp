#include "syntax/slang/modifiers.h"

#include "syntax/slang/diagnostics.h"

namespace argot {
namespace {

uint32_t flagsOf(Name word) {
    switch (word) {
    case "static"_n: return ast::Static;
    case "const"_n: return ast::Const;
    case "uniform"_n: return ast::Uniform;
    case "groupshared"_n: return ast::GroupShared;
    case "in"_n: return ast::In;
    case "out"_n: return ast::Out;
    case "inout"_n: return ast::In | ast::Out;
    case "__ref"_n: return ast::Ref;
    case "__constref"_n: return ast::ConstRef;
    case "constexpr"_n: return ast::ConstExpr;
    case "public"_n: return ast::Public;
    case "private"_n: return ast::Private;
    case "internal"_n: return ast::Internal;
    case "extern"_n: return ast::Extern;
    case "export"_n:
    case "__exported"_n: return ast::Export;
    case "override"_n: return ast::Override;
    case "precise"_n: return ast::Precise;
    default: return 0;
    }
}

/// Qualifiers that are kept as attributes. They are ordinary names too, unless a declaration follows.
bool isQualifier(Name word) {
    switch (word) {
    case "inline"_n:
    case "shared"_n:
    case "volatile"_n:
    case "globallycoherent"_n:
    case "coherent"_n:
    case "restrict"_n:
    case "readonly"_n:
    case "writeonly"_n:
    case "no_diff"_n:
    case "dyn"_n:
    case "nointerpolation"_n:
    case "noperspective"_n:
    case "linear"_n:
    case "centroid"_n:
    case "sample"_n:
    case "flat"_n:
    case "smooth"_n:
    case "pervertex"_n:
    case "perprimitive"_n:
    case "point"_n:
    case "line"_n:
    case "triangle"_n:
    case "lineadj"_n:
    case "triangleadj"_n:
    case "vertices"_n:
    case "indices"_n:
    case "primitives"_n:
    case "payload"_n:
    case "highp"_n:
    case "mediump"_n:
    case "lowp"_n:
    case "dynamic_uniform"_n:
    case "row_major"_n:
    case "column_major"_n:
    case "__prefix"_n:
    case "__postfix"_n:
    case "__extern_cpp"_n:
    case "__global"_n:
    case "implicit"_n:
    case "invariant"_n:
    case "__builtin"_n: return true;
    default: return false;
    }
}

bool takesArguments(Name word) {
    switch (word) {
    case "layout"_n:
    case "__implicit_conversion"_n:
    case "__target_intrinsic"_n:
    case "__specialized_for_target"_n:
    case "__glsl_extension"_n:
    case "__glsl_version"_n:
    case "__spirv_version"_n:
    case "__intrinsic_op"_n:
    case "__cuda_sm_version"_n: return true;
    default: return false;
    }
}

void parseArgumentModifier(Parser& parser, Modifiers& modifiers) {
    const Token& word = parser.take();
    SmallVector<ast::Expr*> arguments;
    parser.expect(TokenKind::LeftParen);
    while (!parser.accept(TokenKind::RightParen)) {
        if (word.is("layout"_n)) {
            ast::Attribute qualifier{{}, parser.loc(), {}};
            qualifier.name = parser.workspace.names.intern("layout_" + toText(parser.expectName()));
            if (parser.accept(TokenKind::Assign))
                qualifier.arguments = parser.arena.copy(View<ast::Expr*>{parseConditional(parser)});
            modifiers.attributes.push(qualifier);
        } else {
            arguments.push(parseArgument(parser));
        }
        if (!parser.at(TokenKind::RightParen)) parser.expect(TokenKind::Comma);
    }
    if (!word.is("layout"_n)) modifiers.attributes.push({word.text, word.loc, parser.arena.copy(arguments)});
}

void parseBounds(Parser& parser, ast::Generics& generics, ast::Expr* subject, bool isOptional, bool takesList) {
    do generics.constraints.push(parser.arena, {ast::Constraint::Conforms, isOptional, subject, parseType(parser)});
    while (takesList && parser.accept(TokenKind::Comma));
}

void parseGenericParameter(Parser& parser, ast::Generics& generics) {
    auto* parameter = parser.makeDecl<ast::VarDecl>(ast::DeclKind::TypeParameter);
    const bool isLet = parser.accept("let"_n);
    if (parser.accept("each"_n)) parameter->modifiers |= ast::Pack;
    parser.accept("typename"_n);
    const Token* after = afterType(parser.next);
    if (!isLet && after && after->kind == TokenKind::Identifier) parameter->typeSyntax = parseType(parser);
    parameter->loc = parser.loc();
    parameter->name = parser.expectName();
    if (isLet || parameter->typeSyntax) {
        parameter->kind = ast::DeclKind::ValueParameter;
        if (parser.accept(TokenKind::Colon)) parameter->typeSyntax = parseType(parser);
    } else {
        if (parser.typeNames) parser.typeNames->insert(parameter->name);
        if (parser.accept(TokenKind::Colon))
            parseBounds(parser, generics, parser.make(ast::ExprKind::Name, parameter->loc, {}, parameter->name), false,
                        false);
    }
    if (parser.accept(TokenKind::Assign)) parameter->initializerSyntax = parseGenericArgument(parser);
    generics.parameters.push(parser.arena, parameter);
}

void parseWhereClause(Parser& parser, ast::Generics& generics) {
    const bool isOptional = parser.accept("optional"_n);
    const bool isCall = parser.following().kind == TokenKind::LeftParen;
    ast::Expr* subject = isCall ? parseUnary(parser) : parseType(parser);
    if (parser.accept(TokenKind::Equal)) {
        generics.constraints.push(parser.arena, {ast::Constraint::Equals, isOptional, subject,
                                                 isCall ? parseConditional(parser) : parseType(parser)});
    } else if (parser.accept(TokenKind::Colon)) {
        parseBounds(parser, generics, subject, isOptional, true);
    } else if (subject->kind != ast::ExprKind::Call || subject->operands.size() != 2) {
        parser.fail("':' or '=='");
    } else if (subject->operands[0]->name == "nonempty"_n) {
        generics.constraints.push(parser.arena, {ast::Constraint::NonEmpty, isOptional, subject->operands[1]});
    } else {
        // `where T(U)`: a `U` converts to a `T`.
        generics.constraints.push(parser.arena,
                                  {ast::Constraint::Converts, isOptional, subject->operands[1], subject->operands[0]});
        generics.constraints.back().isImplicit = parser.accept("implicit"_n);
    }
}

} // namespace

void Modifiers::applyTo(Parser& parser, ast::Decl& declaration) const {
    declaration.modifiers |=
        flags | (declaration.kind == ast::DeclKind::Variable && (flags & ast::ConstExpr) ? uint32_t{ast::Const} : 0);
    declaration.attributes = parser.arena.copy(attributes);
    if (generics) declaration.generics = generics;
    if (declaration.attribute("mutating"_n) || declaration.attribute("__ref"_n)) declaration.modifiers |= ast::Mutating;
    if (declaration.attribute("nonmutating"_n)) declaration.modifiers |= ast::NonMutating;
}

bool atModifier(const Parser& parser) {
    if (!parser.at(TokenKind::Identifier)) return false;
    const Name word = parser.next->text;
    const TokenKind after = parser.following().kind;
    if (after == TokenKind::LeftParen)
        return takesArguments(word) && afterGroup(parser.next + 1)->kind != TokenKind::Semicolon;
    if (after == TokenKind::Less) return word == "__generic"_n;
    if (after == TokenKind::LeftBracket) return flagsOf(word) != 0 && word != "in"_n && word != "out"_n;
    return (after == TokenKind::Identifier || after == TokenKind::Scope) &&
           (flagsOf(word) != 0 || isQualifier(word) || takesArguments(word));
}

void parseModifiers(Parser& parser, Modifiers& modifiers) {
    for (parseAttributes(parser, modifiers.attributes); atModifier(parser);
         parseAttributes(parser, modifiers.attributes)) {
        if (parser.following().kind == TokenKind::LeftParen) {
            parseArgumentModifier(parser, modifiers);
            continue;
        }
        const Token& word = parser.take();
        if (word.is("__generic"_n))
            parseGenericParameters(parser, modifiers.generics);
        else if (word.is("row_major"_n) || word.is("column_major"_n))
            modifiers.matrixLayout = word.text;
        else if (modifiers.flags & flagsOf(word.text) & ~(ast::In | ast::Out))
            parser.workspace.diagnostics.report(word.loc, diag::repeatedModifier, word.text);
        else if (const uint32_t flags = flagsOf(word.text))
            modifiers.flags |= flags;
        else
            modifiers.attributes.push({word.text, word.loc, {}});
    }
}

void parseSemantics(Parser& parser, ast::Decl& declaration) {
    if (!parser.at(TokenKind::Colon)) return;
    SmallVector<ast::Attribute> attributes(declaration.attributes);
    while (parser.accept(TokenKind::Colon)) {
        const SourceLoc loc = parser.loc();
        ast::Expr* semantic = parseUnary(parser);
        if (semantic->kind == ast::ExprKind::Call)
            attributes.push({parser.workspace.names.intern("__" + toText(semantic->operands[0]->name)), loc,
                             semantic->operands.subspan(1)});
        else
            attributes.push({semantic->kind == ast::ExprKind::Name ? "__semantic"_n : "__bits"_n, loc,
                             parser.arena.copy(View<ast::Expr*>{semantic})});
    }
    declaration.attributes = parser.arena.copy(attributes);
}

void parseGenericParameters(Parser& parser, ast::Generics*& generics) {
    if (!parser.accept(TokenKind::Less)) return;
    if (!generics) generics = parser.arena.make<ast::Generics>();
    for (bool isFirst = true; !parser.acceptGreater(); isFirst = false) {
        if (!isFirst && !parser.accept(TokenKind::Comma)) parser.fail("',' or '>'");
        parseGenericParameter(parser, *generics);
    }
}

void parseWhereClauses(Parser& parser, ast::Decl& declaration) {
    while (parser.accept("where"_n)) {
        if (!declaration.generics) declaration.generics = parser.arena.make<ast::Generics>();
        parseWhereClause(parser, *declaration.generics);
    }
}

} // namespace argot
