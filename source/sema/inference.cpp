#include "sema/inference.h"

#include "sema/closures.h"
#include "sema/conformance.h"
#include "sema/constants.h"
#include "sema/conversions.h"
#include "sema/declarations.h"
#include "sema/expressions.h"
#include "sema/numeric.h"
#include "sema/substitution.h"

namespace argot::sema {
namespace {

using ast::Constraint;
using ast::DeclKind;

const ast::VarDecl& parameterOf(const Term* term) {
    return *static_cast<const ast::VarDecl*>(term->decl);
}

/// The term for one written argument, or null if it does not fit the parameter.
const Term* explicitArgument(const Site& site, const ast::VarDecl& parameter, Expr* argument, Terms earlier) {
    Context& context = site.context;
    if (parameter.kind == DeclKind::TypeParameter) {
        const Trial trial(context);
        const Type type = asType(site, argument);
        return trial.failed() ? nullptr : type;
    }
    const Term* value = argument->isValue() ? constantOf(context, *argument) : nullptr;
    if (!value || isPack(value)) return value;
    // It has no type yet if that type names what is being declared.
    if (!parameter.type) return nullptr;
    const Type wanted = substitute(context, parameter.type, earlier);
    if (!conversionCost(site, *argument, wanted) || value->is(TermKind::Float)) return nullptr;
    const Type integer = underlyingType(context, wanted);
    return value->is(TermKind::Integer) && integer->is(TermKind::Scalar)
               ? context.terms.integer(wrapScalar(integer->scalar, value->value))
               : value;
}

bool holdsEquality(Context& context, const Term* subject, const Term* bound) {
    if (subject->is(TermKind::Pack) && !isPack(bound))
        return std::all_of(subject->arguments.begin(), subject->arguments.end(),
                           [&](const Term* element) { return holdsEquality(context, element, bound); });
    if (isPack(subject) && !isPack(bound)) subject = makeEach(context, subject);
    return applyEqualities(context, subject) == applyEqualities(context, bound);
}

bool convertsImplicitly(Context& context, Type from, Type to) {
    const Site site{context, context.current ? context.current : &context.libraries[0].root};
    return conversionCost(site, *site.make(ExprKind::Placeholder, {}, from), to).has_value();
}

bool holds(Context& context, const Constraint& constraint, const Term* subject, const Term* bound) {
    const Constraint::Kind kind = constraint.kind;
    switch (kind) {
    case Constraint::Conforms: return conforms(context, applyEqualities(context, subject), bound);
    case Constraint::Equals: return holdsEquality(context, subject, bound);
    case Constraint::Converts:
        return isAssumed(context, kind, subject, bound) ||
               (constraint.isImplicit ? convertsImplicitly : isExplicitlyConvertible)(context, subject, bound);
    case Constraint::NonEmpty:
        if (subject->is(TermKind::Expand)) subject = subject->argument(1);
        return subject->is(TermKind::Pack)
                   ? !subject->arguments.empty()
                   : isAssumed(context, kind, subject, bound) || !subject->is(TermKind::Parameter);
    }
    return false;
}

} // namespace

std::string toText(const Mismatch& mismatch) {
    const std::string name = mismatch.parameter ? "'" + toText(mismatch.parameter->name) + "'" : "";
    const std::string given = "'" + toText(mismatch.given) + "'";
    const std::string wanted = "'" + toText(mismatch.wanted) + "'";
    switch (mismatch.kind) {
    case Mismatch::None: return "";
    case Mismatch::TooManyArguments: return "there are too many arguments";
    case Mismatch::TooFewArguments: return "there is no argument for " + name;
    case Mismatch::Argument:
        return name + " takes " + wanted + ", not " + (mismatch.given->is(TermKind::Void) ? "this expression" : given);
    case Mismatch::NotMutable: return "the argument for " + name + " must be modifiable";
    case Mismatch::NeedsObject: return "it is not static, so it needs an object";
    case Mismatch::TooManyGenericArguments: return "there are too many generic arguments";
    case Mismatch::GenericArgument:
        return name + (mismatch.wanted ? " takes a constant of type " + wanted : " takes a type");
    case Mismatch::NotInferred: return name + " cannot be inferred from the arguments";
    case Mismatch::Constraint: break;
    }
    const std::string subject =
        given + (mismatch.parameter && !mismatch.parameter->has(ast::Synthesized) ? ", given for " + name + "," : "");
    constexpr const char* relations[] = {" does not conform to ", " is not ", " does not convert to "};
    return mismatch.constraint == Constraint::NonEmpty ? "the pack " + name + " must not be empty"
                                                       : subject + relations[mismatch.constraint] + wanted;
}

Inference::Inference(Context& context, ast::Decl& decl, Terms outerArguments)
    : context_(context), decl_(decl), first_(outerArguments.size()), arguments_(outerArguments) {
    arguments_.resize(first_ + ownParameters(decl).size());
    isFixed_.resize(arguments_.size());
}

Mismatch Inference::bindExplicit(const Site& site, Exprs arguments) {
    const View<ast::VarDecl*> parameters = ownParameters(decl_);
    for (size_t i = 0; i < parameters.size() && !arguments.empty() && !parameters[i]->has(ast::Synthesized); ++i) {
        const ast::VarDecl& parameter = *parameters[i];
        // Several packs share the remaining arguments evenly.
        const auto packs =
            static_cast<size_t>(std::count_if(parameters.begin() + static_cast<ptrdiff_t>(i), parameters.end(),
                                              [](const ast::VarDecl* each) { return each->has(ast::Pack); }));
        if (parameter.has(ast::Pack) && arguments.size() % packs != 0) return {Mismatch::TooManyGenericArguments};
        const size_t count = parameter.has(ast::Pack) ? arguments.size() / packs : 1;
        TermList terms;
        for (Expr* argument : arguments.first(count)) {
            terms.push(explicitArgument(site, parameter, argument, arguments_));
            if (!terms.back() || (isPack(terms.back()) && !parameter.has(ast::Pack)))
                return {.kind = Mismatch::GenericArgument, .parameter = &parameter, .wanted = parameter.type};
        }
        bind(parameter, parameter.has(ast::Pack) ? context_.terms.pack(terms) : terms[0], true);
        arguments = arguments.subspan(count);
    }
    return {arguments.empty() ? Mismatch::None : Mismatch::TooManyGenericArguments};
}

void Inference::bind(const ast::VarDecl& parameter, const Term* actual, bool isExact) {
    if (parameter.index < first_ || parameter.index >= arguments_.size() || isFixed_[parameter.index]) return;
    const Term*& argument = arguments_[parameter.index];
    isFixed_[parameter.index] = isExact;
    if (!argument || isExact || isExistential(actual) || argument->is(TermKind::Null)) {
        argument = actual;
    } else if (argument != actual && parameter.kind == DeclKind::TypeParameter && isNumeric(context_, argument) &&
               isNumeric(context_, actual)) {
        if (const Type common = commonNumericType(context_, argument, actual)) argument = common;
    } else if (argument != actual && parameter.kind == DeclKind::TypeParameter && actual->is(TermKind::Reference) &&
               !argument->is(TermKind::Reference)) {
        // A library type may be made from a built-in one, but not the reverse.
        argument = actual;
    }
}

void Inference::unifyExpansion(const Term* expansion, Terms elements, bool isExact) {
    SmallVector<List<const Term*>> packs(arguments_.size(), {});
    for (const Term* element : elements) {
        TermList bindings(arguments_.size(), nullptr);
        const ScopedValue scope(elementBindings_, &bindings);
        unify(expansion->argument(0), isPack(element) ? makeEach(context_, element) : element, isExact);
        for (size_t i = first_; i < bindings.size(); ++i)
            if (bindings[i])
                packs[i].push(context_.arena,
                              isPack(element) ? makeExpand(context_, bindings[i], element) : bindings[i]);
    }
    for (const ast::VarDecl* parameter : ownParameters(decl_))
        if (!packs[parameter->index].empty()) bind(*parameter, context_.terms.pack(packs[parameter->index]), isExact);
    // An equality may have left no `each` in the pattern.
    const Term* source = expansion->argument(1);
    if (source->is(TermKind::Parameter) && !isSolved(source))
        bind(parameterOf(source), context_.terms.pack(elements), isExact);
}

/// The first pack in the pattern takes what the other elements leave.
void Inference::unifyPacks(const Term* pattern, const Term* actual, bool isExact) {
    Terms elements = actual->is(TermKind::Pack) ? actual->arguments : Terms(&actual, 1);
    if (pattern->is(TermKind::Expand)) return unifyExpansion(pattern, elements, isExact);
    for (size_t i = 0; i < pattern->arguments.size(); ++i) {
        const Term* part = pattern->argument(i);
        const size_t later = pattern->arguments.size() - i - 1;
        if (elements.size() < later + (isPack(part) ? 0 : 1)) return;
        const size_t count = isPack(part) ? elements.size() - later : 1;
        unify(part, isPack(part) ? context_.terms.pack(elements.first(count)) : elements[0], isExact);
        elements = elements.subspan(count);
    }
}

void Inference::unify(const Term* pattern, const Term* actual, bool isExact) {
    if (!pattern->isDependent) return;
    if (pattern->is(TermKind::Parameter))
        return bind(parameterOf(pattern), isPack(pattern) && !isPack(actual) ? context_.terms.pack({actual}) : actual,
                    isExact);
    if (pattern->is(TermKind::Pack) || pattern->is(TermKind::Expand)) return unifyPacks(pattern, actual, isExact);
    if (pattern->is(TermKind::Each)) {
        if (elementBindings_ && pattern->argument(0)->is(TermKind::Parameter))
            (*elementBindings_)[parameterOf(pattern->argument(0)).index] = actual;
    } else if (pattern->kind == actual->kind && pattern->decl == actual->decl && pattern->op == actual->op &&
               pattern->query == actual->query) {
        for (size_t i = 0; i < std::min(pattern->arguments.size(), actual->arguments.size()); ++i)
            unify(pattern->argument(i), actual->argument(i), isExact || !isVectorOrMatrix(pattern));
        if (isUnsizedArray(actual) && !isUnsizedArray(pattern))
            unify(pattern->arguments.back(), context_.terms.integer(unsizedCount), true);
    } else if (isExact) {
        return;
    } else if (isVectorOrMatrix(pattern) && hasScalarShape(context_, actual)) {
        unify(pattern->argument(0), actual, false);
        if (pattern->is(TermKind::Vector)) scalarCounts_.push(pattern->argument(1));
    } else if (const Type inner = innerTypeOf(context_, actual)) {
        unify(pattern, inner, false);
    } else if (pattern->refersTo(DeclKind::Struct) && pattern->decl->attribute("__wraps"_n) &&
               !actual->is(TermKind::Reference)) {
        unify(pattern->argument(0), actual, false);
    }
}

bool Inference::isSolved(const Term* term) const {
    if (!term->isDependent) return true;
    if (term->is(TermKind::Parameter))
        return parameterOf(term).index >= arguments_.size() || arguments_[parameterOf(term).index];
    return std::all_of(term->arguments.begin(), term->arguments.end(),
                       [&](const Term* argument) { return isSolved(argument); });
}

void Inference::inferFrom(const Constraint& constraint) {
    if (!constraint.bound || isSolved(constraint.bound) == isSolved(constraint.subject)) return;
    if (constraint.kind == Constraint::Equals && !isPack(constraint.subject) &&
        !constraint.subject->is(TermKind::Query)) {
        const bool knowsSubject = isSolved(constraint.subject);
        unify(knowsSubject ? constraint.bound : constraint.subject,
              substitute(context_, knowsSubject ? constraint.subject : constraint.bound, arguments_), true);
    } else if (constraint.kind == Constraint::Conforms && isSolved(constraint.subject) &&
               constraint.bound->refersTo(DeclKind::Interface)) {
        if (const Conformance found = findConformance(context_, substitute(context_, constraint.subject, arguments_),
                                                      constraint.bound->container()))
            for (size_t i = 0; i < found.interface->arguments.size(); ++i)
                unify(constraint.bound->argument(i), found.interface->argument(i),
                      !found.source || !isClosure(*found.source) || i != 0);
    }
}

const Term* Inference::defaultOf(ast::VarDecl& parameter) {
    if (parameter.constant && isSolved(parameter.constant)) return substitute(context_, parameter.constant, arguments_);
    if (parameter.has(ast::Pack)) return context_.terms.pack({});
    return contains(scalarCounts_, context_.terms.parameter(parameter)) ? context_.terms.integer(1) : nullptr;
}

/// `sin(1)` takes a float: an inferred numeric type widens until it meets the constraint.
bool Inference::promote(const Constraint& constraint) {
    if (constraint.kind != Constraint::Conforms || !constraint.subject->is(TermKind::Parameter)) return false;
    const uint32_t index = parameterOf(constraint.subject).index;
    if (index < first_ || isFixed_[index]) return false;
    // A constant buffer stands for its contents.
    if (const Type inner = innerTypeOf(context_, arguments_[index]);
        inner && conforms(context_, inner, substitute(context_, constraint.bound, arguments_)))
        return (arguments_[index] = inner) != nullptr;
    if (parameterOf(constraint.subject).has(ast::Synthesized)) return false;
    const Type current = underlyingType(context_, arguments_[index]);
    const uint32_t set = numericSetOf(context_, current);
    if (current->isDependent || !isWithin(set, (AllElements & ~FloatElements) | PlainShapes)) return false;
    const Type bound = substitute(context_, constraint.bound, arguments_);
    for (const Type wider :
         {current,
          withElement(context_, current, set & BoolElements ? context_.terms.intType : context_.terms.floatType),
          withElement(context_, current, context_.terms.floatType)})
        if (conforms(context_, wider, bound)) return (arguments_[index] = wider) != nullptr;
    return false;
}

Mismatch Inference::check(const Constraint& constraint) {
    if (constraint.isOptional || !constraint.subject) return {};
    const Term* subject = substitute(context_, constraint.subject, arguments_);
    const Term* bound = constraint.bound ? substitute(context_, constraint.bound, arguments_) : nullptr;
    if (subject->isError() || holds(context_, constraint, subject, bound) || promote(constraint)) return {};
    return {Mismatch::Constraint, constraint.kind,
            constraint.subject->is(TermKind::Parameter) ? constraint.subject->decl : nullptr, subject, bound};
}

Type typeOfPack(Context& context, Exprs arguments) {
    TermList types;
    for (const Expr* argument : arguments) types.push(argument->type);
    return context.terms.pack(types);
}

Mismatch Inference::solve() {
    if (!decl_.generics) return {};
    const auto inferFromConstraints = [&] {
        for (const Constraint& constraint : decl_.generics->constraints)
            if (constraint.subject) inferFrom(constraint);
    };
    // A constraint may determine the subject of an earlier one.
    for (int round = 0; round < 2 && contains(arguments_, nullptr); ++round) inferFromConstraints();
    for (ast::VarDecl* parameter : ownParameters(decl_)) {
        const Term*& argument = arguments_[parameter->index];
        if (!argument) argument = defaultOf(*parameter);
        if (!argument) return {.kind = Mismatch::NotInferred, .parameter = parameter};
    }
    for (const Constraint& constraint : decl_.generics->constraints)
        if (const Mismatch mismatch = check(constraint)) return mismatch;
    return {};
}

} // namespace argot::sema
