#include "binding/stages/modes.h"

#include "sema/attributes.h"
#include "sema/scopes.h"
#include "sema/substitution.h"
#include "support/codegen_diagnostics.h"
#include "support/stage_diagnostics.h"

namespace argot::binding {
namespace {

using Mode = spv::ExecutionMode;

struct Choice {
    std::string_view word;
    std::optional<Mode> mode;
};

constexpr Choice domains[] = {{"tri", Mode::Triangles}, {"quad", Mode::Quads}, {"isoline", Mode::Isolines}};
constexpr Choice partitionings[] = {{"integer", Mode::SpacingEqual},
                                    {"fractional_even", Mode::SpacingFractionalEven},
                                    {"fractional_odd", Mode::SpacingFractionalOdd}};
constexpr Choice patchTopologies[] = {{"point", Mode::PointMode},
                                      {"line", std::nullopt},
                                      {"triangle_cw", Mode::VertexOrderCw},
                                      {"triangle_ccw", Mode::VertexOrderCcw}};
constexpr Choice meshTopologies[] = {
    {"point", Mode::OutputPoints}, {"line", Mode::OutputLinesEXT}, {"triangle", Mode::OutputTrianglesEXT}};
constexpr Choice primitives[] = {{"point", Mode::InputPoints},
                                 {"line", Mode::InputLines},
                                 {"triangle", Mode::Triangles},
                                 {"lineadj", Mode::InputLinesAdjacency},
                                 {"triangleadj", Mode::InputTrianglesAdjacency}};
constexpr Choice streams[] = {{"PointStream", Mode::OutputPoints},
                              {"LineStream", Mode::OutputLineStrip},
                              {"TriangleStream", Mode::OutputTriangleStrip}};
/// Attributes without arguments.
constexpr Choice switches[] = {{"MaximallyReconverges", Mode::MaximallyReconvergesKHR},
                               {"maximally_reconverges", Mode::MaximallyReconvergesKHR}};
constexpr Choice fragmentSwitches[] = {{"earlydepthstencil", Mode::EarlyFragmentTests},
                                       {"QuadDerivatives", Mode::QuadDerivativesKHR},
                                       {"RequireFullQuads", Mode::RequireFullQuadsKHR}};
constexpr Choice groupSwitches[] = {{"DerivativeGroupQuad", Mode::DerivativeGroupQuadsKHR},
                                    {"DerivativeGroupLinear", Mode::DerivativeGroupLinearKHR}};

class ModeFinder {
public:
    ModeFinder(sema::Context& context, StageInterface& interface)
        : context_(context), interface_(interface), function_(*interface.main.function->decl) {}

    void run() {
        addSwitches(function_, switches);
        switch (interface_.stage) {
        case Stage::Hull:
        case Stage::Domain: return addTessellation();
        case Stage::Geometry: return addGeometry();
        case Stage::Fragment: return void(addSwitches(function_, fragmentSwitches));
        case Stage::Mesh: addMesh(); [[fallthrough]];
        case Stage::Task:
        case Stage::Compute:
            threadCounts(context_, interface_.main.function);
            if (addSwitches(function_, groupSwitches) > 1) need("only one kind of derivative group");
            return;
        default: return;
        }
    }

private:
    void add(std::optional<Mode> mode, std::optional<uint32_t> operand = std::nullopt) {
        if (mode) interface_.modes.push(context_.arena, {*mode, operand});
    }

    void need(const char* what) const {
        context_.report(function_.loc, diag::missingStageFact, spelling(interface_.stage), function_.name, what);
    }

    const Choice* addChoice(std::string_view word, View<Choice> choices) {
        const auto found =
            std::find_if(choices.begin(), choices.end(), [&](const Choice& choice) { return choice.word == word; });
        if (found == choices.end()) return nullptr;
        add(found->mode);
        return &*found;
    }

    uint32_t addSwitches(const ast::Decl& decl, View<Choice> choices) {
        uint32_t count = 0;
        for (const ast::Attribute& attribute : decl.attributes)
            count += addChoice(attribute.name.text(), choices) ? 1 : 0;
        return count;
    }

    /// Returns whether the function has the attribute.
    bool addWord(Name name, View<Choice> choices) {
        const ast::Attribute* attribute = function_.attribute(name);
        if (!attribute) return false;
        if (!attribute->arguments.empty() && addChoice(attribute->arguments[0]->name.text(), choices)) return true;
        std::string words;
        for (const Choice& choice : choices)
            words += (words.empty() ? "one of \"" : ", \"") + toText(choice.word) + '"';
        context_.report(attribute->loc, diag::invalidStageAttribute, name, spelling(interface_.stage), words);
        return true;
    }

