#include "sema/glsl/names.h"

#include "sema/declarations.h"
#include "sema/expressions.h"
#include "sema/glsl/access.h"
#include "sema/glsl/instructions.h"
#include "sema/glsl/interface.h"
#include "sema/glsl/locations.h"
#include "sema/glsl/modes.h"
#include "sema/glsl/types.h"
#include "sema/glsl/variables.h"
#include "sema/lookup.h"
#include "sema/scopes.h"
#include "sema/type_layout.h"
#include "syntax/glsl/words.h"

namespace argot::sema::glsl {
namespace {

using ast::DeclKind;

/// Copies the first declaration of the name that is for this stage.
ast::Decl* adoptBuiltIn(Shader& shader, SourceLoc loc, const Candidates& found) {
    Context& context = shader.context;
    const auto* chosen = std::find_if(found.begin(), found.end(),
                                      [&](const Candidate& each) { return isForStage(shader.stage, *each.decl); });
    ast::Decl& original = *(chosen == found.end() ? found[0] : *chosen).decl;
    if (!requireAvailable(shader, loc, original)) return nullptr;
    if (!original.has(ast::In | ast::Out)) return &original;
    checkSignature(context, original);
    auto& copy = *context.arena.make<ast::VarDecl>(*original.as<ast::VarDecl>());
    copy.loc = loc;
    if (!copy.attribute("__builtin_variable"_n)) {
        addAttribute(context, copy, {"out"_n, loc, {}});
        setLayoutValue(shader, copy, "layout_location"_n, 0);
    }
    addGlobal(shader, copy);
    if (isUnsizedArray(copy.type)) shader.indexedSizes[&copy];
    if (copy.type->is(TermKind::Array) && isUnsizedArray(copy.type->argument(0))) shader.innerSizes[&copy];
    return &copy;
}

Expr* referenceGlobal(const Site& site, SourceLoc loc, ast::Decl& variable) {
    Expr* global =
        site.make(ExprKind::Global, loc, typeOf(site.context, variable), {}, site.terms().reference(variable, {}));
    if (auto* shared = variable.as<ast::VarDecl>(); variable.has(ast::GroupShared) && shared && shared->index == 0)
        shared->index = ++shaderOf(site).sharedMentioned;
    const bool isWritable = variable.has(ast::Static | ast::GroupShared | ast::Out) && !variable.has(ast::Const);
    global->category = isWritable ? Category::Mutable : Category::ReadOnly;
    if (!isUnsizedArray(global->type)) return global;
    Shader& shader = shaderOf(site);
    if (const uint32_t size = impliedSize(shader, variable)) {
        resizeArray(shader, variable, site.terms().array(global->type->argument(0), site.terms().integer(size)), loc);
        global->type = variable.type;
    } else {
        shader.unsizedUses.push_back(global);
    }
    return global;
}

Expr* referenceBuiltIn(const Site& site, SourceLoc loc, Name name, const Candidates& found) {
    Shader& shader = shaderOf(site);
    const ast::Decl& first = *found[0].decl;
    // After `demote`, the variable would no longer tell the truth.
    if (name == "gl_HelperInvocation"_n && shader.stage == Stage::Fragment &&
        shader.has("GL_EXT_demote_to_helper_invocation"_n))
        return makeInstruction(site, loc, Op::IsHelperInvocationEXT, site.terms().boolType, {});
    if (first.kind == DeclKind::Variable || first.kind == DeclKind::Property) {
        ast::Decl* decl = adoptBuiltIn(shader, loc, found);
        if (const ast::Attribute* needed = decl ? decl->attribute("__capability"_n) : nullptr)
            shader.capabilities.insert(static_cast<spv::Capability>(
                spv::findEnumerant(spv::OperandKind::Capability, needed->arguments[0]->name)->value));
        if (decl && decl->attribute("__memory_model"_n)) shader.directives.usesVulkanMemoryModel = true;
        return !decl                              ? site.poison(loc)
               : decl->kind == DeclKind::Variable ? referenceGlobal(site, loc, *decl)
                                                  : referenceDeclaration(site, loc, {decl});
    }
    const bool isAvailable = first.type && isBasic(first.type) && first.kind == DeclKind::Alias
                                 ? requireScalar(shader, loc, kindOf(first.type), false)
                                 : requireAvailable(shader, loc, first);
    return isAvailable ? referenceCandidates(site, loc, name, found) : site.poison(loc);
}

/// Words that are statements by themselves, and the one constant that depends on the shader.
Expr* checkSpecialName(const Site& site, SourceLoc loc, Name name) {
    Shader& shader = shaderOf(site);
    const auto statement = [&](Op op, Stage stage, Name extension) {
        if (shader.stage != stage) return site.error(loc, diag::wrongStage, name, spelling(shader.stage));
        return shader.requireExtension(loc, name.text(), {extension}) ? makeInstruction(site, loc, op, nullptr, {})
                                                                      : site.poison(loc);
    };
    switch (name) {
    case "demote"_n:
        return statement(Op::DemoteToHelperInvocation, Stage::Fragment, "GL_EXT_demote_to_helper_invocation"_n);
    case "terminateInvocation"_n:
        return statement(Op::TerminateInvocation, Stage::Fragment, "GL_EXT_terminate_invocation"_n);
    case "ignoreIntersectionEXT"_n: return statement(Op::IgnoreIntersectionKHR, Stage::AnyHit, "GL_EXT_ray_tracing"_n);
    case "terminateRayEXT"_n: return statement(Op::TerminateRayKHR, Stage::AnyHit, "GL_EXT_ray_tracing"_n);
    case "gl_WorkGroupSize"_n:
        if (std::count(std::begin(shader.workgroupSize), std::end(shader.workgroupSize), nullptr) == 3)
            return site.error(loc, diag::missingLayout, "before it, 'gl_WorkGroupSize'", "local_size_x = N");
        return site.make(ExprKind::Constant, loc, site.terms().vector(site.terms().uintType, 3), {},
                         workgroupSizeOf(shader));
    default: return site.error(loc, diag::undefinedName, name);
    }
}

} // namespace

Expr* checkName(const Site& site, SourceLoc loc, Name name) {
    Candidates found;
    lookupName(site, name, found);
    if (found.empty() || name == "gl_WorkGroupSize"_n) return checkSpecialName(site, loc, name);
    ast::Decl& decl = *found[0].decl;
    if (decl.kind == DeclKind::Function) return referenceCandidates(site, loc, name, found);
    if (decl.module->isPrelude) return referenceBuiltIn(site, loc, name, found);
    if (decl.kind == DeclKind::Using)
        return accessMember(site, loc, referenceGlobal(site, loc, *static_cast<ForwardDecl&>(decl).owner), name);
    return decl.kind == DeclKind::Variable && !decl.parent->parent ? referenceGlobal(site, loc, decl)
                                                                   : referenceDeclaration(site, loc, found[0]);
}

bool isForStage(Stage stage, const ast::Decl& decl) {
    const ast::Attribute* stages = decl.attribute("__stages"_n);
    return !stages || std::any_of(stages->arguments.begin(), stages->arguments.end(),
                                  [&](const ast::Expr* listed) { return findGlslStage(listed->name.text()) == stage; });
}

bool requireAvailable(Shader& shader, SourceLoc loc, const ast::Decl& decl) {
    if (decl.attributes.empty()) return true;
    if (!isForStage(shader.stage, decl)) {
        shader.context.report(loc, diag::wrongStage, decl.name, spelling(shader.stage));
        return false;
    }
    if (const ast::Attribute* before = decl.attribute("__before"_n);
        before && shader.isAtLeast(static_cast<uint32_t>(before->arguments[0]->value), 300)) {
        shader.context.report(loc, diag::undefinedName, decl.name);
        return false;
    }
    SmallVector<Name> extensions;
    if (const ast::Attribute* required = decl.attribute("__requires"_n))
        for (const ast::Expr* extension : required->arguments) extensions.push(extension->name);
    if (const ast::Attribute* since = decl.attribute("__since"_n))
        return shader.requireVersion(loc, "'" + toText(decl.name) + "'",
                                     static_cast<uint32_t>(since->arguments[0]->value),
                                     static_cast<uint32_t>(since->arguments[1]->value), extensions);
    return extensions.empty() || shader.requireExtension(loc, decl.name.text(), extensions);
}

ast::Decl& libraryDecl(Context& context, Name name) {
    findDeclared(context, context.globalNamespace, name, 1U << static_cast<unsigned>(Library::Glsl));
    return preludeDecl(context, name);
}

bool isBuiltInBlock(Name name) {
    return name == "gl_in"_n || name == "gl_out"_n || name == "gl_MeshVerticesEXT"_n ||
           name == "gl_MeshPrimitivesEXT"_n || name == "gl_MeshVerticesNV"_n || name == "gl_MeshPrimitivesNV"_n;
}

Name builtInMemberName(Context& context, Name block, Name member) {
    return context.workspace.names.intern(toText(block) + "__" + toText(member));
}

bool redeclareBuiltIn(Shader& shader, ast::Decl& written, Name name) {
    Context& context = shader.context;
    const Site site = shader.site();
    Candidates found;
    lookupName(site, name, found);
    if (found.empty() || !found[0].decl->has(ast::In | ast::Out)) return false;
    ast::Decl* variable = found[0].decl->module->isPrelude ? adoptBuiltIn(shader, written.loc, found) : found[0].decl;
    if (!variable) return true;
    const bool isMember = name != written.name;
    const Type known = isMember ? variable->type->argument(0) : variable->type;
    const Type type = checkType(site, *written.typeSyntax);
    const Name storage = storageOf(written);
    if (withoutArrays(type) != withoutArrays(known) || type->is(TermKind::Array) != known->is(TermKind::Array) ||
        (!storage.empty() && (storage == "in"_n) != variable->has(ast::In)))
        context.report(written.loc, diag::invalidDeclaration, written.name,
                       "a built-in variable keeps its type and its storage");
    else if (type->is(TermKind::Array) && !isUnsizedArray(type) && isMember)
        variable->type =
            context.terms.array(type, isUnsizedArray(variable->type) ? nullptr : variable->type->argument(1));
    else if (type->is(TermKind::Array) && !isUnsizedArray(type))
        resizeArray(shader, *variable, type, written.loc);
    const bool isAtEnd = shader.stage == (variable->has(ast::In) ? Stage::Vertex : Stage::Fragment);
    for (const ast::Attribute& qualifier : written.attributes) {
        const GlslQualifier kind = classifyGlslQualifier(qualifier.name);
        if (contains(View<Name>{"layout_location"_n, "layout_component"_n, "layout_index"_n}, qualifier.name) ||
            (isAtEnd && (kind == GlslQualifier::Interpolation || kind == GlslQualifier::Auxiliary)))
            context.report(qualifier.loc, diag::misplacedQualifier, qualifier.name, "this built-in variable");
        if (qualifier.name != storage) addAttribute(context, *variable, qualifier);
    }
    applyModes(shader, written);
    if (variable->has(ast::Out)) placeCapturedOutput(shader, *variable->as<ast::VarDecl>());
    return true;
}

void redeclareBuiltInBlock(Shader& shader, ast::ContainerDecl& block, const ast::VarDecl& instance) {
    Context& context = shader.context;
    if (!instance.name.empty() && !isBuiltInBlock(instance.name))
        return context.report(block.loc, diag::invalidDeclaration, block.name,
                              "a built-in block keeps its instance name");
    applyModes(shader, block);
    const bool isCaptured = block.attribute("layout_xfb_offset"_n);
    uint64_t offset = layoutValue(block, "layout_xfb_offset"_n).value_or(0);
    for (ast::Decl* member : block.members) {
        if (isCaptured) {
            offset = layoutValue(*member, "layout_xfb_offset"_n).value_or(static_cast<uint32_t>(offset));
            setLayoutValue(shader, *member, "layout_xfb_offset"_n, offset);
            offset += layoutOf(context, checkType(shader.site(), *member->typeSyntax), layout::Rules::C).extent.size;
        }
        for (const ast::Attribute& qualifier : block.attributes)
            if (!member->attribute(qualifier.name)) addAttribute(context, *member, qualifier);
        if (!redeclareBuiltIn(shader, *member,
                              instance.name.empty() ? member->name
                                                    : builtInMemberName(context, instance.name, member->name)))
            context.report(member->loc, diag::noSuchMember, member->name, block.name);
    }
}

} // namespace argot::sema::glsl
