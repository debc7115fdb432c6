#include "syntax/macros.h"

#include "syntax/diagnostics.h"
#include "syntax/lexer.h"

namespace argot {
namespace {

constexpr size_t expansionLimit = size_t{1} << 25;
constexpr uint32_t nestingLimit = 256;

std::optional<size_t> parameterIndex(const Macro& macro, const Token& token) {
    if (token.kind != TokenKind::Identifier) return std::nullopt;
    const auto found = std::find(macro.parameters.begin(), macro.parameters.end(), token.text);
    return found == macro.parameters.end() ? std::nullopt
                                           : std::optional(static_cast<size_t>(found - macro.parameters.begin()));
}

bool isSameDefinition(const Macro& a, const Macro& b) {
    const auto isSame = [](const Token& x, const Token& y) { return x.kind == y.kind && x.text == y.text; };
    return a.isFunctionLike == b.isFunctionLike &&
           std::equal(a.parameters.begin(), a.parameters.end(), b.parameters.begin(), b.parameters.end()) &&
           std::equal(a.body.begin(), a.body.end(), b.body.begin(), b.body.end(), isSame);
}

/// Why the body cannot be expanded, or null.
const char* findFault(const Macro& macro) {
    const View<Token> body = macro.body;
    if (!body.empty() && (body.front().kind == TokenKind::HashHash || body.back().kind == TokenKind::HashHash))
        return "'##' needs a token on each side";
    for (size_t i = 0; i < body.size() && macro.isFunctionLike; ++i)
        if (body[i].kind == TokenKind::Hash && (i + 1 == body.size() || !parameterIndex(macro, body[i + 1])))
            return "'#' must be followed by a parameter";
    return nullptr;
}

} // namespace

struct MacroExpander::Arguments {
    TokenList tokens;
    SmallVector<size_t> ends;

