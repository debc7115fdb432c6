#include "support/arena.h"

#include "support/platform.h"

#include <algorithm>

namespace argot {

Arena::~Arena() {
    while (last_) {
        Chunk* previous = last_->previous;
        platform::freeChunk(last_, last_->size);
        last_ = previous;
    }
}

void Arena::grow(size_t size) {
    const size_t bytes = std::max(chunkSize_, size + sizeof(Chunk));
    chunkSize_ = std::min(chunkSize_ * 4, platform::hugePage);
    last_ = new (platform::allocateChunk(bytes)) Chunk{last_, bytes};
    size_ += bytes;
    next_ = reinterpret_cast<char*>(last_ + 1);
    end_ = reinterpret_cast<char*>(last_) + bytes;
}

} // namespace argot
