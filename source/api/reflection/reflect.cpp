#include "api/reflection/reflect.h"

#include "api/reflection/parameters.h"
#include "api/reflection/types.h"
#include "binding/entry_points.h"
#include "binding/stages/modes.h"
#include "sema/constants.h"
#include "sema/type_layout.h"

namespace argot::reflection {
namespace {

using binding::StageParameter;
using binding::Varying;

uint64_t sizeOf(sema::Context& context, const binding::Parameter& root) {
    return sema::layoutOf(context, root.children[0].type, root.rules).extent.size;
}

class EntryPointDescriber {
public:
    EntryPointDescriber(sema::Context& context, const binding::EntryPoint& entryPoint)
        : context_(context), entryPoint_(entryPoint) {}

    EntryPoint run(const binding::Options& options) {
        ast::Decl& decl = *entryPoint_.function->decl;
        described_ = {.name = toText(decl.name),
                      .nameInModule = toText(entryPoint_.name),
                      .stage = toText(spelling(entryPoint_.stage)),
                      .uniformBuffer = bufferOf(*entryPoint_.uniforms),
                      .uniformSize = sizeOf(context_, *entryPoint_.uniforms),
                      .attributes = attributesOf(context_, decl)};
        if (!entryPoint_.interface) return std::move(described_);
        const binding::StageFunction& function = entryPoint_.interface->main;
        std::vector<Variable> uniforms = describeParameters(context_, options, *entryPoint_.uniforms);
        auto nextUniform = uniforms.begin();
        for (const StageParameter& parameter : function.parameters)
            described_.parameters.push_back(parameter.role == StageParameter::Uniform ? std::move(*nextUniform++)
                                                                                      : describe(parameter));
        if (function.result) described_.result = describe({function.result});
        if (binding::hasWorkgroups(entryPoint_.stage)) {
            const sema::TermList counts = binding::threadCounts(context_, entryPoint_.function);
            for (size_t i = 0; i < 3; ++i)
                described_.threadGroupSize[i] = static_cast<uint32_t>(sema::defaultValueOf(context_, counts[i])->value);
        }
        return std::move(described_);
    }

    Variable describe(const StageParameter& parameter) {
        SmallVector<const Varying*, 2> sides;
        if (parameter.input) sides.push(parameter.input);
        if (parameter.output) sides.push(parameter.output);
        if (!sides.empty()) return named(describe(sides), *parameter.decl);
        Variable payload{.type = describeData(context_, parameter.type, std::nullopt)};
        if (parameter.role != StageParameter::TaskPayload)
            bindPayload(payload, parameter.role == StageParameter::RayPayload      ? Category::RayPayload
                                 : parameter.role == StageParameter::HitAttributes ? Category::HitAttributes
                                                                                   : Category::CallablePayload);
        return named(std::move(payload), *parameter.decl);
    }

private:
    Variable named(Variable variable, ast::Decl& decl) const {
        variable.name = toText(decl.name);
        variable.attributes = attributesOf(context_, decl);
        return variable;
    }

    /// Each scalar, vector or matrix of a payload counts as one.
    static uint64_t bindPayload(Variable& variable, Category category, uint64_t index = 0) {
        Type& type = variable.type;
        const bool isLeaf = type.kind != Type::Kind::Struct && type.kind != Type::Kind::Array;
        uint64_t count = isLeaf ? 1 : 0;
        for (Variable& member : isLeaf ? std::span<Variable>() : type.members)
            count += bindPayload(member, category, count);
        if (type.kind == Type::Kind::Array) count *= type.elementCount;
        if (count == 0) return 0;
        variable.bindings.push_back({category, index, count});
        type.sizes.push_back({category, 0, count});
        return count;
    }

