// Argot's API: compiles Slang to SPIR-V.
//
//     argot::Session session;
//     const argot::Result result = session.compile({.sources = {{"blur.slang"}}});
//     if (!result) std::fputs(argot::format(result.messages).c_str(), stderr);
//
// Errors are values; nothing exits or aborts. A session is used by one thread at a time, and sessions share nothing.
#pragma once

#include "argot/code_generation.hpp"
#include "argot/emulation.hpp"
#include "argot/export.h"
#include "argot/reflection.hpp"

#include <atomic>
#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

namespace argot {

struct Message {
    enum class Kind : uint8_t { Note, Warning, Error };
    Kind kind = Kind::Error;
    uint32_t code = 0;
    std::string text;
    std::string file; ///< Empty if the message is about no place in particular.
    uint32_t line = 0;
    uint32_t column = 0;
    std::string sourceLine; ///< Empty once the lines of a result total 16 MB.
};

/// Messages as `file:line:column: error[E30015]: text`, each with its source line.
ARGOT_API std::string format(std::span<const Message> messages, bool inColor = false);

/// The contents of a file, or nothing if it cannot be read.
ARGOT_API std::optional<std::string> readFromDisk(const std::string& path);

/// What decides the meaning of source code. A session keeps its checked modules until a file that it has read changes.
struct SessionOptions {
    struct Define {
        std::string name;
        std::string value;
    };
    /// A warning's number or name, or "all", and what it becomes. `Note` hides it.
    struct Warning {
        std::string name;
        Message::Kind kind;
    };

    std::vector<std::string> searchPaths;
    std::vector<Define> defines;
    std::vector<Warning> warnings;
    /// Gives the contents of a file, or nothing. By default files are read from disk.
    std::function<std::optional<std::string>(const std::string& path)> readFile;
    /// As `-std` takes it, such as "2026".
    std::string languageVersion = "legacy";
    /// The profile and capabilities that `[require]` and `__target_switch` are compared with, such as "spirv_1_5".
    std::vector<std::string> capabilities;
    /// Whether an entry point that requires more is an error rather than a warning.
    bool restrictiveCapabilityCheck = false;
    bool ignoreCapabilities = false;
    bool rowMajorMatrices = false;
    bool unscopedEnums = false;
    bool msvcBitFields = false;
    /// Variables and fields without an initial value start as zero.
    bool zeroInitialize = false;
    /// Otherwise `&&` and `||` evaluate both sides.
    bool shortCircuit = true;
    bool allowGlsl = false;
    bool unrestrictedDyn = false;
    /// A warning, or an error, at each call that must switch on the type of an interface-typed value.
    bool reportDynamicDispatch = false;
    bool forbidDynamicDispatch = false;
};

enum class BufferLayout : uint8_t { Default, Scalar, Gl, Direct3D, C };

/// By extension, GLSL is `.glsl` or a stage such as `.comp` or `.frag`, and anything else is Slang.
enum class Language : uint8_t { ByExtension, Slang, Glsl };

struct Request {
    struct Source {
        std::string path;
        /// Stands in for the contents of the file, also where another source imports or includes it.
        std::optional<std::string> text;
        Language language = Language::ByExtension;
        /// Of GLSL. By default that of the first entry point, or of the extension.
        std::string stage;
    };
    /// An empty stage is that of the function's `[shader(...)]`.
    struct EntryPoint {
        std::string name;
        std::string stage;
        /// The index of the source that declares it, for when several have a function of this name.
        std::optional<size_t> source;
    };
    /// `None` checks the whole program. `Functions` checks the sources without linking them, and lists their functions.
    enum class Output : uint8_t { Spirv, Assembly, Preprocessed, Module, None, Functions };

    std::vector<Source> sources;
    /// By default, the functions marked `[shader(...)]`.
    std::vector<EntryPoint> entryPoints;
    /// Types that interface-typed values may have, each as "Type:Interface" or "Type:Interface=id".
    std::vector<std::string> conformances;
    /// The values of `type_param` and `__generic_value_param` declarations, each as "name=value".
    std::vector<std::string> globalGenerics;
    /// Makes each source see only what it imports. Otherwise the sources see each other's declarations.
    bool separateModules = false;
    /// Generates code for the entry point at this index alone, with the bindings that it has beside the others.
    std::optional<size_t> onlyEntryPoint;
    Output output = Output::Spirv;
    int optimization = 1;
    /// Ten times the major number plus the minor. It is raised if the code needs a later one.
    int spirvVersion = 15;
    BufferLayout bufferLayout = BufferLayout::Default;
    /// Cooperative types choose it by themselves.
    bool vulkanMemoryModel = false;
    /// In bytes, under "spvDescriptorHeapEXT". With 0, each type of descriptor has its own size.
    uint32_t resourceHeapStride = 0;
    uint32_t samplerHeapStride = 0;
    /// Otherwise a module's only entry point is called "main".
    bool keepEntryPointNames = false;
    /// Whether GLSL may leave out a `binding` or a `location`, which then is the lowest free one.
    bool assignBindings = true;
    bool assignLocations = true;
    /// Checks the IR after every pass, and the module with SPIRV-Tools.
    bool validate = false;
    /// Checks the module with SPIRV-Tools if the shader spells out any SPIR-V itself, as with `spirv_asm`.
    bool validateInlineSpirv = true;
    /// Passes after which to print the IR into `Result::ir`; "all" for every one.
    std::vector<std::string> dumpAfter;
    Emulation emulation;
    CodeGeneration code;
    /// Fills `Result::reflection`, and its `types` with those that these expressions name.
    bool reflect = false;
    std::vector<std::string> reflectedTypes;
    /// Any thread may set it, to end the compilation with an error.
    const std::atomic<bool>* cancel = nullptr;
};

struct Phase {
    std::string name;
    double milliseconds = 0;
};

struct Result {
    struct Function {
        std::string name;
        /// Empty unless it is marked as an entry point.
        std::string stage;
        uint32_t genericParameterCount = 0;
    };

    bool succeeded = false;
    std::vector<Message> messages;
    std::vector<uint32_t> spirv;
    /// The assembly, the preprocessed source or the contents of a `.slang-module` file, if that was asked for.
    std::string text;
    std::string ir;
    reflection::Program reflection;
    /// The files that the session has read.
    std::vector<std::string> files;
    std::vector<Function> functions;

    /// How long each phase that ran took.
    std::vector<Phase> phases;

    explicit operator bool() const { return succeeded; }
};

class Session {
public:
    ARGOT_API explicit Session(SessionOptions options = {});
    ARGOT_API Session(Session&&) noexcept;
    ARGOT_API Session& operator=(Session&&) noexcept;
    ARGOT_API ~Session();

    ARGOT_API Result compile(const Request& request);

private:
    struct State;
    SessionOptions options_;
    std::unique_ptr<State> state_;
};

ARGOT_API const char* version();

} // namespace argot
