cmake_minimum_required(VERSION 3.25)
project(argot VERSION 0.1.2 LANGUAGES CXX)

option(ARGOT_WERROR "Treat compiler warnings as errors" OFF)
option(ARGOT_SHARED "Make argot::argot and argot::slang shared libraries" ON)
option(ARGOT_SANITIZE "Build with ASan and UBSan, and add the fuzzers; needs Clang" OFF)
option(ARGOT_BUILD_TESTS "Build the tests, slang-test and the benchmark" OFF)

if(PROJECT_IS_TOP_LEVEL AND NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "" FORCE)
endif()
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_FLAGS_RELEASE "-O2 -DNDEBUG")
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/bin")

include(external/dependencies.cmake)

add_compile_options(-Wall -Wextra -Wno-missing-field-initializers $<$<BOOL:${ARGOT_WERROR}>:-Werror>)

if(ARGOT_SANITIZE)
  set(CMAKE_CXX_FLAGS_RELEASE "-O1 -gline-tables-only")
  add_compile_definitions(ARGOT_SANITIZE _GLIBCXX_ASSERTIONS)
  # Comparisons are not traced: names are hashes, and the dictionary supplies the words.
  add_compile_options(-fsanitize=address,undefined -fno-sanitize=vptr,function -fno-sanitize-recover=all
    -fsanitize-coverage=inline-8bit-counters,pc-table)
  add_link_options(-fsanitize=address,undefined)
endif()

add_subdirectory(source)
include(cmake/libraries.cmake)
add_subdirectory(tools)
include(cmake/install.cmake)
if(ARGOT_BUILD_TESTS)
  add_subdirectory(docs/examples/fit-image)
  add_subdirectory(tests)
endif()
