#include "syntax/preprocessor.h"

#include "syntax/conditions.h"
#include "syntax/diagnostics.h"
#include "syntax/lexer.h"
#include "syntax/literals.h"
#include "syntax/macros.h"
#include "syntax/slang/diagnostics.h"

namespace argot {
namespace {

constexpr size_t includeLimit = 200;

class Preprocessor final : TokenSource {
public:
    Preprocessor(Workspace& workspace, DialectDirectives& dialect)
        : workspace_(workspace), dialect_(dialect), macros_(workspace, *this, dialect.locatesAtUse()) {}

    void define(const MacroDefinition& definition) {
        const SourceFile& file = workspace_.sources.add("<command line>", definition.name + " " + definition.value);
        const View<Token> tokens = lexAll(workspace_, file.text, file.start);
        if (tokens[0].kind != TokenKind::Identifier)
            return report(tokens[0].loc, diag::expectedInDirective, "a name", "define");
        macros_.define(tokens[0], tokens.subspan(1, tokens.size() - 2));
    }

    std::vector<Token> run(const SourceFile& file) {
        enter(file);
        output_.reserve(file.text.size() / 2);
        do output_.push_back(macros_.next());
        while (output_.back().kind != TokenKind::End);
        dialect_.finish(output_);
        return std::move(output_);
    }

private:
    struct OpenFile {
        const SourceFile* file;
        Lexer lexer;
        size_t outerConditionals;
        SourceLoc lastInclude{};
    };
    struct Conditional {
        SourceLoc loc;
        bool wasTaken;
        bool hasElse = false;
    };

    template <class... Arguments>
    void report(SourceLoc loc, const DiagnosticKind& kind, const Arguments&... arguments) {
        workspace_.diagnostics.report(loc, kind, arguments...);
    }
    Lexer& lexer() { return files_.back().lexer; }

    void enter(const SourceFile& file) {
        const bool isWide = file.text.starts_with("\xFF\xFE") || file.text.starts_with("\xFE\xFF") ||
                            file.text.substr(0, 2).find('\0') != std::string_view::npos;
        if (isWide) report(file.start, diag::wideEncoding);
        files_.push_back({&file, Lexer(workspace_, isWide ? file.text.substr(file.text.size()) : file.text, file.start),
                          conditionals_.size()});
    }

    Token read() override {
        for (;;) {
            const Token token = lexer().next();
            position_ = token.loc;
            if (token.kind == TokenKind::Hash && token.startsLine) {
                handle(lexer().nextInLine());
                continue;
            }
            if (token.kind != TokenKind::End) return token;
            for (; conditionals_.size() > files_.back().outerConditionals; conditionals_.pop_back())
                report(conditionals_.back().loc, diag::unterminatedConditional);
            if (files_.size() == 1) return token;
            files_.pop_back();
        }
    }

    std::optional<std::string> builtinMacro(Name name) override {
        if (std::optional<std::string> text = dialect_.builtinMacro(name)) return text;
        if (name == "__LINE__"_n) return std::to_string(workspace_.sources.resolve(position_).line);
        if (name == "__FILE__"_n) return '"' + std::string(workspace_.sources.resolve(position_).path) + '"';
        return std::nullopt;
    }

    TokenList readLine() {
        TokenList tokens;
        for (Token token = lexer().nextInLine(); token.kind != TokenKind::End; token = lexer().nextInLine())
            tokens.push(token);
        return tokens;
    }

    TokenList readExpandedLine(bool isCondition = false) {
        TokenList expanded;
        macros_.expand(readLine(), expanded, isCondition);
        return expanded;
    }

    Token readName(const Token& directive) {
        const Token name = lexer().nextInLine();
        if (name.kind != TokenKind::Identifier)
            report(directive.loc, diag::expectedInDirective, "a name", directive.text);
        return name;
    }

    void endLine(const Token& directive) {
        if (const TokenList rest = readLine(); !rest.empty())
            report(rest[0].loc, diag::tokensAfterDirective, directive.text);
    }

    void handle(const Token& directive) {
        if (directive.kind == TokenKind::End) return;
        switch (directive.text) {
        case "if"_n:
        case "ifdef"_n:
        case "ifndef"_n:
            conditionals_.push_back({directive.loc, evaluate(directive)});
            if (!conditionals_.back().wasTaken)
                skipBranches(directive.is("ifndef"_n) ? &guardEnds_[directive.loc] : nullptr);
            return;
        case "elif"_n:
        case "else"_n:
        case "endif"_n:
            if (!changeBranch(directive)) skipBranches();
            return;
        case "define"_n: {
            const Token name = readName(directive);
            return macros_.define(name, readLine());
        }
        case "undef"_n: macros_.undefine(readName(directive).text); return endLine(directive);
        case "include"_n: return include(directive);
        case "line"_n: return renumber(directive);
        case "error"_n: return report(directive.loc, diag::errorDirective, lexer().restOfLine());
        case "warning"_n: return report(directive.loc, diag::warningDirective, lexer().restOfLine());
        default: break;
        }
        TokenList rest = readLine();
        if (directive.is("pragma"_n) && !rest.empty() && rest[0].is("warning"_n))
            macros_.expand(std::exchange(rest, {}), rest, false);
        if (directive.is("pragma"_n) && !rest.empty() && rest[0].is("once"_n))
            includedOnce_.insert(files_.back().file);
        else if (!dialect_.handle(directive, rest, output_.size()))
            report(directive.loc, diag::unknownDirective, spelling(directive));
    }

