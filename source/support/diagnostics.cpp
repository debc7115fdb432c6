#include "support/diagnostics.h"

#include <fmt/args.h>
#include <fmt/format.h>

#include <algorithm>
#include <cctype>
#include <utility>

namespace argot {
namespace {

std::string foldName(std::string_view name) {
    std::string folded;
    for (const char character : name)
        if (character != '-') folded += static_cast<char>(std::tolower(static_cast<unsigned char>(character)));
    return folded;
}

} // namespace

void Diagnostics::setWarningSeverity(std::string_view warning, Severity severity) {
    overrides_.emplace_back(foldName(warning), severity);
}

Severity Diagnostics::severityOf(const DiagnosticKind& kind, SourceLoc loc) {
    Severity severity = kind.severity;
    if (severity != Severity::Warning) return severity;
    if (const WarningAction action = scopes.actionFor(loc, kind.code); action != WarningAction::Default)
        return action == WarningAction::Error ? Severity::Error : Severity::Note;
    for (const auto& [warning, wanted] : overrides_) {
        const bool isNamed = warning == std::to_string(kind.code) || warning == foldName(kind.name);
        if (isNamed || (warning == "all" && severity != Severity::Note && wanted != Severity::Warning))
            severity = wanted;
    }
    return severity;
}

void Diagnostics::add(SourceLoc loc, const DiagnosticKind& kind, std::initializer_list<std::string> arguments) {
    constexpr uint32_t errorLimit = 200;
    fmt::dynamic_format_arg_store<fmt::format_context> store;
    for (const std::string& argument : arguments) store.push_back(argument);
    Diagnostic diagnostic{&kind, severityOf(kind, loc), loc, fmt::vformat(kind.format, store)};
    if (kind.severity != Severity::Note) {
        // Every instance of a generic reports the same mistake at the same place.
        const auto isSame = [&](const Diagnostic& other) {
            return other.loc == loc && other.message == diagnostic.message;
        };
        const auto recent = reported_.end() - static_cast<ptrdiff_t>(std::min<size_t>(reported_.size(), errorLimit));
        droppedLast_ = diagnostic.severity == Severity::Note || std::any_of(recent, reported_.end(), isSame);
    }
    if (droppedLast_) return;
    const bool isError = diagnostic.severity == Severity::Error;
    reported_.push_back(std::move(diagnostic));
    if (isError && ++errorCount_ == errorLimit) {
        report(loc, diag::limitExceeded, "the number of errors", errorLimit);
        throw CompilationAborted{};
    }
}

std::vector<Diagnostic> Diagnostics::take() {
    errorCount_ = 0;
    trialFailed = nullptr;
    return std::exchange(reported_, {});
}

} // namespace argot
