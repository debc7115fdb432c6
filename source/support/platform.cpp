#include "support/platform.h"

#include <algorithm>
#include <cstdlib>
#include <new>

#include <dlfcn.h>
#include <fcntl.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <unistd.h>

namespace argot::platform {

void* allocateChunk(size_t size) {
    constexpr size_t hugePage = size_t{2} << 20;
    const bool isHuge = size >= hugePage;
    void* chunk = isHuge ? std::aligned_alloc(hugePage, (size + hugePage - 1) & ~(hugePage - 1)) : std::malloc(size);
    if (!chunk) throw std::bad_alloc();
#ifdef MADV_HUGEPAGE
    if (isHuge) madvise(chunk, size, MADV_HUGEPAGE);
#endif
    return chunk;
}

void freeChunk(void* chunk) {
    std::free(chunk);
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
