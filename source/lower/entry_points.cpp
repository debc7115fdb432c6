#include "lower/entry_points.h"

#include "lower/calls.h"
#include "lower/constants.h"
#include "lower/parameters.h"
#include "lower/places.h"
#include "lower/varyings.h"
#include "sema/attributes.h"
#include "sema/declarations.h"
#include "sema/statements.h"
#include "sema/substitution.h"

namespace argot::lower {
namespace {

sema::TermList threadCounts(Lowering& lowering, const Term* function) {
    ast::Decl& decl = *function->decl;
    const ast::Attribute* attribute = decl.attribute("numthreads"_n);
    if (!attribute) attribute = decl.attribute("NumThreads"_n);
    sema::TermList counts;
    for (const Term* count : attribute ? sema::attributeTerms(lowering.context, decl, *attribute) : Terms()) {
        counts.push(sema::substitute(lowering.context, count, function->arguments));
        if (counts.back()->isError()) throw CompilationAborted{};
        if (counts.back()->is(TermKind::Integer) && static_cast<int64_t>(counts.back()->value) < 1)
            lowering.fail(attribute->loc, diag::invalidWorkgroupSize);
    }
    counts.resize(3, lowering.context.terms.integer(1));
    return counts;
}

Inst* localSizeMode(Lowering& lowering, const Term* function) {
    ir::Module& module = lowering.module;
    const sema::TermList counts = threadCounts(lowering, function);
    const bool isFixed =
        std::all_of(counts.begin(), counts.end(), [](const Term* count) { return count->is(TermKind::Integer); });
    InstList operands{module.literal(isFixed ? spv::ExecutionMode::LocalSize : spv::ExecutionMode::LocalSizeId)};
    for (const Term* count : counts)
        operands.push(isFixed ? module.literal(static_cast<uint32_t>(count->value))
                              : lowerTypeOperand(lowering, count));
    return module.intern(isFixed ? Op::ExecutionMode : Op::ExecutionModeId, nullptr, operands);
}

} // namespace

void lowerEntryPoint(Lowering& lowering, const binding::EntryPoint& entryPoint) {
    ir::Module& module = lowering.module;
    auto& decl = *entryPoint.function->decl->as<ast::FuncDecl>();
    if (entryPoint.stage != Stage::Compute)
        lowering.fail(decl.loc, diag::notSupportedYet, "the " + std::string(spelling(entryPoint.stage)) + " stage");
    if (!decl.type->is(TermKind::Void)) lowering.fail(decl.loc, diag::invalidStageOutput, spelling(entryPoint.stage));
    if (!sema::bodyOf(lowering.context, decl)) lowering.fail(decl.loc, diag::undefinedFunction, decl.name);
    ir::Function& function = *module.createFunction(decl.name, module.voidType());
    function.loc = decl.loc;
    module.entryPoints.push_back(
        {&function, spv::ExecutionModel::GLCompute, entryPoint.name, {localSizeMode(lowering, entryPoint.function)}});
    ir::Builder builder(module, function);
    Frame frame{lowering, builder, entryPoint.function->arguments};
    PlaceList arguments;
    uint32_t uniformCount = 0;
    for (ast::VarDecl* parameter : decl.parameters) {
        frame.locate(parameter->loc);
        const Type type = frame.concrete(parameter->type);
        if (parameter->has(ast::Out))
            lowering.fail(parameter->loc, diag::invalidStageOutput, spelling(entryPoint.stage));
        if (!binding::isUniformParameter(lowering.context, *parameter, type)) {
            arguments.push(Place::of(type, readInput(frame, entryPoint.stage, *parameter, type)));
            continue;
        }
        const Place uniform = parameterPlace(frame, *entryPoint.uniforms, uniformCount++);
        arguments.push(uniform.type == type ? uniform : fieldOf(frame, uniform, 0, type));
    }
    expandFunction(frame, entryPoint.function, arguments);
    builder.add(Op::Return, nullptr);
}

Inst* workgroupSize(Frame& frame) {
    Lowering& lowering = frame.lowering;
    const sema::TermList counts = threadCounts(lowering, lowering.program.entryPoints[0].function);
    for (const binding::EntryPoint& other : lowering.program.entryPoints)
        if (const sema::TermList others = threadCounts(lowering, other.function);
            !std::equal(counts.begin(), counts.end(), others.begin()))
            lowering.fail(frame.builder.loc, diag::notSupportedYet,
                          "'WorkgroupSize' in a module whose entry points have different sizes");
    return lowerConstant(lowering, lowering.context.terms.make(TermKind::Aggregate, counts),
                         frame.module().vectorType(frame.module().scalarType(ScalarKind::Int32), 3));
}

} // namespace argot::lower
