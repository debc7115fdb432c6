#include "sema/glsl/qualifiers.h"

#include "sema/constants.h"
#include "sema/expressions.h"
#include "sema/glsl/modes.h"
#include "syntax/glsl/words.h"

namespace argot::sema::glsl {
namespace {

constexpr uint32_t Varying = Input | Output;
constexpr uint32_t Blocks = UniformBlock | BufferBlock;
constexpr uint32_t Anywhere = ~0U;
constexpr uint32_t noValue = 0;

struct LayoutRule {
    uint32_t subjects = 0;
    uint32_t limit = noValue; ///< The highest value that it takes.
    Name extension;
};

LayoutRule findLayoutRule(const ast::Attribute& qualifier) {
    switch (qualifier.name) {
    case "layout_binding"_n: return {Opaque | Blocks, 0xFFFFFE};
    case "layout_set"_n: return {Opaque | Blocks, 0xFFFE};
    case "layout_location"_n: return {Varying | Payload, 0xFFE};
    case "layout_component"_n: return {Varying, 3};
    case "layout_index"_n: return {Output, 1};
    case "layout_offset"_n: return {BlockMember, INT32_MAX};
    case "layout_align"_n: return {BlockMember | Blocks, INT32_MAX};
    case "layout_constant_id"_n: return {Constant, INT32_MAX};
    case "layout_input_attachment_index"_n: return {Opaque, 0xFE};
    case "layout_std140"_n:
    case "layout_std430"_n: return {Blocks | BlockDefault | SharedMemory};
    case "layout_scalar"_n: return {Blocks | BlockDefault | SharedMemory, noValue, "GL_EXT_scalar_block_layout"_n};
    case "layout_row_major"_n:
    case "layout_column_major"_n: return {Blocks | BlockDefault | BlockMember | SharedMemory};
    case "layout_primitive_culling"_n: return {Local, noValue, "GL_EXT_ray_flags_primitive_culling"_n};
    case "layout_shaderRecordNV"_n: return {BufferBlock, noValue, "GL_NV_ray_tracing"_n};
    case "layout_descriptor_heap"_n: return {Opaque | Blocks, noValue, "GL_EXT_descriptor_heap"_n};
    case "layout_descriptor_stride"_n: return {Opaque | Blocks, INT32_MAX, "GL_EXT_descriptor_heap"_n};
    case "layout_num_views"_n: return {InputDefault, INT32_MAX, "GL_OVR_multiview"_n};
    case "layout_override_coverage"_n: return {Output, noValue, "GL_NV_sample_mask_override_coverage"_n};
    case "layout_viewport_relative"_n: return {Output, noValue, "GL_NV_viewport_array2"_n};
    case "layout_secondary_view_offset"_n: return {Output, INT32_MAX, "GL_NV_stereo_view_rendering"_n};
    case "layout_push_constant"_n: return {UniformBlock};
    case "layout_shaderRecordEXT"_n: return {BufferBlock, noValue, "GL_EXT_ray_tracing"_n};
    case "layout_buffer_reference"_n: return {BufferBlock, noValue, "GL_EXT_buffer_reference"_n};
    case "layout_buffer_reference_align"_n: return {BufferBlock, INT32_MAX, "GL_EXT_buffer_reference"_n};
    case "layout_xfb_buffer"_n: return {Output | OutputDefault, 3};
    case "layout_xfb_stride"_n: return {Output | OutputDefault, 256};
    case "layout_xfb_offset"_n: return {Output, 0x1FFE};
    case "layout_stream"_n: return {Output | OutputDefault, 3};
    default: break;
    }
    if (!imageFormatOf(qualifier).empty()) return {Opaque | Parameter};
    const auto [subjects, takesValue] = placeOfMode(qualifier.name);
    return {subjects, takesValue ? INT32_MAX : noValue};
}

const char* describe(Subject subject) {
    constexpr const char* subjects[] = {"this variable or function",
                                        "a parameter",
                                        "a member of a struct",
                                        "a constant",
                                        "this uniform",
                                        "a uniform block",
                                        "a buffer block",
                                        "a member of this block",
                                        "shared memory",
                                        "an input",
                                        "an output",
                                        "a payload",
                                        "'in' alone",
                                        "'out' alone",
                                        "'uniform' or 'buffer' alone"};
    return subjects[std::countr_zero(static_cast<uint32_t>(subject))];
}

void evaluate(Shader& shader, const ast::Attribute& qualifier, std::string_view name, uint32_t limit) {
    const Site site = shader.site();
    ast::Expr& syntax = *qualifier.arguments[0];
    const Expr* value = checkValue(site, syntax);
    const bool isWhole = value->type->is(TermKind::Scalar) && isInteger(value->type->scalar);
    const Term* constant = isWhole ? constantOf(site.context, *value) : nullptr;
    const bool isValid = constant && constant->is(TermKind::Integer) && constant->value <= limit;
    if (!isValid && !value->isError())
        site.context.report(qualifier.loc, diag::invalidQualifier, name,
                            "its value must be an integer constant from 0 to " + std::to_string(limit));
    syntax.checked = site.literal(qualifier.loc, site.terms().uintType, isValid ? constant->value : 1);
}

void checkLayout(Shader& shader, const ast::Attribute& qualifier, Subject subject) {
    Context& context = shader.context;
    const std::string_view name = qualifier.name.text().substr(std::string_view("layout_").size());
    const LayoutRule rule = findLayoutRule(qualifier);
    if (!qualifier.arguments.empty()) evaluate(shader, qualifier, name, rule.limit == noValue ? INT32_MAX : rule.limit);
    if (rule.subjects == 0) return context.report(qualifier.loc, diag::unknownLayout, name);
    if (!(rule.subjects & subject))
        return context.report(qualifier.loc, diag::misplacedQualifier, name, describe(subject));
    if (qualifier.arguments.empty() != (rule.limit == noValue))
        return context.report(qualifier.loc, diag::invalidQualifier, name,
                              rule.limit == noValue ? "it takes no value" : "it needs a value");
    if (!rule.extension.empty()) shader.requireExtension(qualifier.loc, name, {rule.extension});
    if ((name.ends_with("align") || name == "descriptor_stride") &&
        !std::has_single_bit(qualifier.arguments[0]->checked->value))
        context.report(qualifier.loc, diag::invalidQualifier, name, "its value must be a power of 2");
    if (name == "offset" || name == "align" || name == "component" || name.starts_with("xfb_"))
        shader.requireVersion(qualifier.loc, "'" + std::string(name) + "'",
                              name == "offset" || name == "align" ? 140 : 440,
                              name == "offset" || name == "align" ? 310 : 0, {"GL_ARB_enhanced_layouts"_n});
}

uint32_t subjectsOf(Name word, GlslQualifier kind) {
    switch (kind) {
    case GlslQualifier::Storage:
        if (word == "const"_n) return Local | Parameter | Constant;
        if (word == "inout"_n) return Parameter;
        return ~(Local | StructMember | Constant | (word == "in"_n || word == "out"_n ? 0U : Parameter));
    case GlslQualifier::Interpolation:
    case GlslQualifier::Auxiliary: return Varying;
    case GlslQualifier::Memory: return ~(Varying | Constant);
    default: break;
    }
    return word == "invariant"_n ? Varying : word == "nonuniformEXT"_n ? Local | Parameter | Input : Anywhere;
}

void checkAvailability(Shader& shader, const ast::Attribute& qualifier) {
    const std::string_view word = qualifier.name.text();
    const auto require = [&](Name extension) { shader.requireExtension(qualifier.loc, word, {extension}); };
    if (word.starts_with("spirv_")) require("GL_EXT_spirv_intrinsics"_n);
    if (word == "spirv_execution_mode_id")
        shader.context.report(qualifier.loc, diag::notSupportedYet, "'" + std::string(word) + "'");
    if ((word.ends_with("coherent") && word != "coherent" &&
         !(word == "shadercallcoherent" && shader.has("GL_EXT_ray_tracing"_n))) ||
        word == "nonprivate")
        require("GL_KHR_memory_scope_semantics"_n);
    switch (qualifier.name) {
    case "nontemporal"_n: return require("GL_EXT_nontemporal_keyword"_n);
    case "nonuniformEXT"_n: return require("GL_EXT_nonuniform_qualifier"_n);
    case "pervertexEXT"_n: return require("GL_EXT_fragment_shader_barycentric"_n);
    case "pervertexNV"_n: return require("GL_NV_fragment_shader_barycentric"_n);
    case "perprimitiveEXT"_n:
        shader.requireExtension(qualifier.loc, word, {"GL_EXT_mesh_shader"_n, "GL_NV_mesh_shader"_n});
        return;
    case "perviewNV"_n:
    case "taskNV"_n: return require("GL_NV_mesh_shader"_n);
    case "noperspective"_n: shader.requireVersion(qualifier.loc, "'noperspective'", 140, 0); return;
    case "sample"_n:
        shader.requireVersion(qualifier.loc, "'sample'", 400, 320,
                              {"GL_OES_shader_multisample_interpolation"_n, "GL_ARB_gpu_shader5"_n});
        return;
    case "buffer"_n:
        shader.requireVersion(qualifier.loc, "'buffer'", 430, 310, {"GL_ARB_shader_storage_buffer_object"_n});
        return;
    default: return;
    }
}

/// The operands of `spirv_decorate` and its siblings are constants or strings.
void checkWrittenOperands(Shader& shader, const ast::Attribute& qualifier, Subject subject) {
    Context& context = shader.context;
    if (!(subject & (Varying | Payload)))
        context.report(qualifier.loc, diag::notSupportedYet,
                       "'" + toText(qualifier.name) + "' on " + describe(subject));
    if (qualifier.arguments.empty())
        context.report(qualifier.loc, diag::invalidQualifier, qualifier.name, "it needs a number");
    for (ast::Expr* argument : qualifier.arguments) {
        Expr& value = *(argument->checked = checkValue(shader.site(), *argument));
        if (value.kind == ExprKind::String || value.isError()) continue;
        const Term* constant = value.type->is(TermKind::Scalar) ? constantOf(context, value) : nullptr;
        argument->checked = constant ? shader.site().make(ExprKind::Constant, value.loc, value.type, {}, constant)
                                     : shader.site().error(value.loc, diag::notConstant, "this operand");
    }
}

ast::Attribute withArgument(Context& context, Name name, const ast::Expr& argument) {
    return {name, argument.loc, context.arena.copy(View<ast::Expr*>{context.arena.make<ast::Expr>(argument)})};
}

} // namespace

Name storageOf(const ast::Decl& decl) {
    Name found;
    for (const ast::Attribute& qualifier : decl.attributes)
        if (classifyGlslQualifier(qualifier.name) == GlslQualifier::Storage && (found.empty() || found == "const"_n))
            found = qualifier.name;
    switch (found) {
    case "rayPayloadNV"_n: return "rayPayloadEXT"_n;
    case "rayPayloadInNV"_n: return "rayPayloadInEXT"_n;
    case "hitAttributeNV"_n: return "hitAttributeEXT"_n;
    case "callableDataNV"_n: return "callableDataEXT"_n;
    case "callableDataInNV"_n: return "callableDataInEXT"_n;
    default: return found;
    }
}

void checkQualifiers(Shader& shader, const ast::Decl& decl, Subject subject) {
    uint32_t seen = 0;
    for (const ast::Attribute& qualifier : decl.attributes) {
        if (qualifier.name.text().starts_with("layout_")) {
            checkLayout(shader, qualifier, subject);
            continue;
        }
        const GlslQualifier kind = classifyGlslQualifier(qualifier.name);
        if (!(subjectsOf(qualifier.name, kind) & subject))
            shader.context.report(qualifier.loc, diag::misplacedQualifier, qualifier.name, describe(subject));
        checkAvailability(shader, qualifier);
        if (qualifier.name.text().starts_with("spirv_decorate") || qualifier.name == "spirv_storage_class"_n)
            checkWrittenOperands(shader, qualifier, subject);
        const bool isExclusive = kind != GlslQualifier::None && kind != GlslQualifier::Memory &&
                                 kind != GlslQualifier::Other &&
                                 !(subject == Parameter && kind == GlslQualifier::Storage);
        const uint32_t bit = isExclusive ? 1U << static_cast<unsigned>(kind) : 0;
        if (seen & bit)
            shader.context.report(qualifier.loc, diag::invalidQualifier, qualifier.name,
                                  "the declaration has another qualifier of this kind");
        seen |= bit;
    }
}

void checkLayoutNames(Context& context, const ast::Decl& decl) {
    constexpr std::string_view prefix = "layout_";
    for (const ast::Attribute& qualifier : decl.attributes)
        if (qualifier.name.text().starts_with(prefix) && findLayoutRule(qualifier).subjects == 0)
            context.report(qualifier.loc, diag::unknownLayout, qualifier.name.text().substr(prefix.size()));
}

std::optional<uint32_t> layoutValue(const ast::Decl& decl, Name name) {
    const ast::Attribute* qualifier = decl.attribute(name);
    if (!qualifier || qualifier->arguments.empty() || !qualifier->arguments[0]->checked) return std::nullopt;
    return static_cast<uint32_t>(qualifier->arguments[0]->checked->value);
}

void addAttribute(Context& context, ast::Decl& decl, const ast::Attribute& attribute) {
    SmallVector<ast::Attribute> attributes{attribute};
    attributes.append(decl.attributes);
    decl.attributes = context.arena.copy(attributes);
}

void addAttribute(Context& context, ast::Decl& decl, Name name, Name text) {
    addAttribute(context, decl,
                 withArgument(context, name, {.kind = ast::ExprKind::String, .loc = decl.loc, .name = text}));
}

void setLayoutValue(Shader& shader, ast::Decl& decl, Name name, uint64_t value) {
    Expr* literal = shader.site().literal(decl.loc, shader.context.terms.uintType, value);
    addAttribute(shader.context, decl,
                 withArgument(shader.context, name,
                              {.kind = ast::ExprKind::Literal, .loc = decl.loc, .value = value, .checked = literal}));
}

const ast::Attribute* findLayout(Shader& shader, const ast::Decl& decl, Name storage, View<Name> names) {
    for (const ast::Attribute& qualifier : decl.attributes)
        if (contains(names, qualifier.name)) return &qualifier;
    const List<ast::Attribute>& defaults = shader.defaults[storage];
    for (size_t i = defaults.size(); i-- != 0;)
        if (contains(names, defaults[i].name)) return &defaults[i];
    return nullptr;
}

std::string_view imageFormatOf(const ast::Attribute& qualifier) {
    constexpr std::string_view formats =
        " rgba32f rgba16f rg32f rg16f r11f_g11f_b10f r32f r16f rgba16 rgb10_a2 rgba8 rg16 rg8 r16 r8 "
        "rgba16_snorm rgba8_snorm rg16_snorm rg8_snorm r16_snorm r8_snorm rgba32i rgba16i rgba8i rg32i rg16i rg8i r32i "
        "r16i r8i r64i "
        "rgba32ui rgba16ui rgb10_a2ui rgba8ui rg32ui rg16ui rg8ui r32ui r16ui r8ui r64ui ";
    if (!qualifier.name.text().starts_with("layout_r")) return {};
    const std::string_view name = qualifier.name.text().substr(std::string_view("layout_").size());
    return formats.find(" " + std::string(name) + " ") == std::string_view::npos ? std::string_view() : name;
}

} // namespace argot::sema::glsl
