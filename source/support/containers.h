// Sequences of trivially copyable items: views, lists in an arena, and temporaries on the stack.
#pragma once

#include "support/arena.h"

#include <algorithm>
#include <cassert>
#include <cstring>
#include <initializer_list>

namespace argot {

/// A read-only view that also accepts a braced list, which lives until the end of the call that takes it.
template <class T>
struct View : std::span<const T> {
    using std::span<const T>::span;
    View(std::span<const T> items) : std::span<const T>(items) {}
    View(std::initializer_list<T> items) : std::span<const T>(items.begin(), items.size()) {}
};

/// A growing list whose storage belongs to an arena.
template <class T>
class List {
public:
    void push(Arena& arena, T item) {
        if (size_ == capacity_) {
            capacity_ = capacity_ ? capacity_ * 2 : 2;
            T* items = static_cast<T*>(arena.allocate(capacity_ * sizeof(T)));
            std::uninitialized_copy_n(items_, size_, items);
            items_ = items;
        }
        new (items_ + size_++) T(item);
    }
    void truncate(size_t size) { size_ = static_cast<uint32_t>(size); }
    T* begin() const { return items_; }
    T* end() const { return items_ + size_; }
    size_t size() const { return size_; }
    bool empty() const { return size_ == 0; }
    T& operator[](size_t index) const {
        assert(index < size_);
        return items_[index];
    }
    T& back() const { return (*this)[size() - 1]; }

private:
    T* items_ = nullptr;
    uint32_t size_ = 0;
    uint32_t capacity_ = 0;
};

/// A temporary list that needs no allocation up to `N` items.
template <class T, size_t N = 8>
class SmallVector {
    static_assert(std::is_trivially_copyable_v<T>);

public:
    /// Not defaulted, because value-initialization would then clear the whole buffer.
    SmallVector() {}
    SmallVector(View<T> items) { append(items); }
    SmallVector(std::initializer_list<T> items) { append(items); }
    SmallVector(size_t count, T item) { resize(count, item); }
    SmallVector(const SmallVector& other) { append(other); }
    SmallVector& operator=(const SmallVector& other) {
        if (this != &other) {
            clear();
            append(other);
        }
        return *this;
    }
    ~SmallVector() {
        if (capacity_ > N) ::operator delete(items_);
    }

    void push(T item) {
        if (size_ == capacity_) [[unlikely]]
            grow();
        new (items_ + size_++) T(item);
    }
    void append(View<T> items) {
        while (size_ + items.size() > capacity_) [[unlikely]] grow();
        T* next = end();
        for (const T& item : items) new (next++) T(item);
        size_ += static_cast<uint32_t>(items.size());
    }
    void resize(size_t count, T item = {}) {
        while (size_ < count) push(item);
        size_ = static_cast<uint32_t>(count);
    }
    T pop() {
        assert(!empty());
        return items_[--size_];
    }
    void clear() { size_ = 0; }
    T* begin() const { return items_; }
    T* end() const { return items_ + size_; }
    size_t size() const { return size_; }
    bool empty() const { return size_ == 0; }
    T& operator[](size_t index) const {
        assert(index < size_);
        return items_[index];
    }
    T& back() const { return (*this)[size() - 1]; }

private:
    void grow() {
        T* items = static_cast<T*>(::operator new (size_t{capacity_} * 2 * sizeof(T)));
        std::uninitialized_copy_n(items_, size_, items);
        if (capacity_ > N) ::operator delete(items_);
        items_ = items;
        capacity_ *= 2;
    }

    alignas(T) char inline_[N * sizeof(T)];
    T* items_ = reinterpret_cast<T*>(inline_);
    uint32_t size_ = 0;
    uint32_t capacity_ = N;
};

template <class Range, class T>
bool contains(const Range& range, const T& item) {
    return std::find(range.begin(), range.end(), item) != range.end();
}

/// Gives a variable a new value until the end of the scope.
template <class T>
class ScopedValue {
public:
    ScopedValue(T& variable, std::type_identity_t<T> value) : variable_(variable), saved_(variable) {
        variable = value;
    }
    ScopedValue(const ScopedValue&) = delete;
    ScopedValue& operator=(const ScopedValue&) = delete;
    ~ScopedValue() { variable_ = saved_; }

private:
    T& variable_;
    T saved_;
};

} // namespace argot
