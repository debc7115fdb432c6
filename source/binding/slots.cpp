#include "binding/slots.h"

#include "sema/attributes.h"
#include "sema/scopes.h"
#include "sema/textures.h"
#include "sema/type_layout.h"
#include "support/codegen_diagnostics.h"
#include "support/stage_diagnostics.h"

#include <array>

namespace argot::binding {
namespace {

constexpr size_t classCount = static_cast<size_t>(RegisterClass::Unshifted) + 1;
constexpr std::string_view classLetters = "btus";

/// A number for each class of register, since each has its own run of bindings.
using Counts = std::array<uint32_t, classCount>;

struct Cursor {
    uint32_t set = 0;
    Counts bindings{};
};

/// What the source says about where a parameter starts.
struct Written {
    std::optional<uint32_t> set;
    std::array<std::optional<uint32_t>, classCount> bindings;
    /// Whether all its descriptors follow one another, whatever their class.
    bool isVulkan = false;
};

RegisterClass classOf(sema::Context& context, const Parameter& parameter) {
    if (parameter.kind == Parameter::Group) return RegisterClass::ConstantBuffer;
    const Type type = parameter.type;
    if (sema::isBuffer(type))
        return type->container().fields[0]->has(ast::Const) ? RegisterClass::ShaderResource
                                                            : RegisterClass::UnorderedAccess;
    if (const std::optional<sema::TextureInfo> texture = sema::describeTexture(context, type))
        return texture->access == sema::TextureAccess::Read ? RegisterClass::ShaderResource
                                                            : RegisterClass::UnorderedAccess;
    return type->decl->name.text().starts_with("Sampler") ? RegisterClass::Sampler : RegisterClass::ShaderResource;
}

/// Those of nested parameter blocks do not count.
void addDescriptors(const Parameter& parameter, Counts& counts) {
    if (takesDescriptor(parameter)) ++counts[static_cast<size_t>(parameter.registerClass)];
    for (const Parameter& child : parameter.children)
        if (!isParameterBlock(child)) addDescriptors(child, counts);
}

Counts countDescriptors(const Parameter& parameter) {
    Counts counts{};
    addDescriptors(parameter, counts);
    return counts;
}

bool hasDescriptors(const Parameter& parameter) {
    return countDescriptors(parameter) != Counts{};
}

/// The number after `prefix`, if the word consists of the two.
std::optional<uint32_t> numberAfter(std::string_view word, size_t prefix) {
    if (word.size() <= prefix || word.size() > prefix + 9 || word.find_first_not_of("0123456789", prefix) != word.npos)
        return std::nullopt;
    return static_cast<uint32_t>(std::stoul(std::string(word.substr(prefix))));
}

class SlotAllocator {
public:
    SlotAllocator(sema::Context& context, Program& program)
        : context_(context), program_(program), options_(program.options) {
        groups_.push(program.globals);
        for (const EntryPoint& entryPoint : program.entryPoints) groups_.push(entryPoint.uniforms);
    }

    void run() {
        Parameter& globals = *program_.globals;
        if (options_.globalsSlot && takesDescriptor(globals)) {
            Written& written = written_[&globals] = {.set = options_.globalsSlot->set, .isVulkan = true};
            written.bindings.back() = options_.globalsSlot->binding;
            reserve(globals, *written.set, *written.bindings.back(), 1);
        }
        for (Parameter* group : groups_) {
            if (takesDescriptor(*group) && !written_.contains(group)) classifyOne(*group);
            for (Parameter& parameter : group->children[0].children) reserveWritten(parameter);
        }
        if (std::any_of(groups_.begin(), groups_.end(),
                        [&](const Parameter* group) { return needsDefaultSet(*group); }))
            usedSets_.insert(0);
        for (Parameter* group : groups_) assignGroup(*group);
        program_.bindlessSet = options_.bindlessSet;
        while (usedSets_.contains(program_.bindlessSet)) ++program_.bindlessSet;
    }

private:
    void classifyOne(Parameter& parameter) const {
        if (options_.shifts.empty()) return;
        const RegisterClass own = classOf(context_, parameter);
        for (const Shift& shift : options_.shifts)
            if (shift.letter == classLetters[static_cast<size_t>(own)]) parameter.registerClass = own;
    }

