// Results, reference counting, blobs and file systems. Include slang.h.
#pragma once

#include <stddef.h>
#include <stdint.h>
#include <string.h>

#define SLANG_API __attribute__((visibility("default")))
#define SLANG_API_VERSION 0
#define SLANG_NO_THROW
#define SLANG_MCALL
#define SLANG_OVERRIDE override
#define SLANG_FORCE_INLINE inline
#define SLANG_UNUSED(value) (void)(value);
#define SLANG_COUNT_OF(array) SlangInt(sizeof(array) / sizeof((array)[0]))

using SlangInt = int64_t;
using SlangUInt = uint64_t;
using SlangInt32 = int32_t;
using SlangUInt32 = uint32_t;
using SlangBool = bool;

/// An HRESULT: a sign bit for failure, a facility and a code.
using SlangResult = int32_t;

#define SLANG_FAILED(result) ((result) < 0)
#define SLANG_SUCCEEDED(result) ((result) >= 0)
#define SLANG_GET_RESULT_FACILITY(result) SlangResult((result) >> 16 & 0x7FFF)
#define SLANG_GET_RESULT_CODE(result) SlangResult((result)&0xFFFF)

#define SLANG_OK 0
#define SLANG_FAIL SlangResult(0x80004005)
#define SLANG_E_NOT_IMPLEMENTED SlangResult(0x80004001)
#define SLANG_E_NO_INTERFACE SlangResult(0x80004002)
#define SLANG_E_ABORT SlangResult(0x80004004)
#define SLANG_E_INVALID_ARG SlangResult(0x80070057)
#define SLANG_E_OUT_OF_MEMORY SlangResult(0x8007000E)
#define SLANG_E_CANNOT_OPEN SlangResult(0x82000004)
#define SLANG_E_NOT_FOUND SlangResult(0x82000005)
#define SLANG_E_NOT_AVAILABLE SlangResult(0x82000007)

struct SlangUUID {
    uint32_t data1;
    uint16_t data2;
    uint16_t data3;
    uint8_t data4[8];
};

#define SLANG_COM_INTERFACE(...)                                                                                       \
public:                                                                                                                \
    static constexpr SlangUUID getTypeGuid() {                                                                         \
        return {__VA_ARGS__};                                                                                          \
    }

struct ISlangUnknown {
    SLANG_COM_INTERFACE(0, 0, 0, {0xC0, 0, 0, 0, 0, 0, 0, 0x46})

    virtual SlangResult queryInterface(const SlangUUID& id, void** object) = 0;
    virtual uint32_t addRef() = 0;
    virtual uint32_t release() = 0;
};

struct ISlangCastable : ISlangUnknown {
    SLANG_COM_INTERFACE(0x87ede0e1, 0x4852, 0x44b0, {0x8b, 0xf2, 0xcb, 0x31, 0x87, 0x4d, 0xe2, 0x39})

    virtual void* castAs(const SlangUUID& id) = 0;
};

/// The blobs that Argot makes are followed by a zero byte, which their size does not count.
struct ISlangBlob : ISlangUnknown {
    SLANG_COM_INTERFACE(0x8ba5fb08, 0x5195, 0x40e2, {0xac, 0x58, 0x0d, 0x98, 0x9c, 0x3a, 0x01, 0x02})

    virtual const void* getBufferPointer() = 0;
    virtual size_t getBufferSize() = 0;
};

struct ISlangFileSystem : ISlangCastable {
    SLANG_COM_INTERFACE(0x003a09fc, 0x3a4d, 0x4ba0, {0xad, 0x60, 0x1f, 0xd8, 0x63, 0xa9, 0x15, 0xab})

    virtual SlangResult loadFile(const char* path, ISlangBlob** contents) = 0;
};
