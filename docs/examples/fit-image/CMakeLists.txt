# The example opens its device and makes its buffers as slang-test does.
add_executable(fit-image main.cpp)
target_link_libraries(fit-image PRIVATE argot-vulkan)
target_link_options(fit-image PRIVATE -static-libstdc++ -static-libgcc)
