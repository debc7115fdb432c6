#include "lower/stages/function_modes.h"

#include "lower/required_modes.h"

namespace argot::lower {
namespace {

bool asksForWideIndices(const ast::Attribute& attribute) {
    return attribute.name == "Shader64BitIndexing"_n ||
           (attribute.name == "require"_n && std::ranges::any_of(attribute.arguments, [](const ast::Expr* capability) {
                return capability->name == "spvShader64BitIndexingEXT"_n;
            }));
}

} // namespace

void requireModesOf(Frame& frame, const ast::Decl& function) {
    ir::Module& module = frame.module();
    if (std::ranges::any_of(function.attributes, asksForWideIndices))
        requireMode(frame, module.intern(Op::ExecutionMode, nullptr,
                                         {module.literal(spv::ExecutionMode::Shader64BitIndexingEXT)}));
}

} // namespace argot::lower
