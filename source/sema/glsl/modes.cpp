#include "sema/glsl/modes.h"

#include "sema/constants.h"
#include "sema/expressions.h"
#include "sema/glsl/qualifiers.h"
#include "sema/synthesis.h"

namespace argot::sema::glsl {
namespace {

using Mode = spv::ExecutionMode;

template <class... Stages>
constexpr uint32_t in(Stages... stages) {
    return ((1U << static_cast<unsigned>(stages)) | ...);
}

constexpr uint32_t workgroupStages = in(Stage::Compute, Stage::Task, Stage::Mesh);

/// A shader has at most one mode of each family.
enum class Family : uint8_t { None, InputPrimitive, OutputPrimitive, Spacing, Order, Depth, Interlock, Derivatives };

struct ModeRule {
    NameKey name;
    Subject subject;
    uint32_t stages;
    Mode mode;
    Family family = Family::None;
    uint32_t limit = 0; ///< The highest value that it takes, if it takes one.
};

constexpr uint32_t geometry = in(Stage::Geometry);
constexpr uint32_t domain = in(Stage::Domain);
constexpr uint32_t fragment = in(Stage::Fragment);
constexpr uint32_t mesh = in(Stage::Mesh);

constexpr ModeRule rules[] = {
    {"layout_points"_n, InputDefault, geometry, Mode::InputPoints, Family::InputPrimitive},
    {"layout_lines"_n, InputDefault, geometry, Mode::InputLines, Family::InputPrimitive},
    {"layout_lines_adjacency"_n, InputDefault, geometry, Mode::InputLinesAdjacency, Family::InputPrimitive},
    {"layout_triangles"_n, InputDefault, geometry | domain, Mode::Triangles, Family::InputPrimitive},
    {"layout_triangles_adjacency"_n, InputDefault, geometry, Mode::InputTrianglesAdjacency, Family::InputPrimitive},
    {"layout_quads"_n, InputDefault, domain, Mode::Quads, Family::InputPrimitive},
    {"layout_isolines"_n, InputDefault, domain, Mode::Isolines, Family::InputPrimitive},
    {"layout_invocations"_n, InputDefault, geometry, Mode::Invocations, Family::None, 32},
    {"layout_equal_spacing"_n, InputDefault, domain, Mode::SpacingEqual, Family::Spacing},
    {"layout_fractional_even_spacing"_n, InputDefault, domain, Mode::SpacingFractionalEven, Family::Spacing},
    {"layout_fractional_odd_spacing"_n, InputDefault, domain, Mode::SpacingFractionalOdd, Family::Spacing},
    {"layout_cw"_n, InputDefault, domain, Mode::VertexOrderCw, Family::Order},
    {"layout_ccw"_n, InputDefault, domain, Mode::VertexOrderCcw, Family::Order},
    {"layout_point_mode"_n, InputDefault, domain, Mode::PointMode},
    {"layout_points"_n, OutputDefault, geometry | mesh, Mode::OutputPoints, Family::OutputPrimitive},
    {"layout_line_strip"_n, OutputDefault, geometry, Mode::OutputLineStrip, Family::OutputPrimitive},
    {"layout_triangle_strip"_n, OutputDefault, geometry, Mode::OutputTriangleStrip, Family::OutputPrimitive},
    {"layout_lines"_n, OutputDefault, mesh, Mode::OutputLinesEXT, Family::OutputPrimitive},
    {"layout_triangles"_n, OutputDefault, mesh, Mode::OutputTrianglesEXT, Family::OutputPrimitive},
    {"layout_vertices"_n, OutputDefault, in(Stage::Hull), Mode::OutputVertices, Family::None, 32},
    {"layout_max_vertices"_n, OutputDefault, geometry | mesh, Mode::OutputVertices, Family::None, 1024},
    {"layout_max_primitives"_n, OutputDefault, mesh, Mode::OutputPrimitivesEXT, Family::None, 1024},
    {"layout_early_fragment_tests"_n, InputDefault, fragment, Mode::EarlyFragmentTests},
    {"layout_early_and_late_fragment_tests_amd"_n, InputDefault, fragment, Mode::EarlyAndLateFragmentTestsAMD},
    {"layout_post_depth_coverage"_n, InputDefault, fragment, Mode::PostDepthCoverage},
    {"layout_origin_upper_left"_n, Input, fragment, Mode::OriginUpperLeft},
    {"layout_depth_any"_n, Output, fragment, Mode::DepthReplacing},
    {"layout_depth_greater"_n, Output, fragment, Mode::DepthGreater, Family::Depth},
    {"layout_depth_less"_n, Output, fragment, Mode::DepthLess, Family::Depth},
    {"layout_depth_unchanged"_n, Output, fragment, Mode::DepthUnchanged, Family::Depth},
    {"layout_pixel_interlock_ordered"_n, InputDefault, fragment, Mode::PixelInterlockOrderedEXT, Family::Interlock},
    {"layout_pixel_interlock_unordered"_n, InputDefault, fragment, Mode::PixelInterlockUnorderedEXT, Family::Interlock},
    {"layout_sample_interlock_ordered"_n, InputDefault, fragment, Mode::SampleInterlockOrderedEXT, Family::Interlock},
    {"layout_sample_interlock_unordered"_n, InputDefault, fragment, Mode::SampleInterlockUnorderedEXT,
     Family::Interlock},
    {"layout_full_quads"_n, InputDefault, fragment, Mode::RequireFullQuadsKHR},
    {"layout_quad_derivatives"_n, InputDefault, fragment, Mode::QuadDerivativesKHR},
    {"layout_derivative_group_quadsNV"_n, InputDefault, workgroupStages, Mode::DerivativeGroupQuadsKHR,
     Family::Derivatives},
    {"layout_derivative_group_quadsKHR"_n, InputDefault, workgroupStages, Mode::DerivativeGroupQuadsKHR,
     Family::Derivatives},
    {"layout_derivative_group_linearNV"_n, InputDefault, workgroupStages, Mode::DerivativeGroupLinearKHR,
     Family::Derivatives},
    {"layout_derivative_group_linearKHR"_n, InputDefault, workgroupStages, Mode::DerivativeGroupLinearKHR,
     Family::Derivatives},
};

constexpr Name sizeNames[] = {"layout_local_size_x"_n, "layout_local_size_y"_n, "layout_local_size_z"_n};
constexpr Name sizeIdNames[] = {"layout_local_size_x_id"_n, "layout_local_size_y_id"_n, "layout_local_size_z_id"_n};

std::string_view writtenName(const ast::Attribute& qualifier) {
    return qualifier.name.text().substr(std::string_view("layout_").size());
}

const ExecutionMode* findFamily(const Shader& shader, Family family) {
    for (const ModeRule& rule : rules)
        if (const ExecutionMode* mode = rule.family == family ? shader.findMode(rule.mode) : nullptr) return mode;
    return nullptr;
}

void applyMode(Shader& shader, const ast::Decl& decl, const ast::Attribute& qualifier) {
    const uint32_t subjects = storageOf(decl) == "in"_n ? Input | InputDefault : Output | OutputDefault;
    const auto* rule = std::find_if(std::begin(rules), std::end(rules), [&](const ModeRule& each) {
        return each.name == qualifier.name.key() && (each.subject & subjects) && (each.stages & in(shader.stage));
    });
    Context& context = shader.context;
    if (rule == std::end(rules))
        return context.report(qualifier.loc, diag::wrongStage, writtenName(qualifier), spelling(shader.stage));
    const ExecutionMode* rival = rule->family == Family::None ? nullptr : findFamily(shader, rule->family);
    if (rival && rival->mode != rule->mode)
        return context.report(qualifier.loc, diag::invalidQualifier, writtenName(qualifier),
                              "it contradicts an earlier layout");
    if (rule->limit == 0) return addMode(shader, qualifier.loc, rule->mode);
    const uint32_t value = layoutValue(decl, qualifier.name).value_or(1);
    if (value > rule->limit ||
        (value == 0 && (qualifier.name != "layout_max_vertices"_n || shader.stage == Stage::Mesh)))
        context.report(qualifier.loc, diag::invalidQualifier, writtenName(qualifier),
                       "its value must be from 1 to " + std::to_string(rule->limit));
    addMode(shader, qualifier.loc, rule->mode, {value});
}

/// A dimension with an id is a specialization constant, whose default is the size given beside it.
void setDimension(Shader& shader, const ast::Decl& decl, size_t axis) {
    Context& context = shader.context;
    const std::optional<uint32_t> size = layoutValue(decl, sizeNames[axis]);
    const std::optional<uint32_t> id = layoutValue(decl, sizeIdNames[axis]);
    if (!size && !id) return;
    if (!(workgroupStages & in(shader.stage)))
        return context.report(decl.loc, diag::wrongStage, "local_size", spelling(shader.stage));
    const Term*& dimension = shader.workgroupSize[axis];
    if (size == 0U) context.report(decl.loc, diag::invalidQualifier, "local_size", "it must be at least 1");
    if (size && dimension && dimension->is(TermKind::Integer) && dimension->value != *size)
        context.report(decl.loc, diag::invalidQualifier, "local_size", "it contradicts an earlier layout");
    const uint64_t value = size ? *size : dimension ? defaultValueOf(context, dimension)->value : 1;
    if (id) {
        auto& constant = *synthesize<ast::VarDecl>(context, ast::DeclKind::Variable, sizeNames[axis],
                                                   shader.module.root, context.terms.uintType);
        constant.name =
            context.workspace.names.intern(sizeNames[axis].text().substr(std::string_view("layout_").size()));
        constant.modifiers |= ast::Static | ast::Const;
        setLayoutValue(shader, constant, "layout_constant_id"_n, *id);
        shader.module.root.members.push(context.arena, &constant);
        dimension = context.terms.make(TermKind::Static, {}, &constant);
    }
    if (dimension && dimension->is(TermKind::Static))
        dimension->decl->as<ast::VarDecl>()->initializer =
            shader.site().literal(decl.loc, context.terms.uintType, value);
    else
        dimension = context.terms.integer(value);
}

/// `spirv_execution_mode(mode, operands...)`
void addWrittenMode(Shader& shader, const ast::Attribute& qualifier) {
    SmallVector<uint32_t> words;
    for (ast::Expr* argument : qualifier.arguments)
        words.push(static_cast<uint32_t>(checkTerm(shader.site(), *argument)->value));
    if (words.empty())
        return shader.context.report(qualifier.loc, diag::invalidQualifier, qualifier.name, "it needs a mode");
    // Large shaders often set a float control and nothing else, and validating them would take longer than compiling.
    const auto mode = static_cast<Mode>(words[0]);
    const bool isFloatControl = mode >= Mode::DenormPreserve && mode <= Mode::RoundingModeRTZ && words.size() == 2 &&
                                (words[1] == 16 || words[1] == 32 || words[1] == 64);
    shader.hasWrittenSpirv |= !isFloatControl || shader.findMode(mode);
    shader.modes.push_back({mode, shader.context.arena.copy(View<uint32_t>(words).subspan(1))});
}

void checkDerivativeGroups(Shader& shader, SourceLoc end) {
    const ExecutionMode* groups = findFamily(shader, Family::Derivatives);
    const Term& size = *workgroupSizeOf(shader);
    if (!groups || !std::all_of(size.arguments.begin(), size.arguments.end(),
                                [](const Term* each) { return each->is(TermKind::Integer); }))
        return;
    if (groups->mode == Mode::DerivativeGroupQuadsKHR ? (size[0]->value | size[1]->value) % 2 != 0
                                                      : size[0]->value * size[1]->value * size[2]->value % 4 != 0)
        shader.context.report(end, diag::invalidQualifier, "derivative_group",
                              "the workgroup must consist of whole groups of four");
}

} // namespace

std::pair<uint32_t, bool> placeOfMode(Name qualifier) {
    if (contains(View<Name>(sizeNames), qualifier) || contains(View<Name>(sizeIdNames), qualifier))
        return {InputDefault, true};
    std::pair<uint32_t, bool> place;
    for (const ModeRule& rule : rules)
        if (rule.name == qualifier.key()) place = {place.first | rule.subject, rule.limit != 0};
    return place;
}

void addMode(Shader& shader, SourceLoc loc, Mode mode, View<uint32_t> operands) {
    const ExecutionMode* earlier = shader.findMode(mode);
    if (!earlier)
        shader.modes.push_back({mode, shader.context.arena.copy(operands)});
    else if (!std::equal(operands.begin(), operands.end(), earlier->operands.begin(), earlier->operands.end()))
        shader.context.report(loc, diag::invalidQualifier, "layout", "it contradicts an earlier layout");
}

void applyModes(Shader& shader, const ast::Decl& decl) {
    for (const ast::Attribute& qualifier : decl.attributes) {
        if (qualifier.name.text().starts_with("layout_xfb_")) addMode(shader, qualifier.loc, Mode::Xfb);
        if (qualifier.name == "spirv_execution_mode"_n) addWrittenMode(shader, qualifier);
        shader.hasWrittenSpirv |= qualifier.name == "spirv_storage_class"_n;
        if (placeOfMode(qualifier.name).first != 0 && !qualifier.name.text().starts_with("layout_local_size"))
            applyMode(shader, decl, qualifier);
        for (ast::Expr* argument : qualifier.arguments) {
            if (qualifier.name == "spirv_extensions"_n) shader.spirvExtensions.insert(argument->name.text());
            if (qualifier.name == "spirv_capabilities"_n)
                shader.capabilities.insert(static_cast<spv::Capability>(checkTerm(shader.site(), *argument)->value));
        }
    }
}

void setDefaults(Shader& shader, ast::Decl& qualifiers) {
    const Name storage = storageOf(qualifiers);
    checkQualifiers(shader, qualifiers,
                    storage == "in"_n    ? InputDefault
                    : storage == "out"_n ? OutputDefault
                    : storage.empty()    ? Local
                                         : BlockDefault);
    if (shader.function) shader.context.report(qualifiers.loc, diag::misplacedDeclaration, "a default layout");
    applyModes(shader, qualifiers);
    if (qualifiers.attribute("layout_primitive_culling"_n))
        shader.capabilities.insert(spv::Capability::RayTraversalPrimitiveCullingKHR);
    for (size_t axis = 0; axis < 3; ++axis) setDimension(shader, qualifiers, axis);
    for (size_t i = qualifiers.attributes.size(); i-- != 0;)
        shader.defaults[storage].push(shader.context.arena, qualifiers.attributes[i]);
}

const Term* workgroupSizeOf(const Shader& shader) {
    TermList sizes;
    for (const Term* size : shader.workgroupSize) sizes.push(size ? size : shader.context.terms.integer(1));
    return shader.context.terms.make(TermKind::Aggregate, sizes);
}

uint32_t inputVertexCount(const Shader& shader) {
    const ExecutionMode* primitive = findFamily(shader, Family::InputPrimitive);
    if (!primitive) return 0;
    switch (primitive->mode) {
    case Mode::InputPoints: return 1;
    case Mode::InputLines: return 2;
    case Mode::InputLinesAdjacency: return 4;
    case Mode::InputTrianglesAdjacency: return 6;
    default: return 3;
    }
}

void finishModes(Shader& shader, const ast::FuncDecl* main, SourceLoc end) {
    if (!main) return;
    const auto require = [&](uint32_t stages, bool isGiven, const char* what) {
        if ((stages & in(shader.stage)) && !isGiven)
            shader.context.report(end, diag::missingLayout, "a " + std::string(spelling(shader.stage)) + " shader",
                                  what);
    };
    const auto imply = [&](bool applies, Mode mode) {
        if (applies) addMode(shader, main->loc, mode);
    };
    require(geometry | domain, findFamily(shader, Family::InputPrimitive),
            "triangles) in', or another 'layout(primitive");
    require(geometry | mesh, findFamily(shader, Family::OutputPrimitive), "points) out', or another 'layout(primitive");
    require(geometry | mesh, shader.findMode(Mode::OutputVertices), "max_vertices = N");
    require(mesh, shader.findMode(Mode::OutputPrimitivesEXT), "max_primitives = N");
    require(in(Stage::Hull), shader.findMode(Mode::OutputVertices), "vertices = N");
    if (shader.stage == Stage::Geometry && !shader.findMode(Mode::Invocations))
        addMode(shader, main->loc, Mode::Invocations, {1});
    imply(shader.stage == Stage::Domain && !findFamily(shader, Family::Spacing), Mode::SpacingEqual);
    imply(shader.stage == Stage::Domain && !findFamily(shader, Family::Order), Mode::VertexOrderCcw);
    imply(shader.stage == Stage::Fragment, Mode::OriginUpperLeft);
    imply(shader.findMode(Mode::PostDepthCoverage) && shader.has("GL_ARB_post_depth_coverage"_n),
          Mode::EarlyFragmentTests);
    imply(shader.stage == Stage::Fragment && shader.has("GL_ARB_fragment_shader_interlock"_n) &&
              !findFamily(shader, Family::Interlock),
          Mode::PixelInterlockOrderedEXT);
    imply(main->attribute("maximally_reconverges"_n), Mode::MaximallyReconvergesKHR);
    imply(main->attribute("subgroup_uniform_control_flow"_n), Mode::SubgroupUniformControlFlowKHR);
    imply(shader.directives.indexesWith64Bits, Mode::Shader64BitIndexingEXT);
    require(workgroupStages,
            findFamily(shader, Family::Derivatives) || !shader.has("GL_KHR_compute_shader_derivatives"_n),
            "derivative_group_quadsKHR) in', or 'layout(derivative_group_linearKHR");
    checkDerivativeGroups(shader, end);
}

} // namespace argot::sema::glsl
