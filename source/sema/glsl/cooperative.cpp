#include "sema/glsl/cooperative.h"

#include "sema/access.h"
#include "sema/closures.h"
#include "sema/conformance.h"
#include "sema/constants.h"
#include "sema/expressions.h"
#include "sema/glsl/conversions.h"
#include "sema/glsl/instructions.h"
#include "sema/glsl/names.h"
#include "sema/glsl/types.h"
#include "sema/scopes.h"
#include "syntax/glsl/words.h"

namespace argot::sema::glsl {
namespace {

constexpr uint64_t maxTensorDimensions = 5;

/// Builds a type from arguments that are types and integer constants.
class TypeBuilder {
public:
    TypeBuilder(const Site& site, SourceLoc loc, Name name, std::span<ast::Expr*> syntax)
        : site_(site), shader_(shaderOf(site)), terms_(site.terms()), loc_(loc), name_(name) {
        const ScopedValue constant(shader_.wantsConstant, true);
        for (ast::Expr* argument : syntax) arguments_.push(checkTerm(site, *argument));
    }

    Type build() {
        if (contains(arguments_, terms_.error)) return terms_.error;
        switch (name_) {
        case "coopmat"_n: return matrix();
        case "coopvecNV"_n:
        case "vector"_n: return vector();
        case "tensorLayoutNV"_n: return tensorLayout();
        case "tensorViewNV"_n: return tensorView();
        default: return nvMatrix();
        }
    }

private:
    Type refuse(const char* why) const { return site_.error(loc_, diag::invalidTypeArguments, name_, why)->type; }
    bool enables(Name extension) const { return shader_.requireExtension(loc_, name_.text(), {extension}); }
    bool areValuesFrom(size_t first) const {
        return std::all_of(arguments_.begin() + first, arguments_.end(),
                           [](const Term* argument) { return argument->kind >= TermKind::Query; });
    }
    bool isOutside(size_t index, uint64_t lowest, uint64_t highest) const {
        return arguments_[index]->is(TermKind::Integer) &&
               (arguments_[index]->value < lowest || arguments_[index]->value > highest);
    }
    bool startsWithElement(size_t count) const {
        return arguments_.size() == count && arguments_[0]->is(TermKind::Scalar) && areValuesFrom(1);
    }

    Type linalgType(Name name) const {
        Context& context = site_.context;
        const auto& space = *preludeDecl(context, "linalg"_n).as<ast::ContainerDecl>();
        return terms_.reference(*findDeclared(context, space, name, context.libraries[0].libraries), arguments_);
    }

    Type matrix() const {
        if (!enables("GL_KHR_cooperative_matrix"_n)) return terms_.error;
        if (!startsWithElement(5) || arguments_[0] == terms_.boolType)
            return refuse("it takes a numeric type, a scope, rows, columns and a use");
        if (isOutside(4, 0, 2))
            return refuse("its use must be gl_MatrixUseA, gl_MatrixUseB or gl_MatrixUseAccumulator");
        return linalgType("CoopMat"_n);
    }

    Type nvMatrix() {
        const char family = name_.text()[0];
        if (!enables(family == 'f' ? "GL_NV_cooperative_matrix"_n : "GL_NV_integer_cooperative_matrix"_n))
            return terms_.error;
        if (arguments_.size() != 4 || !areValuesFrom(0))
            return refuse("it takes a number of bits, a scope, rows and columns");
        const auto bits = static_cast<uint32_t>(arguments_[0]->value);
        if (!contains(family == 'f' ? View<uint32_t>{16, 32, 64} : View<uint32_t>{8, 16, 32}, bits))
            return refuse("no element type has this number of bits");
        arguments_[0] = terms_.scalar(family != 'f' ? integerKind(bits, family == 'i')
                                      : bits == 16  ? ScalarKind::Half
                                      : bits == 32  ? ScalarKind::Float
                                                    : ScalarKind::Double);
        return terms_.reference(libraryDecl(site_.context, "__CoopMatNV"_n), arguments_);
    }

