#pragma once

#include "slang-com-helper.h"

#include <cstddef>
#include <utility>

namespace Slang {

/// Takes over a reference instead of adding one.
enum InitAttach { INIT_ATTACH };

/// Holds one reference.
template <class T>
class ComPtr {
public:
    ComPtr() = default;
    ComPtr(std::nullptr_t) {}
    explicit ComPtr(T* object) : object_(object) {
        if (object_) object_->addRef();
    }
    ComPtr(InitAttach, T* object) : object_(object) {}
    ComPtr(const ComPtr& other) : ComPtr(other.object_) {}
    ComPtr(ComPtr&& other) noexcept : object_(other.detach()) {}
    ~ComPtr() { setNull(); }

    ComPtr& operator=(const ComPtr& other) { return *this = ComPtr(other); }
    ComPtr& operator=(ComPtr&& other) noexcept {
        swap(other);
        return *this;
    }
    T* operator=(T* object) { return *this = ComPtr(object); }

    operator T*() const { return object_; }
    T& operator*() const { return *object_; }
    T* operator->() const { return object_; }
    T* get() const { return object_; }

    void setNull() {
        if (T* old = detach()) old->release();
    }
    T* detach() { return std::exchange(object_, nullptr); }
    void attach(T* object) { *this = ComPtr(INIT_ATTACH, object); }
    void swap(ComPtr& other) noexcept { std::swap(object_, other.object_); }

    /// Lets go of the object, and gives the place for a function to put a new one.
    T** writeRef() {
        setNull();
        return &object_;
    }
    T* const* readRef() const { return &object_; }

private:
    T* object_ = nullptr;
};

} // namespace Slang
