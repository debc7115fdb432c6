// Reference counting for the layer's objects, and the blobs through which text leaves it.
#pragma once

#include <argot/argot.hpp>
#include <slang-com-ptr.h>

#include <string_view>

namespace argot::compatibility {

using Slang::ComPtr;

template <class Interface>
class Counted : public Interface {
public:
    virtual ~Counted() = default;
    SLANG_IUNKNOWN_ALL

protected:
    virtual void* getInterface(const SlangUUID& id) {
        return id == ISlangUnknown::getTypeGuid() || id == Interface::getTypeGuid() ? this : nullptr;
    }

private:
    std::atomic<uint32_t> m_refCount = 0;
};

/// Gives a new object to the caller, with one reference.
template <class Interface, class Object>
SlangResult handOver(Object* object, Interface** place) {
    ComPtr<Interface> held(object);
    if (!place) return SLANG_E_INVALID_ARG;
    *place = held.detach();
    return SLANG_OK;
}

ISlangBlob* newBlob(std::string bytes);
std::string contentsOf(ISlangBlob& blob);

/// Sets the diagnostics, if they are wanted and there are any.
void report(std::span<const Message> messages, ISlangBlob** diagnostics);
SlangResult fail(const std::string& reason, ISlangBlob** diagnostics, SlangResult result = SLANG_FAIL);

inline std::string textOf(const char* text) {
    return text ? text : "";
}

} // namespace argot::compatibility
