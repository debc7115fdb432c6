#include "sema/initializers.h"

#include "sema/access.h"
#include "sema/calls.h"
#include "sema/conformance.h"
#include "sema/conversions.h"
#include "sema/declarations.h"
#include "sema/dynamic_rules.h"
#include "sema/expressions.h"
#include "sema/members.h"
#include "sema/numeric.h"
#include "sema/scopes.h"

namespace argot::sema {
namespace {

using ast::DeclKind;

/// A struct may be built field by field unless it declares a constructor with parameters, or is opaque.
bool isAggregateStruct(Context& context, Type type) {
    if (!type->refersTo(DeclKind::Struct) || type->decl->attribute("__spirv_type"_n) ||
        type->decl->attribute("__buffer"_n) || isPointer(type))
        return false;
    for (const ast::Decl* constructor = findDeclared(context, type->container(), "__init"_n); constructor;
         constructor = constructor->nextOverload)
        if (!constructor->as<ast::FuncDecl>()->parameters.empty()) return false;
    return true;
}

/// Fills the parts of an aggregate from a flat run of values.
class AggregateReader {
public:
    /// In a list, parts without a value are zero, and a part that is an aggregate may take several values.
    AggregateReader(const Site& site, SourceLoc loc, Exprs values, bool isList)
        : site_(site), context_(site.context), loc_(loc), values_(values), isList_(isList) {}

    Expr* readAll(Type type) {
        Expr* result = read(type);
        return values_.empty() || result->isError() ? result
                                                    : site_.error(values_[0]->loc, diag::tooManyInitializers, type);
    }

    size_t countElements(Type element) {
        size_t count = 0;
        for (size_t left = 0; !values_.empty() && values_.size() != left; ++count) {
            left = values_.size();
            readPart(element);
        }
        return count;
    }

private:
    bool isAggregate(Type type) const {
        return isVectorOrMatrix(type) || type->is(TermKind::Array) || isAggregateStruct(context_, type);
    }

    Expr* read(Type type) {
        const DepthGuard guard = context_.nest(loc_);
        ExprList parts;
        if (type->refersTo(DeclKind::Struct))
            readFields(type, parts);
        else if (type->is(TermKind::Vector))
            readComponents(type, parts);
        else
            readElements(type, parts);
        return anyError(parts) ? site_.poison(loc_) : site_.make(ExprKind::Construct, loc_, type, parts);
    }

    Expr* readPart(Type type) {
        Expr* value = values_[0];
        const bool isWhole = value->kind == ExprKind::List || !isList_ || !isAggregate(type) ||
                             (!hasScalarShape(context_, value->type) && conversionCost(site_, *value, type));
        if (!isWhole) return read(type);
        values_ = values_.subspan(1);
        return coerce(site_, value, type);
    }

    void readComponents(Type vector, ExprList& parts) {
        const Type element = vector->argument(0);
        for (uint64_t filled = 0; !values_.empty() && filled < componentCount(context_, vector).value_or(4);) {
            const Type given = values_[0]->type;
            const bool isVector = given->is(TermKind::Vector) && filled + componentCount(context_, given).value_or(1) <=
                                                                     componentCount(context_, vector).value_or(4);
            parts.push(isVector ? coerce(site_, values_[0], withElement(context_, given, element))
                                : coerce(site_, values_[0], element));
            values_ = values_.subspan(1);
            filled += isVector ? componentCount(context_, given).value_or(1) : 1;
        }
    }

    /// Lowering gives the elements past the last their default.
    void readElements(Type type, ExprList& parts) {
        const Type element = type->is(TermKind::Matrix) ? context_.terms.vector(type->argument(0), type->argument(2))
                                                        : type->argument(0);
        const uint64_t count = type->arguments.size() > 1 && type->argument(1)->is(TermKind::Integer)
                                   ? type->argument(1)->value
                                   : values_.size();
        while (!values_.empty() && parts.size() < count) parts.push(readPart(element));
    }

    /// A field that is less visible than its struct keeps its initial value, unless there is a value for every field.
    bool takesValue(const ast::ContainerDecl& owner, const ast::VarDecl& field) const {
        if (field.name == "__bits"_n)
            return std::ranges::all_of(owner.fields,
                                       [](const ast::VarDecl* other) { return other->name == "__bits"_n; });
        if (!field.initializerSyntax && !(owner.has(ast::Public) && field.has(ast::Internal))) return true;
        const bool isLessVisible = field.has(ast::Private) || (owner.has(ast::Public) && field.has(ast::Internal));
        return isAccessible(site_, field) && !isLessVisible;
    }

