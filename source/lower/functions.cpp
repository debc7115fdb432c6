#include "lower/functions.h"

#include "ir/derivatives.h"
#include "lower/calls.h"
#include "lower/debug_locals.h"
#include "lower/places.h"
#include "lower/stages/function_modes.h"
#include "lower/statements.h"
#include "lower/types.h"
#include "sema/declarations.h"
#include "sema/substitution.h"

namespace argot::lower {
namespace {

constexpr size_t instanceLimit = 200000;
constexpr uint32_t instantiationDepthLimit = 1024;

struct Callback {
    ir::Function* function = nullptr;
    Inst* captures = nullptr;
};

struct Instances : Component {
    /// By the reference and the types of the arguments.
    NumberedMap<ir::Function*, const Inst*> functions;
    Map<const Term*, Callback> callbacks;
    /// Their declarations, in the order in which they are lowered.
    std::vector<const ast::Decl*> queue;
    /// How many generic instances led to the one being lowered.
    uint32_t generation = 0;
};

Name qualifiedName(Lowering& lowering, const ast::Decl& decl) {
    const ast::Decl* owner = sema::ownerOf(decl);
    return owner && owner->kind != ast::DeclKind::Extension
               ? lowering.context.workspace.names.label(toText(owner->name) + "." + toText(decl.name))
               : decl.name;
}

void lowerInstance(Lowering& lowering, const Term* reference, ir::Function& function, View<Passing> passing) {
    const auto& decl = *reference->decl->as<ast::FuncDecl>();
    const sema::Body& body = *decl.body;
    ir::Builder builder(lowering.module, function);
    std::vector<Place> locals(body.slotCount);
    Frame frame{.lowering = lowering,
                .builder = builder,
                .arguments = reference->arguments,
                .locals = locals,
                .keepsLocation = decl.module->isPrelude};
    lowering.loc = function.loc;
    const size_t first = passing.size() - decl.parameters.size();
    for (ir::Phi* parameter : function.body->parameters.values) {
        const ast::VarDecl& local = parameter->index < first ? *body.self : *decl.parameters[parameter->index - first];
        const Type type = frame.concrete(local.type);
        if (passing[parameter->index].isReference)
            describeLocal(frame, local, (locals[local.index] = Place::at(type, parameter)).value);
        else
            bindLocal(frame, local, type, parameter);
    }
    requireModesOf(frame, decl);
    lowerFunctionBody(frame, body);
}

/// SPIR-V passes no handles, except pointers to whole local variables.
bool isPassable(const Passing& passing) {
    if (!passing.isReference) return !passing.type->has(ir::HasHandle);
    return ir::storageOf(passing.type) == spv::StorageClass::Function &&
           !ir::pointeeOf(passing.type)->has(ir::HasHandle);
}

} // namespace

bool mustInline(const ast::FuncDecl& decl, Inst* result, View<Passing> passing) {
    // Passes look for the origin of a tensor layout.
    return result->has(ir::HasHandle) || result->op == Op::TypeTensorLayoutNV ||
           !std::all_of(passing.begin(), passing.end(), isPassable) || decl.attribute("ForceInline"_n) ||
           decl.attribute("__unsafeForceInlineEarly"_n) ||
           std::any_of(decl.parameters.begin(), decl.parameters.end(),
                       [](const ast::VarDecl* parameter) { return parameter->has(ast::ConstExpr); });
}

ir::Function& instanceOf(Lowering& lowering, const Term* function, View<Passing> passing, bool isDifferentiated) {
    ir::Module& module = lowering.module;
    Instances& instances = lowering.state<Instances>();
    InstList types;
    for (const Passing& argument : passing) types.push(argument.type);
    ir::Function*& slot =
        instances.functions.at(function->number, module.intern(Op::Nop, nullptr, types, isDifferentiated));
    if (slot) return *slot;
    const auto& decl = *function->decl->as<ast::FuncDecl>();
    const uint32_t generation = function->arguments.empty() ? 0 : instances.generation + 1;
    if (instances.functions.size() > instanceLimit)
        lowering.context.workspace.exceed(lowering.loc, "the number of function instances", instanceLimit);
    if (generation > instantiationDepthLimit)
        lowering.context.workspace.exceed(lowering.loc, "the depth of generic instantiation", instantiationDepthLimit);
    ir::Function& instance =
        *(slot = module.createFunction(qualifiedName(lowering, decl), returnedType(lowering, function), types));
    instance.origin = function;
    if (isDifferentiated) ir::makeDifferentiable(module, instance);
    instance.loc = decl.module->isPrelude ? lowering.loc : decl.loc;
    instance.mustInline = mustInline(decl, instance.type, passing);
    instance.forbidsInlining = decl.attribute("noinline"_n);
    instances.queue.push_back(&decl);
    lowering.pending.emplace_back([&lowering, function, &instance, generation, index = instances.queue.size() - 1,
                                   stored = module.arena.copy(passing)] {
        sema::prefetchFollowing(lowering.state<Instances>().queue, index);
        lowering.state<Instances>().generation = generation;
        lowerInstance(lowering, function, instance, stored);
    });
    return instance;
}

void forgetInstances(Lowering& lowering) {
    lowering.state<Instances>().functions = {};
    lowering.state<Instances>().callbacks.clear();
}

ir::Function& callbackOf(Frame& frame, const Place& callable, const Term* call) {
    Lowering& lowering = frame.lowering;
    ir::Module& module = frame.module();
    Callback callback = lowering.state<Instances>().callbacks[call];
    Inst* closure = lowerType(lowering, callable.type);
    if (closure->has(ir::HasHandle))
        lowering.fail(
            frame.builder.loc, diag::invalidStorage, "a resource",
            "a function that a cooperative operation calls; name the global parameter instead of capturing it");
    if (!callback.function) {
        sema::checkSignature(lowering.context, *call->decl);
        const Type pack = call->argument(1);
        InstList types;
        for (const Type type : pack->arguments) types.push(lowerType(lowering, type));
        callback.function = module.createFunction("callback"_n, returnedType(lowering, call), types);
        callback.function->loc = frame.builder.loc;
        if (closure->operandCount != 0)
            callback.captures = module.createVariable(spv::StorageClass::Private, closure, "captures"_n);
        lowering.state<Instances>().callbacks[call] = callback;
        ir::Builder builder(module, *callback.function);
        Frame inner{lowering, builder};
        PlaceList arguments;
        for (ir::Phi* parameter : callback.function->body->parameters.values)
            arguments.push(Place::of(pack->argument(parameter->index), parameter));
        const Place object = callback.captures ? Place::at(callable.type, callback.captures)
                                               : Place::of(callable.type, module.zero(closure));
        builder.add(Op::ReturnValue, nullptr,
                    {load(inner, callFunction(inner, call, {object, packOf(inner, pack, arguments)}))});
    }
    if (callback.captures) frame.builder.store(callback.captures, load(frame, callable));
    return *callback.function;
}

} // namespace argot::lower
