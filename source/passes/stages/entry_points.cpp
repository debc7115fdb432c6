// Adds the execution modes, decorations and capabilities that follow from an entry point's stage and from what it uses,
// and reports operations that its stage does not have.
//
//   before:  Fragment main: store %depth, convert(load %id)
//   after:   the same, with OriginUpperLeft and DepthReplacing, and with %id Flat
#include "passes/stages/passes.h"
#include "support/stage_diagnostics.h"

namespace argot::passes {
namespace {

using spv::BuiltIn;
using spv::Capability;
using spv::Decoration;
using Mode = spv::ExecutionMode;
using Model = spv::ExecutionModel;

bool canBeInterpolated(Inst* type) {
    Inst* scalar = ir::scalarOf(type);
    return scalar->op == Op::TypeStruct || scalar->op == Op::TypeBool ||
           (scalar->op == Op::TypeFloat && ir::kindOf(scalar) != ScalarKind::Double);
}

bool isHitObject(const Inst* value) {
    const Inst* type = value->op == Op::Variable ? ir::pointeeOf(value->type) : value;
    return type->op == Op::TypeHitObjectEXT || type->op == Op::TypeHitObjectNV;
}

class EntryPointCompleter {
public:
    EntryPointCompleter(ir::Module& module, ir::EntryPoint& entryPoint)
        : module_(module), entryPoint_(entryPoint), model_(entryPoint.model) {}

    /// An attribute may be repeated, and a library function may ask for quads in a stage that has none.
    void pruneModes() {
        for (Inst* mode : std::exchange(entryPoint_.modes, {})) {
            const bool isOfQuads = mode->operand(0) == module_.literal(Mode::QuadDerivativesKHR);
            if (!contains(entryPoint_.modes, mode) &&
                (!isOfQuads || model_ == Model::Fragment || model_ == Model::GLCompute))
                entryPoint_.modes.push(mode);
        }
    }

    void addFloatControls() {
        for (uint32_t i = 0; i < 3; ++i)
            if (const Denormals denormals = module_.options.denormals[i]; denormals != Denormals::Any)
                addMode(denormals == Denormals::Preserve ? Mode::DenormPreserve : Mode::DenormFlushToZero,
                        {module_.literal(16U << i)});
    }

    void run() {
        const Reach reach = reachOf(entryPoint_);
        if (model_ == Model::Fragment && !findMode({Mode::OriginUpperLeft})) addMode(Mode::OriginUpperLeft);
        if (model_ >= Model::RayGenerationKHR && model_ <= Model::CallableKHR &&
            !module_.capabilities.contains(Capability::RayTracingNV))
            module_.capabilities.insert(Capability::RayTracingKHR);
        checkStageMemory(module_, entryPoint_, reach);
        for (Inst* variable : reach.variables) completeVariable(*variable);
        for (const ir::Function* function : reach.functions)
            ir::forEachInst(*function->body, [&](const Inst& inst) { check(inst); });
        if (!hasInterlock_ && !module_.options.isGlsl && findMode({Mode::PixelInterlockOrderedEXT})) interlockWhole();
    }

private:
    const Inst* findMode(View<Mode> modes) const {
        for (const Inst* mode : entryPoint_.modes)
            if (contains(modes, static_cast<Mode>(mode->operand(0)->value))) return mode;
        return nullptr;
    }

    void addMode(Mode mode, Insts operands = {}) {
        InstList words{module_.literal(mode)};
        words.append(operands);
        Inst* inst = module_.intern(Op::ExecutionMode, nullptr, words);
        if (!contains(entryPoint_.modes, inst)) entryPoint_.modes.push(inst);
    }

    /// A shader that uses a rasterizer-ordered resource is one critical section.
    void interlockWhole() {
        const Inst* first = entryPoint_.function->body->first;
        ir::rewrite(module_, *entryPoint_.function, [&](Rewriter& rewriter, Inst& inst) {
            if (&inst == first) rewriter.add(Op::BeginInvocationInterlockEXT, nullptr);
            if (inst.op == Op::Return) rewriter.add(Op::EndInvocationInterlockEXT, nullptr);
            return &inst;
        });
    }

    void completeVariable(Inst& variable) {
        const bool isInput = ir::storageOf(variable.type) == spv::StorageClass::Input;
        if (!isInput && ir::storageOf(variable.type) != spv::StorageClass::Output) return;
        if (isInput && model_ == Model::Fragment && !canBeInterpolated(ir::pointeeOf(variable.type)) &&
            !module_.findDecoration(variable, Decoration::Flat))
            module_.decorate(variable, Decoration::Flat);
        const std::optional<BuiltIn> builtIn = builtInOf(module_, variable);
        for (const auto& [indices, topology] : {std::pair(BuiltIn::PrimitivePointIndicesEXT, Mode::OutputPoints),
                                                {BuiltIn::PrimitiveLineIndicesEXT, Mode::OutputLinesEXT},
                                                {BuiltIn::PrimitiveTriangleIndicesEXT, Mode::OutputTrianglesEXT}})
            if (builtIn == indices && !findMode({topology}))
                module_.workspace.diagnostics.report(entryPoint_.function->loc, diag::brokenRule,
                                                     "the indices of a mesh must be those of its kind of primitive");
        if (builtIn == BuiltIn::FragDepth) addMode(Mode::DepthReplacing);
        if (builtIn == BuiltIn::FragStencilRefEXT) addMode(Mode::StencilRefReplacingEXT);
        if (builtIn == BuiltIn::Layer || builtIn == BuiltIn::ViewportIndex) addLayerCapability(*builtIn);
    }