    /// SPIR-V has one type for cooperative and for long vectors.
    Type vector() const {
        const bool isLong = name_ == "vector"_n;
        if (!enables(isLong ? "GL_EXT_long_vector"_n : "GL_NV_cooperative_vector"_n)) return terms_.error;
        if (!startsWithElement(2) || (!isLong && arguments_[0] == terms_.boolType))
            return refuse("it takes a scalar type and a number of components");
        if (isOutside(1, 1, INT32_MAX)) return refuse("it needs at least one component");
        if (isLong && arguments_[1]->is(TermKind::Integer) && !isOutside(1, 2, 4))
            return terms_.vector(arguments_[0], arguments_[1]);
        if (isLong) shader_.capabilities.insert(spv::Capability::LongVectorEXT);
        return terms_.reference(preludeDecl(site_.context, "CoopVec"_n), arguments_);
    }

    Type tensorLayout() {
        if (!enables("GL_NV_cooperative_matrix2"_n)) return terms_.error;
        if (arguments_.empty() || arguments_.size() > 2 || !areValuesFrom(0) || isOutside(0, 1, maxTensorDimensions))
            return refuse("it takes from 1 to 5 dimensions, and a clamp mode");
        arguments_.resize(2, terms_.integer(0));
        return linalgType("TensorLayout"_n);
    }

    Type tensorView() {
        if (!enables("GL_NV_cooperative_matrix2"_n)) return terms_.error;
        if (arguments_.empty() || arguments_.size() > 2 + maxTensorDimensions || !areValuesFrom(0) ||
            isOutside(0, 1, maxTensorDimensions))
            return refuse("it takes from 1 to 5 dimensions, whether it has its own sizes, and a permutation");
        const size_t count = std::min(defaultValueOf(site_.context, arguments_[0])->value, maxTensorDimensions);
        while (arguments_.size() < 2 + count)
            arguments_.push(terms_.integer(std::max<size_t>(arguments_.size(), 2) - 2));
        if (count == 0) return refuse("it takes from 1 to 5 dimensions");
        arguments_[2] = terms_.pack(Terms(arguments_).subspan(2, count));
        arguments_.resize(3);
        return linalgType("TensorView"_n);
    }

    const Site& site_;
    Shader& shader_;
    TermTable& terms_;
    SourceLoc loc_;
    Name name_;
    TermList arguments_;
};

/// An operation whose first argument is the matrix that it gives.
class CallBuilder {
public:
    CallBuilder(const Site& site, ast::Expr& call)
        : site_(site), context_(site.context), loc_(call.loc), name_(call.operands[0]->name) {
        for (ast::Expr* argument : call.operands.subspan(1)) arguments_.push(check(site, *argument));
    }

    Expr* build() {
        if (anyError(arguments_) ||
            !shaderOf(site_).requireExtension(loc_, name_.text(), {"GL_NV_cooperative_matrix2"_n}))
            return site_.poison(loc_);
        if (arguments_.size() < 3 || !isMatrix(0)) return refuse("it takes a cooperative matrix, and more arguments");
        matrix_ = arguments_[0]->type;
        return name_ == "coopMatReduceNV"_n       ? reduce()
               : name_ == "coopMatPerElementNV"_n ? mapElements()
                                                  : accessTensor(name_ == "coopMatLoadTensorNV"_n);
    }

private:
    Expr* refuse(const char* why) const { return site_.error(loc_, diag::invalidCall, name_, why); }
    bool has(size_t index, Name type) const {
        return index < arguments_.size() && arguments_[index]->isValue() &&
               isPreludeType(arguments_[index]->type, type);
    }
    bool isMatrix(size_t index) const { return has(index, "CoopMat"_n); }