    void addTessellation() {
        const bool isHull = interface_.stage == Stage::Hull;
        if (!addWord("partitioning"_n, partitionings)) add(Mode::SpacingEqual);
        addWord("outputtopology"_n, patchTopologies);
        addWord("domain"_n, domains);
        if (const auto count =
                isHull ? countIn(context_, interface_.main.function, "outputcontrolpoints"_n) : std::nullopt)
            add(Mode::OutputVertices, count);
    }

    void addGeometry() {
        add(Mode::Invocations, countIn(context_, interface_.main.function, "instance"_n).value_or(1));
        const std::optional<uint32_t> count = countIn(context_, interface_.main.function, "maxvertexcount"_n);
        count ? add(Mode::OutputVertices, count) : need("[maxvertexcount(...)]");
        uint32_t primitiveCount = 0;
        uint32_t streamCount = 0;
        for (const StageParameter& parameter : interface_.main.parameters) {
            if (primitiveCount == 0) primitiveCount = addSwitches(*parameter.decl, primitives);
            if (!parameter.output || parameter.output->kind != Varying::Stream) continue;
            addChoice(parameter.type->decl->name.text(), streams);
            if (++streamCount == 2)
                context_.report(parameter.decl->loc, diag::notSupportedYet, "a second output stream");
        }
        if (primitiveCount == 0) add(Mode::Triangles);
        if (streamCount == 0) need("a PointStream, LineStream or TriangleStream parameter");
    }

    const Varying* findOutput(Name type) const {
        for (const StageParameter& parameter : interface_.main.parameters)
            if (sema::isPreludeType(parameter.type, type)) return parameter.output;
        return nullptr;
    }

    void addMesh() {
        const Varying* vertices = findOutput("OutputVertices"_n);
        const Varying* indices = findOutput("OutputIndices"_n);
        if (!addWord("outputtopology"_n, meshTopologies)) need("[outputtopology(...)]");
        if (!vertices || !indices) return need("an output of vertices and one of indices");
        if (const Varying* primitives = findOutput("OutputPrimitives"_n);
            primitives && primitives->count != indices->count)
            return need("as many primitives as it has sets of indices");
        add(Mode::OutputVertices, vertices->count);
        add(Mode::OutputPrimitivesEXT, indices->count);
    }

    sema::Context& context_;
    StageInterface& interface_;
    const ast::Decl& function_;
};

} // namespace

void addModes(sema::Context& context, StageInterface& interface) {
    ModeFinder(context, interface).run();
}

sema::TermList threadCounts(sema::Context& context, const sema::Term* function) {
    ast::Decl& decl = *function->decl;
    const ast::Attribute* attribute = decl.attribute("numthreads"_n);
    if (!attribute) attribute = decl.attribute("NumThreads"_n);
    constexpr uint64_t invocationLimit = INT32_MAX;
    uint64_t invocations = 1;
    sema::TermList counts;
    for (const sema::Term* count : attribute ? sema::attributeTerms(context, decl, *attribute) : sema::Terms()) {
        counts.push(sema::substitute(context, count, function->arguments));
        const uint64_t known = counts.back()->is(sema::TermKind::Integer) ? counts.back()->value : 1;
        invocations *= std::min(known, invocationLimit + 1);
        const bool isInvalid = invocations == 0 || invocations > invocationLimit;
        if (isInvalid) context.report(attribute->loc, diag::invalidWorkgroupSize);
        if (isInvalid || counts.back()->isError()) throw CompilationAborted{};
    }
    counts.resize(3, context.terms.integer(1));
    return counts;
}

std::optional<uint32_t> countIn(sema::Context& context, const sema::Term* function, Name attribute) {
    const ast::Attribute* found = function->decl->attribute(attribute);
    if (!found) return std::nullopt;
    const sema::Terms terms = sema::attributeTerms(context, *function->decl, *found);
    const sema::Term* count = terms.empty() ? nullptr : sema::substitute(context, terms[0], function->arguments);
    if (count && count->is(sema::TermKind::Integer) && count->value - 1 < INT32_MAX)
        return static_cast<uint32_t>(count->value);
    if (!count || !count->isError())
        context.report(found->loc, diag::invalidAttribute, attribute, "a positive constant");
    return 1;
}

} // namespace argot::binding
