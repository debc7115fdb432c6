#include "api/compilation.h"
#include "api/file_record.h"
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
    result.zeroInitializes = options.zeroInitialize;
    result.shortCircuits = options.shortCircuit;
    return result;
}

} // namespace

struct Session::State {
    explicit State(const SessionOptions& options)
        : files(options), context(workspace, checkerOptions(options, workspace)) {
        workspace.readFile = [this](const std::string& path) { return files.read(path); };
        workspace.searchPaths = options.searchPaths;
        workspace.capabilities = {options.capabilities, options.restrictiveCapabilityCheck, options.ignoreCapabilities};
        for (const SessionOptions::Warning& warning : options.warnings)
            workspace.diagnostics.setWarningSeverity(warning.name, static_cast<Severity>(warning.kind));
    }

    FileRecord files;
    Workspace workspace;
    sema::Context context;
    /// Each compilation leaves a little in the arenas, so a state does not serve for ever.
    uint32_t compilationsLeft = 256;
};

Session::Session(SessionOptions options) : options_(std::move(options)) {}
Session::Session(Session&&) noexcept = default;
Session& Session::operator=(Session&&) noexcept = default;
Session::~Session() = default;

Result Session::compile(const Request& request) {
    // Modules are kept only if all goes well, so that the next compilation reads and reports faulty ones afresh.
    std::unique_ptr<State> state = std::move(state_);
    while (!state || !state->files.adopt(request)) state = std::make_unique<State>(options_);
    Workspace& workspace = state->workspace;
    workspace.cancel = request.cancel;
    Result result;
    try {
        platform::runOnDeepStack([&] { runCompilation(state->context, request, result); });
    } catch (const CompilationAborted&) {
        // The reason is among the diagnostics.
    } catch (const std::bad_alloc&) {
        state.reset();
        return {.messages = {{.code = diag::outOfMemory.code, .text = diag::outOfMemory.format}}};
    }
    result.succeeded = !workspace.diagnostics.hasErrors();
    // A minified shader is one line, which each of thousands of messages would copy.
    size_t roomForLines = size_t{16} << 20;
    for (Diagnostic& diagnostic : workspace.diagnostics.take()) {
        SourcePosition position = workspace.sources.resolve(diagnostic.loc);
        if (position.lineText.size() > roomForLines) position.lineText = {};
        roomForLines -= position.lineText.size();
        result.messages.push_back({static_cast<Message::Kind>(diagnostic.severity), diagnostic.kind->code,
                                   std::move(diagnostic.message), std::string(position.path), position.line,
                                   position.column, std::string(position.lineText)});
    }
    for (const auto& [key, file] : workspace.files) result.files.push_back(file->path);
    if (result.succeeded && state->context.isReusable && --state->compilationsLeft) state_ = std::move(state);
    if (!result.succeeded) result.spirv.clear();
    return result;
}

const char* version() {
    return ARGOT_VERSION;
}

} // namespace argot
