// Directs each kind of expression to GLSL's rule for it.
#include "sema/expressions.h"

#include "sema/glsl/access.h"
#include "sema/glsl/builtin_calls.h"
#include "sema/glsl/constructors.h"
#include "sema/glsl/cooperative.h"
#include "sema/glsl/functions.h"
#include "sema/glsl/instructions.h"
#include "sema/glsl/names.h"
#include "sema/glsl/operators.h"
#include "sema/glsl/types.h"
#include "sema/lookup.h"

namespace argot::sema::glsl {
namespace {

using Syntax = ast::ExprKind;

Expr* read(const Site& site, ast::Expr& syntax) {
    return requireReadable(site, checkValue(site, syntax));
}

Expr* nameType(const Site& site, SourceLoc loc, Type type) {
    return site.make(ExprKind::TypeName, loc, type);
}

bool namesBuiltInBlock(const ast::Expr& syntax) {
    return syntax.kind == Syntax::Name && isBuiltInBlock(syntax.name);
}

Expr* checkMember(const Site& site, ast::Expr& syntax) {
    if (syntax.operands.empty()) return site.error(syntax.loc, diag::reservedName, "::");
    ast::Expr& base = *syntax.operands[0];
    if (base.kind != Syntax::Index || base.operands.size() != 2 || !namesBuiltInBlock(*base.operands[0]))
        return glsl::accessMember(site, syntax.loc, checkValue(site, base), syntax.name);
    Expr* array =
        glsl::checkName(site, syntax.loc, builtInMemberName(site.context, base.operands[0]->name, syntax.name));
    return glsl::accessElement(site, base.loc, array, read(site, *base.operands[1]));
}

Expr* checkIndex(const Site& site, ast::Expr& syntax) {
    Expr* base = check(site, *syntax.operands[0]);
    ast::Expr* index = syntax.operands.size() == 2 ? syntax.operands[1] : nullptr;
    if (base->isError()) return base;
    if (syntax.operands.size() > 2 || (base->isValue() && !index))
        return site.error(syntax.loc, diag::expectedValue, "no single index");
    if (base->isValue()) return glsl::accessElement(site, syntax.loc, base, read(site, *index));
    return nameType(site, base->loc, checkArrayType(site, syntax.loc, asType(site, base), index));
}

/// In `float[2][3](...)`, the parser has nested the sizes as it would indices, but the first is the outermost.
Type checkConstructedType(const Site& site, ast::Expr& callee) {
    SmallVector<ast::Expr*> suffixes;
    ast::Expr* element = &callee;
    for (; element->kind == Syntax::Index; element = element->operands[0]) suffixes.push(element);
    Type type = checkType(site, *element);
    for (const ast::Expr* suffix : suffixes)
        type = checkArrayType(site, suffix->loc, type, suffix->operands.size() > 1 ? suffix->operands[1] : nullptr);
    return type;
}

Expr* checkMethod(const Site& site, ast::Expr& call) {
    ast::Expr& method = *call.operands[0];
    const bool isWide = method.name == "length64"_n && shaderOf(site).has("GL_EXT_shader_64bit_indexing"_n);
    if ((method.name != "length"_n && !isWide) || call.operands.size() != 1 || method.operands.empty())
        return site.error(method.loc, diag::invalidCall, method.name, "the only method is 'length()'");
    ast::Expr& object = *method.operands[0];
    const Name anyMember = object.name.text().starts_with("gl_MeshPrimitives") ? "gl_PrimitiveID"_n : "gl_Position"_n;
    Expr* base = namesBuiltInBlock(object)
                     ? glsl::checkName(site, object.loc, builtInMemberName(site.context, object.name, anyMember))
                     : checkValue(site, object);
    return accessLength(site, method.loc, base, site.terms().scalar(isWide ? ScalarKind::Int64 : ScalarKind::Int32));
}

Expr* markNonUniform(const Site& site, SourceLoc loc, Expr* value) {
    if (value->isError() || !shaderOf(site).requireExtension(loc, "nonuniformEXT", {"GL_EXT_nonuniform_qualifier"_n}))
        return site.poison(loc);
    if (isBasic(value->type))
        return makeIntrinsicCall(site, loc, "NonUniformResourceIndex"_n, {value->type}, value->type, {value});
    // What makes a descriptor differ is the index that selects it.
    for (Expr*& operand : value->operands)
        if (value->kind == ExprKind::Index || !isBasic(operand->type)) operand = markNonUniform(site, loc, operand);
    return value;
}

Expr* checkCall(const Site& site, ast::Expr& syntax) {
    ast::Expr& callee = *syntax.operands[0];
    if (callee.kind == Syntax::Member) return checkMethod(site, syntax);
    Candidates found;
    const bool isIndexed = callee.kind == Syntax::Name && hasManyOverloads(site, callee.name);
    if (callee.kind == Syntax::Name && !isIndexed) lookupName(site, callee.name, found);
    const bool isUndeclared = callee.kind == Syntax::Name && !isIndexed && found.empty();
    if (Expr* special = isUndeclared ? checkCooperativeCall(site, syntax) : nullptr) return special;
    const bool isFunction =
        isUndeclared || isIndexed || (!found.empty() && found[0].decl->kind == ast::DeclKind::Function);
    const Type type = isFunction ? nullptr : checkConstructedType(site, callee);
    ExprList arguments;
    for (ast::Expr* argument : syntax.operands.subspan(1))
        arguments.push(isFunction ? checkValue(site, *argument) : read(site, *argument));
    if (type) return glsl::construct(site, syntax.loc, type, arguments);
    if (callee.name == "nonuniformEXT"_n && arguments.size() == 1)
        return markNonUniform(site, syntax.loc, arguments[0]);
    if (isUndeclared && !isSharedWithSlang(callee.name))
        return site.error(callee.loc, diag::undefinedName, callee.name);
    if (isIndexed) lookupName(site.calling(callee.name, arguments), callee.name, found);
    return callFunction(site, syntax.loc, callee.name, found, arguments);
}

/// A long sum leans to the left, so that side is walked without recursion.
Expr* checkBinaryChain(const Site& site, ast::Expr& syntax) {
    SmallVector<ast::Expr*> chain;
    ast::Expr* first = &syntax;
    for (; first->kind == Syntax::Binary && !first->checked; first = first->operands[0]) chain.push(first);
    Expr* left = read(site, *first);
    while (!chain.empty()) {
        const ast::Expr& step = *chain.pop();
        left = glsl::checkBinary(site, step.loc, step.op, left, read(site, *step.operands[1]));
    }
    return left;
}

} // namespace

Expr* checkExpression(const Site& site, ast::Expr& syntax) {
    const SourceLoc loc = syntax.loc;
    switch (syntax.kind) {
    case Syntax::Name: return glsl::checkName(site, loc, syntax.name);
    case Syntax::Literal:
        if (bitWidth(syntax.scalar) != 32)
            requireScalar(shaderOf(site), loc, syntax.scalar, bitWidth(syntax.scalar) < 32);
        return nullptr;
    case Syntax::Member: return checkMember(site, syntax);
    case Syntax::Call: return checkCall(site, syntax);
    case Syntax::Index: return checkIndex(site, syntax);
    case Syntax::Generic: return nameType(site, loc, checkGenericType(site, syntax));
    case Syntax::Prefix:
    case Syntax::Postfix:
        return glsl::checkUnary(site, loc, syntax.op, read(site, *syntax.operands[0]), syntax.kind == Syntax::Postfix);
    case Syntax::Binary: return checkBinaryChain(site, syntax);
    case Syntax::Assign: {
        Expr* place = checkValue(site, *syntax.operands[0]);
        return glsl::checkAssignment(site, loc, syntax.op, place, read(site, *syntax.operands[1]));
    }
    case Syntax::Conditional: {
        const ExprList operands{read(site, *syntax.operands[0]), read(site, *syntax.operands[1]),
                                read(site, *syntax.operands[2])};
        return glsl::checkConditional(site, loc, operands[0], operands[1], operands[2]);
    }
    case Syntax::List: return site.error(loc, diag::expectedValue, "a list, which only a declaration takes");
    default: return nullptr;
    }
}

} // namespace argot::sema::glsl