    const ast::FuncDecl* functionAt(size_t index) const {
        if (index >= arguments_.size() || arguments_[index]->kind != ExprKind::Overloads ||
            arguments_[index]->overloads->candidates.size() != 1)
            return nullptr;
        const auto* function = arguments_[index]->overloads->candidates[0].decl->as<ast::FuncDecl>();
        const auto isWritten = [](const ast::VarDecl* parameter) { return parameter->has(ast::Out); };
        return function && !function->module->isPrelude &&
                       std::none_of(function->parameters.begin(), function->parameters.end(), isWritten)
                   ? function
                   : nullptr;
    }

    static bool takes(const ast::FuncDecl* function, Type result, Terms types) {
        return function && function->type == result &&
               std::equal(types.begin(), types.end(), function->parameters.begin(), function->parameters.end(),
                          [](Type type, const ast::VarDecl* parameter) { return type == parameter->type; });
    }

    Expr* callback(size_t index) const {
        Expr* closure = closureOfFunction(site_, *arguments_[index]);
        auto& interface = *preludeDecl(context_, "IFunc"_n).as<ast::ContainerDecl>();
        const Conformance conformance = closure && !context_.diagnostics.hasErrors()
                                            ? findConformance(context_, closure->type, interface)
                                            : Conformance{};
        if (!conformance)
            return context_.diagnostics.hasErrors() ? site_.poison(loc_)
                                                    : refuse("this function cannot be called back");
        const Terms generics = memberArguments(context_, conformance.interface, closure->type);
        return makeOperand(site_, AsmOperandKind::Callback, 0, {closure},
                           site_.terms().reference(*findDeclared(context_, interface, "operator()"_n), generics));
    }

    Expr* giveResult(Op op, Exprs operands) const {
        if (anyError(operands) || !requireMutable(site_, *arguments_[0])) return site_.poison(loc_);
        return site_.make(ExprKind::Assign, loc_, site_.terms().voidType,
                          {arguments_[0], makeInstruction(site_, loc_, op, matrix_, operands)});
    }

    Expr* reduce() const {
        const Type element = matrix_->argument(0);
        if (arguments_.size() != 4 || !isMatrix(1) || arguments_[1]->type->argument(0) != element)
            return refuse("it takes two matrices of one element type, a mask and a function");
        if (!takes(functionAt(3), element, {element, element}))
            return refuse("its function must take two elements and give one");
        const Term* mask = requireConstant(site_, asValue(site_, arguments_[2]));
        if (!mask->is(TermKind::Integer) || mask->value < 1 || mask->value > 4)
            return refuse("its mask must be rows, columns, both, or 2x2");
        return giveResult(Op::CooperativeMatrixReduceNV, {arguments_[1], makeWord(site_, mask->value), callback(3)});
    }

    Expr* mapElements() const {
        if (!isMatrix(1) || arguments_[1]->type != matrix_)
            return refuse("its result and its matrix must have one type");
        TermList types{site_.terms().uintType, site_.terms().uintType, matrix_->argument(0)};
        ExprList operands{arguments_[1], nullptr};
        for (size_t i = 3; i < arguments_.size(); ++i) {
            operands.push(asValue(site_, arguments_[i]));
            types.push(isMatrix(i) ? arguments_[i]->type->argument(0) : arguments_[i]->type);
        }
        if (!takes(functionAt(2), matrix_->argument(0), types))
            return refuse(
                "its function must take a row, a column, an element and the further arguments, and give an element");
        operands[1] = callback(2);
        return giveResult(Op::CooperativeMatrixPerElementOpNV, operands);
    }

