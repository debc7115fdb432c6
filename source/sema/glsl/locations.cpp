#include "sema/glsl/locations.h"

#include "sema/glsl/interface.h"
#include "sema/glsl/qualifiers.h"
#include "sema/glsl/types.h"
#include "sema/type_layout.h"

namespace argot::sema::glsl {
namespace {

constexpr uint64_t locationLimit = 4096;

View<ast::VarDecl*> membersOf(const ast::Decl& variable) {
    return variable.attribute("__block"_n) ? View<ast::VarDecl*>(withoutArrays(variable.type)->container().fields)
                                           : View<ast::VarDecl*>();
}

/// How many 32-bit components a scalar, a vector or a column takes.
uint32_t componentsOf(Type type) {
    const uint64_t count = type->is(TermKind::Scalar) ? 1 : type->argument(type->is(TermKind::Matrix) ? 2 : 1)->value;
    return static_cast<uint32_t>(count) * (bitWidth(kindOf(type)) == 64 ? 2 : 1);
}

uint64_t countLocations(Context& context, Type type) {
    if (type->is(TermKind::Array))
        return std::min(locationLimit, std::max<uint64_t>(defaultCountOf(context, type), 1) *
                                           countLocations(context, type->argument(0)));
    if (isBasic(type))
        return (componentsOf(type) > 4 ? 2 : 1) * (type->is(TermKind::Matrix) ? type->argument(1)->value : 1);
    if (!isUserStruct(type)) return 1;
    uint64_t count = 0;
    for (const ast::VarDecl* field : type->container().fields) count += countLocations(context, field->type);
    return count;
}

uint32_t styleOf(const ast::Decl& decl, Type element) {
    uint32_t style = isBasic(element) ? bitWidth(kindOf(element)) + (isFloat(kindOf(element)) ? 1 : 0) : 0;
    for (const Name qualifier : {"flat"_n, "noperspective"_n, "centroid"_n, "sample"_n, "patch"_n})
        style = style * 2 + (decl.attribute(qualifier) ? 1 : 0);
    return style;
}

class LocationAssigner {
public:
    LocationAssigner(Shader& shader, Name storage) : shader_(shader), context_(shader.context), storage_(storage) {}

    void run() {
        SmallVector<ast::Decl*> unplaced;
        for (ast::Decl* variable : shader_.module.root.members) {
            if (variable->kind != ast::DeclKind::Variable || !variable->attribute(storage_) ||
                variable->attribute("__builtin_variable"_n) || variable->attribute("taskNV"_n))
                continue;
            const View<ast::VarDecl*> members = membersOf(*variable);
            if (std::any_of(members.begin(), members.end(),
                            [](const ast::VarDecl* member) { return member->attribute("layout_location"_n); }))
                placeMembers(*variable);
            else if (variable->attribute("layout_location"_n))
                occupy(*variable, typeOfOne(*variable));
            else if (!variable->attribute("spirv_decorate"_n))
                unplaced.push(variable);
        }
        for (ast::Decl* variable : unplaced) {
            if (!shader_.options.assignsLocations)
                context_.report(variable->loc, diag::missingLayout, "an input or output", "location = N");
            setLayoutValue(shader_, *variable, "layout_location"_n,
                           findFree(countLocations(context_, typeOfOne(*variable))));
            occupy(*variable, typeOfOne(*variable));
        }
    }

private:
    Type typeOfOne(const ast::Decl& variable) const {
        return isArrayed(shader_, variable) ? variable.type->argument(0) : variable.type;
    }

    /// Once one member has a location, all have, and the block has none.
    void placeMembers(ast::Decl& variable) {
        std::optional<uint64_t> next = layoutValue(variable, "layout_location"_n);
        const bool isInherited = next.has_value();
        for (ast::VarDecl* member : membersOf(variable)) {
            if (const std::optional<uint32_t> written = layoutValue(*member, "layout_location"_n))
                next = *written;
            else if (isInherited)
                setLayoutValue(shader_, *member, "layout_location"_n, next.value_or(0));
            else
                return context_.report(member->loc, diag::missingLayout, "this member, or its block,", "location = N");
            next = next.value_or(0) + occupy(*member, member->type);
        }
        addAttribute(context_, variable, {"layout_location"_n, variable.loc, {}});
    }

