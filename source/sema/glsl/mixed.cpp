#include "sema/glsl/mixed.h"

#include "sema/attributes.h"
#include "sema/calls.h"
#include "sema/conversions.h"
#include "sema/glsl/instructions.h"
#include "sema/glsl/qualifiers.h"
#include "sema/lookup.h"
#include "sema/numeric.h"
#include "sema/synthesis.h"
#include "syntax/glsl/words.h"

namespace argot::sema::glsl {
namespace {

using ast::DeclKind;

/// The specialization constant with the id that `qualifier` gives. One is declared if the module has none.
ast::Expr* constantWithId(Context& context, Module& module, ast::Decl& defaults, const ast::Attribute& qualifier) {
    const Site site{context, &module.root};
    const std::optional<uint32_t> id = attributeInteger(context, defaults, {qualifier.name});
    ast::Decl* constant = nullptr;
    for (ast::Decl* member : module.root.members)
        if (member->kind == DeclKind::Variable &&
            attributeInteger(context, *member, {"vk_constant_id"_n, "layout_constant_id"_n}) == id)
            constant = member;
    if (!constant) {
        auto* declared =
            synthesize<ast::VarDecl>(context, DeclKind::Variable, "local_size"_n, module.root, context.terms.uintType);
        declared->initializer = site.literal(qualifier.loc, context.terms.uintType, 1);
        addAttribute(context, *declared, {"layout_constant_id"_n, qualifier.loc, qualifier.arguments});
        module.root.members.push(context.arena, constant = declared);
    }
    Expr* value = site.make(ExprKind::Constant, qualifier.loc, context.terms.uintType, {},
                            context.terms.make(TermKind::Static, {}, constant));
    return context.arena.make<ast::Expr>(
        ast::Expr{.kind = ast::ExprKind::Checked, .loc = qualifier.loc, .checked = value});
}

/// The attributes that `layout(...) in;` gives every entry point.
void readDefaults(Context& context, Module& module, ast::Decl& defaults, std::span<ast::Expr*> sizes,
                  SmallVector<ast::Attribute>& attributes) {
    for (const ast::Attribute& qualifier : defaults.attributes) {
        const std::string_view name = qualifier.name.text();
        constexpr std::string_view size = "layout_local_size_";
        if (name.starts_with(size) && name.size() > size.size() && !qualifier.arguments.empty()) {
            sizes[static_cast<size_t>(name[size.size()] - 'x') % 3] =
                name.ends_with("_id") ? constantWithId(context, module, defaults, qualifier) : qualifier.arguments[0];
            attributes.push({"numthreads"_n, qualifier.loc, sizes});
        } else if (name.starts_with("layout_derivative_group_")) {
            attributes.push(
                {name.find("quads") != std::string_view::npos ? "DerivativeGroupQuad"_n : "DerivativeGroupLinear"_n,
                 qualifier.loc,
                 {}});
        } else if (name == "layout_early_fragment_tests") {
            attributes.push({"earlydepthstencil"_n, qualifier.loc, {}});
        } else {
            context.report(qualifier.loc, diag::notSupportedYet, "in Slang, this layout of 'in'");
        }
    }
}

} // namespace

void adaptMixedModule(Context& context, Module& module) {
    auto* one = context.arena.make<ast::Expr>(ast::Expr{.kind = ast::ExprKind::Literal, .value = 1});
    const std::span sizes = context.arena.copy(View<ast::Expr*>{one, one, one});
    SmallVector<ast::Attribute> attributes;
    // The list grows if a size declares a constant.
    for (size_t i = 0; i < module.root.members.size(); ++i) {
        ast::Decl& member = *module.root.members[i];
        checkLayoutNames(context, member);
        if (member.name == "__layout"_n) readDefaults(context, module, member, sizes, attributes);
        const auto* variable = member.as<ast::VarDecl>();
        if (variable && variable->modifiers == 0 && variable->attributes.empty() && variable->typeSyntax &&
            parseGlslTypeName(variable->typeSyntax->name.text()))
            member.modifiers |= ast::Static;
        if (variable && variable->attribute("shared"_n)) member.modifiers |= ast::GroupShared;
        if (variable && variable->has(ast::Const) && !variable->has(ast::Uniform) && variable->initializerSyntax &&
            variable->attributes.empty())
            member.modifiers |= ast::Static;
    }
    for (ast::Decl* member : module.root.members) {
        if (member->kind != DeclKind::Function || !member->typeSyntax || member->typeSyntax->name != "void"_n) continue;
        for (const ast::Attribute& attribute : attributes)
            if (!member->attribute(attribute.name)) addAttribute(context, *member, attribute);
    }
}

Expr* checkMixedBinary(const Site& site, SourceLoc loc, Operator op, Expr* left, Expr* right) {
    Context& context = site.context;
    if (!isVectorOrMatrix(left->type) || !isVectorOrMatrix(right->type)) return nullptr;
    if (op == Operator::Multiply && (left->type->is(TermKind::Matrix) || right->type->is(TermKind::Matrix))) {
        // A column of GLSL is a row of Slang.
        Candidates found;
        lookupName({context, &context.libraries[0].root}, "mul"_n, found);
        return resolveCall(site, loc, {"operator*"_n, found}, {right, left});
    }
    const Type common = op == Operator::Equal || op == Operator::NotEqual
                            ? commonNumericType(context, left->type, right->type)
                            : nullptr;
    if (!common) return nullptr;
    Expr* equal = makeIntrinsicCall(site, loc, "__equal"_n, {common}, context.terms.boolType,
                                    {makeConversion(site, left, common), makeConversion(site, right, common)});
    return op == Operator::Equal
               ? equal
               : makeOperation(site, ExprKind::Unary, loc, Operator::Not, context.terms.boolType, {equal});
}

} // namespace argot::sema::glsl
