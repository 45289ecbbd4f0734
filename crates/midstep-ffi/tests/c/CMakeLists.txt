# The tests of an installed midstep. .ci/c builds and runs them.
cmake_minimum_required(VERSION 3.21)
project(midstep_tests C CXX)

set(CMAKE_C_STANDARD 99)
set(CMAKE_CXX_STANDARD 17)
set(CMAKE_C_EXTENSIONS OFF)
set(CMAKE_CXX_EXTENSIONS OFF)
# Otherwise warnings from midstep's own headers are hidden.
set(CMAKE_NO_SYSTEM_FROM_IMPORTED ON)
add_compile_options(-Wall -Wextra -Wpedantic -Wconversion -Wshadow -Werror)

find_package(midstep 0.1 REQUIRED)

add_executable(values values.c)
target_link_libraries(values PRIVATE midstep::midstep)
add_executable(boundary boundary.c)
target_link_libraries(boundary PRIVATE midstep::shared)
add_executable(wrapper wrapper.cpp)
target_link_libraries(wrapper PRIVATE midstep::shared)

# The example as it is, with a watcher linked in between it and two functions that it calls.
add_subdirectory(../../../../examples/sfml sfml)
target_sources(circles PRIVATE watch_circles.cpp)
target_link_options(circles PRIVATE
  LINKER:--wrap=midstep_clock_end_frame LINKER:--wrap=_ZN2sf6Window7displayEv)
