/tmp/emulation/o/matmul_f32_f16_cm2-cooperative-matrix-2.spv: /tmp/emulation/vulkan-shaders/mul_mm_cm2.comp /tmp/emulation/vulkan-shaders/types.glsl /tmp/emulation/vulkan-shaders/utils.glsl
