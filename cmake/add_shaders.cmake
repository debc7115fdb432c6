# argot_add_shaders(<target> SOURCES <file>... [OPTIONS <slangc flag>...] [OUTPUT_DIRECTORY <folder>] [EMBED])
#
# Compiles each source to <folder>/<its relative path>.spv, again whenever it, or anything that it includes or imports,
# changes. EMBED writes a header, <path>.h, with an array named after the path: blur_slang for blur.slang. Linking
# <target> builds the shaders first and puts the folder on the include path.
function(argot_add_shaders target)
  cmake_parse_arguments(PARSE_ARGV 1 arg "EMBED" "OUTPUT_DIRECTORY" "SOURCES;OPTIONS")
  if(arg_UNPARSED_ARGUMENTS OR NOT arg_SOURCES)
    message(FATAL_ERROR "Usage: argot_add_shaders(<target> SOURCES ... [OPTIONS ...] [OUTPUT_DIRECTORY ...] [EMBED])")
  endif()
  if(NOT arg_OUTPUT_DIRECTORY)
    set(arg_OUTPUT_DIRECTORY ${target})
  endif()
  cmake_path(ABSOLUTE_PATH arg_OUTPUT_DIRECTORY BASE_DIRECTORY "${CMAKE_CURRENT_BINARY_DIR}")

  set(outputs)
  foreach(source IN LISTS arg_SOURCES)
    cmake_path(ABSOLUTE_PATH source NORMALIZE)
    cmake_path(RELATIVE_PATH source OUTPUT_VARIABLE name)
    string(REPLACE "../" "__/" name "${name}")
    set(output "${arg_OUTPUT_DIRECTORY}/${name}.spv")
    set(embedding)
    if(arg_EMBED)
      string(MAKE_C_IDENTIFIER "${name}" array)
      set(output "${arg_OUTPUT_DIRECTORY}/${name}.h")
      set(embedding -source-embed-style u32 -source-embed-name ${array})
    endif()
    cmake_path(GET output PARENT_PATH folder)
    add_custom_command(OUTPUT "${output}"
      COMMAND "${CMAKE_COMMAND}" -E make_directory "${folder}"
      COMMAND argot::slangc "${source}" -target spirv ${arg_OPTIONS} ${embedding} -o "${output}" -depfile "${output}.d"
      DEPENDS "${source}" argot::slangc
      DEPFILE "${output}.d"
      COMMENT "Compiling shader ${name}"
      VERBATIM COMMAND_EXPAND_LISTS)
    list(APPEND outputs "${output}")
  endforeach()

  add_custom_target(${target}-compile ALL DEPENDS ${outputs})
  add_library(${target} INTERFACE)
  add_dependencies(${target} ${target}-compile)
  target_include_directories(${target} INTERFACE "$<BUILD_INTERFACE:${arg_OUTPUT_DIRECTORY}>")
endfunction()
