# The tests of an installed midstep. .ci/c builds and runs them, with each compiler.
cmake_minimum_required(VERSION 3.21)
project(midstep_tests C CXX)

option(SANITIZE "Build every test with sanitizers, in place of those for valgrind and Xvfb" ON)

set(CMAKE_C_STANDARD 99)
set(CMAKE_CXX_STANDARD 17)
set(CMAKE_C_EXTENSIONS OFF)
set(CMAKE_CXX_EXTENSIONS OFF)
# Otherwise warnings from midstep's own headers are hidden.
set(CMAKE_NO_SYSTEM_FROM_IMPORTED ON)
add_compile_options(-Wall -Wextra -Wpedantic -Wconversion -Wshadow -Werror)
if(SANITIZE)
  add_compile_options(-fsanitize=address,undefined -fno-sanitize-recover=all)
  add_link_options(-fsanitize=address,undefined)
endif()

find_package(midstep 0.1 REQUIRED)
find_package(SFML 2.5 REQUIRED COMPONENTS system)

function(program source)
  get_filename_component(name "${source}" NAME_WE)
  add_executable(${name} ${source})
  target_link_libraries(${name} PRIVATE ${ARGN})
endfunction()

program(values.c midstep::midstep)
program(boundary.c midstep::shared)
program(handles.c midstep::shared)
program(ownership.cpp midstep::shared)

if(SANITIZE)
  program(kinds.cpp midstep::midstep)
  program(own_types.cpp midstep::shared sfml-system)
  program(engine.cpp midstep::shared)
  target_compile_features(engine PRIVATE cxx_std_20)
  target_compile_options(engine PRIVATE -fno-exceptions -fno-rtti)
  # The files in released/ are those of 0.1, and are never edited.
  program(released/wrapper.cpp midstep::shared)
  target_include_directories(wrapper PRIVATE .)
else()
  add_library(released_circles OBJECT released/circles.cpp)
  target_link_libraries(released_circles PRIVATE midstep::midstep)

  # The example as it is, with a watcher linked in between it and two functions that it calls.
  add_subdirectory(../../../../examples/sfml sfml)
  target_sources(circles PRIVATE watch_circles.cpp)
  target_link_options(circles PRIVATE
    LINKER:--wrap=midstep_clock_end_frame LINKER:--wrap=_ZN2sf6Window7displayEv)
endif()
