// A side table for nodes that are numbered in the order of their making. They are mostly visited in that order too, so
// an array stays in the cache where a large hash table would not.
#pragma once

#include "support/hash_map.h"

#include <variant>

namespace argot {

/// A key is the number of a node and, where a node can have several entries, a `Rest` that tells them apart.
template <class Value, class Rest = std::monostate>
class NumberedMap {
public:
    /// Null if there is no such entry. Adding another makes the pointer invalid.
    Value* find(uint32_t number, const Rest& rest = {}) {
        if (number >= positions_.size() || positions_[number] == 0) return nullptr;
        if (First& first = firsts_[positions_[number] - 1]; first.rest == rest) return &first.value;
        const auto found = others_.find({number, rest});
        return found == others_.end() ? nullptr : &found->second;
    }

    /// Adds the entry unless it exists.
    Value& at(uint32_t number, const Rest& rest = {}) {
        if (number >= positions_.size()) positions_.resize(size_t{number} * 2 + 1);
        if (positions_[number] == 0) {
            firsts_.push_back({rest, {}});
            positions_[number] = static_cast<uint32_t>(firsts_.size());
        }
        First& first = firsts_[positions_[number] - 1];
        return first.rest == rest ? first.value : others_[{number, rest}];
    }

    size_t size() const { return firsts_.size() + others_.size(); }

private:
    struct First {
        [[no_unique_address]] Rest rest;
        Value value;
    };

    /// For each number, one more than the place of its first entry.
    std::vector<uint32_t> positions_;
    std::vector<First> firsts_;
    Map<std::pair<uint32_t, Rest>, Value> others_;
};

} // namespace argot
