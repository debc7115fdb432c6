# Finds what the tests need beyond the compiler's own dependencies. The loader, lavapipe and FileCheck are looked for
# again at run time, so a missing one is no error here.
find_package(GTest REQUIRED)
find_path(ARGOT_VULKAN_INCLUDE vulkan/vulkan_core.h REQUIRED)
find_library(ARGOT_VULKAN_LOADER NAMES libvulkan.so.1 vulkan)
find_file(ARGOT_LAVAPIPE NAMES "lvp_icd.${CMAKE_SYSTEM_PROCESSOR}.json" lvp_icd.json PATH_SUFFIXES share/vulkan/icd.d)
find_path(ARGOT_VULKAN_LAYERS VkLayer_khronos_validation.json PATH_SUFFIXES share/vulkan/explicit_layer.d)
file(GLOB llvm_folders /usr/lib/llvm-*/bin)
find_program(ARGOT_FILECHECK FileCheck HINTS "${ARGOT_DEPS}/filecheck/libexec/llvm" PATHS ${llvm_folders})

# The files in which slang-test and lit look for //TEST lines.
set(ARGOT_TEST_EXTENSIONS
  ".slang .hlsl .glsl .comp .vert .frag .geom .tesc .tese .mesh .task .rgen .rint .rahit .rchit .rmiss .rcall")

# The benchmark's peer in a warm process.
find_path(ARGOT_SHADERC_INCLUDE shaderc/shaderc.h REQUIRED)
find_library(ARGOT_SHADERC_LIBRARY NAMES shaderc_shared shaderc)
