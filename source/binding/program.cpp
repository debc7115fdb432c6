#include "binding/program.h"

#include "binding/entry_points.h"
#include "binding/slots.h"
#include "binding/stages/interface.h"
#include "sema/attributes.h"
#include "sema/constants.h"
#include "sema/declarations.h"
#include "sema/scopes.h"
#include "sema/substitution.h"
#include "sema/synthesis.h"
#include "sema/type_layout.h"

namespace argot::binding {
namespace {

using ast::DeclKind;
using ast::VarDecl;
using layout::Rules;
using sema::Context;

std::optional<Memory> writtenMemory(const ast::Decl& decl) {
    for (const ast::Attribute& attribute : decl.attributes) {
        if (contains(View<Name>{"vk_push_constant"_n, "push_constant"_n, "layout_push_constant"_n}, attribute.name))
            return Memory::PushConstant;
        if (contains(View<Name>{"vk_shader_record"_n, "shader_record"_n, "layout_shaderRecordEXT"_n,
                                "layout_shaderRecordNV"_n},
                     attribute.name))
            return Memory::ShaderRecord;
    }
    return std::nullopt;
}

class Linker {
public:
    Linker(Context& context, Program& program) : context_(context), program_(program) {}

    void addModule(sema::Module& module) {
        if (!contains(program_.modules, &module)) program_.modules.push_back(&module);
    }

    void addVariable(VarDecl& variable) { globals_.push(context_.arena, &variable); }

    void run() {
        for (size_t i = 0; i < program_.modules.size(); ++i) {
            collect(program_.modules[i]->root);
            for (sema::Module* imported : program_.modules[i]->imports) addModule(*imported);
        }
        program_.globals = makeRoot("GlobalParams"_n, globals_, {}, Memory::Uniform);
        for (EntryPoint& entryPoint : program_.entryPoints) addUniforms(entryPoint);
        numberSpecializationConstants();
    }

private:
    void collect(const ast::ContainerDecl& space) {
        for (ast::Decl* member : space.members) {
            if (member->kind == DeclKind::Namespace) collect(*member->as<ast::ContainerDecl>());
            if (member->kind != DeclKind::Variable) continue;
            if (sema::isSpecializationConstant(*member)) {
                constants_.push(member);
            } else if (member->has(ast::In | ast::Out)) {
                if (member->module->dialect == Dialect::Slang) varyings_.push(member->as<VarDecl>());
            } else if (!member->has(ast::Static | ast::GroupShared) && !member->attribute("__global"_n)) {
                program_.globalIndices[member] = static_cast<uint32_t>(globals_.size());
                globals_.push(context_.arena, member->as<VarDecl>());
            }
        }
    }

    void addUniforms(EntryPoint& entryPoint) {
        const sema::Terms arguments = entryPoint.function->arguments;
        List<VarDecl*> uniforms;
        for (VarDecl* parameter : entryPoint.function->decl->as<ast::FuncDecl>()->parameters)
            if (isUniformInStage(context_, entryPoint.stage, *parameter,
                                 sema::substitute(context_, parameter->type, arguments)))
                uniforms.push(context_.arena, parameter);
        if (entryPoint.function->decl->module->dialect == Dialect::Slang)
            entryPoint.interface = &describeInterface(context_, entryPoint, varyings_);
        const bool tracesRays = entryPoint.stage >= Stage::RayGeneration && entryPoint.stage <= Stage::Callable;
        entryPoint.uniforms = makeRoot("EntryPointParams"_n, uniforms, arguments,
                                       tracesRays ? Memory::ShaderRecord : Memory::PushConstant);
    }

    Parameter* makeRoot(Name name, const List<VarDecl*>& variables, sema::Terms arguments, Memory memory) {
        // A variable of plain data that asks for other memory is a buffer of its own.
        auto* type = sema::synthesize<ast::ContainerDecl>(context_, DeclKind::Struct, name, context_.libraries[0].root);
        for (VarDecl* variable : variables)
            type->fields.push(context_.arena, writtenMemory(*variable) && !sema::isBuffer(variable->type)
                                                  ? wrapInBuffer(*variable)
                                                  : variable);
        Parameter& root = *context_.arena.make<Parameter>();
        root.type = context_.terms.reference(*type, arguments);
        root.decl = type;
        fillGroup(root, root.type, memory, rulesFor(program_.options, memory));
        fillStruct(root.children[0]);
        return &root;
    }

    VarDecl* wrapInBuffer(const VarDecl& variable) {
        VarDecl* buffer = context_.arena.make<VarDecl>(variable);
        buffer->type = context_.terms.reference(
            sema::preludeDecl(context_, "ConstantBuffer"_n),
            {variable.type, context_.terms.reference(sema::preludeDecl(context_, "DefaultDataLayout"_n), {})});
        return buffer;
    }

    void fillGroup(Parameter& group, Type contents, Memory memory, Rules rules) {
        group.kind = Parameter::Group;
        group.memory = memory;
        group.rules = rules;
        group.hasMemory =
            sema::layoutOf(context_, contents, rules).extent.size != 0 || (group.parent && isOpen(contents));
        group.children = context_.arena.array<Parameter>(1);
        group.children[0] = {.rules = rules, .type = contents, .decl = group.decl, .parent = &group};
    }

