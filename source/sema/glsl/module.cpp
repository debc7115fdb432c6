// Reads a shader, and passes each declaration to the part of the checker that knows it.
#include "sema/expressions.h"
#include "sema/glsl/blocks.h"
#include "sema/glsl/functions.h"
#include "sema/glsl/interface.h"
#include "sema/glsl/modes.h"
#include "sema/glsl/types.h"
#include "sema/glsl/variables.h"
#include "syntax/glsl/declarations.h"
#include "syntax/glsl/words.h"

namespace argot::sema::glsl {
namespace {

class DeclarationChecker final : public GlslActions {
public:
    explicit DeclarationChecker(Shader& shader) : shader_(shader) {}

    void declareGlobal(ast::VarDecl& variable) override { glsl::declareGlobal(shader_, variable); }
    Expr* defineStruct(ast::ContainerDecl& type) override { return glsl::defineStruct(shader_, type); }
    void declareBlock(ast::ContainerDecl& block, ast::VarDecl& instance, ast::Expr& element) override {
        glsl::declareBlock(shader_, block, instance, element);
    }
    void declareFunction(ast::FuncDecl& function, Parser& parser) override {
        glsl::declareFunction(shader_, function, parser);
    }
    void qualify(ast::Decl& qualifiers) override {
        if (qualifiers.name.empty())
            setDefaults(shader_, qualifiers);
        else
            requalify(shader_, qualifiers);
    }
    void setDefaultPrecision(ast::Expr& syntax) override {
        const TermTable& terms = shader_.context.terms;
        const Type type = checkType(shader_.site(), syntax);
        shader_.hasFloatPrecision |= type == terms.floatType;
        if (type != terms.floatType && type != terms.intType && !isOpaque(type) && !type->isError())
            shader_.context.report(syntax.loc, diag::misplacedQualifier, "precision", "'" + nameOf(type) + "'");
    }

private:
    Shader& shader_;
};

std::string_view lastExtension(std::string_view path) {
    const size_t dot = path.rfind('.');
    return dot == std::string_view::npos ? "" : path.substr(dot + 1);
}

/// `a.frag` and `a.frag.glsl` are fragment shaders.
std::optional<Stage> stageOfPath(std::string_view path) {
    if (path.ends_with(".glsl")) path.remove_suffix(5);
    return findGlslStage(lastExtension(path));
}

std::vector<Token> preprocessWith(Context& context, const SourceFile& file, GlslDirectives& directives) {
    std::vector<MacroDefinition> definitions{{"VULKAN", "100"}};
    definitions.insert(definitions.end(), context.options.definitions.begin(), context.options.definitions.end());
    return preprocess(context.workspace, file, definitions, directives);
}

/// What the instructions alone do not tell.
void addImpliedCapabilities(Shader& shader) {
    const bool tracesRays = shader.stage >= Stage::RayGeneration && shader.stage <= Stage::Callable;
    if (tracesRays && shader.has("GL_NV_ray_tracing"_n)) shader.capabilities.insert(spv::Capability::RayTracingNV);
    if (tracesRays && (shader.has("GL_EXT_ray_tracing"_n) || !shader.has("GL_NV_ray_tracing"_n)))
        shader.capabilities.insert(spv::Capability::RayTracingKHR);
    if (shader.has("GL_NV_mesh_shader"_n)) shader.capabilities.insert(spv::Capability::MeshShadingNV);
    if (shader.has("GL_EXT_opacity_micromap"_n))
        shader.capabilities.insert(spv::Capability::RayTracingOpacityMicromapEXT);
}

/// Rules about single tokens, which the shared grammar would let pass.
void checkWords(Shader& shader, View<Token> tokens) {
    for (const Token& token : tokens) {
        if (token.kind == TokenKind::Identifier) {
            const bool isAttribute = &token != tokens.data() && (&token)[-1].kind == TokenKind::LeftBracket &&
                                     token.text.text().ends_with("inline");
            if (isGlslReservedWord(token.text) && !isAttribute)
                shader.context.report(token.loc, diag::reservedName, token.text);
            if (token.text == "while"_n && (&token)[1].kind == TokenKind::LeftParen && (&token)[2].is("bool"_n) &&
                (&token)[3].kind == TokenKind::Identifier)
                shader.context.report(token.loc, diag::notSupportedYet, "a declaration in a condition");
            if (token.text == "spirv_type"_n) shader.context.report(token.loc, diag::notSupportedYet, "'spirv_type'");
            if (token.text == "discard"_n && shader.stage != Stage::Fragment)
                shader.context.report(token.loc, diag::wrongStage, token.text, spelling(shader.stage));
        } else if (token.kind == TokenKind::LeftBracket && (&token)[1].kind == TokenKind::LeftBracket) {
            shader.requireExtension(token.loc, "[[",
                                    {"GL_EXT_control_flow_attributes"_n, "GL_EXT_control_flow_attributes2"_n,
                                     "GL_EXT_function_control_attributes"_n, "GL_EXT_subgroup_uniform_control_flow"_n,
                                     "GL_EXT_maximal_reconvergence"_n});
        } else if (token.kind == TokenKind::Character || token.kind == TokenKind::Arrow ||
                   token.kind == TokenKind::Dollar) {
            shader.context.report(token.loc, diag::reservedName, spelling(token));
        }
    }
}

} // namespace

bool isGlslPath(std::string_view path) {
    return path.ends_with(".glsl") || stageOfPath(path);
}

Module& loadShader(Context& context, const SourceFile& file, const Options& options) {
    Module& module = context.modules.emplace_back();
    module.dialect = Dialect::Glsl;
    module.libraries = 1U << static_cast<unsigned>(Library::Glsl);
    module.state = ast::CheckState::Checked;
    module.files.push_back(&file);
    module.root.kind = ast::DeclKind::Namespace;
    module.root.module = &module;
    module.root.canonical = &context.globalNamespace;

    Shader& shader = createShader(context, module, options);
    const std::vector<Token>& tokens = module.tokens.emplace_back(preprocessWith(context, file, shader.directives));
    const std::optional<Stage> stage = shader.directives.stage ? shader.directives.stage
                                       : options.stage         ? options.stage
                                                               : stageOfPath(file.path);
    if (!stage) context.report({}, diag::unknownGlslStage, file.path);
    if (shader.directives.version == 0)
        context.report(file.start, diag::invalidVersion, "a shader must begin with one, such as '#version 460'");
    if (!stage || context.diagnostics.hasErrors()) return module;
    shader.stage = *stage;
    shader.hasFloatPrecision = !shader.isEs() || shader.stage != Stage::Fragment;

    DeclarationChecker checker(shader);
    const GlslSyntax syntax(checker);
    Parser parser(context.workspace, tokens.data(), Dialect::Glsl, syntax);
    {
        const ScopedValue<const Parser*> position(shader.parser, &parser);
        syntax.parseFile(parser);
    }
    checkWords(shader, tokens);
    addImpliedCapabilities(shader);
    shader.directives.usesVulkanMemoryModel |=
        shader.has("GL_NV_cooperative_vector"_n) && shader.has("GL_EXT_long_vector"_n);
    if (context.diagnostics.hasErrors()) return module;
    finishModes(shader, markEntryPoint(shader, tokens.back().loc), tokens.back().loc);
    finishInterface(shader);
    return module;
}

std::string preprocessShader(Context& context, const SourceFile& file) {
    GlslDirectives directives(context.workspace);
    const std::vector<Token> tokens = preprocessWith(context, file, directives);
    return directives.print(tokens);
}

} // namespace argot::sema::glsl
