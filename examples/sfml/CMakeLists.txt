cmake_minimum_required(VERSION 3.21)
project(circles CXX)

find_package(midstep 0.1 REQUIRED)
find_package(SFML 2.5 REQUIRED COMPONENTS graphics)

add_executable(circles main.cpp)
target_compile_features(circles PRIVATE cxx_std_17)
target_link_libraries(circles PRIVATE midstep::midstep sfml-graphics)
