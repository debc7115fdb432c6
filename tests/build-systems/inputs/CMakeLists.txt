cmake_minimum_required(VERSION 3.25)
project(shaders LANGUAGES NONE)
find_package(argot REQUIRED)
argot_add_shaders(shaders SOURCES scale.slang OPTIONS -DEXTRA=1)
