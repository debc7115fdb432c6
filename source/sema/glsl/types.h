// GLSL's types: their names, and what they contain.
#pragma once

#include "sema/glsl/shader.h"

namespace argot::sema::glsl {

/// A type as GLSL spells it.
std::string nameOf(Type type);
std::string describeArguments(Exprs arguments);

inline bool isBasic(Type type) {
    return type->is(TermKind::Scalar) || type->is(TermKind::Vector) || type->is(TermKind::Matrix);
}
/// A cooperative matrix, or a cooperative or long vector.
inline bool isCooperative(Type type) {
    return type->is(TermKind::Reference) && type->decl->attribute("__elementwise"_n);
}
inline bool isLongVector(Type type) {
    return isCooperative(type) && type->arguments.size() == 2;
}
/// A struct or block of the shader's own.
inline bool isUserStruct(Type type) {
    return type->refersTo(ast::DeclKind::Struct) && !type->decl->module->isPrelude;
}
/// A sampler, image or the like, which is no value.
bool isOpaque(Type type);
/// A ray query, which is no value either, but lives in a variable.
bool isQuery(Type type);

/// The scalar of a basic or cooperative type.
inline ScalarKind kindOf(Type type) {
    return type->is(TermKind::Scalar) ? type->scalar : type->argument(0)->scalar;
}

/// Whether the type, or an element or member at any depth, passes the test.
template <class Test>
bool containsType(Type type, Test test) {
    if (test(type)) return true;
    if (type->is(TermKind::Array)) return containsType(type->argument(0), test);
    if (!isUserStruct(type)) return false;
    const List<ast::VarDecl*>& fields = type->container().fields;
    return std::any_of(fields.begin(), fields.end(),
                       [&](const ast::VarDecl* field) { return containsType(field->type, test); });
}

/// `element[size]`, where the size may be absent.
Type checkArrayType(const Site& site, SourceLoc loc, Type element, ast::Expr* size);

/// Reports a use of a scalar kind that no enabled extension provides; without `computes`, storing it is enough.
bool requireScalar(Shader& shader, SourceLoc loc, ScalarKind kind, bool computes);

} // namespace argot::sema::glsl
