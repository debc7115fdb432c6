#include "binding/stages/varyings.h"

#include "sema/attributes.h"
#include "sema/declarations.h"
#include "sema/numeric.h"
#include "sema/scopes.h"
#include "sema/type_layout.h"
#include "support/stage_diagnostics.h"

namespace argot::binding {
namespace {

using sema::TermKind;
using sema::Type;

uint16_t qualifiersOf(const ast::Decl& decl) {
    uint16_t qualifiers = decl.has(ast::Precise) ? Varying::Invariant : 0;
    for (const ast::Attribute& attribute : decl.attributes) {
        switch (attribute.name) {
        case "nointerpolation"_n:
        case "flat"_n: qualifiers |= Varying::Flat; break;
        case "noperspective"_n: qualifiers |= Varying::NoPerspective; break;
        case "centroid"_n: qualifiers |= Varying::Centroid; break;
        case "sample"_n: qualifiers |= Varying::Sample; break;
        case "pervertex"_n: qualifiers |= Varying::PerVertex; break;
        case "perprimitive"_n: qualifiers |= Varying::PerPrimitive; break;
        case "invariant"_n: qualifiers |= Varying::Invariant; break;
        default: break;
        }
    }
    return qualifiers;
}

bool hasFields(Type type) {
    return type->is(TermKind::Pack) || (type->refersTo(ast::DeclKind::Struct) && !sema::isPointer(type));
}

/// A semantic covers everything inside what it is written on, with an index that counts up.
struct Semantic {
    Name name;
    uint32_t nextIndex = 0;
    SourceLoc loc{};
};

class Describer {
public:
    Describer(sema::Context& context, Stage stage) : context_(context), stage_(stage) {}

    void describeDeclared(Varying& varying, Semantic* outer, Type element = nullptr) {
        varying.qualifiers |= qualifiersOf(*varying.decl);
        varying.writtenLocation =
            sema::attributeInteger(context_, *varying.decl, {"vk_location"_n, "layout_location"_n});
        const ast::Attribute* written = outer ? nullptr : varying.decl->attribute("__semantic"_n);
        Semantic own = written ? parseSemantic(*written) : Semantic{};
        Semantic* semantic = written ? &own : outer;
        if (semantic)
            std::tie(varying.semantic, varying.semanticIndex) = std::pair(semantic->name, semantic->nextIndex);
        if (!element) return describe(varying, semantic);
        varying.kind = varying.count ? Varying::Vertices : Varying::Stream;
        // The vertices of a plain array each count, although they share their locations.
        describeElement(varying, element, semantic, varying.type->is(TermKind::Array) ? varying.count : 1);
    }

private:
    Semantic parseSemantic(const ast::Attribute& attribute) const {
        std::string text = toText(attribute.arguments[0]->name);
        for (char& c : text) c = static_cast<char>(std::toupper(static_cast<unsigned char>(c)));
        const size_t end = text.find_last_not_of("0123456789") + 1;
        return {context_.workspace.names.intern(text.substr(0, end)),
                static_cast<uint32_t>(std::strtoul(text.c_str() + end, nullptr, 10)), attribute.loc};
    }

    static const char* directionOf(const Varying& varying) { return varying.isOutput ? "output" : "input"; }

    void refuse(Varying& varying, const std::string& reason) const {
        varying.kind = Varying::Ignored;
        const Varying* root = &varying;
        // The error stands at the parameter, or for an interface at the innermost field that the user wrote.
        const bool isInterface = sema::isExistential(withoutArrays(varying.type));
        while (root->parent && (!isInterface || root->decl->module->isPrelude)) root = root->parent;
        context_.report(root->decl->loc, diag::invalidVarying, varying.decl->name, directionOf(varying),
                        spelling(stage_), reason);
    }

    void checkLength(const Varying& varying, uint64_t elements) const {
        constexpr uint32_t limit = 4096;
        if (elements > limit) context_.workspace.exceed(varying.decl->loc, "the length of an array of varyings", limit);
    }

    static Varying childOf(const Varying& parent, Type type, ast::Decl* decl) {
        return {.isOutput = parent.isOutput,
                .qualifiers = parent.qualifiers,
                .type = type,
                .decl = decl,
                .parent = &parent};
    }

