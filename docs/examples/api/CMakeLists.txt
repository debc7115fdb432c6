cmake_minimum_required(VERSION 3.25)
project(argot-examples LANGUAGES CXX)

if(NOT TARGET argot::argot)
  find_package(argot 0.1 REQUIRED)
endif()
find_package(Vulkan REQUIRED)

add_executable(example-compile compile.cpp)
target_link_libraries(example-compile PRIVATE argot::argot)

add_executable(example-dispatch dispatch.cpp)
target_link_libraries(example-dispatch PRIVATE argot::argot Vulkan::Vulkan)

add_executable(example-slang-client slang_client.cpp)
target_link_libraries(example-slang-client PRIVATE argot::slang)

argot_add_shaders(example-shaders SOURCES saxpy.slang OPTIONS -O2 EMBED)
add_executable(example-embedded embedded.cpp)
target_link_libraries(example-embedded PRIVATE example-shaders)
