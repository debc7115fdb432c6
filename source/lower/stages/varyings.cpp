#include "lower/stages/varyings.h"

#include "ir/arithmetic.h"
#include "lower/conversions.h"
#include "lower/entry_points.h"
#include "lower/places.h"
#include "lower/types.h"
#include "sema/attributes.h"
#include "sema/numeric.h"
#include "sema/type_layout.h"

namespace argot::lower {
namespace {

using binding::SystemValue;
using binding::Varying;
using spv::BuiltIn;
using spv::Decoration;
using spv::StorageClass;

struct StageVariables : Component {
    Map<const Varying*, Inst*> located;
    /// Built-ins whose type or decorations depend on the stage.
    Map<std::tuple<Stage, BuiltIn, const Inst*>, Inst*> builtIns;
    Map<const Inst*, Inst*> perVertex;
    Map<const Term*, Inst*> payloads;
};

constexpr std::pair<Varying::Qualifier, Decoration> interpolations[] = {
    {Varying::Flat, Decoration::Flat},
    {Varying::NoPerspective, Decoration::NoPerspective},
    {Varying::Centroid, Decoration::Centroid},
    {Varying::Sample, Decoration::Sample}};

StorageClass storageOf(const Varying& varying) {
    return varying.isOutput ? StorageClass::Output : StorageClass::Input;
}

class VaryingPlaces {
public:
    VaryingPlaces(Frame& frame, Stage stage)
        : frame_(frame), module_(frame.module()), terms_(frame.context().terms), stage_(stage),
          variables_(frame.lowering.state<StageVariables>()) {}

    Place elementAt(const Varying& array, Inst* index) {
        arrays_.push({&array, index});
        const Place element = placeOf(array.children[0]);
        arrays_.pop();
        return element;
    }

    Place placeOf(const Varying& varying) {
        PlaceList parts;
        switch (varying.kind) {
        case Varying::Located: return locatedPlace(varying);
        case Varying::System: return systemPlace(varying);
        case Varying::Ignored: return ignoredPlace(varying);
        case Varying::Stream: return placeOf(varying.children[0]);
        case Varying::Struct:
            for (const Varying& field : varying.children) parts.push(placeOf(field));
            break;
        case Varying::Array:
        case Varying::Vertices:
            for (uint32_t i = 0; i < varying.count; ++i) parts.push(elementAt(varying, module_.uintConstant(i)));
            break;
        }
        return packOf(frame_, varying.type, parts);
    }

private:
    struct Outer {
        const Varying* array;
        Inst* index;
    };

    Place ignoredPlace(const Varying& varying) {
        Inst* type = lowerType(frame_.lowering, varying.type);
        return varying.isOutput ? Place::at(varying.type, frame_.builder.variable(type))
                                : Place::of(varying.type, module_.zero(type));
    }

    Place part(const Place& whole, uint32_t index, Type type) {
        return elementOf(frame_, whole, module_.uintConstant(index), type);
    }

    Type withArrays(Type type, View<Outer> arrays) const {
        for (size_t i = arrays.size(); i-- != 0;) type = terms_.array(type, terms_.integer(arrays[i].array->count));
        return type;
    }

    Place within(Inst* variable, Type type, View<Outer> arrays) {
        Place place = Place::at(withArrays(type, arrays), variable);
        for (const Outer& outer : arrays) place = elementOf(frame_, place, outer.index, place.type->argument(0));
        return place;
    }

    bool isByColumns(Type type) const {
        return type->is(TermKind::Matrix) &&
               sema::layoutOf(frame_.context(), type, layout::Rules::Scalar).isColumnMajor;
    }

    /// Varyings have no bools and no pointers, and each location of a column-major matrix holds a column.
    Type storedType(Type type) const {
        if (type->is(TermKind::Array)) return terms_.array(storedType(type->argument(0)), type->argument(1));
        if (isByColumns(type))
            return terms_.array(terms_.vector(type->argument(0), type->argument(1)), type->argument(2));
        if (type->refersTo(ast::DeclKind::Struct)) return terms_.scalar(ScalarKind::UInt64);
        const Type element = type->is(TermKind::Vector) ? type->argument(0) : type;
        return element == terms_.boolType ? sema::withElement(frame_.context(), type, terms_.intType) : type;
    }

