// Embeds the prelude's text, with the index that `sema/prelude_index.h` describes.
//
//   argot-prelude-image OUTPUT.cpp PROJECT_FOLDER FILE...
#include "generated_file.h"
#include "sema/prelude_index.h"
#include "syntax/lexer.h"
#include "syntax/slang/declarations.h"

#include <fmt/format.h>

#include <cstdio>
#include <map>

namespace {

using namespace argot;
using sema::Library;
using sema::PreludeKey;

struct Item {
    const ast::Decl* declaration;
    Library library;
    sema::PreludeEntry entry;
};

Name headName(const ast::Expr* type) {
    return type->kind == ast::ExprKind::Generic ? headName(type->operands[0]) : type->name;
}

class ImageBuilder {
public:
    void addFile(const std::string& path, const std::string& text) {
        const SourceFile& file = workspace_.sources.add(path, text);
        library_ = path.starts_with("prelude/glsl/") ? Library::Glsl : Library::Core;
        fileOffset_ = static_cast<uint32_t>(text_.size()) - static_cast<uint32_t>(file.start);
        files_ += fmt::format("{{\"{}\", {}, {}}},\n", path, text_.size(), file.text.size());
        text_.append(file.text).push_back('\0');
        const SlangSyntax syntax;
        Parser parser(workspace_, lexAll(workspace_, file.text, file.start).data(), Dialect::Slang, syntax);
        try {
            parseItems(parser, 0, TokenKind::End);
        } catch (const SyntaxError&) {
        }
        for (const Diagnostic& diagnostic : workspace_.diagnostics.take())
            throw std::runtime_error(
                fmt::format("{}:{}: {}", path, workspace_.sources.resolve(diagnostic.loc).line, diagnostic.message));
    }

    std::string print() {
        for (const Item& item : items_) index(item);
        std::string entries;
        for (const auto& [key, entry] : entries_)
            entries += fmt::format("{{{}ULL, {}, {}, {}}},\n", key.first, entry.offset, entry.size, entry.space);
        std::string namespaces;
        for (const Name name : namespaces_) namespaces += fmt::format("{{\"{}\"}},\n", name.text());
        std::string text;
        for (const char c : text_)
            text += c == '\n'                           ? "\\n\"\n\""
                    : c == '\0'                         ? "\\000"
                    : c == '"' || c == '\\' || c == '?' ? std::string{'\\', c}
                                                        : std::string{c};
        return fmt::format(
            "#include \"sema/prelude_index.h\"\nnamespace argot::sema {{\nconstexpr char text[] = \"{}\";\n"
            "constexpr PreludeFile files[] = {{\n{}}};\nconstexpr PreludeNamespace namespaces[] = {{\n{}}};\n"
            "constexpr PreludeEntry entries[] = {{\n{}}};\n"
            "PreludeImage preludeImage() {{ return {{text, files, namespaces, entries}}; }}\n}}\n",
            text, files_, namespaces, entries);
    }

private:
    void parseItems(Parser& parser, uint32_t space, TokenKind close) {
        while (!parser.accept(close)) {
            if (parser.accept(TokenKind::Semicolon)) continue;
            if (space == 0 && parser.accept("namespace"_n)) {
                const Name name = parser.expectName();
                if (!contains(namespaces_, name)) namespaces_.push_back(name);
                const auto inner = static_cast<uint32_t>(std::find(namespaces_.begin(), namespaces_.end(), name) -
                                                         namespaces_.begin());
                add(sema::preludeKey(library_, PreludeKey::Declaration, name), {0, 0, 0, inner});
                parser.expect(TokenKind::LeftBrace);
                parseItems(parser, inner, TokenKind::RightBrace);
                continue;
            }
            const auto begin = static_cast<uint32_t>(parser.loc());
            ast::ContainerDecl container;
            parseSlangDeclaration(parser, container);
            const uint32_t size = static_cast<uint32_t>(parser.next[-1].loc) + 1 - begin;
            for (const ast::Decl* declaration : container.members) {
                items_.push_back({declaration, library_, {0, begin + fileOffset_, size, space}});
                if (declaration->kind == ast::DeclKind::Interface)
                    interfaces_[declaration->name] = declaration->as<ast::ContainerDecl>();
            }
        }
    }

    void add(uint64_t key, const sema::PreludeEntry& entry) { entries_.emplace(std::pair(key, entry.offset), entry); }

    void index(const Item& item) {
        const ast::Decl& declaration = *item.declaration;
        const auto* container = declaration.as<ast::ContainerDecl>();
        const bool isExtension = declaration.kind == ast::DeclKind::Extension;
        const auto addDeclared = [&](Name name) {
            add(sema::preludeKey(item.library, PreludeKey::Declaration, name, namespaces_[item.entry.space]),
                item.entry);
        };
        if (isExtension)
            indexConformances(item, *container);
        else
            addDeclared(declaration.name);
        if (!container) return;
        for (const ast::Decl* member : container->members) {
            if (container->has(ast::Transparent)) addDeclared(member->name);
            const auto* function = member->as<ast::FuncDecl>();
            const bool isDefault =
                declaration.kind == ast::DeclKind::Interface && function &&
                (function->bodyTokens || (!function->accessors.empty() && function->accessors[0]->bodyTokens));
            if (isExtension || isDefault)
                add(sema::preludeKey(item.library, PreludeKey::Member, member->name), item.entry);
        }
    }

    void indexConformances(const Item& item, const ast::ContainerDecl& derived) {
        for (const ast::Expr* base : derived.baseSyntax) {
            add(sema::preludeKey(item.library, PreludeKey::Conformance, headName(base)), item.entry);
            if (const auto found = interfaces_.find(headName(base)); found != interfaces_.end())
                indexConformances(item, *found->second);
        }
    }

    Workspace workspace_;
    Library library_ = Library::Core;
    uint32_t fileOffset_ = 0;
    std::string text_;
    std::string files_;
    std::vector<Name> namespaces_ = {Name()};
    std::vector<Item> items_;
    Map<NameKey, const ast::ContainerDecl*> interfaces_;
    std::map<std::pair<uint64_t, uint32_t>, sema::PreludeEntry> entries_;
};

} // namespace

int main(int argc, char** argv) try {
    if (argc < 3) throw std::runtime_error("expected an output file, a folder and the prelude's files");
    ImageBuilder builder;
    for (int i = 3; i < argc; ++i) builder.addFile(argv[i], readInput(std::string(argv[2]) + "/" + argv[i]));
    writeGenerated(argv[1], builder.print());
    return 0;
} catch (const std::exception& error) {
    std::fprintf(stderr, "error: %s\n", error.what());
    return 1;
}
