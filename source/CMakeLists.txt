set(generated "${CMAKE_CURRENT_BINARY_DIR}/generated")
set(generators "${PROJECT_SOURCE_DIR}/tools/generate")
file(MAKE_DIRECTORY "${generated}")

if(ARGOT_SHARED)
  set(CMAKE_POSITION_INDEPENDENT_CODE ON)
  set(CMAKE_CXX_VISIBILITY_PRESET hidden)
  set(CMAKE_VISIBILITY_INLINES_HIDDEN ON)
endif()

add_library(argot-internal INTERFACE)
target_include_directories(argot-internal INTERFACE . "${CMAKE_CURRENT_BINARY_DIR}")
target_link_libraries(argot-internal INTERFACE fmt::fmt-header-only unordered_dense::unordered_dense ${CMAKE_DL_LIBS})
target_precompile_headers(argot-internal INTERFACE
  <algorithm> <functional> <memory> <optional> <span> <string> <vector> <ankerl/unordered_dense.h>)

# The parser is built first: it indexes the prelude.
file(GLOB_RECURSE syntax_sources CONFIGURE_DEPENDS support/*.cpp syntax/*.cpp)
add_library(argot-syntax OBJECT ${syntax_sources})
target_link_libraries(argot-syntax PUBLIC argot-internal)

add_executable(argot-grammar-tables "${generators}/grammar_tables.cpp" support/platform.cpp)
target_include_directories(argot-grammar-tables PRIVATE .)
target_link_libraries(argot-grammar-tables fmt::fmt-header-only nlohmann_json::nlohmann_json ${CMAKE_DL_LIBS})
add_executable(argot-prelude-image "${generators}/prelude_image.cpp")
target_link_libraries(argot-prelude-image argot-syntax)
foreach(generator argot-grammar-tables argot-prelude-image)
  target_compile_options(${generator} PRIVATE -O0)
  set_target_properties(${generator} PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${CMAKE_CURRENT_BINARY_DIR}" DISABLE_PRECOMPILE_HEADERS ON)
endforeach()

set(grammars "${ARGOT_SPIRV_GRAMMAR}/spirv.core.grammar.json" "${ARGOT_SPIRV_GRAMMAR}/extinst.glsl.std.450.grammar.json"
  "${CMAKE_CURRENT_SOURCE_DIR}/grammar/supplement.json")
set(grammar_tables "${generated}/spirv_enums.h" "${generated}/spirv_opcodes.inc" "${generated}/spirv_tables.inc")
add_custom_command(OUTPUT ${grammar_tables}
  COMMAND argot-grammar-tables ${grammars} "${generated}"
  DEPENDS argot-grammar-tables ${grammars})

file(GLOB_RECURSE prelude CONFIGURE_DEPENDS RELATIVE "${PROJECT_SOURCE_DIR}" "${PROJECT_SOURCE_DIR}/prelude/*.slang")
list(TRANSFORM prelude PREPEND "${PROJECT_SOURCE_DIR}/" OUTPUT_VARIABLE prelude_paths)
add_custom_command(OUTPUT "${generated}/prelude_image.cpp"
  COMMAND argot-prelude-image "${generated}/prelude_image.cpp" "${PROJECT_SOURCE_DIR}" ${prelude}
  DEPENDS argot-prelude-image ${prelude_paths})
add_custom_target(argot-generated DEPENDS ${grammar_tables} "${generated}/prelude_image.cpp")

file(GLOB_RECURSE sources CONFIGURE_DEPENDS
  grammar/*.cpp layout/*.cpp sema/*.cpp binding/*.cpp ir/*.cpp lower/*.cpp passes/*.cpp spirv/*.cpp api/*.cpp)
list(FILTER sources EXCLUDE REGEX "/api/slang/[^/]*$")
add_library(argot STATIC ${sources} "${generated}/prelude_image.cpp")
add_dependencies(argot argot-generated)
target_link_libraries(argot PRIVATE "$<BUILD_INTERFACE:argot-syntax;nlohmann_json::nlohmann_json>" ${CMAKE_DL_LIBS})
target_include_directories(argot PUBLIC "$<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/api/include>")
target_include_directories(argot SYSTEM PRIVATE "${ARGOT_SPIRV_TOOLS_INCLUDE}")
target_compile_definitions(argot PRIVATE
  ARGOT_VERSION="${PROJECT_VERSION}" ARGOT_SPIRV_TOOLS_LIBRARY="${ARGOT_SPIRV_TOOLS_LIBRARY}")