    uint64_t occupy(const ast::Decl& decl, Type type) {
        if (decl.attribute("perviewNV"_n) && type->is(TermKind::Array)) type = type->argument(0);
        const uint64_t first = layoutValue(decl, "layout_location"_n).value_or(0) +
                               locationLimit * layoutValue(decl, "layout_index"_n).value_or(0);
        const Type element = withoutArrays(type);
        const bool isPacked = isBasic(element) && !element->is(TermKind::Matrix);
        const uint32_t width = isPacked ? std::min(componentsOf(element), 4U) : 4;
        const uint32_t component = layoutValue(decl, "layout_component"_n).value_or(0);
        if (component + width > 4 || (decl.attribute("layout_component"_n) && !isPacked) ||
            (component % 2 != 0 && bitWidth(kindOf(element)) == 64))
            context_.report(decl.loc, diag::invalidQualifier, "component", "the type does not fit there");
        const uint64_t count = countLocations(context_, type);
        if (first % locationLimit + count >= locationLimit)
            context_.workspace.exceed(decl.loc, "a location", locationLimit - 1);
        const uint32_t mask = ((1U << width) - 1) << component;
        bool overlaps = false;
        for (uint64_t location = first; location < first + count; ++location) {
            // What shares a location must have one kind of scalar and one interpolation.
            const bool differs =
                styles_.try_emplace(location, styleOf(decl, element)).first->second != styleOf(decl, element);
            if (((used_[location] & mask) || differs) && !std::exchange(overlaps, true))
                context_.report(decl.loc, diag::overlappingLocation, location % locationLimit);
            used_[location] |= mask;
        }
        return count;
    }

    uint64_t findFree(uint64_t count) const {
        uint64_t first = 0;
        for (uint64_t location = 0; location < first + count; ++location)
            if (used_.contains(location)) first = location + 1;
        return first;
    }

    Shader& shader_;
    Context& context_;
    Name storage_;
    /// One bit for each component.
    Map<uint64_t, uint32_t> used_;
    Map<uint64_t, uint32_t> styles_;
};

/// A buffer's stride is the one that is written, or else the end of its last output.
void assignStrides(Shader& shader) {
    Map<uint32_t, uint64_t> strides;
    const auto forEachOutput = [&](auto visit) {
        for (ast::Decl* variable : shader.module.root.members)
            if (const std::optional<uint32_t> buffer =
                    variable->has(ast::Out) ? layoutValue(*variable, "layout_xfb_buffer"_n) : std::nullopt)
                visit(*variable, strides[*buffer]);
    };
    const auto extend = [&](const ast::Decl& decl, uint64_t& stride) {
        const std::optional<uint32_t> offset = layoutValue(decl, "layout_xfb_offset"_n);
        const layout::Extent extent = layoutOf(shader.context, decl.type, layout::Rules::C).extent;
        stride = std::max<uint64_t>({stride, layoutValue(decl, "layout_xfb_stride"_n).value_or(0),
                                     offset ? layout::alignUp(*offset + extent.size, extent.alignment) : 0});
    };
    forEachOutput([&](const ast::Decl& variable, uint64_t& stride) {
        extend(variable, stride);
        for (const ast::VarDecl* member : membersOf(variable)) extend(*member, stride);
    });
    uint32_t buffer = 0;
    for (const ast::Attribute& qualifier : shader.defaults["out"_n]) {
        if (qualifier.name == "layout_xfb_buffer"_n)
            buffer = static_cast<uint32_t>(qualifier.arguments[0]->checked->value);
        if (qualifier.name == "layout_xfb_stride"_n) strides[buffer] = qualifier.arguments[0]->checked->value;
    }
    forEachOutput(
        [&](ast::Decl& variable, uint64_t stride) { setLayoutValue(shader, variable, "layout_xfb_stride"_n, stride); });
}

} // namespace

void assignLocations(Shader& shader) {
    if (shader.stage == Stage::Compute) return;
    LocationAssigner(shader, "in"_n).run();
    LocationAssigner(shader, "out"_n).run();
    if (shader.findMode(spv::ExecutionMode::Xfb)) assignStrides(shader);
}

void placeCapturedOutput(Shader& shader, ast::VarDecl& variable) {
    Context& context = shader.context;
    if (context.diagnostics.hasErrors()) return;
    if (const ast::Attribute* stream = findLayout(shader, variable, "out"_n, {"layout_stream"_n}))
        addAttribute(context, variable, *stream);
    std::optional<uint64_t> next = layoutValue(variable, "layout_xfb_offset"_n);
    bool isCaptured = next.has_value();
    for (ast::VarDecl* member : membersOf(variable)) {
        const std::optional<uint32_t> written = layoutValue(*member, "layout_xfb_offset"_n);
        isCaptured |= written.has_value();
        if (!next) continue;
        const layout::Extent extent = layoutOf(context, member->type, layout::Rules::C).extent;
        const uint64_t offset = written ? *written : layout::alignUp(*next, extent.alignment);
        setLayoutValue(shader, *member, "layout_xfb_offset"_n, offset);
        next = offset + extent.size;
    }
    if (!isCaptured) return;
    if (containsType(variable.type, isUnsizedArray)) context.report(variable.loc, diag::unsizedArrayUse, "be captured");
    if (variable.attribute("__block"_n)) addAttribute(context, variable, {"layout_xfb_offset"_n, variable.loc, {}});
    if (const ast::Attribute* buffer = findLayout(shader, variable, "out"_n, {"layout_xfb_buffer"_n}))
        addAttribute(context, variable, *buffer);
    else
        setLayoutValue(shader, variable, "layout_xfb_buffer"_n, 0);
}

} // namespace argot::sema::glsl