    /// The place that shows `stored` as a `type`.
    Place viewAs(const Place& stored, Type type) {
        if (stored.type == type) return stored;
        if (!type->is(TermKind::Array) && !isByColumns(type))
            return {Place::Converted, type, nullptr, frame_.keep(stored)};
        const Type storedElement = stored.type->argument(0);
        PlaceList parts;
        for (uint32_t i = 0; i < type->argument(1)->value; ++i) {
            if (type->is(TermKind::Array)) {
                parts.push(viewAs(part(stored, i, storedElement), type->argument(0)));
                continue;
            }
            PlaceList row;
            for (uint32_t column = 0; column < type->argument(2)->value; ++column)
                row.push(part(part(stored, column, storedElement), i, type->argument(0)));
            parts.push(packOf(frame_, terms_.vector(type->argument(0), type->argument(2)), row));
        }
        return packOf(frame_, type, parts);
    }

    Name nameOf(const Varying& leaf) const {
        std::string name = toText(leaf.decl->name);
        for (const Varying* inner = &leaf; inner->parent; inner = inner->parent)
            if (inner->parent->decl != inner->decl) name.insert(0, toText(inner->parent->decl->name) + ".");
        return frame_.context().workspace.names.intern(name);
    }

    void decorateLocated(Inst& variable, const Varying& leaf) {
        module_.decorate(variable, Decoration::Location, {leaf.location});
        if (const auto index = sema::attributeInteger(frame_.context(), *leaf.decl, {"vk_index"_n, "layout_index"_n})) {
            if (ir::storageOf(variable.type) != spv::StorageClass::Output)
                frame_.lowering.fail(leaf.decl->loc, diag::invalidStorage, "a blend index", "an input");
            if (*index > 1) frame_.lowering.fail(leaf.decl->loc, diag::brokenRule, "a blend index is 0 or 1");
            module_.decorate(variable, Decoration::Index, {*index});
        }
        if (const auto component = sema::attributeInteger(frame_.context(), *leaf.decl, {"layout_component"_n}))
            module_.decorate(variable, Decoration::Component, {*component});
        if (leaf.qualifiers & Varying::Patch) module_.decorate(variable, Decoration::Patch);
        if (leaf.qualifiers & Varying::PerPrimitive) module_.decorate(variable, Decoration::PerPrimitiveEXT);
        if (isPerVertex(leaf)) module_.decorate(variable, Decoration::PerVertexKHR);
        if (stage_ == (leaf.isOutput ? Stage::Fragment : Stage::Vertex)) return;
        for (const auto& [qualifier, decoration] : interpolations)
            if (leaf.qualifiers & qualifier) module_.decorate(variable, decoration);
    }

    bool isPerVertex(const Varying& leaf) const {
        return (leaf.qualifiers & Varying::PerVertex) && stage_ == Stage::Fragment && !leaf.isOutput;
    }

    Place locatedPlace(const Varying& leaf) {
        static constexpr Varying triangle{.count = 3};
        SmallVector<Outer> arrays;
        if (isPerVertex(leaf)) arrays.push({&triangle, module_.uintConstant(0)});
        arrays.append(arrays_);
        const Type stored = leaf.semantic == "SV_INSTANCEID"_n && leaf.type->is(TermKind::Scalar)
                                ? terms_.intType
                                : storedType(leaf.type);
        Inst* variable = variables_.located[&leaf];
        if (!variable) {
            variable = variables_.located[&leaf] = module_.createVariable(
                storageOf(leaf), lowerType(frame_.lowering, withArrays(stored, arrays)), nameOf(leaf));
            variable->loc = leaf.decl->loc;
            decorateLocated(*variable, leaf);
        }
        return viewAs(within(variable, stored, arrays), leaf.type);
    }

