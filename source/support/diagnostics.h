// Collects errors and warnings. Their table is the folder `support/diagnostics`, one file for each part of the
// compiler.
#pragma once

#include "support/source.h"
#include "support/warning_scopes.h"

#include <concepts>
#include <initializer_list>

namespace argot {

enum class Severity : uint8_t { Note, Warning, Error };

struct DiagnosticKind {
    uint32_t code;
    Severity severity;
    const char* name;
    const char* format;
};

/// Defines the rows of a table file as constants.
#define ARGOT_DIAGNOSTIC(name, code, severity, format)                                                                 \
    inline constexpr DiagnosticKind name{code, Severity::severity, #name, format};

namespace diag {
#include "support/diagnostics/general.def"
}

struct Diagnostic {
    const DiagnosticKind* kind;
    Severity severity;
    SourceLoc loc;
    std::string message;
};

inline std::string toText(std::string_view text) {
    return std::string(text);
}
template <std::integral T>
std::string toText(T number) {
    return std::to_string(number);
}

class Diagnostics {
public:
    /// Arguments are printed by the `toText` of their type. A note belongs to the diagnostic before it.
    template <class... Arguments>
    [[gnu::cold, gnu::noinline]] void report(SourceLoc loc, const DiagnosticKind& kind, const Arguments&... arguments) {
        if (trialFailed)
            *trialFailed |= kind.severity == Severity::Error;
        else
            add(loc, kind, {toText(arguments)...});
    }

    bool hasErrors() const { return errorCount_ != 0; }
    uint32_t errorCount() const { return errorCount_; }
    /// Hands over what was reported, and starts afresh.
    std::vector<Diagnostic> take();

    /// Gives a warning, named by its code or by its name in either camelCase or kebab-case, another severity;
    /// `Note` hides it. The name "all" stands for every warning.
    void setWarningSeverity(std::string_view warning, Severity severity);

    /// While set, nothing is recorded, and an error sets the flag instead.
    bool* trialFailed = nullptr;
    WarningScopes scopes;

private:
    void add(SourceLoc loc, const DiagnosticKind& kind, std::initializer_list<std::string> arguments);
    Severity severityOf(const DiagnosticKind& kind, SourceLoc loc);

    std::vector<Diagnostic> reported_;
    std::vector<std::pair<std::string, Severity>> overrides_;
    uint32_t errorCount_ = 0;
    bool droppedLast_ = false;
};

/// Thrown, after its error is reported, when a limit is reached and the compilation cannot go on.
struct CompilationAborted {};

} // namespace argot
