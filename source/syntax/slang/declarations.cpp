#include "syntax/slang/declarations.h"

#include "syntax/glsl/mixed.h"
#include "syntax/literals.h"
#include "syntax/slang/diagnostics.h"
#include "syntax/slang/modifiers.h"

namespace argot {
namespace {

using ast::ContainerDecl;
using ast::DeclKind;
using ast::ExprKind;
using ast::FuncDecl;
using ast::VarDecl;

ast::Expr* parseQualifiedType(Parser& parser, const Modifiers& modifiers) {
    ast::Expr* type = parseType(parser);
    return modifiers.matrixLayout.empty() ? type
                                          : parser.make(ExprKind::Keyword, type->loc, {type}, modifiers.matrixLayout);
}

void parseName(Parser& parser, ast::Decl& declaration) {
    declaration.loc = parser.loc();
    declaration.name = parser.expectName();
    if (declaration.name == "operator"_n) declaration.name = parseOperatorName(parser);
}

/// In `name : Type` the name comes first, whereas `Type name : SEMANTIC` has two words before the colon.
bool atModernDeclarator(const Parser& parser) {
    return parser.at(TokenKind::Identifier) && parser.following().kind == TokenKind::Colon;
}

VarDecl* parseParameter(Parser& parser) {
    auto* parameter = parser.makeDecl<VarDecl>(DeclKind::Parameter);
    Modifiers modifiers;
    const bool isExpansion = parser.at("expand"_n) && !parser.following().is("each"_n) && parser.accept("expand"_n);
    parseModifiers(parser, modifiers);
    if (atModernDeclarator(parser)) {
        parseName(parser, *parameter);
        parser.take();
        parseModifiers(parser, modifiers);
        parameter->typeSyntax = parseQualifiedType(parser, modifiers);
    } else {
        parameter->typeSyntax = parseQualifiedType(parser, modifiers);
        if (parser.at(TokenKind::Identifier)) parseName(parser, *parameter);
        parameter->typeSyntax = parseArraySuffixes(parser, parameter->typeSyntax);
    }
    if (isExpansion)
        parameter->typeSyntax = parser.make(ExprKind::Keyword, parameter->loc, {parameter->typeSyntax}, "expand"_n);
    modifiers.applyTo(parser, *parameter);
    parseSemantics(parser, *parameter);
    if (parser.accept(TokenKind::Assign)) parameter->initializerSyntax = parseArgument(parser);
    return parameter;
}

void parseParameterList(Parser& parser, FuncDecl& function) {
    parser.expect(TokenKind::LeftParen);
    if (parser.following().kind == TokenKind::RightParen) parser.accept("void"_n);
    while (!parser.accept(TokenKind::RightParen)) {
        if (!function.parameters.empty() && !parser.accept(TokenKind::Comma)) parser.fail("',' or ')'");
        if (parser.at(TokenKind::RightParen)) continue;
        function.parameters.push(parser.arena, parseParameter(parser));
    }
}

void skipBody(Parser& parser, FuncDecl& function) {
    if (parser.at(TokenKind::Semicolon) && parser.following().kind == TokenKind::LeftBrace && !parser.actions)
        parser.workspace.diagnostics.report(parser.take().loc, diag::bodyAfterSemicolon);
    if (parser.accept(TokenKind::Semicolon)) return;
    if (!parser.at(TokenKind::LeftBrace)) parser.fail("'{' or ';'");
    function.bodyTokens = parser.next;
    parser.skipGroup();
}

/// Parses one declaration, and hands over each name that it declares.
class DeclarationParser {
public:
    /// Without a container, the declaration is local to a body.
    DeclarationParser(Parser& parser, ContainerDecl* container) : parser_(parser), container_(container) {}

    void parse(View<ast::Attribute> attributes = {}) {
        const DepthGuard guard = parser_.nest();
        modifiers_.attributes.append(attributes);
        parseModifiers(parser_, modifiers_);
        if (container_ && container_->kind == DeclKind::Namespace &&
            parseMixedDeclaration(parser_, modifiers_, *container_))
            return;
        if (!parser_.accept(TokenKind::Semicolon) && !parseKeywordDeclaration())
            parseDeclarators(parseQualifiedType(parser_, modifiers_));
    }