    void classify(Parameter& parameter) const {
        if (isParameterBlock(parameter)) return;
        if (takesDescriptor(parameter)) classifyOne(parameter);
        for (Parameter& child : parameter.children) classify(child);
    }

    /// A shift for one space outranks one for all, and a later one an earlier one.
    uint32_t shiftOf(size_t registerClass, uint32_t set) const {
        const Shift* found = nullptr;
        for (const Shift& shift : options_.shifts)
            if (registerClass < classLetters.size() && shift.letter == classLetters[registerClass] &&
                shift.space.value_or(set) == set && (shift.space || !found || !found->space))
                found = &shift;
        return found ? found->amount : 0;
    }

    void readRegister(const ast::Attribute& attribute, Written& written) const {
        std::optional<uint32_t> index;
        char letter = 0;
        bool isValid = !attribute.arguments.empty();
        for (const ast::Expr* argument : attribute.arguments) {
            const std::string_view word = argument->name.text();
            const bool isSpace = word.starts_with("space");
            isValid &= isSpace || !index;
            if (!isSpace && !word.empty())
                letter = static_cast<char>(std::tolower(static_cast<unsigned char>(word[0])));
            isValid &= ((isSpace ? written.set : index) = numberAfter(word, isSpace ? 5 : 1)).has_value();
        }
        const size_t registerClass = classLetters.find(letter);
        if (!isValid || (index && registerClass == classLetters.npos && letter != 'c'))
            return context_.report(attribute.loc, diag::invalidRegister);
        if (!index || letter == 'c') return;
        written.bindings[registerClass] = *index + shiftOf(registerClass, written.set.value_or(0));
        if (!written.bindings.back()) written.bindings.back() = index;
    }

    Written readWritten(ast::Decl& decl) const {
        Written written;
        for (const ast::Attribute& attribute : decl.attributes)
            if (attribute.name == "__register"_n) readRegister(attribute, written);
        const std::optional<uint32_t> set = sema::attributeInteger(context_, decl, {"layout_set"_n});
        const std::optional<uint32_t> binding =
            sema::attributeInteger(context_, decl, {"vk_binding"_n, "gl_binding"_n, "layout_binding"_n});
        if (!set && !binding) return written;
        written = {
            sema::attributeInteger(context_, decl, {"vk_binding"_n, "gl_binding"_n}, 1).value_or(set.value_or(0)),
            {},
            true};
        written.bindings.back() = binding;
        return written;
    }

    void reserve(const Parameter& parameter, uint32_t set, uint32_t first, uint32_t count) {
        if (count != 0) usedSets_.insert(set);
        for (uint32_t i = 0; i < count; ++i)
            if (!usedBindings_.insert({set, first + i}).second && parameter.decl->module->dialect != Dialect::Glsl)
                context_.report(parameter.decl->loc, diag::bindingOverlap, parameter.decl->name, set, first + i);
    }

    void reserveWritten(Parameter& parameter) {
        Written written = parameter.decl->attributes.empty() ? Written{} : readWritten(*parameter.decl);
        if (!written.isVulkan && !options_.shifts.empty()) classify(parameter);
        if (!written.set && !written.bindings.back()) return;
        // As in Slang, for which it is a texture and a sampler in two classes of register.
        if (const auto texture = sema::describeTexture(context_, parameter.type);
            texture && texture->isCombined && !written.isVulkan && options_.shifts.empty())
            return context_.report(parameter.decl->loc, diag::combinedSamplerRegister, parameter.decl->name);
        if (isParameterBlock(parameter)) {
            // Space 0 is what a register has when it names none.
            if (!written.isVulkan && written.set.value_or(0) == 0) return;
            if (written.isVulkan && written.bindings.back().value_or(0) != 0)
                context_.report(parameter.decl->attributes[0].loc, diag::blockNeedsBindingZero, parameter.decl->name);
            written.bindings.back() = 0;
        }
        written_[&parameter] = written;
        const Counts counts = countDescriptors(parameter);
        if (counts != Counts{}) usedSets_.insert(written.set.value_or(0));
        for (size_t i = 0; i < classCount; ++i)
            if (written.bindings[i]) reserve(parameter, written.set.value_or(0), *written.bindings[i], counts[i]);
    }

