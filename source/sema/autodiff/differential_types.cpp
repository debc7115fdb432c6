#include "sema/autodiff/differential_types.h"

#include "sema/conformance.h"
#include "sema/declarations.h"
#include "sema/scopes.h"
#include "sema/substitution.h"
#include "sema/synthesis.h"

namespace argot::sema {
namespace {

using ast::ContainerDecl;
using ast::DeclKind;

struct Differentials : Component {
    /// By the type or extension that declares the conformance.
    Map<const ContainerDecl*, ast::Decl*> synthesized;
};

ContainerDecl& interfaceNamed(Context& context, Name name) {
    return *preludeDecl(context, name).as<ContainerDecl>();
}

Type associatedDifferential(Context& context, ContainerDecl& interface, Type type) {
    checkHeader(context, interface);
    return evaluate(context, {.kind = TermKind::Associated, .decl = findDeclared(context, interface, "Differential"_n)},
                    {type});
}

Type differentialThrough(Context& context, Name interfaceName, Type type) {
    ContainerDecl& interface = interfaceNamed(context, interfaceName);
    if (type->isError() || isPack(type) || !findConformance(context, type, interface)) return nullptr;
    return applyEqualities(context, associatedDifferential(context, interface, type));
}

void addAlias(Context& context, ContainerDecl& owner, Type target) {
    declare(context, *synthesize<ast::Decl>(context, DeclKind::Alias, "Differential"_n, owner, target), owner);
}

/// The type itself if each field is its own differential, and otherwise a struct of the differentiable fields.
ast::Decl* synthesizeDifferential(Context& context, ContainerDecl& source) {
    const EnterDeclaration entered(context, source);
    const Type self = selfTypeOf(context, source);
    auto& differential = *synthesize<ContainerDecl>(context, DeclKind::Struct, "Differential"_n, source);
    // A field's type may name the differential that is being made.
    context.state<Differentials>().synthesized[&source] = &differential;
    differential.interfaces.push(context.arena,
                                 context.terms.reference(interfaceNamed(context, "IDifferentiable"_n), {}));
    const Terms types = self->refersTo(DeclKind::Struct) ? fieldTypesOf(context, self) : Terms();
    bool isItself = self->refersTo(DeclKind::Struct);
    for (size_t i = 0; i < types.size(); ++i) {
        const ast::VarDecl& original = *self->container().fields[i];
        const Type type = original.attribute("no_diff"_n) ? nullptr : differentialOf(context, types[i]);
        isItself &= type == types[i];
        if (!type) continue;
        auto* field = synthesize<ast::VarDecl>(context, DeclKind::Variable, original.name, differential, type);
        field->index = static_cast<uint32_t>(differential.fields.size());
        differential.fields.push(context.arena, field);
        declare(context, *field, differential);
    }
    if (isItself) return synthesize<ast::Decl>(context, DeclKind::Alias, "Differential"_n, source, self);
    addAlias(context, differential, selfTypeOf(context, differential));
    return &differential;
}

Name differentialFieldName(Context& context, Type type, const ast::VarDecl& field) {
    const ContainerDecl* source = findConformance(context, type, interfaceNamed(context, "IDifferentiable"_n)).source;
    const ast::Decl* redeclared = source ? findDeclared(context, *source, field.name) : nullptr;
    const ast::Attribute* named = redeclared ? redeclared->attribute("DerivativeMember"_n) : nullptr;
    if (!named) named = field.attribute("DerivativeMember"_n);
    return named && !named->arguments.empty() ? named->arguments[0]->name : field.name;
}

} // namespace

Type differentialOf(Context& context, Type type) {
    if (!isFixedPack(type)) return differentialThrough(context, "IDifferentiable"_n, type);
    TermList elements;
    for (const Type element : type->arguments) elements.push(differentialOf(context, element));
    return contains(elements, nullptr) ? nullptr : context.terms.pack(elements);
}

Type pointerDifferentialOf(Context& context, Type type) {
    return differentialThrough(context, "IDifferentiablePtrType"_n, type);
}

Type assumedDifferentialOf(Context& context, Type type) {
    return associatedDifferential(context, interfaceNamed(context, "IDifferentiable"_n), type);
}

std::optional<uint32_t> differentialFieldOf(Context& context, Type type, size_t field) {
    const Type differential = differentialOf(context, type);
    if (differential && type->is(TermKind::Pack)) return static_cast<uint32_t>(field);
    if (!differential || !differential->refersTo(DeclKind::Struct)) return std::nullopt;
    const ast::VarDecl& original = *type->container().fields[field];
    const Type wanted =
        original.attribute("no_diff"_n) ? nullptr : differentialOf(context, fieldTypesOf(context, type)[field]);
    const Terms types = fieldTypesOf(context, differential);
    const List<ast::VarDecl*>& fields = differential->container().fields;
    const Name name = differentialFieldName(context, type, original);
    const auto fits = [&](size_t index) { return fields[index]->name == name && types[index] == wanted; };
    if (field < fields.size() && fits(field)) return static_cast<uint32_t>(field);
    for (uint32_t i = 0; i < fields.size(); ++i)
        if (fits(i)) return i;
    return std::nullopt;
}

bool carriesDerivative(Context& context, Type type, size_t field) {
    // The compiler's own aggregates, such as tuples and closures, keep whatever their parts have.
    if (!type->refersTo(DeclKind::Struct)) return true;
    if (type->decl->module->isPrelude || type->decl->has(ast::Synthesized))
        return !type->decl->attribute("__buffer"_n) && !type->container().fields[field]->attribute("no_diff"_n);
    return differentialFieldOf(context, type, field).has_value();
}

std::optional<Candidate> implicitDifferential(Context& context, Type type) {
    const bool isDifferential =
        type->is(TermKind::Associated) && type->decl->name == "Differential"_n && type->decl->module->isPrelude;
    const bool isOpen = isDifferential || isExistential(type);
    if (!isOpen && !type->refersTo(DeclKind::Struct) && !type->refersTo(DeclKind::Enum)) return std::nullopt;
    const Conformance conformance = findConformance(context, type, interfaceNamed(context, "IDifferentiable"_n));
    if (isDifferential || (isOpen && conformance))
        return Candidate{&preludeDecl(context, "__Itself"_n), context.arena.copy(Terms{type})};
    if (!conformance.source) return std::nullopt;
    ast::Decl* differential = context.state<Differentials>().synthesized[conformance.source];
    if (!differential) differential = synthesizeDifferential(context, *conformance.source);
    return Candidate{context.state<Differentials>().synthesized[conformance.source] = differential,
                     conformance.arguments};
}

} // namespace argot::sema
