file(GLOB common_sources CONFIGURE_DEPENDS common/*.cpp)
add_library(argot-tools-common STATIC ${common_sources})
target_include_directories(argot-tools-common PUBLIC .)
target_link_libraries(argot-tools-common PUBLIC argot)

# A program from the sources in the folder of its name, but for those whose names begin with the second argument. Loading
# a shared libstdc++ would take longer than compiling a small shader.
function(argot_add_tool name)
  file(GLOB sources CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" ${name}/*.cpp)
  if(ARGN)
    list(FILTER sources EXCLUDE REGEX "/${ARGN}")
  endif()
  add_executable(${name} ${sources})
  target_link_libraries(${name} PRIVATE argot-tools-common)
  target_link_options(${name} PRIVATE -static-libstdc++ -static-libgcc)
endfunction()

argot_add_tool(slangc)
argot_add_tool(argot-glslc)

if(NOT ARGOT_BUILD_TESTS)
  return()
endif()

# Opening a device and running jobs on it, for slang-test, gpu-bench and the examples.
add_library(argot-vulkan STATIC
  slang-test/vulkan_device.cpp slang-test/vulkan_resources.cpp slang-test/job.cpp slang-test/drawing.cpp)
target_link_libraries(argot-vulkan PUBLIC argot-tools-common)
target_include_directories(argot-vulkan SYSTEM PUBLIC "${ARGOT_VULKAN_INCLUDE}")
target_compile_definitions(argot-vulkan PRIVATE ARGOT_VULKAN_LOADER="${ARGOT_VULKAN_LOADER}"
  ARGOT_LAVAPIPE="${ARGOT_LAVAPIPE}" ARGOT_VULKAN_LAYERS="${ARGOT_VULKAN_LAYERS}")

argot_add_tool(slang-test "(vulkan_|job|drawing)")
add_dependencies(slang-test slangc argot-glslc)
# It reads a test's flags as slangc does.
get_target_property(slangc_sources slangc SOURCES)
list(REMOVE_ITEM slangc_sources slangc/main.cpp)
target_sources(slang-test PRIVATE ${slangc_sources})
target_link_libraries(slang-test PRIVATE argot-vulkan)
target_include_directories(slang-test SYSTEM PRIVATE "${ARGOT_SPIRV_GRAMMAR}/../..")
target_compile_definitions(slang-test PRIVATE
  ARGOT_FILECHECK="${ARGOT_FILECHECK}" ARGOT_TEST_EXTENSIONS="${ARGOT_TEST_EXTENSIONS}")

argot_add_tool(bench)
add_dependencies(bench slangc argot-glslc)
target_link_libraries(bench PRIVATE argot-slang-objects)
target_include_directories(bench SYSTEM PRIVATE "${ARGOT_SHADERC_INCLUDE}")
target_compile_definitions(bench PRIVATE ARGOT_SHADERC_LIBRARY="${ARGOT_SHADERC_LIBRARY}")

argot_add_tool(gpu-bench)
add_dependencies(gpu-bench slangc argot-glslc)
target_link_libraries(gpu-bench PRIVATE argot-vulkan)
target_compile_definitions(gpu-bench PRIVATE ARGOT_GPU_KERNELS="${CMAKE_CURRENT_SOURCE_DIR}/gpu-bench/kernels")
