cmake_minimum_required(VERSION 3.25)
project(engine LANGUAGES CXX)

add_executable(engine engine.cpp)
include(building-2.cmake)