    /// Whether it holds a `type_param` that has no value yet, and so may come to take memory.
    bool isOpen(Type type) {
        if (!type->refersTo(DeclKind::Struct) || type->decl->module->isPrelude) return false;
        const sema::Terms fields = sema::fieldTypesOf(context_, type);
        return type->decl->attribute("__global_generic"_n) ||
               std::any_of(fields.begin(), fields.end(), [&](Type field) { return isOpen(field); });
    }

    void fillStruct(Parameter& parameter) {
        const sema::Terms types = sema::fieldTypesOf(context_, parameter.type);
        parameter.kind = Parameter::Struct;
        parameter.children = context_.arena.array<Parameter>(types.size());
        for (size_t i = 0; i < types.size(); ++i)
            fill(parameter.children[i] = {.rules = parameter.rules,
                                          .type = types[i],
                                          .decl = parameter.type->decl ? parameter.type->container().fields[i]
                                                                       : parameter.decl,
                                          .parent = &parameter});
    }

    void fill(Parameter& parameter) {
        const Type type = parameter.type;
        if (!sema::layoutOf(context_, type, parameter.rules).hasResources) return;
        const DepthGuard guard = context_.nest(parameter.decl->loc);
        if (type->is(sema::TermKind::Array)) {
            parameter.kind = Parameter::Array;
            parameter.children = context_.arena.array<Parameter>(1);
            return fill(
                parameter.children[0] = {
                    .rules = parameter.rules, .type = type->argument(0), .decl = parameter.decl, .parent = &parameter});
        }
        if (!sema::isResource(type)) return fillStruct(parameter);
        parameter.kind = Parameter::Resource;
        if (!sema::isBuffer(type)) return;
        const BufferInfo buffer = describeBuffer(context_, program_.options, type, writtenMemory(*parameter.decl));
        parameter.memory = buffer.memory;
        parameter.rules = buffer.rules;
        if (buffer.memory == Memory::Storage) return;
        fillGroup(parameter, buffer.contents, buffer.memory, buffer.rules);
        fill(parameter.children[0]);
    }

    void numberSpecializationConstants() {
        Set<uint32_t> used;
        for (ast::Decl* constant : constants_)
            if (const std::optional<uint32_t> id =
                    sema::attributeInteger(context_, *constant, {"vk_constant_id"_n, "layout_constant_id"_n}))
                used.insert(program_.specializationIds[constant] = *id);
        uint32_t next = 0;
        for (const ast::Decl* constant : constants_) {
            while (used.contains(next)) ++next;
            next += program_.specializationIds.try_emplace(constant, next).second ? 1 : 0;
        }
    }

    Context& context_;
    Program& program_;
    List<VarDecl*> globals_;
    SmallVector<VarDecl*> varyings_;
    SmallVector<ast::Decl*> constants_;
};

} // namespace

Program link(Context& context, View<sema::Module*> modules, View<EntryPointRequest> requests, const Options& options) {
    Program program{.options = options, .entryPoints = findEntryPoints(context, modules, requests, options)};
    Linker linker(context, program);
    for (sema::Module* module : modules) linker.addModule(*module);
    linker.run();
    assignSlots(context, program);
    return program;
}

Program linkType(Context& context, Type type, const Options& options) {
    Program program{.options = options};
    Linker linker(context, program);
    linker.addVariable(*sema::synthesize<VarDecl>(context, DeclKind::Variable, {}, context.libraries[0].root, type));
    linker.run();
    assignSlots(context, program);
    return program;
}

Rules rulesFor(const Options& options, Memory memory, Type dataLayout) {
    const Rules usual = memory == Memory::Uniform   ? options.uniformRules.value_or(Rules::Std140)
                        : memory == Memory::Pointer ? options.pointerRules.value_or(Rules::Scalar)
                                                    : options.storageRules.value_or(Rules::Std430);
    return dataLayout ? sema::rulesOf(dataLayout, usual) : usual;
}

BufferInfo describeBuffer(Context& context, const Options& options, Type buffer, std::optional<Memory> memory) {
    const ast::Attribute& attribute = *buffer->decl->attribute("__buffer"_n);
    if (!memory) memory = attribute.arguments[0]->name == "Uniform"_n ? Memory::Uniform : Memory::Storage;
    const Type dataLayout =
        sema::substitute(context, sema::attributeTerms(context, *buffer->decl, attribute, 1)[0], buffer->arguments);
    const Type contents = sema::fieldTypesOf(context, buffer)[0];
    return {*memory, rulesFor(options, *memory, dataLayout), contents, !buffer->container().fields[0]->has(ast::Const)};
}

std::optional<uint32_t> inputAttachmentOf(Context& context, const Parameter& parameter) {
    const std::optional<uint32_t> index = sema::attributeInteger(
        context, *parameter.decl, {"vk_input_attachment_index"_n, "layout_input_attachment_index"_n});
    return index || !parameter.parent ? index : inputAttachmentOf(context, *parameter.parent);
}

bool isUniformParameter(Context& context, const VarDecl& parameter, Type type) {
    return parameter.has(ast::Uniform) || sema::layoutOf(context, type, Rules::Scalar).hasResources;
}

} // namespace argot::binding