    void parseMembers(ContainerDecl& container, TokenKind close) {
        // The checker cannot be asked about names inside a type that it has not seen yet.
        const ScopedValue noActions(parser_.actions, nullptr);
        while (!parser_.at(close) && !parser_.at(TokenKind::End)) {
            const Token* start = parser_.next;
            try {
                DeclarationParser(parser_, &container).parse();
            } catch (const SyntaxError&) {
                parser_.recover(start);
            }
        }
        parser_.expect(close);
    }

private:
    template <class T>
    T* begin(DeclKind kind, Name name = {}) {
        T* declaration = parser_.makeDecl<T>(kind);
        declaration->name = name;
        modifiers_.applyTo(parser_, *declaration);
        return declaration;
    }

    /// Takes the keyword.
    template <class T>
    T* beginAtKeyword(DeclKind kind, Name name = {}) {
        T* declaration = begin<T>(kind, name);
        parser_.take();
        return declaration;
    }

    void finish(ast::Decl* declaration) {
        if (container_)
            container_->members.push(parser_.arena, declaration);
        else
            parser_.actions->declare(*declaration);
    }

    void finishAtSemicolon(ast::Decl* declaration) {
        parser_.expect(TokenKind::Semicolon);
        finish(declaration);
    }

    void noteType(Name name) const {
        if (parser_.typeNames) parser_.typeNames->insert(name);
    }

    Name anonymousName() const {
        return parser_.workspace.names.intern("__anonymous" + toText(static_cast<uint32_t>(parser_.loc())));
    }

    bool parseKeywordDeclaration() {
        switch (parser_.next->text) {
        case "struct"_n:
        case "class"_n: parseAggregate(DeclKind::Struct); return true;
        case "interface"_n: parseAggregate(DeclKind::Interface); return true;
        case "enum"_n: parseAggregate(DeclKind::Enum); return true;
        case "associatedtype"_n: parseAggregate(DeclKind::AssociatedType); return true;
        case "extension"_n:
        case "__extension"_n: parseAggregate(DeclKind::Extension); return true;
        case "namespace"_n: finish(parseNamespace()); return true;
        case "cbuffer"_n:
        case "tbuffer"_n: parseConstantBuffer(); return true;
        case "typedef"_n: parseTypedef(); return true;
        case "typealias"_n: parseAlias(); return true;
        case "using"_n: parseUsing(); return true;
        case "import"_n:
        case "__import"_n: parseModuleReference(DeclKind::Import); return true;
        case "__include"_n: parseModuleReference(DeclKind::Include); return true;
        case "module"_n:
        case "implementing"_n: parseModuleReference(DeclKind::ModuleName); return true;
        case "var"_n:
        case "let"_n: parseModernVariables(); return true;
        case "func"_n: parseFunction(parseNamed<FuncDecl>(DeclKind::Function)); return true;
        case "__init"_n: parseFunction(beginAtKeyword<FuncDecl>(DeclKind::Constructor, "__init"_n)); return true;
        case "__subscript"_n:
            parseFunction(beginAtKeyword<FuncDecl>(DeclKind::Subscript, "__subscript"_n));
            return true;
        case "__func_extension"_n: parseFunctionExtension(); return true;
        case "property"_n: parseProperty(); return true;
        case "static_assert"_n: parseStaticAssert(); return true;
        case "__ignored_block"_n:
            parser_.take();
            parser_.skipGroup();
            return true;
        case "__transparent_block"_n:
        case "__file_decl"_n:
            if (!container_) return false;
            parser_.take();
            parser_.expect(TokenKind::LeftBrace);
            parseMembers(*container_, TokenKind::RightBrace);
            return true;
        case "type_param"_n:
        case "__generic_value_param"_n: parseGlobalGeneric(); return true;
        default: return false;
        }
    }

    template <class T>
    T* parseNamed(DeclKind kind) {
        T* declaration = beginAtKeyword<T>(kind);
        parseName(parser_, *declaration);
        return declaration;
    }

