// No scope can list its names, and the prelude's index holds only their hashes. But every name is a word in some
// text, so the similar words are found there, and lookup says which of them would do.
#include "sema/validation/suggestions.h"

#include "sema/lookup.h"
#include "sema/prelude_index.h"
#include "sema/validation/cascades.h"
#include "sema/validation/diagnostics.h"
#include "sema/validation/missing_names.h"

namespace argot::sema {
namespace {

/// After this many errors nobody is reading closely, and each search takes time in proportion to the program.
constexpr uint32_t errorLimit = 20;
constexpr size_t lengthLimit = 64;
/// A change of case costs 1.
constexpr size_t editCost = 4;

/// The cost of the insertions, deletions, replacements and swaps of neighbours that turn one into the other.
size_t editDistance(std::string_view a, std::string_view b) {
    size_t rows[3][lengthLimit + 1]{};
    for (size_t i = 0; i <= a.size(); ++i) {
        size_t* row = rows[i % 3];
        const size_t* above = rows[(i + 2) % 3];
        row[0] = i * editCost;
        for (size_t j = 1; j <= b.size(); ++j) {
            row[j] = row[j - 1] + editCost;
            if (i == 0) continue;
            const size_t change = a[i - 1] == b[j - 1] ? 0 : (a[i - 1] ^ b[j - 1]) == 'a' - 'A' ? 1 : editCost;
            row[j] = std::min({row[j], above[j] + editCost, above[j - 1] + change});
            if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1])
                row[j] = std::min(row[j], rows[(i + 1) % 3][j - 2] + editCost - 1);
        }
    }
    return rows[a.size() % 3][b.size()];
}

struct Vocabulary : Component {
    Set<std::string_view> words;
    size_t fileCount = 0;

    void add(std::string_view text) {
        const auto isWordCharacter = [](char c) {
            return std::isalnum(static_cast<unsigned char>(c)) != 0 || c == '_';
        };
        for (const auto* start = text.begin(); start != text.end();) {
            const auto* end = std::find_if_not(start, text.end(), isWordCharacter);
            const std::string_view word(start, end);
            if (!word.starts_with("__")) words.insert(word);
            start = std::find_if(end, text.end(), isWordCharacter);
        }
    }
};

const Set<std::string_view>& wordsOf(Context& context) {
    Vocabulary& vocabulary = context.state<Vocabulary>();
    size_t fileCount = context.workspace.files.size();
    for (const Module& module : context.modules) fileCount += module.files.size();
    if (std::exchange(vocabulary.fileCount, fileCount) == fileCount) return vocabulary.words;
    // The program's own words come first, and so win a tie.
    for (const Module& module : context.modules)
        for (const SourceFile* file : module.files) vocabulary.add(file->text);
    for (const auto& [path, file] : context.workspace.files)
        if (file) vocabulary.add(file->text);
    const PreludeImage image = preludeImage();
    for (const PreludeFile& file : image.files) vocabulary.add({image.text + file.offset, file.size});
    return vocabulary.words;
}

template <class Lookup>
void suggest(const Site& site, SourceLoc loc, Name name, Lookup lookup) {
    Context& context = site.context;
    if (context.diagnostics.trialFailed != nullptr || context.diagnostics.errorCount() > errorLimit) return;
    Suggestion suggestion(name.text());
    std::vector<std::string_view> similar;
    for (const std::string_view word : wordsOf(context))
        if (suggestion.isCloser(word)) similar.push_back(word);
    for (const std::string_view word : similar) {
        Candidates found;
        const Trial trial(context);
        if (suggestion.isCloser(word)) lookup(context.workspace.names.intern(word), found);
        if (!found.empty() && isAccessible(site, *found[0].decl)) suggestion.take(word);
    }
    suggestion.report(context, loc);
}

} // namespace

// One edit is allowed for every four characters, up to three; a very short name may differ only in case.
Suggestion::Suggestion(std::string_view written)
    : written_(written), distance_(std::min<size_t>((written.size() + 1) / 4, 3) * editCost + editCost) {}

bool Suggestion::isCloser(std::string_view spelling) const {
    const auto [shorter, longer] = std::minmax({spelling.size(), written_.size()});
    return longer <= lengthLimit && (longer - shorter) * editCost < distance_ && spelling != written_ &&
           editDistance(written_, spelling) < distance_;
}

void Suggestion::take(std::string_view spelling) {
    best_ = spelling;
    distance_ = editDistance(written_, spelling);
}

void Suggestion::report(Context& context, SourceLoc loc) const {
    if (!best_.empty()) context.report(loc, diag::didYouMean, best_);
}

Expr* reportUndefined(const Site& site, SourceLoc loc, Name name) {
    if (isMissingFromPrelude(name)) return site.error(loc, diag::notSupportedYet, "'" + toText(name) + "'");
    Expr* error = site.error(loc, diag::undefinedName, name);
    suggest(site, loc, name, [&](Name similar, Candidates& found) { lookupName(site, similar, found); });
    return error;
}

Expr* reportNoMember(const Site& site, SourceLoc loc, const Expr& base, Type type, Name name) {
    const bool isNamespace = base.kind == ExprKind::Namespace;
    if (!isNamespace && followsFromError(site.context, type)) return site.poison(loc);
    if (!isNamespace && type->decl && type->decl->module->isPrelude && isMissingFromPrelude(name))
        return site.error(loc, diag::notSupportedYet, "'" + toText(name) + "'");
    Expr* error = site.error(loc, diag::noSuchMember, name, isNamespace ? toText(base.decl->name) : toText(type));
    suggest(site, loc, name, [&](Name similar, Candidates& found) {
        if (isNamespace)
            lookupInNamespace(site, *base.decl->as<ast::ContainerDecl>(), similar, 0, found);
        else
            lookupMember(site, type, nullptr, similar, found);
    });
    return error;
}

} // namespace argot::sema
