file(GLOB unit_sources CONFIGURE_DEPENDS unit/*.cpp)
add_executable(argot-unit-tests ${unit_sources})
target_link_libraries(argot-unit-tests PRIVATE argot argot-internal GTest::gtest_main)
# GoogleTest's own build may be newer than the compiler's standard library, which its run path then supplies.
target_link_options(argot-unit-tests PRIVATE LINKER:--allow-shlib-undefined)

# What lit_format.py needs to know of this build.
cmake_path(GET ARGOT_FILECHECK PARENT_PATH filecheck_folder)
file(CONFIGURE OUTPUT lit.json CONTENT [[{
  "extensions": "${ARGOT_TEST_EXTENSIONS}",
  "filecheckFolder": "${filecheck_folder}",
  "substitutions": {
    "build": "${PROJECT_BINARY_DIR}",
    "root": "${PROJECT_SOURCE_DIR}",
    "cmake": "${CMAKE_COMMAND}",
    "cxx": "${CMAKE_CXX_COMPILER}"
  }
}]])
