// The shape of a function's control flow, as reverse mode needs it.
//
// A construct that may jump past the rest of its block ends a segment of that block. A segment is run whole or not at
// all, so how many were entered is all that must be known to run a block backwards.
#pragma once

#include "passes/autodiff/activity.h"

#include <deque>

namespace argot::passes::autodiff {

struct Segment {
    std::vector<Inst*> instructions;
    /// The innermost loop around it, or null.
    const ir::Construct* loop = nullptr;
    /// Whether anything in it is active.
    bool isActive = false;
};

class Outline {
public:
    Outline(const ir::Function& function, const Activity& activity);

    View<Segment*> segmentsOf(const ir::Block& block) const { return segments_.find(&block)->second; }
    /// The segment of an instruction or of a block's start; for a phi, one with the loops that are around it.
    const Segment& homeOf(const Inst& value) const { return *homes_.find(&value)->second; }
    bool isActive(const ir::Block& block) const;

private:
    /// Gives the depth of the outermost construct that a jump in the block names.
    uint32_t addBlock(const ir::Block& block, const ir::Construct* loop, uint32_t depth);
    bool isActive(Inst& inst) const;

    const Activity& activity_;
    std::deque<Segment> storage_;
    Map<const ir::Block*, std::vector<Segment*>> segments_;
    Map<const Inst*, const Segment*> homes_;
    Map<const Inst*, uint32_t> depths_;
};

} // namespace argot::passes::autodiff
