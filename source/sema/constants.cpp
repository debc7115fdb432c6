#include "sema/constants.h"

#include "sema/declarations.h"
#include "sema/linking.h"
#include "sema/members.h"
#include "sema/numeric.h"
#include "sema/scopes.h"
#include "sema/substitution.h"

namespace argot::sema {
namespace {

class Folder {
public:
    explicit Folder(Context& context) : context_(context) {}

    const Term* fold(const Expr& expression) {
        switch (expression.kind) {
        case ExprKind::Literal:
            return expression.type->is(TermKind::Scalar)
                       ? context_.terms.constant(expression.type->scalar,
                                                 wrapScalar(expression.type->scalar, expression.value))
                       : nullptr;
        case ExprKind::Constant: return expression.term;
        case ExprKind::Local:
            return expression.decl->has(ast::Const) && expression.decl->kind == ast::DeclKind::Variable &&
                           !expression.variable().isMutated
                       ? valueOf(expression.variable())
                       : nullptr;
        case ExprKind::Global: return foldGlobal(expression.term);
        case ExprKind::Unary:
        case ExprKind::Binary:
        case ExprKind::ShortCircuit: return foldChain(expression);
        case ExprKind::Convert: return foldConversion(expression);
        case ExprKind::Construct: return foldConstruct(expression);
        case ExprKind::Field:
        case ExprKind::Index:
        case ExprKind::Swizzle: return foldPart(expression);
        case ExprKind::Conditional: return foldConditional(expression);
        case ExprKind::Default:
            return kindOf(expression.type) ? context_.terms.constant(*kindOf(expression.type), 0) : nullptr;
        case ExprKind::Instantiate:
        case ExprKind::Each:
        case ExprKind::Expand: break;
        default: return nullptr;
        }
        const Term* operand = fold(*expression.operands[0]);
        if (!operand || expression.kind == ExprKind::Each) return operand ? makeEach(context_, operand) : nullptr;
        return expression.kind == ExprKind::Expand ? makeExpand(context_, operand, expression.term)
                                                   : substitute(context_, operand, expression.term->arguments);
    }

    const Term* valueOf(ast::VarDecl& variable) {
        if (variable.constant) return variable.constant;
        const Expr* initializer = initializerOf(context_, variable);
        if (!initializer) return nullptr;
        const DepthGuard guard = context_.nest(variable.loc);
        return variable.constant = initializer->isError() ? context_.terms.error : fold(*initializer);
    }

private:
    std::optional<ScalarKind> kindOf(Type type) const {
        type = underlyingType(context_, type);
        return type->is(TermKind::Scalar) ? std::optional(type->scalar) : std::nullopt;
    }

    const Term* foldGlobal(const Term* reference) {
        reference = resolveGlobal(context_, reference);
        auto& variable = *reference->decl->as<ast::VarDecl>();
        const bool isSymbolic = isSpecializationConstant(variable) ||
                                (variable.has(ast::Extern) && variable.has(ast::Static) &&
                                 !variable.initializerSyntax && kindOf(typeOf(context_, variable))) ||
                                (isRequirement(variable) && kindOf(typeOf(context_, variable)) &&
                                 (isAbstract(reference->arguments.back()) || isUnlinked(reference->arguments.back())));
        if (!isSymbolic && (!variable.has(ast::Const) || !variable.has(ast::Static) || !valueOf(variable)))
            return nullptr;
        return evaluate(context_, {.kind = TermKind::Static, .decl = &variable}, reference->arguments);
    }

    /// Applies `leaf` to scalars, and element by element to aggregates.
    template <class Leaf>
    const Term* map(const Term* a, const Term* b, Leaf leaf) {
        if (!a || !b || a->is(TermKind::Aggregate) != b->is(TermKind::Aggregate)) return nullptr;
        if (!a->is(TermKind::Aggregate)) return leaf(a, b);
        TermList parts;
        for (size_t i = 0; i < a->arguments.size(); ++i) parts.push(map(a->argument(i), b->argument(i), leaf));
        return aggregate(parts);
    }

