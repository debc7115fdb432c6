file(GLOB common_sources CONFIGURE_DEPENDS common/*.cpp)
add_library(argot-tools-common STATIC ${common_sources})
target_include_directories(argot-tools-common PUBLIC .)
target_link_libraries(argot-tools-common PUBLIC argot)

# A program from the sources in the folder of its name. Loading a shared libstdc++ would take longer than compiling a
# small shader.
function(argot_add_tool name)
  file(GLOB sources CONFIGURE_DEPENDS ${name}/*.cpp)
  if(NOT sources)
    return()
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

argot_add_tool(slang-test)
target_sources(slang-test PRIVATE slangc/command_line.cpp)
add_dependencies(slang-test slangc)
target_include_directories(slang-test SYSTEM PRIVATE "${ARGOT_VULKAN_INCLUDE}" "${ARGOT_SPIRV_GRAMMAR}/../..")
target_compile_definitions(slang-test PRIVATE
  ARGOT_FILECHECK="${ARGOT_FILECHECK}" ARGOT_VULKAN_LOADER="${ARGOT_VULKAN_LOADER}" ARGOT_LAVAPIPE="${ARGOT_LAVAPIPE}"
  ARGOT_VULKAN_LAYERS="${ARGOT_VULKAN_LAYERS}" ARGOT_TEST_EXTENSIONS="${ARGOT_TEST_EXTENSIONS}")

argot_add_tool(bench)
add_dependencies(bench slangc)
target_include_directories(bench SYSTEM PRIVATE "${ARGOT_SHADERC_INCLUDE}")
target_compile_definitions(bench PRIVATE ARGOT_SHADERC_LIBRARY="${ARGOT_SHADERC_LIBRARY}")
