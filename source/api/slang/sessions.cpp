// ISession and IGlobalSession.
#include "components.h"
#include "options.h"

#include <algorithm>
#include <filesystem>
#include <mutex>

namespace argot::compatibility {
namespace {

namespace fs = std::filesystem;
using slang::IBlob;
using slang::IModule;

/// Where `import name` would look for a module that is given as text: beside its path, under its name.
std::string placeOf(const std::string& name, const std::string& path, const std::string& extension) {
    const fs::path given = path.empty() ? name : path;
    const fs::path named = fs::path(name.empty() ? path : name).filename();
    const bool isFileName =
        named.extension() == ".slang" || named.extension() == ".hlsl" || named.extension() == extension;
    if (!path.empty() && given.stem() == named && (given.extension() == ".slang") == (extension == ".slang"))
        return path;
    return given.parent_path() / ((isFileName ? named.stem() : named).string() + extension);
}

class SlangSession final : public Counted<slang::ISession> {
public:
    SlangSession(slang::IGlobalSession* global, const slang::SessionDesc& description,
                 std::span<const std::string> capabilityNames)
        : global_(global), compiler_(description, capabilityNames) {}

    slang::IGlobalSession* getGlobalSession() override { return global_; }
    SlangInt getLoadedModuleCount() override { return std::ssize(modules_); }

    IModule* getLoadedModule(SlangInt index) override {
        return index >= 0 && index < getLoadedModuleCount() ? modules_[index].get() : nullptr;
    }

    IModule* loadModule(const char* name, IBlob** diagnostics) override {
        if (IModule* loaded = find(&IModule::getName, textOf(name))) return loaded;
        if (const std::optional<std::string> path = compiler_.findModule(textOf(name)))
            return load(name, *path, {}, diagnostics);
        fail("cannot find the module '" + textOf(name) + "'", diagnostics);
        return nullptr;
    }

    IModule* loadModuleFromSource(const char* name, const char* path, IBlob* source, IBlob** diagnostics) override {
        // A blob made from a C string may count its terminator.
        return loadModuleFromSourceString(name, path, source ? contentsOf(*source).c_str() : nullptr, diagnostics);
    }

    IModule* loadModuleFromSourceString(const char* name, const char* path, const char* source,
                                        IBlob** diagnostics) override {
        if (!source) return load(name, textOf(path), {}, diagnostics);
        const std::string place = placeOf(textOf(name), textOf(path), ".slang");
        std::string_view text = source;
        if (text.starts_with("\xEF\xBB\xBF")) text.remove_prefix(3);
        // Messages name the path that was given.
        const bool isMoved = path && *path && place != path;
        const std::string origin = isMoved ? "#line 1 \"" + fs::path(path).generic_string() + "\"\n" : "";
        return load(name, place, origin + std::string(text), diagnostics);
    }

    IModule* loadModuleFromIRBlob(const char* name, const char* path, IBlob* serialized, IBlob** diagnostics) override {
        const std::string place = placeOf(textOf(name), textOf(path), ".slang-module");
        return load(name, place, serialized ? std::optional(contentsOf(*serialized)) : std::nullopt, diagnostics);
    }

    SlangResult createCompositeComponentType(slang::IComponentType* const* parts, SlangInt count,
                                             slang::IComponentType** composite, IBlob** diagnostics) override {
        Program whole;
        for (slang::IComponentType* part : std::span(parts, count)) {
            const Program* program = programOf(part, *this);
            if (!program)
                return fail("a component is null or belongs to another session", diagnostics, SLANG_E_INVALID_ARG);
            whole.add(*program);
        }
        return handOver(newComponent({*this, compiler_}, std::move(whole)), composite);
    }

    SlangResult createTypeConformanceComponentType(slang::TypeReflection* type, slang::TypeReflection* interfaceType,
                                                   slang::ITypeConformance** conformance, SlangInt id,
                                                   IBlob** diagnostics) override {
        if (!type || !interfaceType)
            return fail("a conformance needs a type and an interface", diagnostics, SLANG_E_INVALID_ARG);
        const std::string text =
            fullNameOf(type) + ":" + fullNameOf(interfaceType) + (id < 0 ? "" : "=" + std::to_string(id));
        return handOver(newConformance({*this, compiler_}, text), conformance);
    }

private:
    IModule* find(const char* (IModule::*property)(), const std::string& value) const {
        for (const OwnedModule& module : modules_)
            if (((*module).*property)() == value) return module.get();
        return nullptr;
    }

    IModule* load(const char* name, const std::string& path, std::optional<std::string> text, IBlob** diagnostics) {
        if (IModule* loaded = find(&IModule::getFilePath, path)) {
            if (!text || text == compiler_.read(path)) return loaded;
            fail("the module '" + textOf(name) + "' is already loaded from another source; use a new name or session",
                 diagnostics);
            return nullptr;
        }
        std::optional<ModuleSource> source = compiler_.load(path, std::move(text), diagnostics);
        if (!source) return nullptr;
        return modules_.emplace_back(makeModule({*this, compiler_}, textOf(name), std::move(*source))).get();
    }

    ComPtr<slang::IGlobalSession> global_;
    Compiler compiler_;
    std::vector<OwnedModule> modules_;
};

class GlobalSession final : public Counted<slang::IGlobalSession> {
public:
    SlangResult createSession(const slang::SessionDesc& description, slang::ISession** session) override {
        for (const slang::TargetDesc& target : std::span(description.targets, description.targetCount))
            SLANG_RETURN_ON_FAIL(checkCompileTargetSupport(target.format))
        const std::scoped_lock lock(mutex_);
        return handOver(new SlangSession(this, description, names_), session);
    }

    SlangResult checkCompileTargetSupport(SlangCompileTarget target) override {
        return target == SLANG_SPIRV || target == SLANG_SPIRV_ASM ? SLANG_OK : SLANG_E_NOT_IMPLEMENTED;
    }

    SlangProfileID findProfile(const char* name) override { return SlangProfileID(enrol(textOf(name), findProfileId)); }
    SlangCapabilityID findCapability(const char* name) override {
        return SlangCapabilityID(enrol(textOf(name), findCapabilityId));
    }
    const char* getBuildTagString() override { return version(); }

private:
    uint32_t enrol(const std::string& name, uint32_t (*findId)(std::string_view)) {
        const uint32_t id = findId(name);
        if (!id) return 0;
        // The profile of a stage, such as cs_6_6, is a shader model.
        const std::string capability = name.substr(1, 2) == "s_" ? "sm" + name.substr(2) : name;
        const std::scoped_lock lock(mutex_);
        const auto index = static_cast<uint32_t>(std::ranges::find(names_, capability) - names_.begin());
        if (index == names_.size()) names_.push_back(capability);
        return id | index << nameShift;
    }

    std::mutex mutex_;
    std::vector<std::string> names_;
};

} // namespace
} // namespace argot::compatibility

SlangResult slang_createGlobalSession(SlangInt /*apiVersion*/, slang::IGlobalSession** session) {
    return argot::compatibility::handOver(new argot::compatibility::GlobalSession, session);
}

SlangResult slang_createGlobalSession2(const SlangGlobalSessionDesc* /*description*/, slang::IGlobalSession** session) {
    return slang_createGlobalSession(SLANG_API_VERSION, session);
}
