#include "api/compilation.h"
#include "support/platform.h"
#include "syntax/diagnostics.h"
#include "syntax/slang/directives.h"

namespace argot {
namespace {

sema::Options checkerOptions(const SessionOptions& options, Workspace& workspace) {
    sema::Options result;
    for (const SessionOptions::Define& define : options.defines)
        result.definitions.push_back({define.name, define.value});
    const std::optional<LanguageVersion> version = findLanguageVersion(options.languageVersion);
    if (!version) workspace.diagnostics.report({}, diag::unknownLanguage, options.languageVersion);
    result.version = version.value_or(LanguageVersion::Legacy);
    result.matrixOrder = options.rowMajorMatrices ? sema::MatrixOrder::RowMajor : sema::MatrixOrder::ColumnMajor;
    result.reportsDispatch = options.reportDynamicDispatch;
    result.forbidsDispatch = options.forbidDynamicDispatch;
    result.unrestrictedDyn = options.unrestrictedDyn;
    result.allowsGlsl = options.allowGlsl;
    result.unscopedEnums = options.unscopedEnums;
    result.msvcBitFields = options.msvcBitFields;
    return result;
}

} // namespace

struct Session::State {
    explicit State(const SessionOptions& options) : context(workspace, checkerOptions(options, workspace)) {
        workspace.readFile = options.readFile ? options.readFile : platform::readFile;
        workspace.searchPaths = options.searchPaths;
        workspace.capabilities = {options.capabilities, options.restrictiveCapabilityCheck, options.ignoreCapabilities};
        for (const SessionOptions::Warning& warning : options.warnings)
            workspace.diagnostics.setWarningSeverity(warning.name, static_cast<Severity>(warning.kind));
    }

    Workspace workspace;
    sema::Context context;
};

Session::Session(SessionOptions options) : options_(std::move(options)) {}
Session::Session(Session&&) noexcept = default;
Session& Session::operator=(Session&&) noexcept = default;
Session::~Session() = default;

Result Session::compile(const Request& request) {
    if (!state_) state_ = std::make_unique<State>(options_);
    Workspace& workspace = state_->workspace;
    Result result;
    try {
        platform::runOnDeepStack([&] { runCompilation(state_->context, request, result); });
    } catch (const CompilationAborted&) {
        // The reason is among the diagnostics.
    }
    result.succeeded = !workspace.diagnostics.hasErrors();
    for (Diagnostic& diagnostic : workspace.diagnostics.take()) {
        const SourcePosition position = workspace.sources.resolve(diagnostic.loc);
        result.messages.push_back({static_cast<Message::Kind>(diagnostic.severity), diagnostic.kind->code,
                                   std::move(diagnostic.message), std::string(position.path), position.line,
                                   position.column, std::string(position.lineText)});
    }
    for (const auto& [key, file] : workspace.files) result.files.push_back(file->path);
    if (result.succeeded && state_->context.isReusable) return result;
    // Modules with errors are not kept, so that the next compilation reads and reports them afresh.
    state_.reset();
    if (!result.succeeded) result.spirv.clear();
    return result;
}

const char* version() {
    return ARGOT_VERSION;
}

} // namespace argot