    /// A C-style function, or variables.
    void parseDeclarators(ast::Expr* type) {
        const TokenKind after = parser_.following().kind;
        if (after == TokenKind::LeftParen || after == TokenKind::Less || parser_.at("operator"_n)) {
            auto* function = begin<FuncDecl>(DeclKind::Function);
            function->typeSyntax = type;
            parseName(parser_, *function);
            return parseFunction(function);
        }
        do {
            auto* variable = begin<VarDecl>(DeclKind::Variable);
            variable->typeSyntax = type;
            while (parser_.at(TokenKind::Star))
                variable->typeSyntax = parser_.make(ExprKind::PointerType, parser_.take().loc, {variable->typeSyntax});
            parseName(parser_, *variable);
            variable->typeSyntax = parseArraySuffixes(parser_, variable->typeSyntax);
            finishVariable(variable);
            // As in C, the star of `T *a, b` belongs to the first name alone.
            while (type->kind == ExprKind::PointerType) type = type->operands[0];
        } while (parser_.accept(TokenKind::Comma));
        parser_.expect(TokenKind::Semicolon);
    }

    /// Such a parameter is an `extern` type or constant that the application supplies.
    void parseGlobalGeneric() {
        const bool isType = parser_.at("type_param"_n);
        modifiers_.flags |= isType ? uint32_t{ast::Extern} : ast::Extern | ast::Static | ast::Const;
        modifiers_.attributes.push({"__global_generic"_n, parser_.loc(), {}});
        isType ? parseAggregate(DeclKind::Struct) : parseModernVariables();
    }

    void parseModernVariables() {
        if (parser_.take().is("let"_n)) modifiers_.flags |= ast::Const;
        do {
            auto* variable = begin<VarDecl>(DeclKind::Variable);
            parseName(parser_, *variable);
            if (parser_.accept(TokenKind::Colon)) variable->typeSyntax = parseQualifiedType(parser_, modifiers_);
            finishVariable(variable);
        } while (parser_.accept(TokenKind::Comma));
        parser_.expect(TokenKind::Semicolon);
    }

    void finishVariable(VarDecl* variable) {
        parseSemantics(parser_, *variable);
        if (parser_.accept(TokenKind::Assign)) variable->initializerSyntax = parseArgument(parser_);
        finish(variable);
    }

    void parseFunction(FuncDecl* function) {
        const ScopedValue noActions(parser_.actions, nullptr);
        parseGenericParameters(parser_, function->generics);
        parseParameterList(parser_, *function);
        if (parser_.accept("throws"_n)) function->throwsSyntax = parseType(parser_);
        if (parser_.accept(TokenKind::Arrow)) function->typeSyntax = parseType(parser_);
        if (function->kind == DeclKind::Subscript && !function->typeSyntax)
            parser_.workspace.diagnostics.report(function->loc, diag::subscriptWithoutType);
        parseSemantics(parser_, *function);
        parseWhereClauses(parser_, *function);
        if (function->kind == DeclKind::Subscript)
            parseAccessors(*function);
        else
            skipBody(parser_, *function);
        const ScopedValue restored(parser_.actions, actions_);
        finish(function);
    }

    /// `__func_extension fwd_diff(f)(...)` is a function without a name that is marked `[ForwardDerivativeOf(f)]`.
    void parseFunctionExtension() {
        const SourceLoc loc = parser_.take().loc;
        parseGenericParameters(parser_, modifiers_.generics);
        const Name link = parser_.accept("fwd_diff"_n)   ? "ForwardDerivativeOf"_n
                          : parser_.accept("bwd_diff"_n) ? "BackwardDerivativeOf"_n
                          : parser_.accept("__apply"_n)  ? "__ApplyOf"_n
                                                         : Name();
        if (link.empty()) parser_.fail("'fwd_diff', 'bwd_diff' or '__apply'");
        parser_.expect(TokenKind::LeftParen);
        modifiers_.attributes.push({link, loc, parser_.arena.copy(View<ast::Expr*>{parseType(parser_)})});
        parser_.expect(TokenKind::RightParen);
        parseFunction(begin<FuncDecl>(DeclKind::Function, anonymousName()));
    }

