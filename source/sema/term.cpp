#include "sema/term.h"

#include "sema/existentials.h"

namespace argot::sema {
namespace {

std::string nameWithArguments(const ast::Decl& decl, Terms arguments) {
    size_t own = 0;
    if (decl.generics)
        for (const ast::VarDecl* parameter : decl.generics->parameters) own += parameter->has(ast::Synthesized) ? 0 : 1;
    if (own == 0 || own > arguments.size()) return toText(decl.name);
    return toText(decl.name) + "<" + toText(Terms(arguments.last(own))) + ">";
}

std::string numericName(const Term& type) {
    const bool isMatrix = type.is(TermKind::Matrix);
    if (type[0]->is(TermKind::Scalar) && type[1]->is(TermKind::Integer) &&
        (!isMatrix || type[2]->is(TermKind::Integer)))
        return toText(type[0]) + toText(type[1]) + (isMatrix ? "x" + toText(type[2]) : "");
    return (isMatrix ? "matrix<" : "vector<") + toText(Terms(type.arguments.first(isMatrix ? 3 : 2))) + ">";
}

} // namespace

std::string toText(Terms terms) {
    std::string text;
    for (const Term* term : terms) text += (text.empty() ? "" : ", ") + toText(term);
    return text;
}

std::string toText(const Term* term) {
    constexpr const char* queries[] = {"sizeof",         "alignof",       "countof",      "__first",
                                       "__last",         "__trimFirst",   "__trimLast",   "__packBranch",
                                       "__elementOf",    "__withElement", "is",           "__shapeConcat",
                                       "__shapePermute", "__shapeSwap",   "__shapeReduce"};
    if (!term) return "?";
    const Term& self = *term;
    switch (self.kind) {
    case TermKind::Error: return "?";
    case TermKind::Void: return "void";
    case TermKind::String: return "String";
    case TermKind::Null: return "nullptr";
    case TermKind::Scalar: return std::string(spelling(self.scalar));
    case TermKind::Vector:
    case TermKind::Matrix: return numericName(self);
    case TermKind::Array: return toText(self[0]) + "[" + (isUnsizedArray(term) ? "" : toText(self[1])) + "]";
    case TermKind::Reference:
    case TermKind::Static: return nameWithArguments(*self.decl, self.arguments);
    case TermKind::Conjunction: return toText(self[0]) + " & " + toText(self[1]);
    case TermKind::Parameter: return isImplicitParameter(&self) ? toText(self.decl->type) : toText(self.decl->name);
    case TermKind::Associated: return toText(self.arguments.back()) + "." + toText(self.decl->name);
    case TermKind::Pack: return toText(self.arguments);
    case TermKind::Each: return "each " + toText(self[0]);
    case TermKind::Expand: return "expand " + toText(self[0]);
    case TermKind::Query: return queries[static_cast<size_t>(self.query)] + ("(" + toText(self.arguments) + ")");
    case TermKind::Integer: return std::to_string(static_cast<int64_t>(self.value));
    case TermKind::Float: return std::to_string(asDouble(self.value));
    case TermKind::Aggregate: return "{" + toText(self.arguments) + "}";
    case TermKind::Conversion:
        return std::string(spelling(static_cast<ScalarKind>(self.value))) + "(" + toText(self[0]) + ")";
    case TermKind::Select: return "(" + toText(self[0]) + " ? " + toText(self[1]) + " : " + toText(self[2]) + ")";
    case TermKind::Operation:
        if (self.arguments.size() == 1) return std::string(spelling(self.op)) + toText(self[0]);
        return "(" + toText(self[0]) + " " + std::string(spelling(self.op)) + " " + toText(self[1]) + ")";
    }
    return {};
}

TermTable::TermTable(Arena& arena) : arena_(arena) {
    error = make(TermKind::Error, {});
    voidType = make(TermKind::Void, {});
    for (size_t i = 0; i < scalarKindCount; ++i)
        scalars_[i] = intern({.kind = TermKind::Scalar, .scalar = static_cast<ScalarKind>(i)});
    boolType = scalar(ScalarKind::Bool);
    intType = scalar(ScalarKind::Int32);
    uintType = scalar(ScalarKind::UInt32);
    floatType = scalar(ScalarKind::Float);
}

const Term* TermTable::intern(const Term& shape, Terms arguments) {
    const auto tagOf = [](const Term& term) {
        return static_cast<uint64_t>(term.kind) | static_cast<uint64_t>(term.op) << 8 |
               static_cast<uint64_t>(term.query) << 16 | static_cast<uint64_t>(term.scalar) << 24;
    };
    uint64_t hash = mixHash(mixHash(mixHash(1, tagOf(shape)), shape.decl), shape.value);
    bool isDependent = shape.is(TermKind::Parameter) || shape.is(TermKind::Each);
    ast::Decl* owner = nullptr;
    for (const Term* argument : arguments) {
        if (argument->isError()) return error;
        if (!owner) owner = argument->decl;
        hash = mixHash(hash, argument);
        isDependent |= argument->isDependent;
    }
    const auto matches = [&](const Term& other) {
        return tagOf(other) == tagOf(shape) && other.decl == shape.decl && other.value == shape.value &&
               std::equal(arguments.begin(), arguments.end(), other.arguments.begin(), other.arguments.end());
    };
    if (!owner) owner = shape.decl;
    return terms_.internNear(owner ? &owner->terms : nullptr, hash, matches, [&] {
        Term* term = arena_.make<Term>(shape);
        term->number = count_++;
        term->isDependent = isDependent;
        term->hasShapeQuery =
            isShapeQuery(shape) || std::any_of(arguments.begin(), arguments.end(),
                                               [](const Term* argument) { return argument->hasShapeQuery; });
        term->arguments = arena_.copy(arguments);
        return term;
    });
}

const Term* TermTable::integer(uint64_t value) {
    const auto create = [&] { return intern({.kind = TermKind::Integer, .value = value}); };
    if (value >= std::size(smallIntegers_)) return create();
    return smallIntegers_[value] ? smallIntegers_[value] : smallIntegers_[value] = create();
}

const Term* TermTable::pack(Terms elements) {
    if (elements.size() == 1 && isPack(elements[0])) return elements[0];
    TermList flat;
    for (const Term* element : elements)
        flat.append(element->is(TermKind::Pack) ? element->arguments : Terms(&element, 1));
    return make(TermKind::Pack, flat);
}

} // namespace argot::sema