    bool evaluate(const Token& directive) {
        position_ = directive.loc;
        if (directive.is("if"_n) || directive.is("elif"_n))
            return evaluateCondition(workspace_, directive, readExpandedLine(true)) != 0;
        const bool isDefined = macros_.isDefined(readName(directive).text);
        endLine(directive);
        return isDefined == directive.is("ifdef"_n);
    }

    /// Handles `#elif`, `#else` or `#endif`, and returns whether the text after it is compiled.
    bool changeBranch(const Token& directive) {
        if (conditionals_.size() == files_.back().outerConditionals) {
            report(directive.loc, diag::directiveWithoutIf, directive.text);
            lexer().restOfLine();
            return true;
        }
        if (!directive.is("elif"_n)) endLine(directive);
        if (directive.is("endif"_n)) {
            conditionals_.pop_back();
            return true;
        }
        Conditional& conditional = conditionals_.back();
        if (conditional.hasElse) report(directive.loc, diag::directiveAfterElse, directive.text);
        conditional.hasElse |= directive.is("else"_n);
        if (conditional.wasTaken) return false;
        return conditional.wasTaken = conditional.hasElse || evaluate(directive);
    }

    /// `end` keeps where the first branch ends, so that a header behind a guard is skipped in one step the next time.
    void skipBranches(std::optional<Lexer>* end = nullptr) {
        if (end && *end) lexer() = **end;
        for (size_t depth = 0;;) {
            lexer().skipToDirective();
            const Lexer atDirective = lexer();
            if (lexer().next().kind == TokenKind::End) return;
            const Token directive = lexer().nextInLine();
            if (directive.is("if"_n) || directive.is("ifdef"_n) || directive.is("ifndef"_n))
                ++depth;
            else if (depth != 0)
                depth -= directive.is("endif"_n) ? 1 : 0;
            else if (directive.is("elif"_n) || directive.is("else"_n) || directive.is("endif"_n)) {
                if (end) *std::exchange(end, nullptr) = atDirective;
                if (changeBranch(directive)) return;
            }
        }
    }

    [[noreturn]] void abandonIncludes(SourceLoc loc) {
        Set<const SourceFile*> open{files_[0].file};
        for (size_t i = 1; i < files_.size(); ++i) {
            if (open.insert(files_[i].file).second) continue;
            report(files_[i - 1].lastInclude, diag::cyclicInclude, files_[i].file->path);
            throw CompilationAborted{};
        }
        workspace_.exceed(loc, "the nesting of includes", includeLimit);
    }

    void include(const Token& directive) {
        // A path is taken as written: `//` starts no comment in it, and a backslash no escape.
        const Lexer start = lexer();
        std::string text(lexer().restOfLine());
        if (!text.starts_with('"') && !text.starts_with('<')) {
            lexer() = start;
            text.clear();
            for (const Token& token : readExpandedLine()) text += spelling(token);
        }
        const bool isQuoted = text.starts_with('"');
        const size_t end = isQuoted || text.starts_with('<') ? text.find(isQuoted ? '"' : '>', 1) : std::string::npos;
        if (end == std::string::npos)
            return report(directive.loc, diag::expectedInDirective, "a file name", directive.text);
        const std::string path = text.substr(1, end - 1);
        const SourceFile* file = isQuoted ? nullptr : workspace_.find(path, nullptr);
        if (!file) file = workspace_.find(path, files_.back().file);
        if (!file) return report(directive.loc, diag::includeNotFound, path);
        if (files_.size() > includeLimit) abandonIncludes(directive.loc);
        files_.back().lastInclude = directive.loc;
        if (!includedOnce_.contains(file)) enter(*file);
    }

    void renumber(const Token& directive) {
        const TokenList tokens = readExpandedLine();
        if (tokens.empty() || tokens[0].is("default"_n))
            return workspace_.sources.renumber(directive.loc, std::nullopt, files_.back().file->path);
        if (tokens[0].kind != TokenKind::Number)
            return report(directive.loc, diag::expectedInDirective, "a line number", directive.text);
        const auto line = static_cast<uint32_t>(parseNumber(workspace_, tokens[0], Dialect::Slang).value);
        const bool hasPath = tokens.size() > 1 && tokens[1].kind == TokenKind::String;
        workspace_.sources.renumber(directive.loc, line, hasPath ? parseQuoted(tokens[1]) : "");
    }

    Workspace& workspace_;
    DialectDirectives& dialect_;
    MacroExpander macros_;
    std::vector<OpenFile> files_;
    std::vector<Conditional> conditionals_;
    Set<const SourceFile*> includedOnce_;
    Map<SourceLoc, std::optional<Lexer>> guardEnds_;
    std::vector<Token> output_;
    SourceLoc position_{};
};

} // namespace

std::vector<Token> preprocess(Workspace& workspace, const SourceFile& file, View<MacroDefinition> definitions,
                              DialectDirectives& dialect) {
    Preprocessor preprocessor(workspace, dialect);
    for (const MacroDefinition& definition : definitions) preprocessor.define(definition);
    return preprocessor.run(file);
}

std::string printTokens(View<Token> tokens) {
    std::string text;
    for (const Token& token : tokens) {
        if (!text.empty()) text += token.startsLine || token.kind == TokenKind::End ? '\n' : ' ';
        text += spelling(token);
    }
    return text;
}

} // namespace argot
