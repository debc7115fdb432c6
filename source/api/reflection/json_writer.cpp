#include "api/reflection/json_writer.h"

#include <nlohmann/json.hpp>

namespace argot::reflection {

void JsonWriter::word(std::string_view key, std::string_view text) {
    ((begin(key) += '"') += text) += '"';
}

void JsonWriter::string(std::string_view key, const std::string& text) {
    begin(key) += nlohmann::json(text).dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
}

void JsonWriter::real(std::string_view key, double value) {
    begin(key) += nlohmann::json(value).dump();
}

void JsonWriter::flag(std::string_view key, bool isSet) {
    if (isSet) begin(key) += "true";
}

std::string& JsonWriter::begin(std::string_view key) {
    if (!std::exchange(isEmpty_, false)) text_ += ',';
    if (depth_ != 0) startLine();
    return key.empty() ? text_ : ((text_ += '"') += key) += "\": ";
}

void JsonWriter::nest(std::string_view key, char open, Contents contents, char close) {
    begin(key) += open;
    isEmpty_ = true;
    ++depth_;
    contents();
    --depth_;
    if (!std::exchange(isEmpty_, false)) startLine();
    text_ += close;
    if (depth_ == 0) text_ += '\n';
    constexpr size_t pieceSize = size_t{64} << 10;
    if (depth_ != 0 && text_.size() < pieceSize) return;
    sink_(text_);
    text_.clear();
}

void JsonWriter::startLine() {
    (text_ += '\n').append(4 * depth_, ' ');
}

} // namespace argot::reflection
