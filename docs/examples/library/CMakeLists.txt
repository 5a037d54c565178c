cmake_minimum_required(VERSION 3.25)
project(PlayOn LANGUAGES CXX)

find_package(Hexmarch 0.1 REQUIRED)
add_executable(play_on play_on.cpp)
target_link_libraries(play_on PRIVATE Hexmarch::core)