    /// A decode function takes a reference to a block and two arrays of coordinates.
    bool decodes(size_t index, bool givesVector) const {
        const ast::FuncDecl* function = functionAt(index);
        if (!function || function->parameters.empty() || !isPointer(function->parameters[0]->type)) return false;
        const Type coordinates = site_.terms().array(site_.terms().uintType, arguments_[3]->type->argument(0));
        const Type result = function->type;
        const bool isVector = result->is(TermKind::Vector) || isLongVector(result);
        if (isVector != givesVector || (isVector ? result->argument(0) : result) != matrix_->argument(0)) return false;
        return (!isVector || contains(View<uint64_t>{2, 4, 8}, result->argument(1)->value)) &&
               takes(function, result, {function->parameters[0]->type, coordinates, coordinates});
    }

    Expr* accessTensor(bool loads) const {
        if (!has(3, "TensorLayout"_n) || !arguments_[1]->isValue() || !arguments_[1]->type->is(TermKind::Array))
            return refuse("it takes a matrix, an array, an element and a tensor layout");
        if (!loads && !requireMutable(site_, *arguments_[1])) return site_.poison(loc_);
        Expr* index = asValue(site_, arguments_[2]);
        if (!index->type->isScalar(ScalarKind::UInt64)) index = convertImplicitly(site_, index, site_.terms().uintType);
        Expr* first = site_.make(ExprKind::Index, loc_, arguments_[1]->type->argument(0), {arguments_[1], index});
        if (index->isError()) return index;
        ExprList optional;
        uint32_t mask = 0;
        const auto add = [&](uint32_t bit, Expr* operand) {
            mask |= bit;
            optional.push(operand);
        };
        if (has(4, "TensorView"_n)) add(1, arguments_[4]);
        if (loads && decodes(4 + optional.size(), false)) add(2, callback(4 + optional.size()));
        if ((mask & 2) && decodes(4 + optional.size(), true) &&
            shaderOf(site_).requireExtension(loc_, "a vector decode function",
                                             {"GL_NV_cooperative_matrix_decode_vector"_n}))
            add(4, callback(4 + optional.size()));
        if (4 + optional.size() != arguments_.size())
            return refuse("after the layout come a view, a function that decodes an element, and one that decodes 2, 4 "
                          "or 8; each function takes a buffer reference and two arrays of coordinates");
        ExprList operands{makeAddress(site_, first), arguments_[0], arguments_[3], makeWord(site_, 0),
                          makeWord(site_, mask)};
        operands.append(optional);
        return loads ? giveResult(Op::CooperativeMatrixLoadTensorNV, operands)
                     : makeInstruction(site_, loc_, Op::CooperativeMatrixStoreTensorNV, nullptr, operands);
    }

    const Site& site_;
    Context& context_;
    SourceLoc loc_;
    Name name_;
    ExprList arguments_;
    Type matrix_ = nullptr;
};

Expr* createTensor(const Site& site, ast::Expr& call, Name typeName, Op op) {
    const Type type = TypeBuilder(site, call.loc, typeName, call.operands.subspan(1)).build();
    return type->isError() ? site.poison(call.loc) : makeInstruction(site, call.loc, op, type, {});
}

} // namespace

Type checkGenericType(const Site& site, ast::Expr& syntax) {
    const ast::Expr& base = *syntax.operands[0];
    if (base.kind != ast::ExprKind::Name || !isGlslGenericType(base.name))
        return site.error(syntax.loc, diag::notGeneric)->type;
    return TypeBuilder(site, syntax.loc, base.name, syntax.operands.subspan(1)).build();
}

Expr* checkCooperativeCall(const Site& site, ast::Expr& call) {
    switch (call.operands[0]->name) {
    case "createTensorLayoutNV"_n: return createTensor(site, call, "tensorLayoutNV"_n, Op::CreateTensorLayoutNV);
    case "createTensorViewNV"_n: return createTensor(site, call, "tensorViewNV"_n, Op::CreateTensorViewNV);
    case "coopMatLoadTensorNV"_n:
    case "coopMatStoreTensorNV"_n:
    case "coopMatReduceNV"_n:
    case "coopMatPerElementNV"_n: return CallBuilder(site, call).build();
    default: return nullptr;
    }
}

} // namespace argot::sema::glsl