    bool needsDefaultSet(const Parameter& group) const {
        const auto& parameters = group.children[0].children;
        return (takesDescriptor(group) && !written_.contains(&group)) ||
               std::any_of(parameters.begin(), parameters.end(), [&](const Parameter& parameter) {
                   return !written_.contains(&parameter) && !isParameterBlock(parameter) && hasDescriptors(parameter);
               });
    }

    /// The first run of free bindings from the shift of the class on.
    uint32_t allocate(uint32_t set, size_t registerClass, uint32_t count) {
        uint32_t& lowestFree = lowestFree_.try_emplace({set, registerClass}, shiftOf(registerClass, set)).first->second;
        while (usedBindings_.contains({set, lowestFree})) ++lowestFree;
        uint32_t first = lowestFree;
        for (uint32_t binding = first; binding < first + count; ++binding)
            if (usedBindings_.contains({set, binding})) first = binding + 1;
        for (uint32_t i = 0; i < count; ++i) usedBindings_.insert({set, first + i});
        return first;
    }

    uint32_t allocateSet() {
        while (!usedSets_.insert(lowestFreeSet_).second) ++lowestFreeSet_;
        return lowestFreeSet_;
    }

    Cursor startOf(const Parameter& parameter, const Counts& counts) {
        const auto found = written_.find(&parameter);
        const Written written = found != written_.end() ? found->second : Written{};
        Cursor cursor{written.set.value_or(0)};
        for (size_t i = 0; i < classCount; ++i)
            if (written.bindings[i] || counts[i] != 0)
                cursor.bindings[i] = written.bindings[i] ? *written.bindings[i] : allocate(cursor.set, i, counts[i]);
        return cursor;
    }

    void assignGroup(Parameter& group) {
        if (takesDescriptor(group)) {
            Counts counts{};
            ++counts[static_cast<size_t>(group.registerClass)];
            Cursor cursor = startOf(group, counts);
            take(group, cursor);
        }
        for (Parameter& parameter : group.children[0].children) {
            if (parameter.kind == Parameter::Data) continue;
            Cursor cursor = startOf(parameter, isParameterBlock(parameter) ? Counts{} : countDescriptors(parameter));
            assign(parameter, cursor);
        }
    }

    static void take(Parameter& parameter, Cursor& cursor) {
        uint32_t& next = cursor.bindings[static_cast<size_t>(parameter.registerClass)];
        parameter.set = cursor.set;
        parameter.binding = next;
        next += takesDescriptor(parameter) ? 1 : 0;
    }

    void assign(Parameter& parameter, Cursor& outer) {
        Cursor own;
        parameter.isWritten = written_.contains(&parameter);
        const bool opensSet = isParameterBlock(parameter) && !parameter.isWritten;
        if (opensSet && hasDescriptors(parameter)) own.set = allocateSet();
        Cursor& cursor = opensSet ? own : outer;
        take(parameter, cursor);
        for (Parameter& child : parameter.children) assign(child, cursor);
    }

    sema::Context& context_;
    Program& program_;
    const Options& options_;
    SmallVector<Parameter*> groups_;
    Map<const Parameter*, Written> written_;
    Set<std::pair<uint32_t, uint32_t>> usedBindings_;
    Set<uint32_t> usedSets_;
    Map<std::pair<uint32_t, size_t>, uint32_t> lowestFree_;
    uint32_t lowestFreeSet_ = 0;
};

} // namespace

bool isParameterBlock(const Parameter& parameter) {
    return sema::isPreludeType(parameter.type, "ParameterBlock"_n);
}

bool takesDescriptor(const Parameter& parameter) {
    return parameter.kind == Parameter::Resource ||
           (parameter.kind == Parameter::Group && parameter.hasMemory && parameter.memory == Memory::Uniform);
}

void assignSlots(sema::Context& context, Program& program) {
    SlotAllocator(context, program).run();
}

} // namespace argot::binding
