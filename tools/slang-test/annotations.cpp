// `diag=PREFIX` tests:
//
//     int x = missing;
//     //CHECK:^ undefined        a message at this column of the line above
//     //CHECK: warning E30081    a message anywhere
//
// A block comment that opens with `/*CHECK:` holds one annotation a line, and reaches the first columns.
#include "expectations.h"

#include <cstdio>

namespace argot::test {
namespace {

struct Annotation {
    size_t ownLine = 0;
    size_t line = 0; ///< Zero if it has no caret.
    size_t column = 0;
    std::string text;
};

struct Reported {
    std::string whole;
    size_t line = 0;
    size_t column = 0;
    std::string severity;
    std::string code;
    std::string text;
    bool isAnnotated = false;
};

std::vector<Annotation> readAnnotations(const TestFile& file, const std::string& prefix) {
    std::vector<Annotation> annotations;
    size_t subject = 0;
    bool isInBlock = false;
    const auto add = [&](size_t number, const std::string& line, size_t start) {
        start = line.find_first_not_of(" \t", start);
        if (start == std::string::npos) return;
        const bool hasCaret = line[start] == '^';
        const size_t textStart = std::min(line.find_first_not_of('^', start), line.size());
        annotations.push_back({number, hasCaret ? subject : 0, start + 1, trim(line.substr(textStart))});
    };
    for (size_t number = 1; number <= file.lines.size(); ++number) {
        const std::string& line = file.lines[number - 1];
        const std::string text = trim(line);
        const std::string comment = text.starts_with("//") || text.starts_with("/*") ? trim(text.substr(2)) : "";
        if (isInBlock) {
            isInBlock = !text.ends_with("*/");
            add(number, line.substr(0, line.find("*/")), 0);
        } else if (comment.starts_with(prefix + ":")) {
            isInBlock = text.starts_with("/*") && !text.ends_with("*/");
            add(number, line.substr(0, line.find("*/")), line.find(':') + 1);
        } else if (const std::string label = comment.substr(0, comment.find(':') + 1);
                   label.empty() || label.find_first_of(" abcdefghijklmnopqrstuvwxyz") != std::string::npos) {
            // The annotations of the file's other tests are no subject either.
            subject = number;
        }
    }
    return annotations;
}

/// `file:line:column: error[E30015]: text`, where the place and the code may be missing.
std::vector<Reported> readMessages(const std::string& messages) {
    std::vector<Reported> reported;
    for (const std::string& line : split(messages, '\n')) {
        Reported message{line};
        int start = 0;
        if (line.starts_with(' ')) continue;
        std::sscanf(line.c_str(), "%*[^:]:%zu:%zu: %n", &message.line, &message.column, &start);
        const size_t colon = line.find(": ", start);
        if (colon == std::string::npos) continue;
        const std::string label = line.substr(start, colon - start);
        const size_t bracket = label.find('[');
        message.severity = label.substr(0, bracket);
        if (bracket != std::string::npos) message.code = label.substr(bracket + 1, label.size() - bracket - 2);
        message.text = line.substr(colon + 2);
        if (message.severity == "error" || message.severity == "warning" || message.severity == "note")
            reported.push_back(message);
    }
    return reported;
}

bool matches(const Annotation& annotation, const Reported& message) {
    if (annotation.line && (annotation.line != message.line || annotation.column != message.column)) return false;
    return (message.severity + " " + message.code + " " + message.text).find(annotation.text) != std::string::npos ||
           (message.severity + ": " + message.text).find(annotation.text) != std::string::npos;
}

} // namespace

void checkAnnotations(const TestFile& file, const std::string& prefix, bool isExhaustive, const std::string& messages) {
    std::vector<Reported> reported = readMessages(messages);
    const std::vector<Annotation> annotations = readAnnotations(file, prefix);
    std::string problems;
    if (annotations.empty() && !isExhaustive) problems = "no annotation has the prefix " + prefix + "\n";
    for (const Annotation& annotation : annotations) {
        bool isMet = false;
        for (Reported& message : reported)
            if (matches(annotation, message)) isMet = message.isAnnotated = true;
        if (!isMet) problems += file.path + ":" + std::to_string(annotation.ownLine) + ": no message matches this\n";
    }
    for (const Reported& message : reported)
        if (isExhaustive && !message.isAnnotated && message.severity != "note")
            problems += "not annotated: " + message.whole + "\n";
    if (!problems.empty()) throw Failure(problems + "The compiler said:\n" + messages);
}

} // namespace argot::test
