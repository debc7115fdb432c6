#include "binding/stages/interface.h"

#include "binding/stages/modes.h"
#include "sema/check.h"
#include "sema/declarations.h"
#include "sema/lookup.h"
#include "sema/scopes.h"
#include "sema/substitution.h"
#include "support/stage_diagnostics.h"

namespace argot::binding {
namespace {

using sema::TermKind;
using spv::BuiltIn;

constexpr SystemValue meshIndices[] = {{"", BuiltIn::PrimitivePointIndicesEXT, ScalarKind::UInt32, 1, 0},
                                       {"", BuiltIn::PrimitiveLineIndicesEXT, ScalarKind::UInt32, 2, 0},
                                       {"", BuiltIn::PrimitiveTriangleIndicesEXT, ScalarKind::UInt32, 3, 0}};

bool isHandle(Type type) {
    return type->decl && type->decl->attribute("__stage_handle"_n);
}

/// Whether a semantic, or one on a field, makes something an input of the pipeline.
bool hasSemantic(sema::Context& context, const ast::Decl& decl, Type type) {
    const ast::Attribute* semantic = decl.attribute("__semantic"_n);
    if (semantic || !type->refersTo(ast::DeclKind::Struct)) return semantic != nullptr;
    const DepthGuard guard = context.nest(decl.loc);
    const sema::Terms fields = sema::fieldTypesOf(context, type);
    for (size_t i = 0; i < fields.size(); ++i)
        if (hasSemantic(context, *type->container().fields[i], fields[i])) return true;
    return false;
}

bool isHitAttributes(const ast::Decl& parameter) {
    const ast::Attribute* semantic = parameter.attribute("__semantic"_n);
    const std::string_view name = semantic ? semantic->arguments[0]->name.text() : "";
    return !name.starts_with("SV_") || name == "SV_IntersectionAttributes";
}

class InterfaceBuilder {
public:
    InterfaceBuilder(sema::Context& context, StageInterface& interface)
        : context_(context), interface_(interface), stage_(interface.stage) {}

    void run(const sema::Term* function, View<ast::VarDecl*> globals) {
        if (stage_ == Stage::Hull) controlPoints_ = countIn(context_, function, "outputcontrolpoints"_n).value_or(1);
        describeFunction(interface_.main, function);
        if (stage_ == Stage::Hull) addPatchFunction(*function->decl);
        for (ast::VarDecl* global : globals) {
            StageParameter parameter{.decl = global, .type = global->type};
            addVaryings(parameter);
            interface_.globals.push(context_.arena, parameter);
        }
        for (const SmallVector<Varying*>& roots : roots_) {
            assignLocations(roots);
            packDistances(roots, BuiltIn::ClipDistance);
            packDistances(roots, BuiltIn::CullDistance);
        }
        if (stage_ == Stage::Fragment) checkFragmentOutputs();
        addModes(context_, interface_);
    }

private:
    void refuse(const ast::Decl& decl, bool isOutput, const std::string& reason) const {
        context_.report(decl.loc, diag::invalidVarying, decl.name, isOutput ? "output" : "input", spelling(stage_),
                        reason);
    }

    Varying* addRoot(Varying root, Type element = nullptr) {
        Varying* varying = context_.arena.make<Varying>(root);
        describeVarying(context_, stage_, *varying, element);
        roots_[root.isOutput ? 1 : 0].push(varying);
        return varying;
    }

    uint32_t countOf(const ast::Decl& decl, const sema::Term* count) const {
        if (count->is(TermKind::Integer) && count->value - 1 < INT32_MAX) return static_cast<uint32_t>(count->value);
        refuse(decl, decl.has(ast::Out), "its size must be a positive constant");
        return 1;
    }

    Varying* addInput(ast::Decl& decl, Type type) {
        Varying root{.type = type, .decl = &decl};
        const bool isGlobal = decl.kind == ast::DeclKind::Variable;
        const bool isPerVertex =
            stage_ == Stage::Geometry || (isGlobal && (stage_ == Stage::Hull || stage_ == Stage::Domain));
        if (!isPerVertex || !type->is(TermKind::Array) || sema::isUnsizedArray(type)) {
            if (stage_ == Stage::Domain) root.qualifiers = Varying::Patch;
            Varying* input = addRoot(root);
            if (input->locationCount != 0 && (stage_ == Stage::Geometry || stage_ == Stage::Hull))
                refuse(decl, false, "it must be a system value, or hold all the vertices");
            return input;
        }
        root.count = countOf(decl, type->argument(1));
        return addRoot(root, type->argument(0));
    }

