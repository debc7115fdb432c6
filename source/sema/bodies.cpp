#include "sema/bodies.h"

#include "sema/access.h"
#include "sema/conformance.h"
#include "sema/constants.h"
#include "sema/declarations.h"
#include "sema/synthesis.h"

namespace argot::sema {
namespace {

struct Locals : Component {
    struct Entry {
        ast::Decl* decl;
        size_t shadowed;
    };
    std::vector<Entry> stack;
    /// One more than the position of the innermost entry of each name; 0 for none.
    Map<NameKey, size_t> innermost;
    bool hasUsings = false;
};

Expr* makeLocal(const Site& site, SourceLoc loc, ast::VarDecl& variable) {
    Expr* local = site.make(ExprKind::Local, loc,
                            variable.type ? applyEqualities(site.context, variable.type) : site.terms().error);
    local->decl = &variable;
    local->category = variable.has(ast::Const | ast::ConstRef) ? Category::ReadOnly : Category::Mutable;
    return local;
}

Expr* capture(const Site& site, SourceLoc loc, ast::VarDecl& variable) {
    BodyState& lambda = *site.body;
    auto& closure = *lambda.body.function->parent->as<ast::ContainerDecl>();
    const auto index = static_cast<uint32_t>(std::find(lambda.captured.begin(), lambda.captured.end(), &variable) -
                                             lambda.captured.begin());
    if (index == lambda.captured.size()) {
        lambda.captured.push(&variable);
        closure.fields.push(site.context.arena, synthesize<ast::VarDecl>(site.context, ast::DeclKind::Variable,
                                                                         variable.name, closure, variable.type));
        closure.fields.back()->index = index;
    }
    return accessField(site, loc, makeLocal(site, loc, *lambda.body.self), index);
}

} // namespace

BodyState::BodyState(Context& owner, ast::FuncDecl& function)
    : context(owner), body(*owner.arena.make<Body>()), firstLocal(localCount(owner)) {
    body.function = &function;
    const bool isConstructor = function.kind == ast::DeclKind::Constructor;
    if (ast::ContainerDecl* type = isConstructor || needsObject(function) ? ownerOf(function) : nullptr) {
        body.self =
            synthesize<ast::VarDecl>(context, ast::DeclKind::Parameter, "this"_n, function, selfTypeOf(context, *type));
        if (!isConstructor && !mutatesObject(function)) body.self->modifiers |= ast::Const;
        // Inside a lambda, `this` is still that of the method around it.
        if (!type->has(ast::Synthesized)) declareLocal(context, *body.self, firstLocal);
    }
    for (ast::VarDecl* parameter : function.parameters) {
        parameter->index = body.slotCount++;
        if (!parameter->name.empty()) declareLocal(context, *parameter, firstLocal);
    }
}

BodyState::~BodyState() {
    leaveScope(context, firstLocal);
}

size_t localCount(Context& context) {
    return context.state<Locals>().stack.size();
}

void leaveScope(Context& context, size_t count) {
    Locals& locals = context.state<Locals>();
    for (; locals.stack.size() > count; locals.stack.pop_back())
        locals.innermost[locals.stack.back().decl->name] = locals.stack.back().shadowed;
}

void declareLocal(Context& context, ast::Decl& decl, size_t scopeStart) {
    Locals& locals = context.state<Locals>();
    const size_t shadowed = std::exchange(locals.innermost[decl.name], locals.stack.size() + 1);
    decl.nextOverload = shadowed ? locals.stack[shadowed - 1].decl : nullptr;
    locals.stack.push_back({&decl, shadowed});
    locals.hasUsings |= decl.name.empty();
    if (shadowed > scopeStart && !decl.name.empty() && decl.kind != ast::DeclKind::Function) {
        context.report(decl.loc, diag::redeclaration, decl.name);
        context.report(decl.nextOverload->loc, diag::seeDeclaration, decl.name);
    }
}

ast::Decl* findLocal(Context& context, Name name) {
    const Locals& locals = context.state<Locals>();
    const auto found = locals.innermost.find(name);
    return found == locals.innermost.end() || found->second == 0 ? nullptr : locals.stack[found->second - 1].decl;
}

bool hasLocalUsings(Context& context) {
    return context.state<Locals>().hasUsings;
}

Expr* referenceLocal(const Site& site, SourceLoc loc, ast::VarDecl& variable) {
    Expr* local = makeLocal(site, loc, variable);
    if (site.body && variable.parent == site.body->body.function) return local;
    if (const Term* constant = constantOf(site.context, *local))
        return site.make(ExprKind::Constant, loc, local->type, {}, constant);
    return site.body && site.body->enclosing ? capture(site, loc, variable)
                                             : site.error(loc, diag::notAccessible, variable.name);
}

Expr* findThis(const Site& site, SourceLoc loc) {
    const BodyState* state = site.body;
    while (state && state->enclosing) state = state->enclosing;
    return state && state->body.self ? referenceLocal(site, loc, *state->body.self) : nullptr;
}

} // namespace argot::sema
