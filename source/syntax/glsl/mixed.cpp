#include "syntax/glsl/mixed.h"

#include "syntax/glsl/words.h"
#include "syntax/slang/declarations.h"

namespace argot {
namespace {

using ast::DeclKind;

ast::Expr* named(Parser& parser, Name name) {
    return parser.make(ast::ExprKind::Name, parser.loc(), {}, name);
}

ast::Expr* bufferType(Parser& parser, const Modifiers& modifiers, ast::Expr* contents) {
    const auto has = [&](Name name) { return ast::findAttribute(modifiers.attributes, name) != nullptr; };
    const Name dataLayout = has("layout_std140"_n)   ? "Std140DataLayout"_n
                            : has("layout_std430"_n) ? "Std430DataLayout"_n
                            : has("layout_scalar"_n) ? "ScalarDataLayout"_n
                                                     : "DefaultDataLayout"_n;
    return parser.make(ast::ExprKind::Generic, contents->loc,
                       {named(parser, has("buffer"_n) ? "__StorageBlock"_n : "ConstantBuffer"_n), contents,
                        named(parser, dataLayout)});
}

void parseBlock(Parser& parser, const Modifiers& modifiers, ast::ContainerDecl& container) {
    auto* contents = parser.makeDecl<ast::ContainerDecl>(DeclKind::Struct);
    auto* variable = parser.makeDecl<ast::VarDecl>(DeclKind::Variable);
    const Name block = parser.take().text;
    contents->name = parser.workspace.names.intern(toText(block) + "_Members");
    modifiers.applyTo(parser, *variable);
    for (parser.take(); !parser.accept(TokenKind::RightBrace);) parseSlangDeclaration(parser, *contents);
    const bool isAnonymous = !parser.at(TokenKind::Identifier) || parser.following().kind == TokenKind::Identifier ||
                             parser.following().kind == TokenKind::Less;
    variable->name = isAnonymous ? block : parser.take().text;
    variable->modifiers |= isAnonymous ? ast::Transparent : 0U;
    ast::Expr* type = named(parser, contents->name);
    if (!variable->has(ast::In | ast::Out)) type = bufferType(parser, modifiers, type);
    variable->typeSyntax = isAnonymous ? type : parseArraySuffixes(parser, type);
    for (ast::Decl* member : contents->members) {
        if (variable->attribute("readonly"_n) || member->attribute("readonly"_n)) member->modifiers |= ast::Const;
        if (!variable->attribute("writeonly"_n) || member->attribute("writeonly"_n)) continue;
        SmallVector<ast::Attribute> attributes(View<ast::Attribute>(member->attributes));
        attributes.push(*variable->attribute("writeonly"_n));
        member->attributes = parser.arena.copy(View<ast::Attribute>(attributes));
    }
    parser.accept(TokenKind::Semicolon);
    // The built-in blocks only repeat what the prelude declares.
    if (block.text().starts_with("gl_")) return;
    container.members.push(parser.arena, contents);
    container.members.push(parser.arena, variable);
}

} // namespace

bool parseMixedDeclaration(Parser& parser, Modifiers& modifiers, ast::ContainerDecl& container) {
    if (parser.at("precision"_n) && classifyGlslQualifier(parser.following().text) == GlslQualifier::Precision) {
        parser.next += 2;
        parseType(parser);
        parser.expect(TokenKind::Semicolon);
        return true;
    }
    if (parser.at("in"_n) && parser.following().kind == TokenKind::Semicolon) {
        auto* defaults = parser.makeDecl<ast::ContainerDecl>(DeclKind::Namespace);
        defaults->name = "__layout"_n;
        modifiers.applyTo(parser, *defaults);
        container.members.push(parser.arena, defaults);
        parser.next += 2;
        return true;
    }
    const bool isBuffer = parser.at("buffer"_n) && parser.following().kind == TokenKind::Identifier &&
                          (parser.next[2].kind == TokenKind::LeftBrace || parser.next[1].is("layout"_n) ||
                           parser.next[2].kind == TokenKind::Identifier);
    if (isBuffer) {
        modifiers.attributes.push({"buffer"_n, parser.take().loc, {}});
        parseModifiers(parser, modifiers);
    }
    // A `cbuffer` with a data layout is the `uniform` block of the same form.
    const auto hasLayout = [&](Name name) { return ast::findAttribute(modifiers.attributes, name) != nullptr; };
    if (parser.at("cbuffer"_n) && parser.following().kind == TokenKind::Identifier &&
        parser.next[2].kind == TokenKind::LeftBrace && (hasLayout("layout_scalar"_n) || hasLayout("layout_std430"_n))) {
        parser.take();
        modifiers.flags |= ast::Uniform;
    }
    const bool isBlock = (isBuffer || (modifiers.flags & (ast::Uniform | ast::In | ast::Out))) &&
                         parser.at(TokenKind::Identifier) && parser.following().kind == TokenKind::LeftBrace &&
                         !parser.at("struct"_n);
    if (isBlock) parseBlock(parser, modifiers, container);
    return isBlock;
}

} // namespace argot