    void parseProperty() {
        auto* property = beginAtKeyword<FuncDecl>(DeclKind::Property);
        if (!atModernDeclarator(parser_)) property->typeSyntax = parseType(parser_);
        parseName(parser_, *property);
        property->typeSyntax =
            parser_.accept(TokenKind::Colon) ? parseType(parser_) : parseArraySuffixes(parser_, property->typeSyntax);
        parseAccessors(*property);
        finish(property);
    }

    void parseAccessors(FuncDecl& owner) {
        if (!parser_.accept(TokenKind::Semicolon)) {
            parser_.expect(TokenKind::LeftBrace);
            while (!parser_.accept(TokenKind::RightBrace))
                if (!parser_.accept(TokenKind::Semicolon)) owner.accessors.push(parser_.arena, parseAccessor());
        }
        if (!owner.accessors.empty()) return;
        auto* getter = parser_.makeDecl<FuncDecl>(DeclKind::Accessor);
        getter->name = "get"_n;
        owner.accessors.push(parser_.arena, getter);
    }

    FuncDecl* parseAccessor() {
        Modifiers modifiers;
        parseModifiers(parser_, modifiers);
        auto* accessor = parser_.makeDecl<FuncDecl>(DeclKind::Accessor);
        modifiers.applyTo(parser_, *accessor);
        if (!parser_.at("get"_n) && !parser_.at("set"_n) && !parser_.at("ref"_n)) parser_.fail("'get', 'set' or 'ref'");
        accessor->name = parser_.take().text;
        if (parser_.at(TokenKind::LeftParen)) parseParameterList(parser_, *accessor);
        if (accessor->parameters.size() > (accessor->name == "set"_n ? 1U : 0U))
            parser_.workspace.diagnostics.report(accessor->loc, diag::accessorParameters);
        skipBody(parser_, *accessor);
        return accessor;
    }

    void parseAggregate(DeclKind kind) {
        if (parser_.at("class"_n)) modifiers_.attributes.push({"__class"_n, parser_.loc(), {}});
        auto* aggregate = beginAtKeyword<ContainerDecl>(kind);
        const bool isEnumClass = kind == DeclKind::Enum && parser_.accept("class"_n);
        if (isEnumClass) modifiers_.attributes.push({"__scoped"_n, aggregate->loc, {}});
        if (kind == DeclKind::Struct && parser_.at(TokenKind::LeftBracket))
            modifiers_.attributes.push({"__after_keyword"_n, parser_.loc(), {}});
        parseAttributes(parser_, modifiers_.attributes);
        modifiers_.applyTo(parser_, *aggregate);
        const bool isNamed = kind != DeclKind::Extension && parser_.at(TokenKind::Identifier);
        if (isNamed)
            parseName(parser_, *aggregate);
        else
            aggregate->name = anonymousName();
        if (kind == DeclKind::Enum && (!isNamed || aggregate->attribute("UnscopedEnum"_n)))
            aggregate->modifiers |= ast::Transparent;
        noteType(aggregate->name);
        parseAggregateRest(*aggregate);
        finish(aggregate);
        // `struct S { ... } a, b;`
        const TokenKind after = parser_.following().kind;
        const bool endsDeclarator = after == TokenKind::Semicolon || after == TokenKind::Comma ||
                                    after == TokenKind::Assign || after == TokenKind::Colon ||
                                    after == TokenKind::LeftBracket;
        if (!isTypedef_ && parser_.at(TokenKind::Identifier) && endsDeclarator && !parser_.next->startsLine &&
            parser_.next[-1].kind != TokenKind::Semicolon)
            parseDeclarators(parser_.make(ExprKind::Name, aggregate->loc, {}, aggregate->name));
        declaredType_ = aggregate->name;
    }

