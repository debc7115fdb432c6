#include "sema/glsl/variables.h"

#include "sema/constants.h"
#include "sema/declarations.h"
#include "sema/expressions.h"
#include "sema/glsl/constructors.h"
#include "sema/glsl/folding.h"
#include "sema/glsl/interface.h"
#include "sema/glsl/modes.h"
#include "sema/glsl/names.h"
#include "sema/glsl/types.h"
#include "sema/scopes.h"
#include "sema/textures.h"
#include "sema/types.h"
#include "syntax/glsl/words.h"
#include "syntax/parser.h"

namespace argot::sema::glsl {
namespace {

void refuse(Shader& shader, const ast::Decl& decl, const char* why) {
    shader.context.report(decl.loc, diag::invalidDeclaration, decl.name, why);
}

bool hasInnerUnsizedArray(Type type) {
    return type->is(TermKind::Array) && (isUnsizedArray(type->argument(0)) || hasInnerUnsizedArray(type->argument(0)));
}

/// An array with an element for each view of a mesh may leave their number out.
Type withViewCount(TermTable& terms, const ast::Decl& decl, Type type, bool isPerVertex) {
    constexpr uint64_t maxViews = 4;
    if (!decl.attribute("perviewNV"_n) || !type->is(TermKind::Array)) return type;
    if (!isPerVertex) return isUnsizedArray(type) ? terms.array(type->argument(0), terms.integer(maxViews)) : type;
    return terms.array(withViewCount(terms, decl, type->argument(0), false),
                       isUnsizedArray(type) ? nullptr : type->argument(1));
}

void checkTypeAndValue(const Site& site, Shader& shader, ast::VarDecl& variable) {
    variable.type = withViewCount(site.terms(), variable, checkType(site, *variable.typeSyntax), true);
    variable.state = variable.initializerState = ast::CheckState::Checked;
    if (variable.attribute("const"_n)) variable.modifiers |= ast::Const;
    if (variable.attribute("precise"_n)) variable.modifiers |= ast::Precise;
    if (variable.type->is(TermKind::Void))
        variable.type = site.error(variable.loc, diag::invalidVariableType, variable.name, variable.type)->type;
    if (variable.initializerSyntax) {
        variable.initializer = initialize(site, *variable.initializerSyntax, variable.type);
        if (!variable.initializer->isError()) variable.type = variable.initializer->type;
    } else if (variable.has(ast::Const)) {
        site.context.report(variable.loc, diag::missingInitializer, variable.name);
    }
    if (hasInnerUnsizedArray(variable.type))
        refuse(shader, variable, "only the outermost size of an array may be left out");
    checkDeclarator(shader, variable);
}

/// The extensions that only store a narrow type allow it only in blocks.
void requireComputable(Shader& shader, const ast::VarDecl& variable) {
    for (const ast::Attribute& qualifier : variable.attributes)
        if (classifyGlslQualifier(qualifier.name) == GlslQualifier::Memory && !isPointer(withoutArrays(variable.type)))
            shader.context.report(qualifier.loc, diag::misplacedQualifier, qualifier.name,
                                  "a plain variable that is no buffer reference");
    if (isBasic(withoutArrays(variable.type)))
        requireScalar(shader, variable.loc, kindOf(withoutArrays(variable.type)), true);
    if (containsType(variable.type, isOpaque))
        refuse(shader, variable, "a sampler or image must be a uniform or a parameter");
}

void checkConstant(Shader& shader, ast::VarDecl& variable) {
    const Expr* value = variable.initializer;
    if (!value || value->isError()) return;
    if (!isConstantExpression(*value))
        shader.context.report(value->loc, diag::notConstant, "the value of a global constant");
    if (!variable.attribute("layout_constant_id"_n)) {
        variable.constant = constantOf(shader.context, *value);
        return;
    }
    if (!variable.type->is(TermKind::Scalar))
        refuse(shader, variable, "a specialization constant must be a scalar");
    else if (!constantOf(shader.context, *value))
        shader.context.report(value->loc, diag::notConstant, "the default of a specialization constant");
}

void setImageFormat(Shader& shader, ast::VarDecl& variable, const TextureInfo& image, std::string_view format) {
    const ScalarKind kind = kindOf(image.element);
    if (isFloat(kind) ? format.ends_with('i') : !format.ends_with('i') || format.ends_with("ui") != isUnsigned(kind))
        shader.context.report(variable.loc, diag::invalidQualifier, format,
                              "it is a format for images of another scalar type");
    addAttribute(shader.context, variable, "format"_n, shader.context.workspace.names.intern(format));
}

void checkOpaque(Shader& shader, ast::VarDecl& variable) {
    Context& context = shader.context;
    const Type element = withoutArrays(variable.type);
    if (element->isError()) return;
    if (!containsType(element, isOpaque))
        return refuse(shader, variable, "in Vulkan, a uniform that is no sampler or image must be in a block");
    const std::optional<TextureInfo> texture = describeTexture(context, element);
    for (const ast::Attribute& qualifier : View<ast::Attribute>(variable.attributes)) {
        if (const std::string_view format = imageFormatOf(qualifier); !format.empty() && texture)
            setImageFormat(shader, variable, *texture, format);
        const bool isAboutImage =
            !imageFormatOf(qualifier).empty() || qualifier.name == "readonly"_n || qualifier.name == "writeonly"_n;
        if (isAboutImage && (!texture || texture->access == TextureAccess::Read))
            context.report(qualifier.loc, diag::misplacedQualifier, qualifier.name, "what is no image");
    }
    const bool isSubpass = texture && texture->dimension == spv::Dim::SubpassData;
    if (isSubpass && !variable.attribute("layout_input_attachment_index"_n))
        context.report(variable.loc, diag::missingLayout, "a subpass input", "input_attachment_index = N");
    if (!isSubpass && variable.attribute("layout_input_attachment_index"_n))
        context.report(variable.loc, diag::misplacedQualifier, "input_attachment_index", "what is no subpass input");
    addDescriptor(shader, variable);
}

Subject subjectOf(Name storage) {
    switch (storage) {
    case ""_n: return Local;
    case "const"_n: return Constant;
    case "uniform"_n: return Opaque;
    case "buffer"_n: return BufferBlock;
    case "shared"_n: return SharedMemory;
    case "in"_n: return Input;
    case "out"_n: return Output;
    default: return Payload;
    }
}

/// Before version 420, `attribute` and `varying` stand for `in` and `out`.
void translateOldStorage(Shader& shader, ast::VarDecl& variable) {
    const Name storage = storageOf(variable);
    if (storage != "attribute"_n && storage != "varying"_n) return;
    if (shader.isAtLeast(420, 300)) shader.context.report(variable.loc, diag::reservedName, storage);
    const std::span qualifiers = shader.context.arena.copy(variable.attributes);
    for (ast::Attribute& qualifier : qualifiers)
        if (qualifier.name == storage)
            qualifier.name = storage == "varying"_n && shader.stage != Stage::Fragment ? "out"_n : "in"_n;
    variable.attributes = qualifiers;
}

/// `layout(constant_id = 1) gl_MaxImageUnits;`
void specializeBuiltIn(Shader& shader, const ast::Decl& qualifiers, ast::VarDecl& constant) {
    checkQualifiers(shader, qualifiers, Constant);
    initializerOf(shader.context, constant);
    auto& copy = *shader.context.arena.make<ast::VarDecl>(constant);
    copy.attributes = qualifiers.attributes;
    copy.loc = qualifiers.loc;
    checkConstant(shader, copy);
    addGlobal(shader, copy);
}

/// An array that was declared without a size may be declared again with one.
bool resizes(Shader& shader, const ast::VarDecl& variable) {
    ast::Decl* earlier = findGlobal(shader, variable.name);
    if (!earlier || earlier->kind != ast::DeclKind::Variable || shader.isEs() || !isUnsizedArray(earlier->type) ||
        !variable.type->is(TermKind::Array) || earlier->type->argument(0) != variable.type->argument(0) ||
        variable.initializer)
        return false;
    resizeArray(shader, *earlier, variable.type, variable.loc);
    return true;
}

} // namespace

void checkDeclarator(Shader& shader, const ast::Decl& decl) {
    const std::string_view name = decl.name.text();
    const std::optional<NumericTypeName> type = parseGlslTypeName(name);
    const bool isKeyword = type && bitWidth(type->scalar) == 32 && name.find("32") == std::string_view::npos;
    if (isKeyword ||
        (name.starts_with("gl_") && name != "gl_EnableOpacityMicromapEXT" && !shader.has("GL_EXT_spirv_intrinsics"_n)))
        shader.context.report(decl.loc, diag::reservedName, decl.name);
    if (shader.hasFloatPrecision || !decl.type) return;
    const Type element = withoutArrays(decl.type);
    if (isBasic(element) && kindOf(element) == ScalarKind::Float && !decl.attribute("lowp"_n) &&
        !decl.attribute("mediump"_n) && !decl.attribute("highp"_n))
        shader.context.report(decl.loc, diag::missingPrecision, nameOf(element));
}

ast::Decl* findGlobal(Shader& shader, Name name) {
    ast::Decl* decl = findDeclared(shader.context, shader.module.root, name);
    while (decl && decl->module != &shader.module) decl = decl->nextOverload;
    return decl;
}

void addGlobal(Shader& shader, ast::Decl& decl) {
    Context& context = shader.context;
    const ast::Decl* earlier = decl.name.empty() ? nullptr : findGlobal(shader, decl.name);
    if (earlier && !(earlier->kind == ast::DeclKind::Function && decl.kind == ast::DeclKind::Function)) {
        context.report(decl.loc, diag::redeclaration, decl.name);
        context.report(earlier->loc, diag::seeDeclaration, decl.name);
    }
    shader.module.root.members.push(context.arena, &decl);
    declare(context, decl, shader.module.root);
}

void checkLocal(const Site& site, ast::VarDecl& variable) {
    Shader& shader = shaderOf(site);
    if (!variable.attributes.empty()) checkQualifiers(shader, variable, Local);
    checkTypeAndValue(site, shader, variable);
    requireComputable(shader, variable);
    if (!variable.has(ast::Const) || !variable.initializer) return;
    // Deciding here what is constant spares each use a walk through the constants before it.
    if (isConstantExpression(*variable.initializer)) {
        variable.constant = constantOf(site.context, *variable.initializer);
        return;
    }
    variable.modifiers = (variable.modifiers & ~ast::Const) | ast::ConstRef;
    shader.requireVersion(variable.loc, "a constant whose value is no constant expression", 420, 0,
                          {"GL_ARB_shading_language_420pack"_n});
}

void declareGlobal(Shader& shader, ast::VarDecl& variable) {
    Context& context = shader.context;
    attach(context, variable, shader.module.root);
    translateOldStorage(shader, variable);
    const Subject subject = subjectOf(storageOf(variable));
    checkQualifiers(shader, variable, subject);
    if (variable.name.text().starts_with("gl_") && !variable.attribute("spirv_decorate"_n) &&
        redeclareBuiltIn(shader, variable, variable.name))
        return;
    checkTypeAndValue(shader.site(), shader, variable);
    if (resizes(shader, variable)) return;
    const ast::Expr* written = variable.initializerSyntax;
    const bool isZeroed =
        subject == SharedMemory && written && written->kind == ast::ExprKind::List && written->operands.empty();
    if (written && subject != Local && subject != Constant && !isZeroed)
        refuse(shader, variable, "with this storage, it cannot have an initial value");
    if (subject != Local && subject != Constant && containsType(variable.type, [](Type part) {
            return isQuery(part) || (isCooperative(part) && !isLongVector(part));
        }))
        refuse(shader, variable, "a value of this type lives only in a local or plain global variable");
    switch (subject) {
    case Constant: checkConstant(shader, variable); [[fallthrough]];
    case Local:
        variable.modifiers |= ast::Static;
        requireComputable(shader, variable);
        if (subject == Local && shader.isEs() && variable.initializer && !isConstantExpression(*variable.initializer))
            shader.requireExtension(variable.loc, "a global value that is not constant",
                                    {"GL_EXT_shader_non_constant_global_initializers"_n});
        break;
    case Opaque: checkOpaque(shader, variable); break;
    case BufferBlock: refuse(shader, variable, "a buffer variable must be in a block"); break;
    default: addInterfaceVariable(shader, variable); break;
    }
    if (isUnsizedArray(variable.type)) {
        shader.indexedSizes[&variable];
        if (shader.isEs() && (subject & (Local | SharedMemory)))
            refuse(shader, variable, "in GLSL ES, this array needs a size");
    }
    addGlobal(shader, variable);
}

void checkMembers(Shader& shader, ast::ContainerDecl& type, Subject subject) {
    const Site site = shader.site();
    Set<NameKey> names;
    size_t nestedFields = 0;
    type.state = ast::CheckState::Checked;
    for (ast::Decl* member : type.members) {
        auto& field = *member->as<ast::VarDecl>();
        checkQualifiers(shader, field, subject);
        field.type = withMatrixOrder(site.context, checkType(site, *field.typeSyntax), MatrixOrder::RowMajor);
        field.type = withViewCount(site.terms(), field, field.type, false);
        field.state = ast::CheckState::Checked;
        field.index = static_cast<uint32_t>(type.fields.size());
        type.fields.push(site.context.arena, &field);
        checkDeclarator(shader, field);
        if (!names.insert(field.name).second) site.context.report(field.loc, diag::redeclaration, field.name);
        if (field.type->is(TermKind::Void) || hasInnerUnsizedArray(field.type) ||
            (subject == StructMember && isUnsizedArray(field.type)))
            field.type = site.error(field.loc, diag::invalidVariableType, field.name, nameOf(field.type))->type;
        const Type element = withoutArrays(field.type);
        nestedFields += 1 + (isUserStruct(element) ? shader.nestedFields[element->decl] : 0);
        site.context.workspace.limitNestedFields(field.loc, nestedFields);
    }
    shader.nestedFields[&type] = nestedFields;
}

Expr* defineStruct(Shader& shader, ast::ContainerDecl& type) {
    checkDeclarator(shader, type);
    checkMembers(shader, type, StructMember);
    if (shader.function)
        shader.parser->actions->declare(type);
    else
        addGlobal(shader, type);
    return shader.site().make(ExprKind::TypeName, type.loc, shader.context.terms.reference(type, {}));
}

void requalify(Shader& shader, ast::Decl& qualifiers) {
    const Expr* named = checkName(shader.site(), qualifiers.loc, qualifiers.name);
    if (named->kind != ExprKind::Global && named->kind != ExprKind::Field) return;
    if (named->kind == ExprKind::Global && named->term->decl->module->isPrelude)
        return specializeBuiltIn(shader, qualifiers, *named->term->decl->as<ast::VarDecl>());
    ast::Decl& variable = named->kind == ExprKind::Field ? *named->operands[0]->type->container().fields[named->index]
                                                         : *named->term->decl;
    for (const ast::Attribute& qualifier : qualifiers.attributes) {
        if (qualifier.name != "invariant"_n && qualifier.name != "precise"_n)
            shader.context.report(qualifier.loc, diag::misplacedQualifier, qualifier.name,
                                  "a variable that is already declared");
        addAttribute(shader.context, variable, qualifier);
    }
}

} // namespace argot::sema::glsl