    BuiltIn builtInOf(const Varying& leaf) const {
        const BuiltIn builtIn = leaf.system->builtIn;
        if (stage_ != Stage::Fragment) return builtIn;
        if (builtIn == BuiltIn::BaryCoordKHR && (leaf.qualifiers & Varying::NoPerspective))
            return BuiltIn::BaryCoordNoPerspKHR;
        if (builtIn == BuiltIn::PrimitiveShadingRateKHR) return BuiltIn::ShadingRateKHR;
        return builtIn == BuiltIn::Position ? BuiltIn::FragCoord : builtIn;
    }

    /// The module's own variable, which the prelude may also read, unless another stage could need another.
    Inst* builtInVariable(const Varying& leaf, BuiltIn builtIn, Type type) {
        Inst* lowered = lowerType(frame_.lowering, type);
        const bool differsByStage =
            leaf.isOutput || type->is(TermKind::Array) || (builtIn == BuiltIn::ViewIndex && stage_ != Stage::Fragment);
        const bool isOwn = differsByStage && frame_.lowering.program.entryPoints.size() > 1;
        Inst*& variable = variables_.builtIns[{stage_, builtIn, module_.pointerType(storageOf(leaf), lowered)}];
        if (variable) return variable;
        variable = isOwn ? module_.createVariable(storageOf(leaf), lowered, {})
                         : module_.builtIn(builtIn, storageOf(leaf), lowered);
        if (isOwn) module_.decorate(*variable, Decoration::BuiltIn, {static_cast<uint32_t>(builtIn)});
        if (builtIn == BuiltIn::TessLevelOuter || builtIn == BuiltIn::TessLevelInner)
            module_.decorate(*variable, Decoration::Patch);
        if (leaf.qualifiers & Varying::PerPrimitive) module_.decorate(*variable, Decoration::PerPrimitiveEXT);
        if ((leaf.qualifiers & Varying::Invariant) && leaf.isOutput) module_.decorate(*variable, Decoration::Invariant);
        return variable;
    }

    /// Outside a mesh, the one variable of a primitive's system value serves all its vertices.
    View<Outer> arraysAround(const Varying& leaf) const {
        const bool isArrayed = binding::isOfVertex(*leaf.system) || stage_ == Stage::Mesh;
        const bool hasVertices = !arrays_.empty() && arrays_[0].array->kind == Varying::Vertices;
        return View<Outer>(arrays_).first(isArrayed && hasVertices ? 1 : 0);
    }

    Place nativePlace(const Varying& leaf, BuiltIn builtIn) {
        const SystemValue& value = *leaf.system;
        Type type = terms_.scalar(value.scalar);
        if (value.shape == SystemValue::Array)
            type = terms_.array(type, terms_.integer(value.count ? value.count : leaf.elementCount));
        else if (value.count > 1)
            type = terms_.vector(type, value.count);
        const View<Outer> arrays = arraysAround(leaf);
        Inst* variable = builtInVariable(leaf, builtIn, withArrays(type, arrays));
        if (ir::kindOf(ir::pointeeOf(variable->type)) == ScalarKind::Int32 && value.shape == SystemValue::Vector)
            type = sema::withElement(frame_.context(), type, terms_.intType);
        return within(variable, type, arrays);
    }

    /// Direct3D counts vertices and instances from the start of the draw, and gives a fragment w rather than 1/w.
    Place adjusted(const Varying& leaf, const Place& native) {
        ir::Builder& builder = frame_.builder;
        if (leaf.semantic == "SV_VERTEXID"_n || leaf.semantic == "SV_INSTANCEID"_n) {
            const BuiltIn base = leaf.semantic == "SV_VERTEXID"_n ? BuiltIn::BaseVertex : BuiltIn::BaseInstance;
            Inst* index = load(frame_, native);
            Inst* first = ir::convert(builder, load(frame_, nativePlace(leaf, base)), index->type);
            return Place::of(native.type, ir::binary(builder, Operator::Subtract, index, first));
        }
        if (!module_.options.invertsW || builtInOf(leaf) != BuiltIn::FragCoord) return native;
        Inst* position = load(frame_, native);
        Inst* w = builder.extract(position, 3);
        Inst* inverse =
            ir::binary(builder, Operator::Divide, ir::convert(builder, module_.uintConstant(1), w->type), w);
        return Place::of(native.type,
                         builder.add(Op::CompositeInsert, position->type, {inverse, position, module_.literal(3)}));
    }

