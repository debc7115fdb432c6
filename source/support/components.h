#pragma once

#include <atomic>
#include <memory>
#include <vector>

namespace argot {

/// The state of one part of a phase, whose type only that part's source file knows.
class Component {
public:
    virtual ~Component() = default;
};

/// Holds one object of each `Component` type, made on first use.
class Components {
public:
    template <class T>
    T& get() {
        static const size_t index = typeCount_++;
        if (index >= components_.size() || !components_[index]) [[unlikely]]
            add(index, std::make_unique<T>());
        return static_cast<T&>(*components_[index]);
    }

private:
    void add(size_t index, std::unique_ptr<Component> component) {
        if (index >= components_.size()) components_.resize(index + 32);
        components_[index] = std::move(component);
    }

    static inline std::atomic<size_t> typeCount_;
    std::vector<std::unique_ptr<Component>> components_;
};

} // namespace argot
