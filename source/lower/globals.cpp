#include "lower/globals.h"

#include "ir/rewriter.h"
#include "lower/constants.h"
#include "lower/conversions.h"
#include "lower/expressions.h"
#include "lower/glsl/dialect.h"
#include "lower/parameters.h"
#include "lower/places.h"
#include "lower/stages/varyings.h"
#include "lower/types.h"
#include "sema/constants.h"
#include "sema/declarations.h"
#include "sema/substitution.h"

namespace argot::lower {
namespace {

struct Globals : Component {
    Map<const Term*, Place> places;
    std::vector<std::pair<const ast::Decl*, ir::Function*>> initializers;
};

Place use(Frame& frame, const Place& global) {
    if (global.kind == Place::Pointer && ir::storageOf(global.value->type) == spv::StorageClass::Function)
        frame.builder.function->features |= ir::StaticResources;
    return global;
}

Place declareVariable(Lowering& lowering, const Term* reference, Type type) {
    ir::Module& module = lowering.module;
    auto& variable = *reference->decl->as<ast::VarDecl>();
    const ScopedValue loc(lowering.loc, variable.module->isPrelude ? lowering.loc : variable.loc);
    Inst* lowered = lowerType(lowering, type);
    const bool isShared = variable.has(ast::GroupShared);
    if (isShared && lowered->has(ir::HasCooperative | ir::HasHandle))
        lowering.fail(lowering.loc, diag::invalidStorage, "'" + toText(type) + "'", "groupshared memory");
    const spv::StorageClass storage = isShared                      ? spv::StorageClass::Workgroup
                                      : lowered->has(ir::HasHandle) ? spv::StorageClass::Function
                                                                    : spv::StorageClass::Private;
    if (sema::isUnsizedArray(type)) lowering.fail(lowering.loc, diag::invalidVariableType, variable.name, type);
    const Expr* initializer = sema::initializerOf(lowering.context, variable);
    if (!initializer && variable.has(ast::Const)) lowering.fail(lowering.loc, diag::undefinedFunction, variable.name);

    ir::Function& function = *module.createFunction("initialize"_n, module.voidType());
    function.mustInline = true;
    function.loc = lowering.loc;
    ir::Builder builder(module, function);
    Frame frame{lowering, builder};
    Inst* value = initializer ? lowerForeign(frame, *initializer, reference->arguments)
                  : isShared  ? nullptr
                              : defaultValue(frame, type, sema::DefaultKind::Variable);
    const bool isConstant = value && (ir::isConstant(value) || ir::isSpecializable(value));
    const bool isValue = isConstant && variable.has(ast::Const);
    Inst* pointer = isValue
                        ? nullptr
                        : module.createVariable(storage, lowered, variable.name,
                                                isConstant && storage == spv::StorageClass::Private ? value : nullptr);
    if (isShared && variable.module->dialect == Dialect::Glsl) pointer->value = variable.index;
    if (isShared && pointer->value > 1) module.features |= ir::RankedVariables;
    if (pointer && value && pointer->operandCount == 1) {
        builder.store(use(frame, Place::at(type, pointer)).value, value);
        lowering.state<Globals>().initializers.emplace_back(&variable, &function);
    }
    builder.add(Op::Return, nullptr);
    return isValue ? Place::of(type, value) : Place::at(type, pointer);
}

} // namespace

Place lowerGlobal(Frame& frame, const Term* reference, Type type) {
    Lowering& lowering = frame.lowering;
    sema::Context& context = lowering.context;
    if (const auto index = lowering.program.globalIndices.find(reference->decl);
        index != lowering.program.globalIndices.end()) {
        const Place parameter = parameterPlace(frame, *lowering.program.globals, index->second);
        return parameter.type == type ? parameter : fieldOf(frame, parameter, 0, type);
    }
    auto& places = lowering.state<Globals>().places;
    if (const auto found = places.find(reference); found != places.end()) return use(frame, found->second);
    const Term* resolved = sema::resolveGlobal(context, reference);
    auto& variable = *resolved->decl->as<ast::VarDecl>();
    if (variable.has(ast::In | ast::Out) && (variable.module->dialect == Dialect::Glsl || variable.module->isPrelude))
        return glsl::lowerVariable(lowering, variable);
    if (const std::optional<Place> place = placeOfStageGlobal(frame, resolved, type)) return *place;
    if (resolved != reference && variable.kind == ast::DeclKind::Variable) {
        const Place definition = lowerGlobal(
            frame, resolved, sema::substitute(context, sema::typeOf(context, variable), resolved->arguments));
        return definition.type == type ? definition : Place{Place::Converted, type, nullptr, frame.keep(definition)};
    }
    Inst* lowered = lowerType(lowering, type);
    const Term* value = sema::constantOf(context, {.kind = ExprKind::Global, .type = type, .term = resolved});
    if (Inst* constant = value ? tryLowerConstant(lowering, value, lowered) : nullptr)
        return places[reference] = Place::of(type, constant);
    // No variable can hold a resource, so a constant that names one is evaluated at each use.
    if (const Expr* initializer =
            lowered->has(ir::HasHandle) && variable.has(ast::Const) ? sema::initializerOf(context, variable) : nullptr)
        return Place::of(type, lowerForeign(frame, *initializer, resolved->arguments));
    const Place place = declareVariable(lowering, resolved, type);
    return use(frame, places[reference] = place);
}

void initializeGlobals(Lowering& lowering) {
    auto& initializers = lowering.state<Globals>().initializers;
    if (initializers.empty()) return;
    // In the order of declaration, and imported modules before those that import them.
    const auto& modules = lowering.program.modules;
    const auto rank = [&](const ast::Decl* decl) {
        return std::pair(modules.begin() - std::find(modules.begin(), modules.end(), decl->module), decl->loc);
    };
    std::stable_sort(initializers.begin(), initializers.end(),
                     [&](const auto& a, const auto& b) { return rank(a.first) < rank(b.first); });
    for (const ir::EntryPoint& entryPoint : lowering.module.entryPoints) {
        const Inst* first = entryPoint.function->body->first;
        ir::rewrite(lowering.module, *entryPoint.function, [&](ir::Rewriter& rewriter, Inst& inst) {
            if (&inst == first)
                for (const auto& [variable, function] : initializers) rewriter.call(*function, {});
            return &inst;
        });
    }
}

} // namespace argot::lower
