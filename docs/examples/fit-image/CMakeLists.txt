# The example opens its device and makes its buffers as slang-test does.
set(runner "${PROJECT_SOURCE_DIR}/tools/slang-test")
add_executable(fit-image main.cpp "${runner}/vulkan_device.cpp" "${runner}/vulkan_resources.cpp")
target_link_libraries(fit-image PRIVATE argot-tools-common)
target_link_options(fit-image PRIVATE -static-libstdc++ -static-libgcc)
target_include_directories(fit-image SYSTEM PRIVATE "${ARGOT_VULKAN_INCLUDE}")
target_compile_definitions(fit-image PRIVATE
  ARGOT_VULKAN_LOADER="${ARGOT_VULKAN_LOADER}" ARGOT_LAVAPIPE="${ARGOT_LAVAPIPE}" ARGOT_VULKAN_LAYERS="${ARGOT_VULKAN_LAYERS}")
