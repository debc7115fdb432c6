#include "components.h"

#include "options.h"

#include <algorithm>

namespace argot::compatibility {
namespace {

using slang::IBlob;
using slang::IComponentType;

/// Asks a component for its program. No reference is added.
constexpr SlangUUID programId = {0x61726774, 0x7072, 0x6f67, {0x72, 0x61, 0x6d, 0, 0, 0, 0, 1}};

template <class Interface>
class Component : public Counted<Interface> {
public:
    Component(Owner owner, Program program) : owner_(owner), program_(std::move(program)), hold_(&owner.session) {}

    SlangResult queryInterface(const SlangUUID& id, void** object) override {
        *object = &program_;
        return id == programId ? SLANG_OK : Counted<Interface>::queryInterface(id, object);
    }

    slang::ISession* getSession() override { return &owner_.session; }
    SlangInt getSpecializationParamCount() override { return program_.countGenericParameters(); }

    slang::ProgramLayout* getLayout(SlangInt target, IBlob** diagnostics) override {
        if (layouts_.contains(target)) return &layouts_.at(target);
        std::optional<Request> request = requestFor(target, diagnostics);
        if (!request) return nullptr;
        request->output = Request::Output::None;
        request->reflect = true;
        if (program_.entryPoints.empty()) {
            // A request without entry points would take the marked ones, which may be generic.
            request->entryPoints = {{"none", "compute", request->sources.size()}};
            request->sources.push_back({"<layout>.slang", "[numthreads(1, 1, 1)] void none() {}"});
        }
        Result result = compile(*request, diagnostics);
        if (!result) return nullptr;
        if (program_.entryPoints.empty()) result.reflection.entryPoints.clear();
        return &layouts_.try_emplace(target, std::move(result.reflection), owner_.compiler, std::move(*request))
                    .first->second;
    }

    SlangResult getEntryPointCode(SlangInt entryPoint, SlangInt target, IBlob** code, IBlob** diagnostics) override {
        if (entryPoint < 0 || entryPoint >= std::ssize(program_.entryPoints))
            return fail("there is no entry point " + std::to_string(entryPoint), diagnostics, SLANG_E_INVALID_ARG);
        return generate(entryPoint, target, code, diagnostics);
    }

    SlangResult getTargetCode(SlangInt target, IBlob** code, IBlob** diagnostics) override {
        return generate(std::nullopt, target, code, diagnostics);
    }

    SlangResult specialize(const slang::SpecializationArg* arguments, SlangInt count, IComponentType** specialized,
                           IBlob** diagnostics) override {
        if (count != getSpecializationParamCount())
            return fail("the entry points take " + std::to_string(getSpecializationParamCount()) +
                            " generic arguments, not " + std::to_string(count),
                        diagnostics);
        Program program = program_;
        program.specialize({arguments, static_cast<size_t>(count)});
        return handOver(newComponent(owner_, std::move(program)), specialized);
    }

    SlangResult link(IComponentType** linked, IBlob** diagnostics) override {
        return linkWithOptions(linked, 0, nullptr, diagnostics);
    }

    SlangResult linkWithOptions(IComponentType** linked, uint32_t count, const slang::CompilerOptionEntry* options,
                                IBlob** diagnostics) override {
        Program program = program_;
        for (const slang::CompilerOptionEntry& option : std::span(options, count)) {
            if (SessionOptions unused; applyToSession(option, unused))
                return fail("an option that changes the meaning of source code must be given to the session",
                            diagnostics, SLANG_E_INVALID_ARG);
            program.adjustments.emplace_back(
                [copy = option, text = textOf(option.value.stringValue0)](Request& target) mutable {
                    copy.value.stringValue0 = text.c_str();
                    applyToTarget(copy, target);
                });
        }
        ComPtr<IComponentType> result(newComponent(owner_, std::move(program)));
        // Laying it out finds the errors of linking.
        const bool isComplete =
            owner_.compiler.target(0) && !program_.entryPoints.empty() && !getSpecializationParamCount();
        if (isComplete && !result->getLayout(0, diagnostics)) return SLANG_FAIL;
        return handOver(result.get(), linked);
    }

protected:
    void* getInterface(const SlangUUID& id) override {
        return id == IComponentType::getTypeGuid() ? this : Counted<Interface>::getInterface(id);
    }

    Result compile(const Request& request, IBlob** diagnostics) {
        Result result = owner_.compiler.compile(request);
        report(result.messages, diagnostics);
        return result;
    }

    Owner owner_;
    Program program_;
    ComPtr<slang::ISession> hold_;

private:
    std::optional<Request> requestFor(SlangInt index, IBlob** diagnostics) const {
        if (const Request* target = owner_.compiler.target(index)) return program_.request(*target);
        fail("the session has no target " + std::to_string(index), diagnostics);
        return std::nullopt;
    }

