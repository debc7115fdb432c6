// Variables outside blocks, and structs.
#pragma once

#include "sema/glsl/qualifiers.h"

namespace argot::sema::glsl {

void declareGlobal(Shader& shader, ast::VarDecl& variable);
Expr* defineStruct(Shader& shader, ast::ContainerDecl& type);

/// `invariant x;` and `precise x;`
void requalify(Shader& shader, ast::Decl& qualifiers);

/// Checks the types and qualifiers of the members of a struct or block, and makes them its fields.
void checkMembers(Shader& shader, ast::ContainerDecl& type, Subject subject);

/// Reports a name that a shader may not declare, and a type that lacks a precision.
void checkDeclarator(Shader& shader, const ast::Decl& decl);

/// The shader's own declaration of a name outside functions, or null.
ast::Decl* findGlobal(Shader& shader, Name name);

/// Makes a checked declaration findable. It is an error if its name is taken.
void addGlobal(Shader& shader, ast::Decl& decl);

} // namespace argot::sema::glsl
