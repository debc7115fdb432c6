find_package(GTest REQUIRED)

file(GLOB unit_sources CONFIGURE_DEPENDS unit/*.cpp)
add_executable(argot-unit-tests ${unit_sources})
target_link_libraries(argot-unit-tests PRIVATE argot argot-internal GTest::gtest_main)
# GoogleTest's own build may be newer than the compiler's standard library, which its run path then supplies.
target_link_options(argot-unit-tests PRIVATE LINKER:--allow-shlib-undefined)