    void readFields(Type type, ExprList& parts) {
        const Terms types = fieldTypesOf(context_, type);
        for (ast::VarDecl* field : type->container().fields) {
            const Type fieldType = types[field->index];
            const bool isBase = field->name == "__base"_n && isAggregateStruct(context_, fieldType);
            if (isBase && (values_.empty() ||
                           (values_[0]->kind != ExprKind::List && !conversionCost(site_, *values_[0], fieldType))))
                parts.push(read(fieldType));
            else if (!values_.empty() && takesValue(type->container(), *field))
                parts.push(readPart(fieldType));
            else if (Expr* initial = initializerOf(context_, *field))
                parts.push(site_.make(ExprKind::Instantiate, loc_, fieldType, {initial}, type));
            else
                parts.push(isList_ || isCast_ ? makeDefault(site_, loc_, fieldType, DefaultKind::Value)
                                              : site_.error(loc_, diag::tooFewInitializers, field->name));
        }
    }

    const Site& site_;
    Context& context_;
    SourceLoc loc_;
    Exprs values_;
    bool isList_;
    /// A cast gives its value to the first field.
    bool isCast_ = values_.size() == 1;
};

/// Null if an argument is not numeric.
Expr* constructFromComponents(const Site& site, SourceLoc loc, Type type, Exprs arguments) {
    Context& context = site.context;
    const std::optional<uint64_t> needed = componentCount(context, type);
    std::optional<uint64_t> given = 0;
    ExprList parts;
    for (Expr* argument : arguments) {
        if (const Type inner = innerTypeOf(context, argument->type)) argument = coerce(site, argument, inner);
        const Type part = underlyingType(context, argument->type);
        if (argument->kind == ExprKind::List && type->is(TermKind::Matrix))
            return AggregateReader(site, loc, arguments, true).readAll(type);
        if (part == type->argument(0) && isAbstract(part) && !isNumeric(context, part))
            return AggregateReader(site, loc, arguments, true).readAll(type);
        if (!argument->isValue() || !isNumeric(context, part)) return nullptr;
        const std::optional<uint64_t> count = componentCount(context, part);
        given = given && count ? std::optional(*given + *count) : std::nullopt;
        parts.push(makeConversion(site, argument, withElement(context, part, type->argument(0))));
    }
    if (needed && given && needed != given) return site.error(loc, diag::componentCount, type, *needed, *given);
    return site.make(ExprKind::Construct, loc, type, parts);
}

Candidates constructorsOf(const Site& site, Type type) {
    Candidates found;
    lookupMember(site, type, nullptr, "__init"_n, found);
    Candidates usable;
    for (const Candidate& constructor : found)
        if (isAccessible(site, *constructor.decl)) usable.push(constructor);
    return usable;
}

Expr* constructBuiltin(const Site& site, SourceLoc loc, Type type, Exprs arguments) {
    Context& context = site.context;
    if (arguments.empty())
        return isNumeric(context, type) || type->is(TermKind::Array) ? makeDefault(site, loc, type, DefaultKind::Value)
                                                                     : nullptr;
    if (arguments.size() == 1 && arguments[0]->isValue()) {
        if (type == context.terms.voidType)
            return site.make(ExprKind::Sequence, loc, type,
                             {arguments[0], makeDefault(site, loc, type, DefaultKind::Zero)});
        if (Expr* cast = castBuiltin(site, loc, arguments[0], type)) return cast;
        if (arguments[0]->type == type && !type->refersTo(DeclKind::Struct)) return arguments[0];
    }
    if (type->is(TermKind::Array)) {
        const Type sized = isUnsizedArray(type)
                               ? context.terms.array(type->argument(0), context.terms.integer(arguments.size()))
                               : type;
        return AggregateReader(site, loc, arguments, false).readAll(sized);
    }
    return isVectorOrMatrix(type) && arguments.size() > 1 ? constructFromComponents(site, loc, type, arguments)
                                                          : nullptr;
}

} // namespace

Expr* makeDefault(const Site& site, SourceLoc loc, Type type, DefaultKind kind) {
    Expr* value = site.make(ExprKind::Default, loc, type);
    value->index = static_cast<uint32_t>(kind);
    return value;
}

Expr* construct(const Site& site, SourceLoc loc, Type type, Exprs arguments, const OverloadSet* constructors) {
    Context& context = site.context;
    if (type->isError() || anyError(arguments)) return site.poison(loc);
    if (Expr* builtin = constructBuiltin(site, loc, type, arguments)) return builtin;
    if (arguments.size() == 1 && arguments[0]->isValue() && isPreludeType(arguments[0]->type, "DescriptorHandle"_n) &&
        isNumeric(context, type))
        return construct(
            site, loc, type,
            {accessMember(site, loc, arguments[0], type->is(TermKind::Vector) ? "__words"_n : "__bits"_n)});
    const Candidates found = constructors ? Candidates() : constructorsOf(site.calling("__init"_n, arguments), type);
    const OverloadSet overloads = constructors ? *constructors : OverloadSet{"__init"_n, found};
    Expr* only = arguments.size() == 1 ? arguments[0] : nullptr;
    const ResolvedCall resolved = tryResolveCall(site, loc, overloads, arguments);
    if (resolved.call && resolved.call->isError()) return resolved.call;
    const bool isCopy = only && only->isValue() && only->type == type;
    if (resolved.call &&
        !(isCopy && (resolved.cost != 0 || resolved.call->term->decl->generics || type->decl->module->isPrelude)))
        return resolved.call;
    if (only && only->isValue() && conversionCost(site, *only, type)) return coerce(site, only, type);
    if (arguments.empty() && (isAggregateStruct(context, type) ||
                              (overloads.candidates.empty() && !isExistential(type)) || isAbstract(type)))
        return makeDefault(site, loc, type, DefaultKind::Value);
    if (isAggregateStruct(context, type)) return AggregateReader(site, loc, arguments, false).readAll(type);
    if (const Type inner = only ? innerTypeOf(context, only->type) : nullptr)
        return construct(site, loc, type, {coerce(site, only, inner)});
    if (only && (overloads.candidates.empty() || !type->decl))
        return site.error(loc, diag::invalidCast, describeTypes(arguments), type);
    return resolveCall(site, loc, {context.workspace.names.intern(toText(type)), overloads.candidates}, arguments);
}

Expr* initializeFromList(const Site& site, const Expr& list, Type type) {
    Context& context = site.context;
    const Exprs values = list.operands;
    if (values.empty()) checkDefaultable(site, list.loc, type);
    if (values.empty()) return makeDefault(site, list.loc, type, DefaultKind::Value);
    if (values.size() == 1 && values[0]->isValue() && !type->is(TermKind::Array) &&
        (values[0]->type == type || isNumeric(context, type)) && conversionCost(site, *values[0], type))
        return coerce(site, values[0], type);
    if (isVectorOrMatrix(type) || type->is(TermKind::Array))
        return AggregateReader(site, list.loc, values, true).readAll(type);
    if (!isAggregateStruct(context, type))
        return values.size() == 1 && values[0]->kind == ExprKind::List && !type->decl
                   ? coerce(site, values[0], type)
                   : construct(site, list.loc, type, values);
    const Candidates constructors = constructorsOf(site, type);
    Expr* call = tryResolveCall(site, list.loc, {"__init"_n, constructors}, values).call;
    return call ? call : AggregateReader(site, list.loc, values, true).readAll(type);
}

Type completeArrayType(const Site& site, Type unsized, Expr& initializer) {
    if (initializer.isError()) return initializer.type;
    if (initializer.kind != ExprKind::List)
        return initializer.type->is(TermKind::Array)
                   ? site.terms().array(unsized->argument(0), initializer.type->arguments.back())
                   : unsized;
    const Trial trial(site.context);
    return site.terms().array(
        unsized->argument(0),
        site.terms().integer(
            AggregateReader(site, initializer.loc, initializer.operands, true).countElements(unsized->argument(0))));
}

Expr* defaultConstructorCall(Context& context, Type type) {
    if (!findDeclared(context, type->container(), "__init"_n)) return nullptr;
    const Site site{context, type->decl};
    Candidates constructors;
    for (const Candidate& constructor : constructorsOf(site, type)) {
        const List<ast::VarDecl*>& parameters = constructor.decl->as<ast::FuncDecl>()->parameters;
        if (parameters.empty() || parameters[0]->initializerSyntax) constructors.push(constructor);
    }
    return tryResolveCall(site, type->decl->loc, {"__init"_n, constructors}, {}).call;
}

Expr* castOfPlaceholder(Context& context, SourceLoc loc, Type from, Type to) {
    const Site site{context, to->decl ? to->decl : &context.libraries[0].root};
    return construct(site, loc, to, {site.make(ExprKind::Placeholder, loc, from)});
}

} // namespace argot::sema
