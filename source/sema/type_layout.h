// How concrete types lie in memory.
#pragma once

#include "layout/rules.h"
#include "sema/context.h"

namespace argot::sema {

struct TypeLayout {
    layout::Extent extent;
    /// Between the elements of an array, or the vectors of a matrix.
    uint64_t stride = 0;
    /// Whether a matrix is stored one column after another, in Slang's sense of a column.
    bool isColumnMajor = false;
    /// Whether it is or contains a resource, which takes no memory.
    bool hasResources = false;
    /// Whether it consists of nothing else.
    bool isOnlyResources = false;
    View<uint64_t> fieldOffsets;
    /// With those of the structs in it.
    uint32_t fieldCount = 0;
};

const TypeLayout& layoutOf(Context& context, Type type, layout::Rules rules);
/// The rules that a type such as `Std430DataLayout` names; `fallback` for the default layout.
layout::Rules rulesOf(Type dataLayout, layout::Rules fallback);

/// Whether the type is bound through a descriptor: a buffer, image or sampler.
bool isResource(Type type);
inline bool isBuffer(Type type) {
    return type->refersTo(ast::DeclKind::Struct) && type->decl->attribute("__buffer"_n);
}
/// Whether SPIR-V has the matrix type; any other is an array of its rows.
bool isNativeMatrix(Type matrix);
/// The count of an array with specialization constants at their defaults; 0 if it is unsized.
uint64_t defaultCountOf(Context& context, Type array);

} // namespace argot::sema