    void describe(Varying& varying, Semantic* semantic) {
        const Type type = varying.type;
        const Type inner = withoutArrays(type);
        if (type->isError()) throw CompilationAborted{};
        const DepthGuard guard = context_.nest(varying.decl->loc);
        uint64_t elements = 1;
        for (Type array = type; array != inner; array = array->argument(0)) {
            if (sema::isUnsizedArray(array)) return refuse(varying, "its array has no size");
            elements *= sema::defaultCountOf(context_, array);
            checkLength(varying, elements);
        }
        if (inner->decl && inner->decl->attribute("__stage_handle"_n))
            return refuse(varying, "'" + toText(inner) + "' does not belong there");
        if (sema::isResource(inner) || sema::isExistential(inner) || sema::isPreludeType(inner, "DifferentialPair"_n) ||
            (inner->decl && inner->decl->attribute("__spirv_type"_n)))
            return refuse(varying, "a '" + toText(inner) + "' cannot pass between stages");
        if (type->is(TermKind::Array) && sema::defaultCountOf(context_, type) == 0)
            return void(varying.kind = Varying::Ignored);
        // A `Conditional` that holds its value is an array of one.
        const bool isConditional = varying.parent && sema::isPreludeType(varying.parent->type, "Conditional"_n);
        if (!hasFields(inner) && !isConditional) return describeLeaf(varying, semantic);
        if (type == inner) return describeStruct(varying, semantic);
        varying.kind = Varying::Array;
        varying.count = static_cast<uint32_t>(sema::defaultCountOf(context_, type));
        describeElement(varying, type->argument(0), semantic, varying.count);
    }

    void describeElement(Varying& varying, Type element, Semantic* semantic, uint32_t repeats) {
        checkLength(varying, varying.count);
        varying.children = context_.arena.array<Varying>(1);
        Varying& child = varying.children[0] = childOf(varying, element, varying.decl);
        describe(child, semantic);
        varying.locationCount = child.locationCount * repeats;
    }

    void describeStruct(Varying& varying, Semantic* semantic) {
        const sema::Terms types = sema::fieldTypesOf(context_, varying.type);
        varying.kind = Varying::Struct;
        varying.children = context_.arena.array<Varying>(types.size());
        std::optional<bool> areWritten;
        for (size_t i = 0; i < types.size(); ++i) {
            Varying& field = varying.children[i] =
                childOf(varying, types[i], varying.type->decl ? varying.type->container().fields[i] : varying.decl);
            varying.type->decl ? describeDeclared(field, semantic) : describe(field, semantic);
            if (field.locationCount == 0) continue;
            if (areWritten.value_or(field.writtenLocation.has_value()) != field.writtenLocation.has_value())
                context_.report(field.decl->loc, diag::mixedLocations, varying.type);
            areWritten = field.writtenLocation.has_value();
            field.offset = field.writtenLocation.value_or(varying.locationCount);
            varying.locationCount = std::max(varying.locationCount, field.offset + field.locationCount);
        }
    }

    uint32_t locationCountOf(Type type) const {
        if (type->is(TermKind::Array))
            return static_cast<uint32_t>(sema::defaultCountOf(context_, type)) * locationCountOf(type->argument(0));
        if (!sema::isVectorOrMatrix(type)) return 1;
        const bool isMatrix = type->is(TermKind::Matrix);
        const bool byColumns = isMatrix && sema::layoutOf(context_, type, layout::Rules::Scalar).isColumnMajor;
        const uint64_t length = type->argument(isMatrix && !byColumns ? 2 : 1)->value;
        const uint64_t vectors = isMatrix ? type->argument(byColumns ? 2 : 1)->value : 1;
        return static_cast<uint32_t>(vectors * (length * bitWidth(type->argument(0)->scalar) > 128 ? 2 : 1));
    }

    void describeLeaf(Varying& varying, Semantic* semantic) {
        const Type inner = withoutArrays(varying.type);
        if (inner->is(TermKind::Void)) return void(varying.kind = Varying::Ignored);
        if (inner->is(TermKind::Matrix)) {
            const auto fits = [&](size_t index) { return inner->argument(index)->value - 1 < 4; };
            if (!fits(1) || !fits(2)) return refuse(varying, "a matrix has 1 to 4 rows and columns");
            if (!isFloat(inner->argument(0)->scalar)) return refuse(varying, "its matrix is not of floats");
        }
        const uint32_t locationCount = locationCountOf(varying.type);
        if (semantic) {
            varying.semantic = semantic->name;
            varying.semanticIndex = std::exchange(semantic->nextIndex, semantic->nextIndex + locationCount);
            // HLSL lets a vertex shader give one of its attributes the name of the position that it becomes.
            const bool isAttribute =
                stage_ == Stage::Vertex && !varying.isOutput && varying.semantic == "SV_POSITION"_n;
            if (isSystem(varying) && !isAttribute) return describeSystem(varying, semantic->loc);
        }
        const bool hasLocations = stage_ <= Stage::Fragment || (stage_ == Stage::Mesh && varying.isOutput);
        if (!hasLocations) return refuse(varying, "it needs 'uniform', or a system value of this stage");
        varying.locationCount = locationCount;
    }