    Place systemPlace(const Varying& leaf) {
        const Place native = adjusted(leaf, nativePlace(leaf, builtInOf(leaf)));
        const Type type = leaf.type;
        const uint32_t count = binding::scalarCountOf(frame_.context(), type);
        const bool isWhole =
            leaf.system->shape == SystemValue::Vector && (!leaf.isOutput || count == leaf.system->count);
        if (isWhole || native.type == type) return viewAs(native, type);
        const bool hasParts = type->is(TermKind::Array) || (type->is(TermKind::Vector) && count > 1);
        PlaceList parts;
        for (uint32_t i = 0; i < count; ++i)
            parts.push(viewAs(part(native, leaf.firstElement + i, native.type->argument(0)),
                              hasParts ? type->argument(0) : type));
        return hasParts ? packOf(frame_, type, parts) : parts[0];
    }

    Frame& frame_;
    ir::Module& module_;
    sema::TermTable& terms_;
    Stage stage_;
    StageVariables& variables_;
    /// The arrays around the varying at hand, outermost first.
    SmallVector<Outer> arrays_;
};

std::optional<StorageClass> payloadStorage(const ast::Decl& variable) {
    for (const ast::Attribute& attribute : variable.attributes) {
        switch (attribute.name) {
        case "__vulkanRayPayload"_n: return StorageClass::RayPayloadKHR;
        case "__vulkanCallablePayload"_n: return StorageClass::CallableDataKHR;
        case "__vulkanHitAttributes"_n: return StorageClass::HitAttributeKHR;
        case "__vulkanHitObjectAttributes"_n: return StorageClass::HitObjectAttributeNV;
        default: break;
        }
    }
    return std::nullopt;
}

} // namespace

Place placeOfVarying(Frame& frame, Stage stage, const Varying& root, Inst* vertex) {
    VaryingPlaces places(frame, stage);
    return vertex ? places.elementAt(root, vertex) : places.placeOf(root);
}

Inst* perVertexInput(Lowering& lowering, Inst& input) {
    ir::Module& module = lowering.module;
    if (module.findDecoration(input, Decoration::PerVertexKHR)) return &input;
    const Inst* location = module.findDecoration(input, Decoration::Location);
    if (!location || !module.findDecoration(input, Decoration::Flat)) return nullptr;
    Inst*& vertices = lowering.state<StageVariables>().perVertex[&input];
    if (vertices) return vertices;
    vertices = module.createVariable(StorageClass::Input,
                                     module.arrayType(ir::pointeeOf(input.type), module.uintConstant(3)), {});
    module.annotate(*vertices, Op::Decorate, location->operands());
    module.decorate(*vertices, Decoration::PerVertexKHR);
    return vertices;
}

std::optional<Place> placeOfStageGlobal(Frame& frame, const Term* reference, Type type) {
    Lowering& lowering = frame.lowering;
    const ast::Decl& decl = *reference->decl;
    if (const std::optional<StorageClass> storage = payloadStorage(decl)) {
        Inst* lowered = lowerType(lowering, type);
        Inst*& variable = lowering.state<StageVariables>().payloads[reference];
        if (!variable) variable = lowering.module.createVariable(*storage, lowered, decl.name);
        return Place::at(type, variable);
    }
    const binding::StageInterface* interface =
        decl.has(ast::In | ast::Out) ? currentEntryPoint(lowering).interface : nullptr;
    if (!interface) return std::nullopt;
    for (const binding::StageParameter& global : interface->globals)
        if (global.decl == &decl)
            return placeOfVarying(frame, interface->stage, global.output ? *global.output : *global.input);
    return std::nullopt;
}

} // namespace argot::lower