    Varying* addOutput(ast::Decl& decl, Type type) {
        Varying root{.isOutput = true, .type = type, .decl = &decl};
        const bool isGlobal = decl.kind == ast::DeclKind::Variable;
        if (stage_ > Stage::Fragment || (stage_ == Stage::Geometry && !isGlobal)) {
            refuse(decl, true, stage_ == Stage::Geometry ? "append it to a stream" : "the stage has no such outputs");
            return nullptr;
        }
        if (stage_ != Stage::Hull) return addRoot(root);
        if (isGlobal) context_.report(decl.loc, diag::notSupportedYet, "a global output of a hull shader in Slang");
        root.qualifiers = isInPatch_ ? Varying::Patch : 0;
        root.count = isInPatch_ ? 0 : controlPoints_;
        return addRoot(root, isInPatch_ ? nullptr : type);
    }

    void addVaryings(StageParameter& parameter) {
        ast::Decl& decl = *parameter.decl;
        if (decl.has(ast::In) || !decl.has(ast::Out)) parameter.input = addInput(decl, parameter.type);
        if (decl.has(ast::Out)) parameter.output = addOutput(decl, parameter.type);
    }

    Varying* addIndices(Varying root) {
        const Type element = root.type->argument(0);
        const uint32_t size = scalarCountOf(context_, element);
        if (!(element->is(TermKind::Vector) ? element->argument(0) : element)->isScalar(ScalarKind::UInt32) ||
            size > 3) {
            refuse(*root.decl, true, "indices are 'uint', 'uint2' or 'uint3'");
            return nullptr;
        }
        Varying* indices = context_.arena.make<Varying>(root);
        indices->kind = Varying::Vertices;
        indices->children = context_.arena.copy(View<Varying>{Varying{.kind = Varying::System,
                                                                      .isOutput = true,
                                                                      .type = element,
                                                                      .decl = root.decl,
                                                                      .parent = indices,
                                                                      .system = &meshIndices[size - 1]}});
        return indices;
    }

    /// A patch constant function sees the control points that its hull shader reads and writes.
    Varying* sharedPatch(const StageParameter& parameter) const {
        const bool isOutput = parameter.type->decl->name == "OutputPatch"_n;
        for (Varying* root : roots_[isOutput ? 1 : 0])
            if (root->kind == Varying::Vertices && root->children[0].type == parameter.type->argument(0)) return root;
        if (isOutput) refuse(*parameter.decl, false, "its element is not what the hull shader returns");
        return nullptr;
    }

    void addHandle(StageParameter& parameter) {
        ast::Decl& decl = *parameter.decl;
        const Type type = parameter.type;
        const Name name = type->decl->name;
        const Type element = type->argument(0);
        const bool isPatch = name.text().ends_with("Patch");
        const bool isStream = name.text().ends_with("Stream");
        const Stages allowed = isStream                 ? stagesOf(Stage::Geometry)
                               : !isPatch               ? stagesOf(Stage::Mesh)
                               : name == "InputPatch"_n ? stagesOf(Stage::Hull, Stage::Geometry)
                                                        : stagesOf(isInPatch_ ? Stage::Hull : Stage::Domain);
        parameter.role = StageParameter::Handle;
        if (!includes(allowed, stage_))
            return refuse(decl, !isPatch, "'" + toText(name) + "' belongs to another stage");
        Varying root{.isOutput = !isPatch, .type = type, .decl = &decl};
        if (!isStream) root.count = countOf(decl, type->argument(1));
        if (name == "OutputPrimitives"_n) root.qualifiers = Varying::PerPrimitive;
        Varying*& varying = isPatch ? parameter.input : parameter.output;
        if (isInPatch_) varying = sharedPatch(parameter);
        if (!varying) varying = name == "OutputIndices"_n ? addIndices(root) : addRoot(root, element);
    }

    StageParameter::Role roleOf(const ast::VarDecl& decl, Type type) const {
        if (isUniformInStage(context_, stage_, decl, type)) return StageParameter::Uniform;
        const bool isHit = stage_ == Stage::AnyHit || stage_ == Stage::ClosestHit;
        if (decl.has(ast::Out) && stage_ == Stage::Callable) return StageParameter::CallableData;
        if (decl.has(ast::Out) && (isHit || stage_ == Stage::Miss)) return StageParameter::RayPayload;
        if (isHit && isHitAttributes(decl)) return StageParameter::HitAttributes;
        if (stage_ == Stage::Mesh && decl.attribute("payload"_n)) return StageParameter::TaskPayload;
        return StageParameter::Varyings;
    }

    void describeFunction(StageFunction& described, const sema::Term* function) {
        auto& decl = *function->decl->as<ast::FuncDecl>();
        described.function = function;
        for (ast::VarDecl* written : decl.parameters) {
            StageParameter parameter{.decl = written,
                                     .type = sema::substitute(context_, written->type, function->arguments)};
            parameter.role = roleOf(*written, parameter.type);
            if (isHandle(parameter.type))
                addHandle(parameter);
            else if (parameter.role == StageParameter::Varyings)
                addVaryings(parameter);
            else if (parameter.role == StageParameter::Uniform)
                checkUniform(parameter);
            described.parameters.push(context_.arena, parameter);
        }
        const Type result = sema::substitute(context_, decl.type, function->arguments);
        if (result->is(TermKind::Array))
            refuse(decl, true, "an entry point cannot return an array");
        else if (!result->is(TermKind::Void))
            described.result = addOutput(decl, result);
    }

