// Bump allocation for everything that lives as long as a session or an IR module.
#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <span>
#include <string_view>
#include <type_traits>

namespace argot {

/// Frees its objects all at once and runs no destructors.
class Arena {
public:
    Arena() = default;
    /// Begins in memory that outlives it.
    explicit Arena(std::span<uint64_t> buffer)
        : next_(reinterpret_cast<char*>(buffer.data())), end_(next_ + (firstChunkSize ? buffer.size_bytes() : 0)) {}
    Arena(const Arena&) = delete;
    Arena& operator=(const Arena&) = delete;
    ~Arena();

    void* allocate(size_t size) {
        size = (size + alignment - 1) & ~(alignment - 1);
        if (size > static_cast<size_t>(end_ - next_)) [[unlikely]]
            grow(size);
        void* result = next_;
        next_ += size;
        return result;
    }

    template <class T, class... Arguments>
    T* make(Arguments&&... arguments) {
        static_assert(std::is_trivially_destructible_v<T> && alignof(T) <= alignment);
        return new (allocate(sizeof(T))) T{std::forward<Arguments>(arguments)...};
    }

    template <class T>
    std::span<T> array(size_t count) {
        T* items = static_cast<T*>(allocate(count * sizeof(T)));
        std::uninitialized_value_construct_n(items, count);
        return {items, count};
    }

    template <class Range>
    auto copy(const Range& range) {
        using T = std::remove_cvref_t<decltype(*range.begin())>;
        T* items = static_cast<T*>(allocate(range.size() * sizeof(T)));
        // Most ranges have an item or two, for which a call of memmove would cost more than the copy.
        if (range.size() - 1 < 2) {
            new (items) T(*range.begin());
            new (items + range.size() - 1) T(*(range.end() - 1));
        } else {
            std::uninitialized_copy(range.begin(), range.end(), items);
        }
        return std::span<T>(items, range.size());
    }

    /// The bytes that it has taken from the system.
    size_t size() const { return size_; }

    std::string_view copyText(std::string_view text) { return {copy(text).data(), text.size()}; }

private:
    static constexpr size_t alignment = 8;
#ifdef ARGOT_SANITIZE
    /// Each object gets an allocation of its own, so that the sanitizer sees its bounds.
    static constexpr size_t firstChunkSize = 0;
#else
    static constexpr size_t firstChunkSize = size_t{32} << 10;
#endif
    struct Chunk {
        Chunk* previous;
        size_t size;
    };
    void grow(size_t size);

    char* next_ = nullptr;
    char* end_ = nullptr;
    Chunk* last_ = nullptr;
    size_t size_ = 0;
    size_t chunkSize_ = firstChunkSize;
};

/// Asks for memory to be brought into the cache. The address need not be valid.
inline void prefetch(const void* start, size_t size, size_t offset = 0) {
    constexpr size_t line = 64;
    for (size_t done = 0; done < size; done += line)
        __builtin_prefetch(reinterpret_cast<const void*>(reinterpret_cast<uintptr_t>(start) + offset + done));
}

constexpr size_t prefetchDistance = 2048;

/// What an arena holds is mostly visited in the order in which it was made, through pointers that a processor cannot
/// follow ahead. This fetches what comes a little after an object.
inline void prefetchAfter(const void* object) {
    prefetch(object, 128, prefetchDistance);
}

} // namespace argot