    /// A target has a location, and so has an instance's number once the vertex shader has passed it on.
    bool isSystem(const Varying& varying) const {
        if (varying.semantic == "SV_INSTANCEID"_n) return stage_ == Stage::Vertex && !varying.isOutput;
        return varying.semantic.text().starts_with("SV_") && varying.semantic != "SV_TARGET"_n;
    }

    bool isInPlace(const Varying& varying, const SystemValue& value) const {
        if (stage_ == Stage::Mesh && varying.isOutput &&
            isOfVertex(value) == ((varying.qualifiers & Varying::PerPrimitive) != 0))
            return false;
        return includes(varying.isOutput ? value.outputOf : value.inputOf, stage_);
    }

    void describeSystem(Varying& varying, SourceLoc loc) {
        varying.kind = Varying::Ignored;
        const SystemValue* value = findSystemValue(varying.semantic.text());
        if (!value) return context_.report(loc, diag::unknownSystemValue, varying.semantic);
        if (!varying.isOutput && includes(value->ignoredBy, stage_)) return;
        if (!isInPlace(varying, *value))
            return context_.report(loc, diag::misplacedSystemValue, varying.semantic,
                                   stage_ != Stage::Mesh || !varying.isOutput   ? directionOf(varying)
                                   : varying.qualifiers & Varying::PerPrimitive ? "output for each primitive"
                                                                                : "output for each vertex",
                                   spelling(stage_));
        if (!fits(varying, *value))
            return context_.report(loc, diag::systemValueType, varying.semantic, varying.type, describeType(*value));
        varying.kind = Varying::System;
        varying.system = value;
    }

    bool fits(const Varying& varying, const SystemValue& value) const {
        const bool isArray = varying.type->is(TermKind::Array);
        const Type type = sema::underlyingType(context_, isArray ? varying.type->argument(0) : varying.type);
        if (!sema::isNumeric(context_, type) || type->is(TermKind::Matrix)) return false;
        if (isArray && (value.shape != SystemValue::Array || !type->is(TermKind::Scalar))) return false;
        const bool converts = value.builtIn == spv::BuiltIn::GlobalInvocationId;
        if (!converts && isFloat(sema::elementOf(context_, type)->scalar) != isFloat(value.scalar)) return false;
        return value.count == 0 || scalarCountOf(context_, varying.type) <= value.count;
    }

    std::string describeType(const SystemValue& value) const {
        const Type scalar = context_.terms.scalar(value.scalar);
        if (value.count == 1) return "a " + toText(scalar);
        return (value.count ? "up to " + toText(value.count) : "any number") + " of " + toText(scalar);
    }

    sema::Context& context_;
    Stage stage_;
};

/// Each field of an array of structs is an array, so it lies `repeats` times as far from the start.
void locate(Varying& varying, uint32_t start, uint32_t repeats) {
    varying.location = start + varying.offset * repeats;
    for (Varying& child : varying.children)
        locate(child, varying.location, varying.kind == Varying::Array ? repeats * varying.count : repeats);
}

} // namespace

void describeVarying(sema::Context& context, Stage stage, Varying& root, Type element) {
    Describer(context, stage).describeDeclared(root, nullptr, element);
}

void assignLocations(View<Varying*> roots) {
    SmallVector<const Varying*> placed;
    for (Varying* root : roots) {
        root->offset = root->writtenLocation.value_or(0);
        if (root->writtenLocation) placed.push(root);
    }
    for (Varying* root : roots) {
        const auto overlaps = [&](const Varying* other) {
            return root->offset < other->offset + other->locationCount &&
                   other->offset < root->offset + root->locationCount;
        };
        while (!root->writtenLocation) {
            const auto* other = std::find_if(placed.begin(), placed.end(), overlaps);
            if (other == placed.end()) break;
            root->offset = (*other)->offset + (*other)->locationCount;
        }
        if (root->locationCount != 0) placed.push(root);
        locate(*root, 0, 1);
    }
}

uint32_t scalarCountOf(sema::Context& context, Type type) {
    if (type->is(TermKind::Array)) return static_cast<uint32_t>(sema::defaultCountOf(context, type));
    return type->is(TermKind::Vector) ? static_cast<uint32_t>(type->argument(1)->value) : 1;
}

} // namespace argot::binding
