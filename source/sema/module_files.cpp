#include "sema/module_files.h"

#include "sema/module_diagnostics.h"

#include <charconv>
#include <filesystem>

namespace argot::sema {
namespace {

constexpr std::string_view firstLine = "// Argot module, format ";
constexpr std::string_view lastLine = "// End of module";
constexpr uint32_t formatVersion = 1;

const char* nameOf(LanguageVersion version) {
    switch (version) {
    case LanguageVersion::Legacy: return "legacy";
    case LanguageVersion::Slang2025: return "2025";
    case LanguageVersion::Slang2026: return "2026";
    case LanguageVersion::Next: break;
    }
    return "2027";
}

/// Folders are left out, so that the file is the same wherever it is built.
std::string quotedName(std::string_view path) {
    std::string text = "\"";
    for (const char c : std::filesystem::path(path).filename().string()) {
        if (c == '"' || c == '\\') text += '\\';
        text += c;
    }
    return text + '"';
}

void writeTokens(const SourceManager& sources, View<Token> tokens, std::string& text) {
    SourcePosition previous;
    for (const Token& token : tokens.first(tokens.size() - 1)) {
        if (token.startsLine || &token == tokens.data()) {
            const SourcePosition position = sources.resolve(token.loc);
            if (position.path != previous.path)
                text += "\n#line " + std::to_string(position.line) + " " + quotedName(position.path);
            else if (position.line != previous.line + 1)
                text += "\n#line " + std::to_string(position.line);
            text += '\n';
            previous = position;
        } else {
            text += ' ';
        }
        text += spelling(token);
    }
}

/// Empty if there is none.
std::string findProblem(std::string_view text) {
    uint32_t version = 0;
    if (text.starts_with(firstLine))
        std::from_chars(text.data() + firstLine.size(), text.data() + text.size(), version);
    if (version == 0) return "Argot did not write it; build it again from its source";
    if (version > formatVersion)
        return "it has format " + std::to_string(version) + ", which needs a later Argot; this one reads format " +
               std::to_string(formatVersion);
    return text.substr(0, text.find_last_not_of("\r\n") + 1).ends_with(lastLine) ? "" : "it is cut short";
}

} // namespace

std::string writeModuleFile(Context& context, const Module& module) {
    std::string text =
        std::string(firstLine) + std::to_string(formatVersion) + "\n#language slang " + nameOf(module.version);
    if (module.libraries & 1U << static_cast<unsigned>(Library::Glsl)) text += "\n#version 460";
    for (const std::vector<Token>& tokens : module.tokens) writeTokens(context.workspace.sources, tokens, text);
    return text + "\n" + std::string(lastLine) + "\n";
}

void requireValidModuleFile(Context& context, const SourceFile& file) {
    const std::string problem = findProblem(file.text);
    if (problem.empty()) return;
    context.report({}, diag::invalidModuleFile, file.path, problem);
    throw CompilationAborted{};
}

} // namespace argot::sema
