#include "objects.h"

namespace argot::compatibility {
namespace {

class Blob final : public Counted<ISlangBlob> {
public:
    explicit Blob(std::string bytes) : bytes_(std::move(bytes)) {}
    const void* getBufferPointer() override { return bytes_.c_str(); }
    size_t getBufferSize() override { return bytes_.size(); }

private:
    std::string bytes_;
};

} // namespace

ISlangBlob* newBlob(std::string bytes) {
    return new Blob(std::move(bytes));
}

std::string contentsOf(ISlangBlob& blob) {
    return {static_cast<const char*>(blob.getBufferPointer()), blob.getBufferSize()};
}

void report(std::span<const Message> messages, ISlangBlob** diagnostics) {
    if (diagnostics && !messages.empty()) handOver(newBlob(format(messages)), diagnostics);
}

SlangResult fail(const std::string& reason, ISlangBlob** diagnostics, SlangResult result) {
    const Message message{.text = reason};
    report({&message, 1}, diagnostics);
    return result;
}

} // namespace argot::compatibility

ISlangBlob* slang_createBlob(const void* data, size_t size) {
    ISlangBlob* blob = argot::compatibility::newBlob({static_cast<const char*>(data), size});
    blob->addRef();
    return blob;
}
