#include "sema/prelude.h"

#include "sema/glsl/dialect.h"
#include "sema/scopes.h"
#include "syntax/builtin_type_names.h"
#include "syntax/lexer.h"
#include "syntax/slang/declarations.h"

namespace argot::sema {
namespace {

class PreludeLoader : public Component {
public:
    void load(Context& context, Module& library, uint64_t key) {
        auto entry = std::partition_point(image_.entries.begin(), image_.entries.end(),
                                          [&](const PreludeEntry& each) { return each.key < key; });
        for (; entry != image_.entries.end() && entry->key == key; ++entry) load(context, library, *entry);
    }

    void loadAll(Context& context) {
        for (const PreludeEntry& entry : image_.entries) {
            const bool isGlsl = std::string_view(fileOf(entry).path).starts_with("prelude/glsl/");
            if (entry.size != 0)
                load(context, context.libraries[static_cast<size_t>(isGlsl ? Library::Glsl : Library::Core)], entry);
        }
    }

private:
    const PreludeFile& fileOf(const PreludeEntry& entry) const {
        return *std::prev(std::partition_point(image_.files.begin(), image_.files.end(),
                                               [&](const PreludeFile& file) { return file.offset <= entry.offset; }));
    }

    ast::ContainerDecl& namespaceOf(Context& context, Module& library, uint32_t index) {
        if (index == 0) return library.root;
        ast::ContainerDecl*& space = namespaces_[{&library, index}];
        if (!space) {
            space = context.arena.make<ast::ContainerDecl>();
            space->kind = ast::DeclKind::Namespace;
            space->name = context.workspace.names.intern(image_.namespaces[index].name);
            library.root.members.push(context.arena, space);
            declare(context, *space, library.root);
        }
        return *space;
    }

    void load(Context& context, Module& library, const PreludeEntry& entry) {
        ast::ContainerDecl& space = namespaceOf(context, library, entry.space);
        if (entry.size == 0 || !loaded_.insert(entry.offset).second) return;
        const PreludeFile& file = fileOf(entry);
        const SourceFile*& source = sources_[file.offset];
        if (!source) source = &context.workspace.sources.addPrelude(file.path, {image_.text + file.offset, file.size});
        const std::string_view text(image_.text + entry.offset, entry.size);
        const SlangSyntax syntax;
        Parser parser(context.workspace, lexAll(context.workspace, text, source->locOf(text.data())).data(),
                      Dialect::Slang, syntax);
        const size_t first = space.members.size();
        parseSlangDeclaration(parser, space);
        declareMembers(context, space, first);
    }

    PreludeImage image_ = preludeImage();
    Set<uint32_t> loaded_;
    Map<uint32_t, const SourceFile*> sources_;
    Map<std::pair<const Module*, uint32_t>, ast::ContainerDecl*> namespaces_;
};

Type builtinType(TermTable& terms, Name name) {
    if (name == "void"_n) return terms.voidType;
    if (name == "String"_n) return terms.make(TermKind::String, {});
    const std::optional<NumericTypeName> numeric = parseNumericTypeName(name.text());
    if (!numeric) return nullptr;
    const Type scalar = terms.scalar(numeric->scalar);
    if (numeric->second != 0)
        return terms.matrix(scalar, terms.integer(numeric->first), terms.integer(numeric->second));
    return numeric->first != 0 ? terms.vector(scalar, numeric->first) : scalar;
}

} // namespace

void loadPreludeDeclarations(Context& context, uint8_t libraries, const ast::ContainerDecl& space, Name name) {
    const bool isGlobal = &space == &context.globalNamespace;
    for (size_t i = 0; i < libraryCount && isGlobal; ++i) {
        const auto spell = static_cast<Library>(i) == Library::Glsl ? glsl::builtinType : builtinType;
        const Type type = libraries >> i & 1 ? spell(context.terms, name) : nullptr;
        if (!type) continue;
        auto* alias = context.arena.make<ast::Decl>(
            ast::Decl{.kind = ast::DeclKind::Alias, .state = ast::CheckState::Checked, .name = name, .type = type});
        declare(context, *alias, context.libraries[i].root);
    }
    if (!isGlobal && space.parent->parent) return;
    for (size_t i = 0; i < libraryCount; ++i)
        if (libraries >> i & 1)
            context.state<PreludeLoader>().load(
                context, context.libraries[i],
                preludeKey(static_cast<Library>(i), PreludeKey::Declaration, name, space.name));
}

void loadPreludeExtensions(Context& context, PreludeKey kind, Name name) {
    for (size_t i = 0; i < libraryCount; ++i)
        context.state<PreludeLoader>().load(context, context.libraries[i],
                                            preludeKey(static_cast<Library>(i), kind, name));
}

void loadWholePrelude(Context& context) {
    context.state<PreludeLoader>().loadAll(context);
}

} // namespace argot::sema
