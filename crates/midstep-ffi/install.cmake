# Configures, builds and installs midstep for C and C++ in one command:
#
#     cmake -D PREFIX="$HOME/.local" -P crates/midstep-ffi/install.cmake
#
# PROFILE (release) is cargo's profile, and LIBDIR (lib) is the folder under PREFIX for libraries.
cmake_minimum_required(VERSION 3.21)

if(NOT PREFIX)
  message(FATAL_ERROR "Say where to install, before -P: cmake -D PREFIX=<folder> -P install.cmake")
endif()
if(NOT PROFILE)
  set(PROFILE release)
endif()
if(NOT LIBDIR)
  set(LIBDIR lib)
endif()
get_filename_component(PREFIX "${PREFIX}" ABSOLUTE)
get_filename_component(root "${CMAKE_CURRENT_LIST_DIR}/../.." ABSOLUTE)
set(build "${root}/target/cmake")

execute_process(
  COMMAND "${CMAKE_COMMAND}" -S "${root}" -B "${build}" "-DCMAKE_INSTALL_PREFIX=${PREFIX}"
          "-DCMAKE_INSTALL_LIBDIR:PATH=${LIBDIR}" "-DMIDSTEP_PROFILE=${PROFILE}"
  COMMAND_ERROR_IS_FATAL ANY)
execute_process(COMMAND "${CMAKE_COMMAND}" --build "${build}" --target install
                COMMAND_ERROR_IS_FATAL ANY)
