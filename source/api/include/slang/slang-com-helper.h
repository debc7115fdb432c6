// For code that implements Slang's interfaces, or passes their failures on.
#pragma once

#include "slang.h"

inline bool operator==(const SlangUUID& a, const SlangUUID& b) {
    return memcmp(&a, &b, sizeof a) == 0;
}
inline bool operator!=(const SlangUUID& a, const SlangUUID& b) {
    return !(a == b);
}

namespace Slang {
using Result = SlangResult;
using Guid = SlangUUID;
} // namespace Slang

#define ARGOT_SLANG_ON_FAIL(call, action)                                                                              \
    {                                                                                                                  \
        if (const SlangResult slangOutcome = (call); SLANG_FAILED(slangOutcome)) action;                               \
    }
#define SLANG_RETURN_ON_FAIL(call) ARGOT_SLANG_ON_FAIL(call, return slangOutcome)
#define SLANG_RETURN_VOID_ON_FAIL(call) ARGOT_SLANG_ON_FAIL(call, return )
#define SLANG_RETURN_FALSE_ON_FAIL(call) ARGOT_SLANG_ON_FAIL(call, return false)
#define SLANG_RETURN_NULL_ON_FAIL(call) ARGOT_SLANG_ON_FAIL(call, return nullptr)

/// The class provides `getInterface(guid)`.
#define SLANG_IUNKNOWN_QUERY_INTERFACE                                                                                 \
    SlangResult queryInterface(const SlangUUID& id, void** object) override {                                          \
        *object = getInterface(id);                                                                                    \
        if (*object) addRef();                                                                                         \
        return *object ? SLANG_OK : SLANG_E_NO_INTERFACE;                                                              \
    }

/// The class also has a counter `m_refCount`.
#define SLANG_IUNKNOWN_ALL                                                                                             \
    SLANG_IUNKNOWN_QUERY_INTERFACE                                                                                     \
    uint32_t addRef() override {                                                                                       \
        return ++m_refCount;                                                                                           \
    }                                                                                                                  \
    uint32_t release() override {                                                                                      \
        const uint32_t left = --m_refCount;                                                                            \
        if (left == 0) delete this;                                                                                    \
        return left;                                                                                                   \
    }

/// The class also provides `addReference()` and `releaseReference()`.
#define SLANG_REF_OBJECT_IUNKNOWN_ALL                                                                                  \
    SLANG_IUNKNOWN_QUERY_INTERFACE                                                                                     \
    uint32_t addRef() override {                                                                                       \
        return static_cast<uint32_t>(addReference());                                                                  \
    }                                                                                                                  \
    uint32_t release() override {                                                                                      \
        return static_cast<uint32_t>(releaseReference());                                                              \
    }
