// Between the views of slang-reflection.h and our own values.
#pragma once

#include "objects.h"

namespace argot::compatibility {

template <class View, class Value>
View* viewOf(const Value* value) {
    return reinterpret_cast<View*>(const_cast<Value*>(value));
}

/// Null if the index is out of range.
template <class View, class Value>
View* viewAt(const std::vector<Value>& values, size_t index) {
    return index < values.size() ? viewOf<View>(&values[index]) : nullptr;
}

template <class Value>
const Value& valueOf(const void* view) {
    return *static_cast<const Value*>(view);
}

inline bool isGroup(const reflection::Type& type) {
    return type.kind == reflection::Type::Kind::ConstantBuffer || type.kind == reflection::Type::Kind::ParameterBlock;
}

inline const char* textOrNull(const std::string& text) {
    return text.empty() ? nullptr : text.c_str();
}

} // namespace argot::compatibility