    SlangResult generate(std::optional<size_t> entryPoint, SlangInt target, IBlob** code, IBlob** diagnostics) {
        std::optional<Request> request = requestFor(target, diagnostics);
        if (!request) return SLANG_E_INVALID_ARG;
        request->onlyEntryPoint = entryPoint;
        Result result = compile(*request, diagnostics);
        if (!result) return SLANG_FAIL;
        if (request->output == Request::Output::Spirv)
            result.text.assign(reinterpret_cast<const char*>(result.spirv.data()),
                               result.spirv.size() * sizeof(uint32_t));
        return handOver(newBlob(std::move(result.text)), code);
    }

    std::map<SlangInt, Layout> layouts_;
};

class EntryPoint final : public Component<slang::IEntryPoint> {
public:
    EntryPoint(Owner owner, const ModuleSource& module, const Result::Function& function)
        : Component(owner, {.modules = {&module}, .entryPoints = {{&module, function}}}), function_{{}, function.name} {
    }

    slang::FunctionReflection* getFunctionReflection() override { return &function_; }

private:
    NamedFunction function_;
};

class Module final : public Component<slang::IModule> {
public:
    Module(Owner owner, std::string name, ModuleSource source)
        : Component(owner, {}), name_(std::move(name)), source_(std::move(source)) {
        program_.modules = {&source_};
        hold_.setNull();
        for (const Result::Function& function : source_.functions)
            if (!function.stage.empty()) marked_.push_back(function);
    }

    uint32_t addRef() override { return owner_.session.addRef(); }
    uint32_t release() override { return owner_.session.release(); }

    const char* getName() override { return name_.c_str(); }
    const char* getFilePath() override { return source_.path.c_str(); }
    const char* getUniqueIdentity() override { return getFilePath(); }
    SlangInt32 getDefinedEntryPointCount() override { return static_cast<SlangInt32>(marked_.size()); }
    SlangInt32 getDependencyFileCount() override { return static_cast<SlangInt32>(source_.files.size()); }

    const char* getDependencyFilePath(SlangInt32 index) override {
        return index >= 0 && index < getDependencyFileCount() ? source_.files[index].c_str() : nullptr;
    }

    SlangResult getDefinedEntryPoint(SlangInt32 index, slang::IEntryPoint** entryPoint) override {
        if (index < 0 || index >= getDefinedEntryPointCount()) return SLANG_E_INVALID_ARG;
        return handOver(new EntryPoint(owner_, source_, marked_[index]), entryPoint);
    }

    SlangResult findEntryPointByName(const char* name, slang::IEntryPoint** entryPoint) override {
        const auto found = std::ranges::find(marked_, textOf(name), &Result::Function::name);
        return found == marked_.end() ? SLANG_FAIL : handOver(new EntryPoint(owner_, source_, *found), entryPoint);
    }

    SlangResult findAndCheckEntryPoint(const char* name, SlangStage stage, slang::IEntryPoint** entryPoint,
                                       IBlob** diagnostics) override {
        const std::string whole = textOf(name);
        const std::string base = whole.substr(0, whole.find('<'));
        const auto found = std::ranges::find(source_.functions, base, &Result::Function::name);
        if (found == source_.functions.end())
            return fail("'" + name_ + "' has no function '" + base + "'", diagnostics);
        const Result::Function function{whole, stage == SLANG_STAGE_NONE ? found->stage : stageName(stage),
                                        whole == base ? found->genericParameterCount : 0};
        return handOver(new EntryPoint(owner_, source_, function), entryPoint);
    }

    SlangResult serialize(IBlob** serialized) override {
        Result result = compile({.sources = {{source_.path}}, .output = Request::Output::Module}, nullptr);
        return result ? handOver(newBlob(std::move(result.text)), serialized) : SLANG_FAIL;
    }

    SlangResult writeToFile(const char* path) override {
        ComPtr<IBlob> blob;
        SLANG_RETURN_ON_FAIL(serialize(blob.writeRef()))
        std::FILE* file = std::fopen(path, "wb");
        if (!file) return SLANG_E_CANNOT_OPEN;
        const bool isWritten = std::fwrite(blob->getBufferPointer(), blob->getBufferSize(), 1, file) == 1;
        return std::fclose(file) == 0 && isWritten ? SLANG_OK : SLANG_FAIL;
    }

private:
    std::string name_;
    ModuleSource source_;
    std::vector<Result::Function> marked_;
};

} // namespace

OwnedModule makeModule(Owner owner, std::string name, ModuleSource source) {
    return std::make_shared<Module>(owner, std::move(name), std::move(source));
}

IComponentType* newComponent(Owner owner, Program program) {
    return new Component<IComponentType>(owner, std::move(program));
}

slang::ITypeConformance* newConformance(Owner owner, std::string conformance) {
    return new Component<slang::ITypeConformance>(owner, {.conformances = {std::move(conformance)}});
}

const Program* programOf(IComponentType* component, const slang::ISession& session) {
    void* program = nullptr;
    if (component && component->getSession() == &session) component->queryInterface(programId, &program);
    return static_cast<const Program*>(program);
}

} // namespace argot::compatibility
