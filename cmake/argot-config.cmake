include("${CMAKE_CURRENT_LIST_DIR}/argot-targets.cmake")
include("${CMAKE_CURRENT_LIST_DIR}/add_shaders.cmake")