    const Term* aggregate(Terms parts) const {
        return contains(parts, nullptr) ? nullptr : context_.terms.make(TermKind::Aggregate, parts);
    }

    const Term* foldChain(const Expr& expression) {
        SmallVector<const Expr*> chain;
        const Expr* first = &expression;
        for (;
             first->kind == ExprKind::Unary || first->kind == ExprKind::Binary || first->kind == ExprKind::ShortCircuit;
             first = first->operands[0])
            chain.push(first);
        const Term* value = fold(*first);
        while (value && !chain.empty()) {
            const Expr& step = *chain.pop();
            const std::optional<ScalarKind> kind = kindOf(elementOf(context_, step.operands[0]->type));
            const bool isUnary = step.kind == ExprKind::Unary;
            if (!kind) return nullptr;
            value = map(value, isUnary ? value : fold(*step.operands[1]), [&](const Term* a, const Term* b) {
                const Term shape{.kind = TermKind::Operation, .op = step.op, .scalar = *kind};
                const Term* result = isUnary ? evaluate(context_, shape, {a}) : evaluate(context_, shape, {a, b});
                // Two known operands that do not fold are a division by zero .
                return result->is(TermKind::Operation) && a->is(TermKind::Integer) && b->is(TermKind::Integer) ? nullptr
                                                                                                               : result;
            });
        }
        return value;
    }

    const Term* splat(const Term* scalar, Type type) {
        if (!isVectorOrMatrix(type)) return scalar;
        const Term* part = type->is(TermKind::Matrix)
                               ? splat(scalar, context_.terms.vector(type->argument(0), type->argument(2)))
                               : scalar;
        return type->argument(1)->is(TermKind::Integer) ? aggregate(TermList(type->argument(1)->value, part)) : nullptr;
    }

    const Term* foldConversion(const Expr& conversion) {
        const Expr& operand = *conversion.operands[0];
        const std::optional<ScalarKind> from = kindOf(elementOf(context_, operand.type));
        const std::optional<ScalarKind> to = kindOf(elementOf(context_, conversion.type));
        if (!from || !to) return nullptr;
        const Term* value = fold(operand);
        value = map(value, value, [&](const Term* a, const Term*) {
            // A generic or specialization constant stays recognisable when only its signedness changes.
            const bool keepsBits = from == to || (isInteger(*from) && isInteger(*to) && bitWidth(*from) == 32 &&
                                                  bitWidth(*to) == 32 && !a->is(TermKind::Integer));
            return keepsBits
                       ? a
                       : evaluate(context_,
                                  {.kind = TermKind::Conversion, .scalar = *from, .value = static_cast<uint64_t>(*to)},
                                  {a});
        });
        if (!value || !isVectorOrMatrix(operand.type)) return value ? splat(value, conversion.type) : nullptr;
        return isSameIgnoringOrder(withElement(context_, operand.type, elementOf(context_, conversion.type)),
                                   conversion.type)
                   ? value
                   : nullptr;
    }

    void flatten(const Term* term, TermList& scalars) {
        if (!term || !term->is(TermKind::Aggregate)) return scalars.push(term);
        for (const Term* part : term->arguments) flatten(part, scalars);
    }

    const Term* foldConstruct(const Expr& construct) {
        const Type type = construct.type;
        TermList parts;
        for (const Expr* operand : construct.operands) {
            const Term* part = fold(*operand);
            if (!part) return nullptr;
            if (isVectorOrMatrix(type))
                flatten(part, parts);
            else
                parts.push(part);
        }
        if (isPack(type)) return context_.terms.pack(parts);
        if (type->is(TermKind::Array))
            return type->arguments.back() == context_.terms.integer(parts.size()) ? aggregate(parts) : nullptr;
        if (isVectorOrMatrix(type) && componentCount(context_, type) != parts.size()) return nullptr;
        if (!type->is(TermKind::Matrix)) return aggregate(parts);
        TermList rows;
        for (size_t i = 0; i < parts.size(); i += type->argument(2)->value)
            rows.push(aggregate(Terms(parts).subspan(i, type->argument(2)->value)));
        return aggregate(rows);
    }

