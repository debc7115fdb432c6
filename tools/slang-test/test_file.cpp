#include "test_file.h"

#include <algorithm>
#include <fstream>
#include <iomanip>
#include <sstream>

namespace argot::test {
namespace {

std::string takeWord(std::string_view& text) {
    const auto end = std::find_if_not(text.begin(), text.end(), [](unsigned char c) { return isalnum(c) || c == '_'; });
    std::string word(text.begin(), end);
    text.remove_prefix(word.size());
    return word;
}

void skip(std::string_view& text, std::string_view characters) {
    text.remove_prefix(std::min(text.find_first_not_of(characters), text.size()));
}

/// `(a, b)`, if the text begins with it.
std::vector<std::string> takeList(std::string_view& text) {
    const size_t close = text.find(')');
    if (!text.starts_with('(') || close == std::string_view::npos) return {};
    std::vector<std::string> items = split(text.substr(1, close - 1), ',');
    for (std::string& item : items) item = trim(item);
    std::erase(items, "");
    text.remove_prefix(close + 1);
    return items;
}

void readCommand(std::string_view text, Directive& directive) {
    skip(text, ": \t");
    directive.command = takeWord(text);
    for (const std::string& option : takeList(text)) {
        const size_t equals = option.find('=');
        directive.options[trim(option.substr(0, equals))] =
            equals == std::string::npos ? "" : trim(option.substr(equals + 1));
    }
    skip(text, ": \t");
    std::istringstream words{std::string(text)};
    for (std::string word; words >> std::quoted(word);) directive.arguments.push_back(word);
}

} // namespace

TestFile readTestFile(const std::string& path) {
    TestFile file{path, readLines(path)};
    std::vector<std::string> fileCategories;
    for (size_t i = 0; i < file.lines.size(); ++i) {
        std::string_view text = file.lines[i];
        skip(text, " \t");
        if (!text.starts_with("//")) continue;
        skip(text, "/ \t");
        const std::string word = takeWord(text);
        if (word == "TEST_IGNORE_FILE") return {path};
        std::vector<std::string> categories = takeList(text);
        if (word == "TEST_CATEGORY") fileCategories = categories;
        skip(text, " \t");
        if (!text.starts_with(':')) continue;
        if (word == "TEST_INPUT") file.inputs.push_back(trim(text.substr(1)));
        const bool isDisabled = word == "DISABLE_TEST" || word == "DISABLE_DIAGNOSTIC_TEST";
        if (word != "TEST" && word != "DIAGNOSTIC_TEST" && !isDisabled) continue;
        categories.insert(categories.end(), fileCategories.begin(), fileCategories.end());
        file.directives.push_back(
            {static_cast<int>(file.directives.size()), static_cast<int>(i + 1), isDisabled, std::move(categories)});
        readCommand(text, file.directives.back());
    }
    return file;
}

std::vector<std::string> readLines(const std::string& path) {
    std::ifstream stream(path);
    if (!stream) throw Failure("cannot read '" + path + "'");
    std::vector<std::string> lines;
    for (std::string line; std::getline(stream, line);) {
        if (line.ends_with('\r')) line.pop_back();
        if (lines.empty() && line.starts_with("\xEF\xBB\xBF")) line.erase(0, 3);
        lines.push_back(line);
    }
    return lines;
}

std::vector<std::string> split(std::string_view text, char separator) {
    std::vector<std::string> parts;
    std::istringstream stream{std::string(text)};
    for (std::string part; std::getline(stream, part, separator);) parts.push_back(part);
    return parts;
}

std::string trim(std::string_view text) {
    skip(text, " \t\r\n");
    return std::string(text.substr(0, text.find_last_not_of(" \t\r\n") + 1));
}

} // namespace argot::test
