cmake_minimum_required(VERSION 3.16)
project(pioche_table LANGUAGES C CXX)

if(NOT CMAKE_BUILD_TYPE)
    set(CMAKE_BUILD_TYPE Release)
endif()

find_package(SDL2 REQUIRED)
add_subdirectory(../.. pioche)

add_executable(pioche-table main.cpp)
target_link_libraries(pioche-table PRIVATE pioche::pioche SDL2::SDL2)
