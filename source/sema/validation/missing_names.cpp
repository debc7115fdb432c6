#include "sema/validation/missing_names.h"

#include <cctype>

namespace argot::sema {
namespace {

constexpr std::string_view names =
    " DecrementCounter DiffTensorView FeedbackTexture2D FeedbackTexture2DArray GatherCmpAlpha GatherCmpBlue"
    " GatherCmpGreen GetRenderTargetSampleCount GetRenderTargetSamplePosition GetSamplePosition IncrementCounter"
    " TorchTensor __apply __getStructuredBufferElementPtr __return_val atomic_uint clock2x32ARB errorf"
    " gl_FragmentSizeNV gl_InvocationsPerPixelNV gl_RayFlagsSkipBuiltinPrimitivesNV interpolateAtVertexAMD "
    " reorderThreadWithHintNV saturated_cooperation ";

} // namespace

bool isMissingFromPrelude(Name name) {
    const std::string_view text = name.text();
    if (text.empty()) return false;
    return names.find(" " + toText(name) + " ") != std::string_view::npos ||
           (std::islower(text[0]) && (text.ends_with("QCOM") || text.ends_with("ARM"))) ||
           text.starts_with("WriteSamplerFeedback") || (text.starts_with("gl_BaryCoord") && text.ends_with("AMD")) ||
           (text.starts_with("Process") && text.find("TessFactors") != std::string_view::npos);
}

} // namespace argot::sema