    const Term* foldPart(const Expr& part) {
        const Term* whole = fold(*part.operands[0]);
        if (!whole || (!whole->is(TermKind::Aggregate) && !isFixedPack(whole))) return nullptr;
        if (part.kind == ExprKind::Field) return whole->argument(part.index);
        if (part.kind == ExprKind::Index) {
            const Term* index = fold(*part.operands[1]);
            return index && index->is(TermKind::Integer) && index->value < whole->arguments.size()
                       ? whole->argument(index->value)
                       : nullptr;
        }
        if (!part.operands[0]->type->is(TermKind::Vector)) return nullptr;
        TermList components;
        for (uint32_t i = 0; i < part.index; ++i) components.push(whole->argument(part.component(i)));
        return part.index == 1 ? components[0] : aggregate(components);
    }

    const Term* foldConditional(const Expr& conditional) {
        const Term* condition = fold(*conditional.operands[0]);
        if (!condition || condition->is(TermKind::Aggregate)) return nullptr;
        if (condition->is(TermKind::Integer)) return fold(*conditional.operands[condition->value ? 1 : 2]);
        return map(fold(*conditional.operands[1]), fold(*conditional.operands[2]), [&](const Term* a, const Term* b) {
            return evaluate(context_, {.kind = TermKind::Select}, {condition, a, b});
        });
    }

    Context& context_;
};

} // namespace

const Term* constantOf(Context& context, const Expr& expression) {
    return Folder(context).fold(expression);
}

const Term* requireConstant(const Site& site, const Expr* expression) {
    if (expression->isError()) return expression->type;
    const Term* value = constantOf(site.context, *expression);
    const Type type = underlyingType(site.context, expression->type);
    const bool isInteger = isPack(type) || isAbstract(type) ||
                           isWithin(numericSetOf(site.context, type), BoolElements | IntegerElements | ScalarShape);
    return value && isInteger ? value : site.error(expression->loc, diag::expectedConstant)->type;
}

const Term* defaultValueOf(Context& context, const Term* term) {
    if (term->is(TermKind::Static)) {
        const DepthGuard guard = context.nest(term->decl->loc);
        const Expr* initializer = initializerOf(context, *term->decl->as<ast::VarDecl>());
        const Term* value = initializer ? constantOf(context, *initializer) : nullptr;
        return value ? defaultValueOf(context, value) : context.terms.integer(0);
    }
    TermList arguments;
    for (const Term* argument : term->arguments) arguments.push(defaultValueOf(context, argument));
    return evaluate(context, *term, arguments);
}

bool isSpecializationConstant(const ast::Decl& variable) {
    return std::any_of(variable.attributes.begin(), variable.attributes.end(), [](const ast::Attribute& attribute) {
        return contains(View<Name>{"vk_constant_id"_n, "layout_constant_id"_n, "SpecializationConstant"_n,
                                   "vk_specialization_constant"_n},
                        attribute.name);
    });
}

const Term* resolveGlobal(Context& context, const Term* reference) {
    const ast::Decl& variable = *reference->decl;
    if (isRequirement(variable)) {
        const std::optional<Candidate> witness =
            findConcreteMember(context, reference->arguments.back(), variable.name);
        return witness && witness->decl->as<ast::VarDecl>()
                   ? context.terms.reference(*witness->decl, witness->outerArguments)
                   : reference;
    }
    ast::Decl* exported = variable.has(ast::Extern) ? findExport(context, variable) : nullptr;
    return exported ? context.terms.reference(*exported, reference->arguments) : reference;
}

const Term* findStaticValue(Context& context, ast::VarDecl& variable, Terms arguments) {
    const Term* resolved = resolveGlobal(context, context.terms.reference(variable, arguments));
    auto& definition = *resolved->decl->as<ast::VarDecl>();
    if (isSpecializationConstant(definition) || (isRequirement(definition) && isAbstract(arguments.back())))
        return nullptr;
    const Term* value = definition.kind == ast::DeclKind::ValueParameter ? context.terms.parameter(definition)
                                                                         : Folder(context).valueOf(definition);
    return value ? substitute(context, value, resolved->arguments) : nullptr;
}

} // namespace argot::sema
