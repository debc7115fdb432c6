#pragma once

#include <type_traits>
#include <utility>

namespace argot {

template <class Signature>
class FunctionRef;

/// A callable parameter that neither allocates nor owns.
template <class Result, class... Parameters>
class FunctionRef<Result(Parameters...)> {
public:
    template <class Callable>
    requires(!std::is_same_v<Callable, FunctionRef>) FunctionRef(const Callable& callable)
        : callable_(&callable), call_([](const void* self, Parameters... arguments) -> Result {
              return (*static_cast<const Callable*>(self))(std::forward<Parameters>(arguments)...);
          }) {}

    Result operator()(Parameters... arguments) const {
        return call_(callable_, std::forward<Parameters>(arguments)...);
    }

private:
    const void* callable_;
    Result (*call_)(const void*, Parameters...);
};

} // namespace argot
