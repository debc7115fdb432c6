#include "support/platform.h"

#include <algorithm>
#include <cstdlib>
#include <exception>
#include <mutex>
#include <new>
#include <utility>

#include <dlfcn.h>
#include <fcntl.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <ucontext.h>
#include <unistd.h>

#ifdef ARGOT_SANITIZE
#include <sanitizer/common_interface_defs.h>
#define ARGOT_IF_SANITIZING(call) call
#else
#define ARGOT_IF_SANITIZING(call)
#endif

namespace argot::platform {

namespace {

size_t inHugePages(size_t size) {
    return (size + hugePage - 1) & ~(hugePage - 1);
}

/// Not from the heap, which such alignment would fragment until a host held several times what it needs.
void* mapHugePages(size_t size) {
    size = inHugePages(size);
    void* room = mmap(nullptr, size + hugePage, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    if (room == MAP_FAILED) return nullptr;
    const size_t gap = inHugePages(reinterpret_cast<uintptr_t>(room)) - reinterpret_cast<uintptr_t>(room);
    char* start = static_cast<char*>(room) + gap;
    if (gap != 0) munmap(room, gap);
    munmap(start + size, hugePage - gap);
    madvise(start, size, MADV_HUGEPAGE);
    return start;
}

/// What one compilation leaves for the next, which then need not have it cleared.
class SparePages {
public:
    void* take() {
        const std::scoped_lock lock(mutex_);
        return count_ == 0 ? nullptr : pages_[--count_];
    }
    bool keep(void* page) {
        const std::scoped_lock lock(mutex_);
        if (count_ == std::size(pages_)) return false;
        pages_[count_++] = page;
        return true;
    }

private:
    std::mutex mutex_;
    void* pages_[16]{};
    size_t count_ = 0;
};

constinit SparePages sparePages;

struct DeepStack {
    /// Only the pages that are touched take memory.
    static constexpr size_t size = size_t{256} << 20;
    static constexpr size_t guardSize = size_t{64} << 10;

    DeepStack() {
        if (base == MAP_FAILED) throw std::bad_alloc();
        mprotect(base, guardSize, PROT_NONE);
    }
    DeepStack(const DeepStack&) = delete;
    DeepStack& operator=(const DeepStack&) = delete;
    ~DeepStack() { munmap(base, size); }

    void* base =
        mmap(nullptr, size, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE | MAP_STACK, -1, 0);
    const FunctionRef<void()>* work = nullptr;
    std::exception_ptr thrown;
};

DeepStack& deepStack() {
    thread_local DeepStack stack;
    return stack;
}

void enterDeepStack() {
    ARGOT_IF_SANITIZING(const void* callerBase = nullptr; size_t callerSize = 0;)
    ARGOT_IF_SANITIZING(__sanitizer_finish_switch_fiber(nullptr, &callerBase, &callerSize));
    try {
        (*deepStack().work)();
    } catch (...) {
        deepStack().thrown = std::current_exception();
    }
    ARGOT_IF_SANITIZING(__sanitizer_start_switch_fiber(nullptr, callerBase, callerSize));
}

} // namespace

void runOnDeepStack(FunctionRef<void()> work) {
    DeepStack& stack = deepStack();
    if (stack.work) return work();
    ucontext_t caller;
    ucontext_t callee;
    getcontext(&callee);
    callee.uc_stack.ss_sp = stack.base;
    callee.uc_stack.ss_size = DeepStack::size;
    callee.uc_link = &caller;
    makecontext(&callee, enterDeepStack, 0);
    ARGOT_IF_SANITIZING(void* callerFrames = nullptr);
    // This returns a second time when the work is done. ASan would warn of swapcontext on every run.
    getcontext(&caller);
    if (!std::exchange(stack.work, &work)) {
        ARGOT_IF_SANITIZING(__sanitizer_start_switch_fiber(&callerFrames, stack.base, DeepStack::size));
        setcontext(&callee);
    }
    ARGOT_IF_SANITIZING(__sanitizer_finish_switch_fiber(callerFrames, nullptr, nullptr));
    stack.work = nullptr;
    if (stack.thrown) std::rethrow_exception(std::exchange(stack.thrown, nullptr));
}

void* allocateChunk(size_t size) {
    void* chunk = size < hugePage ? std::malloc(size) : size == hugePage ? sparePages.take() : nullptr;
    if (!chunk && size >= hugePage) chunk = mapHugePages(size);
    if (!chunk) throw std::bad_alloc();
    return chunk;
}

void freeChunk(void* chunk, size_t size) {
    if (size < hugePage)
        std::free(chunk);
    else if (size != hugePage || !sparePages.keep(chunk))
        munmap(chunk, inHugePages(size));
}

std::optional<std::string> readFile(const std::string& path) {
    const int file = open(path.c_str(), O_RDONLY | O_CLOEXEC);
    if (file < 0) return std::nullopt;
    struct stat status {};
    fstat(file, &status);
    // One byte to spare shows the end of a regular file without growing; a pipe reports no size.
    std::string text(static_cast<size_t>(status.st_size) + 1, '\0');
    size_t size = 0;
    ssize_t count = 0;
    while ((count = read(file, text.data() + size, text.size() - size)) > 0) {
        size += static_cast<size_t>(count);
        if (size == text.size()) text.resize(std::max<size_t>(size * 2, 4096));
    }
    close(file);
    if (count < 0) return std::nullopt;
    text.resize(size);
    return text;
}

void* openLibrary(const char* name) {
    return dlopen(name, RTLD_LAZY | RTLD_LOCAL);
}

void* findSymbol(void* library, const char* name) {
    return dlsym(library, name);
}

} // namespace argot::platform
