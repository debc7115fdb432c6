#pragma once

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
        static constexpr char identity = 0;
        for (const auto& [key, component] : components_)
            if (key == &identity) return static_cast<T&>(*component);
        return static_cast<T&>(*components_.emplace_back(&identity, std::make_unique<T>()).second);
    }

private:
    std::vector<std::pair<const void*, std::unique_ptr<Component>>> components_;
};

} // namespace argot