    void parseAggregateRest(ContainerDecl& aggregate) {
        const ScopedValue noActions(parser_.actions, nullptr);
        parseGenericParameters(parser_, aggregate.generics);
        if (aggregate.kind == DeclKind::Extension) aggregate.typeSyntax = parseType(parser_);
        if (parser_.accept(TokenKind::Colon)) {
            do aggregate.baseSyntax.push(parser_.arena, parseType(parser_));
            while (parser_.accept(TokenKind::Comma));
        }
        parseWhereClauses(parser_, aggregate);
        if (parser_.accept(TokenKind::Assign)) aggregate.typeSyntax = parseType(parser_);
        if (parser_.accept(TokenKind::Semicolon)) return;
        parser_.expect(TokenKind::LeftBrace);
        if (aggregate.kind == DeclKind::Enum)
            parseEnumCases(aggregate);
        else
            parseMembers(aggregate, TokenKind::RightBrace);
    }

    void parseEnumCases(ContainerDecl& enumeration) {
        while (!parser_.accept(TokenKind::RightBrace)) {
            auto* enumCase = parser_.makeDecl<VarDecl>(DeclKind::EnumCase);
            enumCase->name = parser_.expectName();
            if (parser_.accept(TokenKind::Assign)) enumCase->initializerSyntax = parseArgument(parser_);
            enumeration.members.push(parser_.arena, enumCase);
            if (!parser_.at(TokenKind::RightBrace)) parser_.expect(TokenKind::Comma);
        }
    }

    ContainerDecl* parseNamespace() {
        const DepthGuard guard = parser_.nest();
        auto* space = parseNamed<ContainerDecl>(DeclKind::Namespace);
        if (parser_.at(TokenKind::Dot) || parser_.at(TokenKind::Scope)) {
            space->members.push(parser_.arena, parseNamespace());
        } else {
            parser_.expect(TokenKind::LeftBrace);
            parseMembers(*space, TokenKind::RightBrace);
        }
        return space;
    }

    /// `cbuffer C { ... }` is a struct, and a transparent variable `ConstantBuffer<struct> C`.
    void parseConstantBuffer() {
        const Name bufferType = parser_.at("tbuffer"_n) ? "TextureBuffer"_n : "ConstantBuffer"_n;
        auto* variable = parseNamed<VarDecl>(DeclKind::Variable);
        parseSemantics(parser_, *variable);
        auto* contents = parser_.makeDecl<ContainerDecl>(DeclKind::Struct);
        contents->name = parser_.workspace.names.intern("SLANG_ParameterGroup_" + toText(variable->name));
        contents->modifiers = variable->modifiers & (ast::Public | ast::Internal);
        parser_.expect(TokenKind::LeftBrace);
        parseMembers(*contents, TokenKind::RightBrace);
        const auto named = [&](Name name) { return parser_.make(ExprKind::Name, variable->loc, {}, name); };
        variable->typeSyntax =
            parser_.make(ExprKind::Generic, variable->loc, {named(bufferType), named(contents->name)});
        if (parser_.at(TokenKind::Identifier) && parser_.following().kind == TokenKind::Semicolon)
            parseName(parser_, *variable);
        else
            variable->modifiers |= ast::Transparent;
        finish(contents);
        finish(variable);
    }

    void parseTypedef() {
        parser_.take();
        parseModifiers(parser_, modifiers_);
        isTypedef_ = true;
        const bool definesType = parser_.at("struct"_n) || parser_.at("enum"_n);
        if (definesType) parseKeywordDeclaration();
        ast::Expr* type = definesType ? parser_.make(ExprKind::Name, parser_.loc(), {}, declaredType_)
                                      : parseQualifiedType(parser_, modifiers_);
        do {
            auto* alias = begin<ast::Decl>(DeclKind::Alias);
            parseName(parser_, *alias);
            alias->typeSyntax = parseArraySuffixes(parser_, type);
            noteType(alias->name);
            if (alias->name != declaredType_) finish(alias);
        } while (parser_.accept(TokenKind::Comma));
        // Slang lets the end of the line stand for this semicolon.
        if (!parser_.next->startsLine) parser_.expect(TokenKind::Semicolon);
    }

    void parseAlias() {
        auto* alias = parseNamed<ast::Decl>(DeclKind::Alias);
        noteType(alias->name);
        {
            const ScopedValue noActions(parser_.actions, nullptr);
            parseGenericParameters(parser_, alias->generics);
            parseWhereClauses(parser_, *alias);
            parser_.expect(TokenKind::Assign);
            alias->typeSyntax = parseType(parser_);
        }
        finishAtSemicolon(alias);
    }