    View<Token> operator[](size_t index) const {
        return {tokens.begin() + (index ? ends[index - 1] : 0), tokens.begin() + ends[index]};
    }
};

bool MacroExpander::readParameters(View<Token>& tokens, Macro& macro) {
    SmallVector<Name> names;
    size_t i = 1;
    const auto accept = [&](TokenKind kind) { return i < tokens.size() && tokens[i].kind == kind && ++i; };
    while (!accept(TokenKind::RightParen)) {
        if (macro.isVariadic || (!names.empty() && !accept(TokenKind::Comma))) return false;
        const bool isNamed = accept(TokenKind::Identifier);
        const Name name = isNamed ? tokens[i - 1].text : "__VA_ARGS__"_n;
        macro.isVariadic = accept(TokenKind::Ellipsis);
        if ((!isNamed && !macro.isVariadic) || contains(names, name)) return false;
        names.push(name);
    }
    macro.parameters = workspace_.arena.copy(names);
    tokens = tokens.subspan(i);
    return true;
}

void MacroExpander::define(const Token& name, View<Token> rest) {
    Macro& macro = *workspace_.arena.make<Macro>();
    macro.loc = name.loc;
    macro.isFunctionLike = !rest.empty() && rest[0].kind == TokenKind::LeftParen && !rest[0].followsSpace;
    if (macro.isFunctionLike && !readParameters(rest, macro))
        return workspace_.diagnostics.report(name.loc, diag::invalidMacro, name.text,
                                             "its parameters must be distinct names between commas");
    macro.body = workspace_.arena.copy(rest);
    if (const char* fault = findFault(macro))
        return workspace_.diagnostics.report(name.loc, diag::invalidMacro, name.text, fault);
    Macro*& slot = macros_[name.text];
    if (slot && !isSameDefinition(*slot, macro)) {
        workspace_.diagnostics.report(name.loc, diag::macroRedefinition, name.text);
        workspace_.diagnostics.report(slot->loc, diag::seeDeclaration, name.text);
    }
    slot = &macro;
}

std::optional<std::string> MacroExpander::builtinMacro(Name name) {
    return name.text().starts_with("__") || name.text().starts_with("GL_") ? source_.builtinMacro(name) : std::nullopt;
}

bool MacroExpander::isDefined(Name name) {
    return macros_.contains(name) || builtinMacro(name);
}

Token MacroExpander::read() {
    while (!frames_.empty() && pending_.size() == frames_.back().begin) {
        if (!frames_.back().macro) return {};
        frames_.back().macro->isExpanding = false;
        frames_.pop_back();
    }
    if (pending_.empty()) return source_.read();
    const Token token = pending_.back();
    pending_.pop_back();
    return token;
}

void MacroExpander::push(View<Token> tokens, Macro* macro) {
    frames_.push_back({pending_.size(), macro});
    pending_.insert(pending_.end(), tokens.rbegin(), tokens.rend());
    if (macro) macro->isExpanding = true;
}

Token MacroExpander::next() {
    for (;;) {
        Token token = pending_.empty() && frames_.empty() ? source_.read() : read();
        if (token.kind != TokenKind::Identifier || token.isUnexpandable || !startExpansion(token)) return token;
    }
}

bool MacroExpander::startExpansion(Token& name) {
    const auto found = macros_.find(name.text);
    if (found == macros_.end()) {
        if (const std::optional<std::string> text = builtinMacro(name.text)) {
            const Token value = Lexer(workspace_, *text, name.loc).next();
            name.kind = value.kind;
            name.text = value.text;
        }
        return false;
    }
    Macro& macro = *found->second;
    name.isUnexpandable = macro.isExpanding;
    Arguments arguments;
    if (macro.isExpanding || (macro.isFunctionLike && !readArguments(name, macro, arguments))) return false;
    TokenList result;
    substitute(name, macro, arguments, result);
    producedCount_ += result.size() + 1;
    if (producedCount_ > expansionLimit)
        workspace_.exceed(name.loc, "the number of tokens that macros produce", expansionLimit);
    if (!result.empty()) {
        result[0].startsLine = name.startsLine;
        result[0].followsSpace = name.followsSpace;
    }
    push(result, &macro);
    return true;
}

bool MacroExpander::readArguments(const Token& name, const Macro& macro, Arguments& arguments) {
    if (const Token open = read(); open.kind != TokenKind::LeftParen) {
        if (open.kind != TokenKind::End) pending_.push_back(open);
        return false;
    }
    const size_t wanted = macro.parameters.size();
    for (int depth = 0;;) {
        Token token = read();
        if (token.kind == TokenKind::End) {
            workspace_.diagnostics.report(name.loc, diag::unterminated, "list of macro arguments");
            return false;
        }
        depth += (token.kind == TokenKind::LeftParen) - (token.kind == TokenKind::RightParen);
        if (depth < 0) break;
        token.followsSpace |= std::exchange(token.startsLine, false);
        const bool isInRest = macro.isVariadic && arguments.ends.size() + 1 == wanted;
        if (token.kind == TokenKind::Comma && depth == 0 && !isInRest)
            arguments.ends.push(arguments.tokens.size());
        else
            arguments.tokens.push(token);
    }
    if (wanted != 0 || !arguments.tokens.empty()) arguments.ends.push(arguments.tokens.size());
    if (macro.isVariadic && arguments.ends.size() + 1 == wanted) arguments.ends.push(arguments.tokens.size());
    if (arguments.ends.size() != wanted) {
        workspace_.diagnostics.report(name.loc, diag::macroArgumentCount, name.text, wanted, arguments.ends.size());
        arguments.ends.resize(wanted, arguments.tokens.size());
    }
    return true;
}

void MacroExpander::substitute(const Token& name, const Macro& macro, const Arguments& arguments, TokenList& result) {
    const View<Token> body = macro.body;
    bool leftIsEmpty = false;
    for (size_t i = 0; i < body.size(); ++i) {
        const bool pastesLeft = body[i].kind == TokenKind::HashHash;
        Token token = body[pastesLeft ? ++i : i];
        if (locatesAtUse_) token.loc = name.loc;
        if (token.kind == TokenKind::Hash && macro.isFunctionLike)
            token = stringize(arguments[parameterIndex(macro, body[++i]).value_or(0)], token.loc);
        const std::optional<size_t> parameter = parameterIndex(macro, token);
        const View<Token> operand = parameter ? arguments[*parameter] : View<Token>(&token, 1);
        const size_t start = result.size();
        if (pastesLeft && !leftIsEmpty && !operand.empty()) {
            paste(result, operand[0]);
            result.append(operand.subspan(1));
            continue;
        }
        const bool pastesRight = i + 1 < body.size() && body[i + 1].kind == TokenKind::HashHash;
        if (parameter && !pastesLeft && !pastesRight)
            expand(operand, result);
        else
            result.append(operand);
        if (result.size() > start) result[start].followsSpace = token.followsSpace;
        leftIsEmpty = operand.empty() && (leftIsEmpty || !pastesLeft);
    }
}

void MacroExpander::expand(View<Token> tokens, TokenList& result, bool isCondition) {
    if (tokens.empty()) return;
    const DepthGuard guard(workspace_, depth_, nestingLimit, tokens[0].loc, "the nesting of macro arguments");
    push(tokens, nullptr);
    for (Token token = next(); token.kind != TokenKind::End; token = next())
        result.push(isCondition && token.is("defined"_n) ? evaluateDefined(token) : token);
    frames_.pop_back();
}

Token MacroExpander::evaluateDefined(const Token& keyword) {
    Token name = read();
    const bool isEnclosed = name.kind == TokenKind::LeftParen;
    if (isEnclosed) name = read();
    if (name.kind != TokenKind::Identifier || (isEnclosed && read().kind != TokenKind::RightParen))
        workspace_.diagnostics.report(keyword.loc, diag::expectedInDirective, "'defined(NAME)'", "if");
    return {.kind = TokenKind::Number, .loc = keyword.loc, .text = isDefined(name.text) ? "1"_n : "0"_n};
}

Token MacroExpander::stringize(View<Token> tokens, SourceLoc loc) {
    std::string text = "\"";
    for (const Token& token : tokens) {
        if (token.followsSpace && text.size() > 1) text += ' ';
        for (const char c : spelling(token)) {
            if (c == '"' || c == '\\') text += '\\';
            text += c;
        }
    }
    return {.kind = TokenKind::String, .loc = loc, .text = workspace_.names.intern(text + '"')};
}

void MacroExpander::paste(TokenList& result, const Token& right) {
    const Token left = result.pop();
    const std::string text = std::string(spelling(left)).append(spelling(right));
    const size_t start = result.size();
    Lexer lexer(workspace_, text, left.loc);
    for (Token token = lexer.next(); token.kind != TokenKind::End; token = lexer.next())
        result.push({token.kind, false, left.followsSpace, false, left.loc, token.text});
    if (result.size() != start + 1) workspace_.diagnostics.report(left.loc, diag::invalidTokenPaste, text);
    if (result.size() == start) result.push(left);
}

} // namespace argot
