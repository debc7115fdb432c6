// Source files, and positions in them.
#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace argot {

/// An offset into all the files of a session laid end to end. Zero is nowhere.
enum class SourceLoc : uint32_t {};

struct SourceFile {
    std::string path;
    std::string_view text; ///< Followed by a zero byte.
    SourceLoc start{};
    bool isPrelude = false;

    SourceLoc locOf(const char* position) const {
        return SourceLoc{static_cast<uint32_t>(start) + static_cast<uint32_t>(position - text.data())};
    }
};

struct SourcePosition {
    std::string_view path;
    uint32_t line = 0;
    uint32_t column = 0;
    std::string_view lineText;
};

class SourceManager {
public:
    const SourceFile& add(std::string path, std::string text);
    /// Adds text that outlives the session, without copying it.
    const SourceFile& addPrelude(std::string path, std::string_view text);
    /// Records `#line`: the line after the one that holds `loc` is `line`, or else its true number, of `path`, which
    /// may be empty.
    void renumber(SourceLoc loc, std::optional<uint32_t> line, std::string path);

    const SourceFile* fileOf(SourceLoc loc) const;
    SourcePosition resolve(SourceLoc loc) const;
    /// The text of the file that holds `loc`, with plain line ends and no zero bytes. It is empty after `#line`, since
    /// positions then no longer count in it.
    std::string numberedText(SourceLoc loc) const;

private:
    struct Renumbering {
        uint32_t physicalLine;
        uint32_t line;
        std::string path;
    };
    struct Entry : SourceFile {
        std::string ownedText;
        std::vector<uint32_t> lineStarts;
        std::vector<Renumbering> renumberings;

        /// Counted from 1.
        uint32_t physicalLine(SourceLoc loc);
    };
    Entry& append(std::unique_ptr<Entry> entry);
    Entry* entryOf(SourceLoc loc) const;

    std::vector<std::unique_ptr<Entry>> files_;
    uint32_t nextStart_ = 1;
};

} // namespace argot
