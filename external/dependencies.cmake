# Finds what the compiler needs. `./dev` installs the packages listed beside this file into build/deps, which is
# searched first; the Vulkan SDK and the system come after it.
set(ARGOT_DEPS "${PROJECT_SOURCE_DIR}/build/deps" CACHE PATH "Where ./dev puts the dependencies")
list(PREPEND CMAKE_PREFIX_PATH "${ARGOT_DEPS}/headers" "${ARGOT_DEPS}/tools" "$ENV{VULKAN_SDK}")

find_path(ARGOT_SPIRV_GRAMMAR spirv.core.grammar.json PATH_SUFFIXES spirv/unified1)
find_path(ARGOT_SPIRV_TOOLS_INCLUDE spirv-tools/libspirv.h)
find_library(ARGOT_SPIRV_TOOLS_LIBRARY SPIRV-Tools-shared)
find_package(fmt QUIET)
find_package(unordered_dense QUIET)
find_package(nlohmann_json QUIET)

if(NOT (ARGOT_SPIRV_GRAMMAR AND ARGOT_SPIRV_TOOLS_INCLUDE AND ARGOT_SPIRV_TOOLS_LIBRARY AND fmt_FOUND
        AND unordered_dense_FOUND AND nlohmann_json_FOUND))
  message(FATAL_ERROR
    "Argot needs SPIRV-Headers, SPIRV-Tools (2026.4 or later, with its shared library), fmt, unordered_dense and "
    "nlohmann_json. Install them, or install micromamba, mamba or conda and run `./dev build`, which fetches them.")
endif()

if(ARGOT_BUILD_TESTS)
  include("${CMAKE_CURRENT_LIST_DIR}/test_dependencies.cmake")
endif()