    void parseUsing() {
        auto* directive = beginAtKeyword<ast::Decl>(DeclKind::Using);
        parser_.accept("namespace"_n);
        directive->typeSyntax = parseType(parser_);
        finishAtSemicolon(directive);
    }

    void parseStaticAssert() {
        auto* assertion = begin<ast::Decl>(DeclKind::StaticAssert);
        assertion->typeSyntax = parseArgument(parser_);
        finishAtSemicolon(assertion);
    }

    /// The name is a path: as written in quotes, or with `/` for each dot.
    /// A backslash in a path separates folders.
    static std::string parsePath(const Token& token) {
        const std::string_view text = token.text.text();
        return text[0] == '"' ? std::string(text.substr(1, text.size() - 2)) : parseQuoted(token);
    }

    void parseModuleReference(DeclKind kind) {
        if (parser_.at("implementing"_n)) modifiers_.flags |= ast::Extern;
        auto* reference = beginAtKeyword<ast::Decl>(kind);
        reference->loc = parser_.loc();
        std::string path = parser_.at(TokenKind::String)      ? parsePath(parser_.take())
                           : parser_.at(TokenKind::Semicolon) ? ""
                                                              : toText(parser_.expectName());
        while (parser_.accept(TokenKind::Dot)) path += "/" + toText(parser_.expectName());
        reference->name = parser_.workspace.names.intern(path);
        finishAtSemicolon(reference);
    }

    Parser& parser_;
    ContainerDecl* container_;
    BodyActions* actions_ = parser_.actions;
    Modifiers modifiers_;
    Name declaredType_;
    bool isTypedef_ = false;
};

bool atLocalDeclaration(Parser& parser) {
    const Token& after = parser.following();
    if (parser.at(TokenKind::Identifier) && after.kind == TokenKind::Identifier) {
        const Token* afterNoDiff = parser.at("no_diff"_n) ? afterType(&after) : nullptr;
        const bool startsExpression = parser.at("try"_n) || parser.at("expand"_n) || parser.at("each"_n) ||
                                      (afterNoDiff && afterNoDiff->kind != TokenKind::Identifier);
        return !startsExpression && !after.is("is"_n) && !after.is("as"_n);
    }
    if (parser.at("struct"_n) || parser.at("enum"_n) || parser.at("functype"_n) || atModifier(parser)) return true;
    const bool isTypeFunction =
        after.kind == TokenKind::LeftParen && (parser.at("decltype"_n) || parser.next->text.text().starts_with("__"));
    const Token* end = isTypeFunction ? afterGroup(&after) : afterType(parser.next);
    // `value.Element x` names an associated type, whereas `value.count * x` is a product.
    const bool isMemberType = end && after.kind == TokenKind::Dot && !end->is("is"_n) && !end->is("as"_n) &&
                              (end[-1].kind == TokenKind::Identifier || end[-1].kind == TokenKind::RightBracket);
    return end && end->kind == TokenKind::Identifier &&
           (isTypeFunction || isMemberType || parser.at(TokenKind::Scope) || !atValueName(parser));
}

} // namespace

bool SlangSyntax::parseLocal(Parser& parser, View<ast::Attribute> attributes) const {
    if (!atLocalDeclaration(parser)) return false;
    DeclarationParser(parser, nullptr).parse(attributes);
    return true;
}

void SlangSyntax::parseParameters(Parser& parser, FuncDecl& function) const {
    parseParameterList(parser, function);
}

void parseSlangDeclaration(Parser& parser, ContainerDecl& container) {
    DeclarationParser(parser, &container).parse();
}

void parseSlangFile(Workspace& workspace, const Token* tokens, ContainerDecl& container) {
    const SlangSyntax syntax;
    Set<NameKey> typeNames;
    Parser parser(workspace, tokens, Dialect::Slang, syntax);
    parser.typeNames = &typeNames;
    DeclarationParser(parser, &container).parseMembers(container, TokenKind::End);
}

} // namespace argot
