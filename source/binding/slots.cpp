#include "binding/slots.h"

#include "sema/attributes.h"
#include "sema/scopes.h"
#include "support/codegen_diagnostics.h"

namespace argot::binding {
namespace {

struct Slot {
    uint32_t set = 0;
    uint32_t binding = 0;
};

bool isParameterBlock(const Parameter& parameter) {
    return sema::isPreludeType(parameter.type, "ParameterBlock"_n);
}

bool takesDescriptor(const Parameter& parameter) {
    return parameter.kind == Parameter::Resource ||
           (parameter.kind == Parameter::Group && parameter.hasMemory && parameter.memory == Memory::Uniform);
}

/// Those of nested parameter blocks do not count.
uint32_t countDescriptors(const Parameter& parameter) {
    uint32_t count = takesDescriptor(parameter) ? 1 : 0;
    for (const Parameter& child : parameter.children) count += isParameterBlock(child) ? 0 : countDescriptors(child);
    return count;
}

uint32_t numberIn(const ast::Expr& word) {
    const std::string_view text = word.name.text();
    return static_cast<uint32_t>(std::strtoul(
        std::string(text.substr(std::min(text.find_first_of("0123456789"), text.size()))).c_str(), nullptr, 10));
}

class SlotAllocator {
public:
    SlotAllocator(sema::Context& context, Program& program) : context_(context) {
        groups_.push(program.globals);
        for (const EntryPoint& entryPoint : program.entryPoints) groups_.push(entryPoint.uniforms);
    }

    void run() {
        for (const Parameter* group : groups_)
            for (const Parameter& parameter : group->children[0].children) reserveWritten(parameter);
        if (std::any_of(groups_.begin(), groups_.end(),
                        [&](const Parameter* group) { return needsDefaultSet(*group); }))
            usedSets_.insert(0);
        for (Parameter* group : groups_) {
            if (takesDescriptor(*group)) group->binding = allocate(1);
            for (Parameter& parameter : group->children[0].children) {
                const auto written = written_.find(&parameter);
                Slot next = written != written_.end()
                                ? written->second
                                : Slot{0, isParameterBlock(parameter) ? 0 : allocate(countDescriptors(parameter))};
                assign(parameter, next, written != written_.end());
            }
        }
    }

private:
    std::optional<Slot> writtenSlot(ast::Decl& decl) const {
        const std::optional<uint32_t> set = sema::attributeInteger(context_, decl, {"layout_set"_n});
        if (const std::optional<uint32_t> binding =
                sema::attributeInteger(context_, decl, {"vk_binding"_n, "layout_binding"_n}))
            return Slot{sema::attributeInteger(context_, decl, {"vk_binding"_n}, 1).value_or(set.value_or(0)),
                        *binding};
        const ast::Attribute* registers = decl.attribute("__register"_n);
        if (!registers || registers->arguments.empty()) return std::nullopt;
        Slot slot;
        for (const ast::Expr* word : registers->arguments)
            (word->name.text().starts_with("space") ? slot.set : slot.binding) = numberIn(*word);
        return slot;
    }

    void reserveWritten(const Parameter& parameter) {
        const uint32_t count = countDescriptors(parameter);
        const std::optional<Slot> slot = count ? writtenSlot(*parameter.decl) : std::nullopt;
        if (!slot) return;
        written_[&parameter] = *slot;
        usedSets_.insert(slot->set);
        for (uint32_t i = 0; i < count; ++i)
            if (!usedBindings_.insert({slot->set, slot->binding + i}).second)
                context_.report(parameter.decl->loc, diag::bindingOverlap, parameter.decl->name, slot->set,
                                slot->binding + i);
    }

    bool needsDefaultSet(const Parameter& group) const {
        const auto& parameters = group.children[0].children;
        return takesDescriptor(group) ||
               std::any_of(parameters.begin(), parameters.end(), [&](const Parameter& parameter) {
                   return !written_.contains(&parameter) && !isParameterBlock(parameter) &&
                          countDescriptors(parameter) != 0;
               });
    }

    /// The first run of free bindings in set 0.
    uint32_t allocate(uint32_t count) {
        while (usedBindings_.contains({0, lowestFree_})) ++lowestFree_;
        uint32_t first = lowestFree_;
        for (uint32_t binding = first; binding < first + count; ++binding)
            if (usedBindings_.contains({0, binding})) first = binding + 1;
        for (uint32_t i = 0; i < count; ++i) usedBindings_.insert({0, first + i});
        return first;
    }

    uint32_t allocateSet() {
        uint32_t set = 0;
        while (!usedSets_.insert(set).second) ++set;
        return set;
    }

    void assign(Parameter& parameter, Slot& outer, bool isWritten) {
        Slot own;
        const bool opensSet = isParameterBlock(parameter) && !isWritten;
        if (opensSet && countDescriptors(parameter) != 0) own.set = allocateSet();
        Slot& next = opensSet ? own : outer;
        parameter.set = next.set;
        parameter.binding = next.binding;
        next.binding += takesDescriptor(parameter) ? 1 : 0;
        for (Parameter& child : parameter.children) assign(child, next, false);
    }

    sema::Context& context_;
    SmallVector<Parameter*> groups_;
    Map<const Parameter*, Slot> written_;
    Set<std::pair<uint32_t, uint32_t>> usedBindings_;
    Set<uint32_t> usedSets_;
    uint32_t lowestFree_ = 0;
};

} // namespace

void assignSlots(sema::Context& context, Program& program) {
    SlotAllocator(context, program).run();
}

} // namespace argot::binding
