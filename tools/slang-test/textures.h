// Inputs such as `Texture2D(size=4, content=one)` and `Sampler(depthCompare)`.
#pragma once

#include "inputs.h"
#include "job.h"

namespace argot::test {

/// A name such as RGBA16Float or R_UInt32.
VkFormat findFormat(std::string name);

/// Gives the resource the image, the sampler or both that the value describes.
void describeTexture(const Value& value, Resource& resource);

} // namespace argot::test
