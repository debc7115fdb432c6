#include "syntax/glsl/declarations.h"

#include "syntax/glsl/diagnostics.h"
#include "syntax/glsl/words.h"

namespace argot {
namespace {

using ast::DeclKind;
using Attributes = View<ast::Attribute>;

bool atQualifier(const Parser& parser) {
    if (!parser.at(TokenKind::Identifier)) return false;
    const Name word = parser.next->text;
    if (classifyGlslQualifier(word) == GlslQualifier::None) return false;
    // Some are ordinary names in early versions, and `nonuniformEXT` is also a constructor.
    return parser.following().kind == TokenKind::Identifier || word == "layout"_n ||
           word.text().starts_with("spirv_") || parser.following().kind == TokenKind::Semicolon;
}

bool atTypeAndName(const Parser& parser) {
    if (!parser.at(TokenKind::Identifier)) return false;
    const Token* token = parser.next + 1;
    if (token->kind == TokenKind::Less && isGlslGenericType(parser.next->text)) token = afterGenericArguments(token);
    while (token && token->kind == TokenKind::LeftBracket) token = afterGroup(token);
    return token && token->kind == TokenKind::Identifier;
}

class DeclarationParser {
public:
    DeclarationParser(Parser& parser, GlslActions& actions) : parser_(parser), actions_(actions) {}

    void parseDeclaration() {
        if (parser_.accept("precision"_n)) return parsePrecision();
        const Attributes qualifiers = parseQualifiers();
        if (!qualifiers.empty() && !parser_.at("struct"_n)) {
            const TokenKind after = parser_.following().kind;
            if (after == TokenKind::LeftBrace ||
                (after == TokenKind::Semicolon && ast::findAttribute(qualifiers, "buffer"_n)))
                return parseBlock(qualifiers);
            if (parser_.at(TokenKind::Semicolon) || after == TokenKind::Semicolon || after == TokenKind::Comma)
                return parseBareQualifiers(qualifiers);
        }
        ast::Expr* type = parseTypeSpecifier();
        if (parser_.accept(TokenKind::Semicolon)) return;
        if (parser_.following().kind == TokenKind::LeftParen) return parseFunction(qualifiers, type);
        do {
            ast::VarDecl& variable = parseDeclarator(DeclKind::Variable, qualifiers, type);
            if (parser_.accept(TokenKind::Assign)) variable.initializerSyntax = parseArgument(parser_);
            if (parser_.actions)
                parser_.actions->declare(variable);
            else
                actions_.declareGlobal(variable);
        } while (parser_.accept(TokenKind::Comma));
        parser_.expect(TokenKind::Semicolon);
    }

    void parseParameters(ast::FuncDecl& function) {
        parser_.expect(TokenKind::LeftParen);
        if (parser_.following().kind == TokenKind::RightParen) parser_.accept("void"_n);
        while (!parser_.accept(TokenKind::RightParen)) {
            if (!function.parameters.empty() && !parser_.accept(TokenKind::Comma)) parser_.fail("',' or ')'");
            const Attributes qualifiers = parseQualifiers();
            ast::Expr* type = parseType(parser_);
            function.parameters.push(parser_.arena, &parseDeclarator(DeclKind::Parameter, qualifiers, type, true));
        }
    }

private:
    /// `(a, b = 1, c = [2, 3])`. Each key becomes an attribute, and each value without a key an argument of `word`.
    void parseKeys(const Token& word, SmallVector<ast::Attribute>& attributes) {
        const bool isLayout = word.is("layout"_n);
        SmallVector<ast::Expr*> positional;
        parser_.expect(TokenKind::LeftParen);
        do {
            if (!isLayout && parser_.following().kind != TokenKind::Assign) {
                positional.push(parseConditional(parser_));
                continue;
            }
            const Token& key = parser_.expect(TokenKind::Identifier);
            std::string name = toText(key.text);
            if (std::isupper(name[0]))
                for (char& c : name) c = static_cast<char>(std::tolower(c));
            SmallVector<ast::Expr*> values;
            if (parser_.accept(TokenKind::Assign)) {
                const bool isList = !isLayout && parser_.accept(TokenKind::LeftBracket);
                do values.push(parseConditional(parser_));
                while (isList && parser_.accept(TokenKind::Comma));
                if (isList) parser_.expect(TokenKind::RightBracket);
            }
            attributes.push({parser_.workspace.names.intern((isLayout ? "layout_" : "spirv_") + name), key.loc,
                             parser_.arena.copy(values)});
        } while (parser_.accept(TokenKind::Comma));
        parser_.expect(TokenKind::RightParen);
        if (!isLayout) attributes.push({word.text, word.loc, parser_.arena.copy(positional)});
    }

