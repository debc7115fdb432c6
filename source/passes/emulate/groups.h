// The invocations that hold a matrix together, and the shared memory through which they exchange its elements.
//
// All operations of workgroup scope reuse one array, and each subgroup has a slice of another. An operation waits at a
// barrier before it writes there, so none needs to clean up.
#pragma once

#include "passes/emulate/memory.h"
#include "passes/emulate/target.h"

namespace argot::passes::emulate {

using spv::Scope;

class Groups {
public:
    Groups(Code& code, const Target& target);

    Number size(Scope scope);
    /// In the largest workgroup.
    Number subgroupCount();
    /// Of this invocation within its subgroup or workgroup.
    Number invocation(Scope scope);
    Number subgroup() { return builtIn(spv::BuiltIn::SubgroupId); }
    void barrier(Scope scope);
    /// Shares `count` items out among the invocations.
    void share(Scope scope, Number count, FunctionRef<void(Number)> body);

    /// Whether the module reduces the rows of workgroup matrices, as attention does. Subgroups then do best with whole
    /// rows, on which they can work without waiting for one another.
    bool worksByRows() const { return worksByRows_; }

    Memory scratch(Scope scope);
    /// The bytes of scratch memory that an operation should stay within.
    Number budget(Scope scope);
    void reserve(Scope scope, Number bytes);
    /// Gives the scratch arrays their lengths.
    void finish();

private:
    struct Scratch {
        Inst* variable = nullptr;
        Set<Inst*> needs;
    };
    Scratch& scratchOf(Scope scope) { return scratches_[scope == Scope::Subgroup]; }
    Number builtIn(spv::BuiltIn which);
    Number sizeOfWorkgroup(const ir::EntryPoint& entryPoint);

    Code& code_;
    const Target& target_;
    Inst* unit_ = nullptr;
    uint32_t budget_;
    /// The entry points that work on matrices.
    std::vector<const ir::EntryPoint*> users_;

    bool worksByRows_ = false;
    Scratch scratches_[2];
};

/// Nothing if the stage has no workgroups.
std::optional<std::array<Inst*, 3>> workgroupSizeOf(ir::Module& module, const ir::EntryPoint& entryPoint);

} // namespace argot::passes::emulate
