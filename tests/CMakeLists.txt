file(GLOB unit_sources CONFIGURE_DEPENDS unit/*.cpp)
add_executable(argot-unit-tests ${unit_sources})
target_link_libraries(argot-unit-tests PRIVATE argot-slang-objects argot argot-internal GTest::gtest_main)
# GoogleTest's own build may be newer than the compiler's standard library, which its run path then supplies.
target_link_options(argot-unit-tests PRIVATE LINKER:--allow-shlib-undefined)

foreach(target preprocessor slang glsl module)
  if(ARGOT_SANITIZE)
    add_executable(fuzz-${target} EXCLUDE_FROM_ALL fuzz/targets.cpp fuzz/mutator.cpp)
    target_link_options(fuzz-${target} PRIVATE -fsanitize=fuzzer)
  else()
    # For clang-tidy.
    add_library(fuzz-${target} OBJECT EXCLUDE_FROM_ALL fuzz/targets.cpp fuzz/mutator.cpp)
  endif()
  target_link_libraries(fuzz-${target} PRIVATE argot)
  target_compile_definitions(fuzz-${target} PRIVATE ARGOT_FUZZ_TARGET="${target}")
endforeach()

# A test builds these against an installed copy; here they are declared for clang-tidy.
add_subdirectory("${PROJECT_SOURCE_DIR}/docs/examples/api" examples EXCLUDE_FROM_ALL)

# What lit_format.py needs to know of this build.
cmake_path(GET ARGOT_VULKAN_INCLUDE PARENT_PATH vulkan_prefix)
cmake_path(GET ARGOT_FILECHECK PARENT_PATH filecheck_folder)
if(ARGOT_SANITIZE)
  set(client_flags -fsanitize=address,undefined)
endif()
file(CONFIGURE OUTPUT lit.json CONTENT [[{
  "extensions": "${ARGOT_TEST_EXTENSIONS}",
  "filecheckFolder": "${filecheck_folder}",
  "lavapipe": "${ARGOT_LAVAPIPE}",
  "clientFlags": "${client_flags}",
  "substitutions": {
    "vulkan": "${vulkan_prefix}",
    "libdir": "${CMAKE_INSTALL_LIBDIR}",
    "build": "${PROJECT_BINARY_DIR}",
    "cmake": "${CMAKE_COMMAND}",
    "cxx": "${CMAKE_CXX_COMPILER}"
  }
}]])
