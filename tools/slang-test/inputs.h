// The `//TEST_INPUT:` lines, which give a shader's parameters their values.
#pragma once

#include <map>
#include <string>
#include <vector>

namespace argot::test {

struct Value {
    enum Kind {
        Number,    ///< `text`
        Call,      ///< `text(options)`: a buffer, a texture or a sampler. `items` are the numbers of `data=[...]`.
        Aggregate, ///< `{items}` or `[items]`; `new text{items}` names the type.
    };
    Kind kind = Number;
    std::string text;
    std::map<std::string, std::string> options;
    std::vector<Value> items;
    bool isOutput = false;

    std::string option(const std::string& name, const std::string& otherwise = "") const;
    uint32_t count(const std::string& name, uint32_t otherwise) const;
};

struct Input {
    /// Such as `scene.lights[2].color`. If it is empty, the input goes to the parameter at its own position.
    std::string path;
    Value value;
};

struct Inputs {
    std::vector<Input> values;
    /// `Type:Interface=id`, as slangc's -conformance takes them.
    std::vector<std::string> conformances;
};

/// Throws `Failure` for a malformed line.
Inputs parseInputs(const std::vector<std::string>& lines);

} // namespace argot::test
