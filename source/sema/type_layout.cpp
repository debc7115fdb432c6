#include "sema/type_layout.h"

#include "sema/attributes.h"
#include "sema/conformers.h"
#include "sema/constants.h"
#include "sema/declarations.h"
#include "sema/numeric.h"
#include "sema/scopes.h"
#include "support/numbered_map.h"

namespace argot::sema {
namespace {

using layout::Rules;

struct Layouts : Component {
    NumberedMap<const TypeLayout*, Rules> known;
};

uint32_t scalarSize(Type scalar, Rules rules) {
    if (scalar->isScalar(ScalarKind::Bool) && rules == Rules::C) return 1;
    return scalar->is(TermKind::Scalar) ? bitWidth(scalar->scalar) / 8 : 4;
}

TypeLayout matrixLayout(Context& context, Type matrix, Rules rules) {
    const auto written = static_cast<MatrixOrder>(matrix->argument(3)->value);
    const bool isColumnMajor =
        isNativeMatrix(matrix) &&
        (written == MatrixOrder::Default ? context.options.matrixOrder : written) == MatrixOrder::ColumnMajor;
    const layout::Extent vector =
        layout::vectorExtent(rules, scalarSize(matrix->argument(0), rules),
                             static_cast<uint32_t>(matrix->argument(isColumnMajor ? 1 : 2)->value));
    return {layout::arrayExtent(rules, vector, matrix->argument(isColumnMajor ? 2 : 1)->value),
            layout::arrayStride(rules, vector), isColumnMajor};
}

/// `packoffset(c2.y)` counts registers of 16 bytes, and their components.
std::optional<uint64_t> explicitOffset(Context& context, ast::VarDecl& field) {
    const ast::Attribute* packed = field.attribute("__packoffset"_n);
    if (!packed || packed->arguments.empty())
        return attributeInteger(context, field, {"vk_offset"_n, "layout_offset"_n});
    const ast::Expr* place = packed->arguments[0];
    const size_t component =
        place->kind == ast::ExprKind::Member ? std::string_view("xyzw").find(place->name.text()) % 4 : 0;
    const std::string name = toText((place->kind == ast::ExprKind::Member ? place->operands[0] : place)->name) + " ";
    return std::strtoull(name.c_str() + 1, nullptr, 10) * 16 + component * 4;
}

TypeLayout structLayout(Context& context, Type type, Rules rules) {
    const Terms fields = fieldTypesOf(context, type);
    const std::span offsets = context.arena.array<uint64_t>(fields.size());
    TypeLayout result{.isOnlyResources = true, .fieldOffsets = offsets};
    layout::StructBuilder builder(rules);
    for (size_t i = 0; i < fields.size(); ++i) {
        const TypeLayout& field = layoutOf(context, fields[i], rules);
        const std::optional<uint64_t> offset =
            type->decl ? explicitOffset(context, *type->container().fields[i]) : std::nullopt;
        if (offset) builder.addAt(*offset, field.extent);
        offsets[i] = offset ? *offset : builder.add(field.extent);
        context.workspace.limitNestedFields(type->decl ? type->decl->loc : SourceLoc{},
                                            result.fieldCount += 1 + field.fieldCount);
        result.hasResources |= field.hasResources;
        result.isOnlyResources &= field.isOnlyResources;
    }
    result.isOnlyResources &= result.hasResources;
    const bool isField = type->decl && type->decl->attribute("__laid_out_as_field"_n);
    result.extent = isField ? layoutOf(context, fields[0], rules).extent : builder.finish();
    return result;
}

TypeLayout compute(Context& context, Type type, Rules rules) {
    if (storedInterfaceOf(type)) return layoutOf(context, storedTypeOf(context, type), rules);
    switch (type->kind) {
    case TermKind::Scalar: return {layout::vectorExtent(rules, scalarSize(type, rules), 1)};
    case TermKind::Vector:
        return {layout::vectorExtent(rules, scalarSize(type->argument(0), rules),
                                     static_cast<uint32_t>(type->argument(1)->value))};
    case TermKind::Matrix: return matrixLayout(context, type, rules);
    case TermKind::Null: return {{8, 8}};
    case TermKind::Pack: return structLayout(context, type, rules);
    case TermKind::Array: {
        const TypeLayout& element = layoutOf(context, type->argument(0), rules);
        const layout::Extent extent = element.extent.size
                                          ? layout::arrayExtent(rules, element.extent, defaultCountOf(context, type))
                                          : layout::Extent{};
        return {extent,
                layout::arrayStride(rules, element.extent),
                element.isColumnMajor,
                element.hasResources,
                element.isOnlyResources,
                {},
                element.fieldCount};
    }
    case TermKind::Reference:
        if (type->decl->kind == ast::DeclKind::Enum) return layoutOf(context, underlyingType(context, type), rules);
        if (isPointer(type)) return {{8, 8}};
        if (isPreludeType(type, "CoopVec"_n)) {
            // A long vector is aligned as a vector of four is.
            const uint64_t count = defaultValueOf(context, type->argument(1))->value;
            const uint32_t size = scalarSize(type->argument(0), rules);
            return {{size * count,
                     layout::vectorExtent(rules, size, static_cast<uint32_t>(std::clamp<uint64_t>(count, 1, 4)))
                         .alignment}};
        }
        if (isResource(type)) return {.hasResources = true, .isOnlyResources = true};
        return type->decl->kind == ast::DeclKind::Struct ? structLayout(context, type, rules) : TypeLayout{};
    default: return {};
    }
}

} // namespace

const TypeLayout& layoutOf(Context& context, Type type, Rules rules) {
    auto& known = context.state<Layouts>().known;
    if (const TypeLayout** found = known.find(type->number, rules)) return **found;
    const DepthGuard guard = context.nest(type->decl ? type->decl->loc : SourceLoc{});
    const TypeLayout* computed = context.arena.make<TypeLayout>(compute(context, type, rules));
    return *(known.at(type->number, rules) = computed);
}

Rules rulesOf(Type dataLayout, Rules fallback) {
    switch (dataLayout->decl ? dataLayout->decl->name : Name()) {
    case "Std140DataLayout"_n: return Rules::Std140;
    case "Std430DataLayout"_n: return Rules::Std430;
    case "ScalarDataLayout"_n: return Rules::Scalar;
    case "CDataLayout"_n: return Rules::C;
    default: return fallback;
    }
}

bool isResource(Type type) {
    return isBuffer(type) || (type->refersTo(ast::DeclKind::Struct) && type->decl->attribute("__descriptor"_n));
}

bool isNativeMatrix(Type matrix) {
    const Type element = matrix->argument(0);
    return element->is(TermKind::Scalar) && isFloat(element->scalar) && !isStorageFloat(element->scalar) &&
           matrix->argument(1)->value > 1 && matrix->argument(2)->value > 1;
}

uint64_t defaultCountOf(Context& context, Type array) {
    return isUnsizedArray(array) ? 0 : defaultValueOf(context, array->argument(1))->value;
}

} // namespace argot::sema