    Attributes parseQualifiers() {
        SmallVector<ast::Attribute> attributes;
        parseAttributes(parser_, attributes);
        while (atQualifier(parser_)) {
            const Token& word = parser_.take();
            if (parser_.at(TokenKind::LeftParen))
                parseKeys(word, attributes);
            else
                attributes.push({word.is("perprimitiveNV"_n) ? "perprimitiveEXT"_n : word.text, word.loc, {}});
        }
        std::reverse(attributes.begin(), attributes.end());
        return parser_.arena.copy(attributes);
    }

    template <class T>
    T& makeNamed(DeclKind kind, Attributes qualifiers, bool mayBeAnonymous) {
        T& decl = *parser_.makeDecl<T>(kind);
        decl.attributes = qualifiers;
        if (!mayBeAnonymous || parser_.at(TokenKind::Identifier)) decl.name = parser_.expectName();
        return decl;
    }

    ast::VarDecl& parseDeclarator(DeclKind kind, Attributes qualifiers, ast::Expr* type, bool mayBeAnonymous = false) {
        auto& variable = makeNamed<ast::VarDecl>(kind, qualifiers, mayBeAnonymous);
        variable.typeSyntax = parseArraySuffixes(parser_, type);
        return variable;
    }

    void parseMembers(ast::ContainerDecl& container) {
        parser_.expect(TokenKind::LeftBrace);
        do {
            const Attributes qualifiers = parseQualifiers();
            if (parser_.at("struct"_n)) parser_.fail("a type that is already defined");
            ast::Expr* type = parseType(parser_);
            do container.members.push(parser_.arena, &parseDeclarator(DeclKind::Variable, qualifiers, type));
            while (parser_.accept(TokenKind::Comma));
            parser_.expect(TokenKind::Semicolon);
        } while (!parser_.accept(TokenKind::RightBrace));
    }

    ast::Expr* parseTypeSpecifier() {

        if (!parser_.accept("struct"_n)) return parseType(parser_);
        auto& type = makeNamed<ast::ContainerDecl>(DeclKind::Struct, {}, true);
        parseMembers(type);
        ast::Expr* name = parser_.make(ast::ExprKind::Checked, type.loc);
        name->checked = actions_.defineStruct(type);
        return parseArraySuffixes(parser_, name);
    }

    void parseBlock(Attributes qualifiers) {
        if (parser_.actions) parser_.fail("a statement; a block is declared outside functions");
        auto& block = makeNamed<ast::ContainerDecl>(DeclKind::Struct, qualifiers, false);
        if (parser_.at(TokenKind::LeftBrace)) parseMembers(block);
        ast::Expr* element = parser_.make(ast::ExprKind::Checked, block.loc);
        actions_.declareBlock(block, parseDeclarator(DeclKind::Variable, qualifiers, element, true), *element);
        parser_.expect(TokenKind::Semicolon);
    }

    void parseBareQualifiers(Attributes qualifiers) {
        do actions_.qualify(makeNamed<ast::Decl>(DeclKind::Using, qualifiers, true));
        while (parser_.accept(TokenKind::Comma));
        parser_.expect(TokenKind::Semicolon);
    }

    void parseFunction(Attributes qualifiers, ast::Expr* result) {
        auto& function = makeNamed<ast::FuncDecl>(DeclKind::Function, qualifiers, false);
        function.typeSyntax = result;
        parseParameters(function);
        SmallVector<ast::Attribute> attributes(qualifiers);
        parseAttributes(parser_, attributes);
        function.attributes = parser_.arena.copy(attributes);
        if (parser_.actions || !parser_.at(TokenKind::LeftBrace)) {
            if (!parser_.at(TokenKind::Semicolon)) parser_.failExpecting(TokenKind::Semicolon);
        }
        actions_.declareFunction(function, parser_);
    }

    void parsePrecision() {
        if (classifyGlslQualifier(parser_.next->text) != GlslQualifier::Precision)
            parser_.fail("'lowp', 'mediump' or 'highp'");
        parser_.take();
        actions_.setDefaultPrecision(*parseType(parser_));
        parser_.expect(TokenKind::Semicolon);
    }

    Parser& parser_;
    GlslActions& actions_;
};

} // namespace

bool GlslSyntax::parseLocal(Parser& parser, View<ast::Attribute> /*attributes*/) const {
    if (!atTypeAndName(parser) && !atQualifier(parser) && !parser.at("struct"_n)) return false;
    DeclarationParser(parser, actions_).parseDeclaration();
    return true;
}

void GlslSyntax::parseParameters(Parser& parser, ast::FuncDecl& function) const {
    DeclarationParser(parser, actions_).parseParameters(function);
}

void GlslSyntax::parseFile(Parser& parser) const {
    while (!parser.at(TokenKind::End)) {
        const Token* start = parser.next;
        try {
            if (!parser.accept(TokenKind::Semicolon)) DeclarationParser(parser, actions_).parseDeclaration();
        } catch (const SyntaxError&) {
            parser.recover(start);
        }
    }
}

} // namespace argot
