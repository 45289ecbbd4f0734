# midstep for C and C++, for FetchContent, add_subdirectory or an install. See docs/cpp.md.
cmake_minimum_required(VERSION 3.21)

file(STRINGS Cargo.toml version REGEX "^version = " LIMIT_COUNT 1)
string(REGEX MATCH "[0-9]+\\.[0-9]+\\.[0-9]+" version "${version}")
project(midstep VERSION "${version}" LANGUAGES C)

set(MIDSTEP_PROFILE release CACHE STRING "The cargo profile, whatever the CMake build type is")
set(MIDSTEP_RUST_TARGET "" CACHE STRING "Rust's target triple, when cross-compiling")
option(MIDSTEP_INSTALL "Install midstep with the project" ${PROJECT_IS_TOP_LEVEL})

include(crates/midstep-ffi/cmake/targets.cmake)
if(MIDSTEP_INSTALL)
  include(crates/midstep-ffi/cmake/package.cmake)
endif()
