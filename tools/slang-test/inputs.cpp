#include "inputs.h"

#include "test_file.h"

namespace argot::test {
namespace {

class Parser {
public:
    explicit Parser(const std::string& line) : line_(line), rest_(line) { rest_ = rest_.substr(0, rest_.find("//")); }

    void parse(Inputs& inputs) {
        if (acceptWord("type_conformance")) {
            std::string conformance(rest_);
            std::erase_if(conformance, [](char c) { return c == ' ' || c == ';'; });
            inputs.conformances.push_back(conformance);
            return;
        }
        Input input;
        if (acceptWord("set")) {
            input.path = takeUntil("=");
            expect('=');
        }
        input.value = value();
        while (accept(':') || accept(',') || accept(';')) {
            if (acceptWord("out")) input.value.isOutput = true;
            if (!acceptWord("name")) continue;
            accept('=');
            input.path = takeUntil(",;:");
        }
        if (!rest_.empty()) fail();
        inputs.values.push_back(std::move(input));
    }

private:
    Value value() {
        Value result{.isOutput = acceptWord("out")};
        if (acceptWord("new") || acceptWord("dynamic")) result.text = takeUntil("{");
        const char close = accept('{') ? '}' : accept('[') ? ']' : '\0';
        if (close) {
            result.kind = Value::Aggregate;
            while (!accept(close)) {
                result.items.push_back(value());
                accept(',');
            }
            return result;
        }
        result.text = word();
        if (!isalpha(result.text[0]) || result.text == "true" || result.text == "false") return result;
        result.kind = Value::Call;
        if (accept('('))
            while (!accept(')')) option(result);
        return result;
    }

    void option(Value& call) {
        const std::string name = word();
        Value given = accept('=') ? value() : Value{.text = "true"};
        call.options[name] = given.text;
        if (name == "data") call.items = std::move(given.items);
        accept(',');
    }

    void skipSpace() { rest_.remove_prefix(std::min(rest_.find_first_not_of(" \t"), rest_.size())); }

    std::string_view peekWord() {
        skipSpace();
        return rest_.substr(0, rest_.find_first_of(" \t,;:=()[]{}"));
    }

    std::string word() {
        std::string text(peekWord());
        if (text.empty()) fail();
        rest_.remove_prefix(text.size());
        return text;
    }

    bool acceptWord(std::string_view expected) { return peekWord() == expected && !word().empty(); }

    std::string takeUntil(std::string_view stops) {
        const std::string_view text = rest_.substr(0, rest_.find_first_of(stops));
        rest_.remove_prefix(text.size());
        return trim(text);
    }

    bool accept(char c) {
        skipSpace();
        if (!rest_.starts_with(c)) return false;
        rest_.remove_prefix(1);
        return true;
    }

    void expect(char c) {
        if (!accept(c)) fail();
    }

    [[noreturn]] void fail() const {
        throw Failure("cannot read the input '" + line_ + "' at " +
                      (rest_.empty() ? "its end" : "'" + std::string(rest_) + "'"));
    }

    const std::string& line_;
    std::string_view rest_;
};

} // namespace

std::string Value::option(const std::string& name, const std::string& otherwise) const {
    return options.contains(name) ? options.at(name) : otherwise;
}

uint32_t Value::count(const std::string& name, uint32_t otherwise) const {
    if (!options.contains(name)) return otherwise;
    char* end = nullptr;
    const auto number = static_cast<uint32_t>(std::strtoul(options.at(name).c_str(), &end, 0));
    if (*end) throw Failure("'" + name + "' takes a number, not '" + options.at(name) + "'");
    return number;
}

Inputs parseInputs(const std::vector<std::string>& lines) {
    Inputs inputs;
    for (const std::string& line : lines) Parser(line).parse(inputs);
    return inputs;
}

} // namespace argot::test
