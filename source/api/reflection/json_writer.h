// Writes JSON as it is described, in the layout of `nlohmann::json::dump(4)`. Reflection can run to hundreds of
// megabytes, which a tree would multiply.
#pragma once

#include "support/function_ref.h"

#include <concepts>
#include <cstdint>
#include <string>

namespace argot::reflection {

class JsonWriter {
public:
    using Sink = FunctionRef<void(std::string_view)>;
    using Contents = FunctionRef<void()>;

    explicit JsonWriter(Sink sink) : sink_(sink) {}

    /// An empty key stands for an element of an array, or for the whole document.
    void object(std::string_view key, Contents members) { nest(key, '{', members, '}'); }
    void array(std::string_view key, Contents elements) { nest(key, '[', elements, ']'); }
    /// For text that needs no escapes.
    void word(std::string_view key, std::string_view text);
    void string(std::string_view key, const std::string& text);
    void real(std::string_view key, double value);
    void integer(std::string_view key, std::integral auto value) { begin(key) += std::to_string(value); }
    /// Writes `true`, or leaves the member out.
    void flag(std::string_view key, bool isSet);

private:
    std::string& begin(std::string_view key);
    void nest(std::string_view key, char open, Contents contents, char close);
    void startLine();

    Sink sink_;
    std::string text_;
    size_t depth_ = 0;
    bool isEmpty_ = true;
};

} // namespace argot::reflection