    void addLayerCapability(BuiltIn builtIn) {
        const bool isLayer = builtIn == BuiltIn::Layer;
        if (model_ == Model::Geometry || model_ == Model::Fragment)
            module_.capabilities.insert(isLayer ? Capability::Geometry : Capability::MultiViewport);
        else if (model_ != Model::MeshEXT)
            module_.capabilities.insert(module_.version < 15 ? Capability::ShaderViewportIndexLayerEXT
                                        : isLayer            ? Capability::ShaderLayer
                                                             : Capability::ShaderViewportIndex);
    }

    void require(const Inst& inst, View<Model> models, const char* what) const {
        if (!contains(models, model_))
            module_.workspace.diagnostics.report(inst.loc, diag::unavailableInStage, what, nameOf(model_));
    }

    void checkMeshCount(const Inst& inst, size_t operand, Mode limit, const char* what) const {
        const Inst* count = inst.operand(operand);
        const Inst* mode = findMode({limit});
        if (mode && count->op == Op::Constant && count->value > mode->operand(1)->value)
            module_.workspace.diagnostics.report(inst.loc, diag::meshTooLarge, count->value, what,
                                                 mode->operand(1)->value);
    }

    void check(const Inst& inst) {
        if (ir::needsDerivatives(inst.op)) return addDerivatives(inst);
        switch (inst.op) {
        case Op::Kill:
        case Op::TerminateInvocation:
        case Op::DemoteToHelperInvocation: return require(inst, {Model::Fragment}, "'discard'");
        case Op::EmitVertex:
        case Op::EndPrimitive: return require(inst, {Model::Geometry}, "a stream");
        case Op::SetMeshOutputsEXT:
            checkMeshCount(inst, 0, Mode::OutputVertices, "vertices");
            checkMeshCount(inst, 1, Mode::OutputPrimitivesEXT, "primitives");
            return require(inst, {Model::MeshEXT}, "setting the size of a mesh");
        case Op::EmitMeshTasksEXT: return require(inst, {Model::TaskEXT}, "starting mesh shaders");
        case Op::BeginInvocationInterlockEXT:
            hasInterlock_ = true;
            if (!findMode({Mode::PixelInterlockOrderedEXT, Mode::PixelInterlockUnorderedEXT,
                           Mode::SampleInterlockOrderedEXT, Mode::SampleInterlockUnorderedEXT,
                           Mode::ShadingRateInterlockOrderedEXT, Mode::ShadingRateInterlockUnorderedEXT}))
                addMode(Mode::PixelInterlockOrderedEXT);
            return require(inst, {Model::Fragment}, "an interlock");
        case Op::Load:
            if (model_ == Model::MeshEXT && ir::storageOf(inst.operand(0)->type) == spv::StorageClass::Output)
                module_.workspace.diagnostics.report(inst.loc, diag::meshOutputRead);
            return;
        default:
            if (std::ranges::any_of(inst.operands(), isHitObject))
                require(inst, {Model::RayGenerationKHR, Model::ClosestHitKHR, Model::MissKHR}, "a hit object");
        }
    }

    /// Outside a fragment shader, neighbours in the workgroup stand in for neighbouring pixels.
    void addDerivatives(const Inst& inst) {
        if (model_ == Model::Fragment || std::exchange(hasDerivatives_, true)) return;
        require(inst, {Model::GLCompute, Model::MeshEXT, Model::TaskEXT},
                "a derivative or an implicit level of detail");
        const bool isLinear = findMode({Mode::DerivativeGroupLinearKHR});
        // An entry point that chooses its groups is itself at fault if they do not fit.
        const SourceLoc loc =
            isLinear || findMode({Mode::DerivativeGroupQuadsKHR}) ? entryPoint_.function->loc : inst.loc;
        if (!isLinear) addMode(Mode::DerivativeGroupQuadsKHR);
        const Inst* size = findMode({Mode::LocalSize});
        if (!size) return;
        const uint64_t width = size->operand(1)->value;
        const uint64_t height = size->operand(2)->value;
        if (isLinear ? width * height * size->operand(3)->value % 4 != 0 : (width | height) % 2 != 0)
            module_.workspace.diagnostics.report(loc, diag::derivativeGroupSize,
                                                 isLinear ? "size is a multiple of 4" : "width and height are even");
    }

    ir::Module& module_;
    ir::EntryPoint& entryPoint_;
    Model model_;
    bool hasDerivatives_ = false;
    bool hasInterlock_ = false;
};

} // namespace

void completeEntryPoints(ir::Module& module) {
    for (ir::EntryPoint& entryPoint : module.entryPoints) {
        EntryPointCompleter completer(module, entryPoint);
        completer.pruneModes();
        completer.addFloatControls();
        if (entryPoint.model != Model::GLCompute || (module.features & (ir::StageOperations | ir::RayObjects)))
            completer.run();
    }
    if (!module.options.isPrecise) return;
    ir::forEachInst(module, [](Inst& inst) {
        if (inst.type && ir::scalarOf(inst.type)->op == Op::TypeFloat) inst.flags |= ir::Precise;
    });
}

} // namespace argot::passes