    void checkUniform(const StageParameter& parameter) const {
        const ast::VarDecl& decl = *parameter.decl;
        if (decl.has(ast::Out))
            refuse(decl, true, "it is a uniform parameter");
        else if (isInPatch_)
            refuse(decl, false, "a patch constant function has no uniform parameters");
        else if (!decl.has(ast::Uniform) && parameter.type->refersTo(ast::DeclKind::Struct) &&
                 !parameter.type->decl->module->isPrelude && hasSemantic(context_, decl, parameter.type))
            context_.report(decl.loc, diag::notSupportedYet, "a parameter that has both resources and varyings");
        else if (!isUniformParameter(context_, decl, parameter.type))
            context_.report(decl.loc, diag::treatedAsUniform, decl.name);
    }

    void addPatchFunction(ast::Decl& hull) {
        const ast::Attribute* attribute = hull.attribute("patchconstantfunc"_n);
        if (!attribute) return;
        sema::Candidates found;
        if (!attribute->arguments.empty())
            sema::lookupName({context_, hull.parent}, attribute->arguments[0]->name, found);
        auto* function = found.empty() ? nullptr : found[0].decl->as<ast::FuncDecl>();
        if (!function || function->generics || function->kind != ast::DeclKind::Function)
            return context_.report(attribute->loc, diag::invalidStageAttribute, attribute->name, spelling(stage_),
                                   "the name of a function that is not generic");
        isInPatch_ = true;
        describeFunction(interface_.patch,
                         context_.terms.reference(sema::definitionOf(context_, *function), found[0].outerArguments));
        isInPatch_ = false;
    }

    void packDistances(View<Varying*> roots, BuiltIn builtIn) const {
        SmallVector<Varying*> distances;
        for (Varying* root : roots)
            forEachLeaf(*root, [&](Varying& leaf) {
                if (leaf.system && leaf.system->builtIn == builtIn) distances.push(&leaf);
            });
        std::stable_sort(distances.begin(), distances.end(),
                         [](const Varying* a, const Varying* b) { return a->semanticIndex < b->semanticIndex; });
        uint32_t count = 0;
        for (Varying* leaf : distances)
            leaf->firstElement = std::exchange(count, count + scalarCountOf(context_, leaf->type));
        for (Varying* leaf : distances) leaf->elementCount = count;
    }

    void checkFragmentOutputs() {
        bool hasDepth = false;
        for (Varying* root : roots_[1])
            forEachLeaf(*root, [&](const Varying& leaf) {
                if (leaf.semantic == "SV_TARGET"_n && leaf.semanticIndex != leaf.location && !leaf.writtenLocation)
                    context_.report(leaf.decl->loc, diag::targetOutOfOrder, leaf.decl->name, leaf.semanticIndex,
                                    leaf.location);
                if (!leaf.system || leaf.system->builtIn != BuiltIn::FragDepth) return;
                if (std::exchange(hasDepth, true)) context_.report(leaf.decl->loc, diag::repeatedDepth);
                if (leaf.semantic != "SV_DEPTH"_n)
                    interface_.modes.push(context_.arena,
                                          {leaf.semantic == "SV_DEPTHLESSEQUAL"_n ? spv::ExecutionMode::DepthLess
                                                                                  : spv::ExecutionMode::DepthGreater});
            });
    }

    sema::Context& context_;
    StageInterface& interface_;
    Stage stage_;
    /// Inputs, then outputs.
    SmallVector<Varying*> roots_[2];
    uint32_t controlPoints_ = 0;
    bool isInPatch_ = false;
};

} // namespace

const StageInterface& describeInterface(sema::Context& context, const EntryPoint& entryPoint,
                                        View<ast::VarDecl*> globals) {
    StageInterface& interface = *context.arena.make<StageInterface>();
    interface.stage = entryPoint.stage;
    InterfaceBuilder(context, interface).run(entryPoint.function, globals);
    return interface;
}

bool isUniformInStage(sema::Context& context, Stage stage, const ast::VarDecl& parameter, Type type) {
    if (isUniformParameter(context, parameter, type)) return true;
    if (sema::isPointer(type) && !parameter.has(ast::Out) && !hasSemantic(context, parameter, type)) return true;
    const Stages withoutInputs = stagesOf(Stage::Compute, Stage::Task, Stage::RayGeneration, Stage::Intersection);
    return includes(withoutInputs, stage) && !parameter.has(ast::Out) && !isHandle(type) &&
           !(type->decl && type->decl->attribute("__spirv_type"_n)) && !hasSemantic(context, parameter, type);
}

} // namespace argot::binding