    /// An `inout` parameter has two sides of one shape.
    Variable describe(View<const Varying*> sides) {
        const Varying& first = *sides[0];
        Variable variable{.type = first.kind < Varying::Struct ? describeData(context_, first.type, std::nullopt)
                                                               : outlineOf(context_, first.type),
                          .semantic = toText(first.semantic),
                          .semanticIndex = first.semanticIndex};
        const bool isControlPoint = first.kind == Varying::Vertices && first.children[0].type == first.type;
        for (size_t i = 0; i < first.children.size(); ++i) {
            SmallVector<const Varying*, 2> parts;
            for (const Varying* side : sides)
                if (i < side->children.size()) parts.push(&side->children[i]);
            Variable member = describe(parts);
            if (isControlPoint) return member;
            variable.type.members.push_back(first.kind == Varying::Struct ? named(std::move(member), *parts[0]->decl)
                                                                          : std::move(member));
        }
        for (const Varying* side : sides) {
            if (side->locationCount == 0) continue;
            const Category category = side->isOutput ? Category::VaryingOutput : Category::VaryingInput;
            variable.bindings.push_back({category, side->offset, side->locationCount});
            variable.type.sizes.push_back({category, 0, side->locationCount});
            variable.stage = described_.stage;
        }
        described_.usesSampleRate |= entryPoint_.stage == Stage::Fragment && !first.isOutput &&
                                     ((first.qualifiers & Varying::Sample) || first.semantic == "SV_SAMPLEINDEX"_n);
        return variable;
    }

    sema::Context& context_;
    const binding::EntryPoint& entryPoint_;
    EntryPoint described_;
};

class ProgramDescriber {
public:
    ProgramDescriber(sema::Context& context, const binding::Program& program)
        : context_(context), program_(program),
          globals_(describeParameters(context, program.options, *program.globals)) {}

    Program run(View<std::string> typeNames) {
        described_.uniformBuffer = bufferOf(*program_.globals);
        described_.uniformSize = sizeOf(context_, *program_.globals);
        described_.bindlessSet = program_.bindlessSet;
        for (const sema::Module* module : program_.modules) addParameters(module->root);
        for (const binding::EntryPoint& entryPoint : program_.entryPoints)
            described_.entryPoints.push_back(EntryPointDescriber(context_, entryPoint).run(program_.options));
        for (const std::string& name : typeNames) described_.types.push_back(findType(name));
        return std::move(described_);
    }

private:
    /// Specialization constants stand among the other parameters, in the order of declaration.
    void addParameters(const ast::ContainerDecl& space) {
        for (ast::Decl* member : space.members) {
            if (member->kind == ast::DeclKind::Namespace) addParameters(*member->as<ast::ContainerDecl>());
            if (const auto index = program_.globalIndices.find(member); index != program_.globalIndices.end())
                described_.parameters.push_back(std::move(globals_[index->second]));
            const auto id = program_.specializationIds.find(member);
            if (id == program_.specializationIds.end()) continue;
            Variable& constant = described_.parameters.emplace_back(variableFor(context_, *member));
            constant.type = describeData(context_, member->type, std::nullopt);
            constant.type.sizes.push_back({Category::SpecializationConstant});
            constant.bindings.push_back({Category::SpecializationConstant, id->second});
        }
    }

    Type findType(const std::string& name) const {
        for (sema::Module* module : program_.modules) {
            const sema::Expr* found = binding::checkRequest(context_, *module, name);
            if (!found || found->kind != sema::ExprKind::TypeName || found->type->isDependent) continue;
            const binding::Program alone = binding::linkType(context_, found->type, program_.options);
            return std::move(describeParameters(context_, alone.options, *alone.globals)[0].type);
        }
        return {};
    }

    sema::Context& context_;
    const binding::Program& program_;
    std::vector<Variable> globals_;
    Program described_;
};

} // namespace
} // namespace argot::reflection

namespace argot {

reflection::Program reflect(sema::Context& context, const binding::Program& program, View<std::string> typeNames) {
    return reflection::ProgramDescriber(context, program).run(typeNames);
}

} // namespace argot
