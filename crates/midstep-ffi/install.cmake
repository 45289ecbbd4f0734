# Builds midstep for C and C++ with cargo, and installs it:
#
#     cmake -D PREFIX="$HOME/.local" -P crates/midstep-ffi/install.cmake
#
# PROFILE (release) is cargo's profile, and LIBDIR (lib) is the folder under PREFIX for libraries.
# The installed tree holds no absolute path, so it can be moved.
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
find_program(CARGO cargo REQUIRED)
set(here "${CMAKE_CURRENT_LIST_DIR}")
get_filename_component(PREFIX "${PREFIX}" ABSOLUTE)
set(lib "${PREFIX}/${LIBDIR}")
file(RELATIVE_PATH LIB_TO_PREFIX "${lib}" "${PREFIX}")

file(READ "${here}/include/midstep.h" header)
foreach(part MAJOR MINOR PATCH)
  string(REGEX MATCH "define MIDSTEP_VERSION_${part} ([0-9]+)" unused "${header}")
  set(${part} "${CMAKE_MATCH_1}")
endforeach()
set(VERSION "${MAJOR}.${MINOR}.${PATCH}")

# The name that programs look for when they start. It changes only if the interface breaks.
if(CMAKE_HOST_APPLE)
  set(SHARED "libmidstep_ffi.${MAJOR}.dylib")
  set(name_flag "-Clink-arg=-Wl,-install_name,@rpath/${SHARED}")
elseif(CMAKE_HOST_UNIX)
  set(SHARED "libmidstep_ffi.so.${MAJOR}")
  set(name_flag "-Clink-arg=-Wl,-soname,${SHARED}")
endif()

execute_process(
  COMMAND "${CARGO}" rustc --locked --lib --profile "${PROFILE}" --color never
          --message-format json-render-diagnostics -- --print native-static-libs ${name_flag}
  WORKING_DIRECTORY "${here}"
  OUTPUT_VARIABLE messages
  ERROR_VARIABLE notes ECHO_ERROR_VARIABLE
  COMMAND_ERROR_IS_FATAL ANY)
string(REGEX MATCH "native-static-libs: ([^\r\n]*)" unused "${notes}")
set(NATIVE_LIBS "${CMAKE_MATCH_1}")
string(REGEX MATCH "[^\n]*\"name\":\"midstep_ffi\"[^\n]*\"filenames\"[^\n]*" artifact "${messages}")

string(JSON count LENGTH "${artifact}" filenames)
math(EXPR last "${count} - 1")
foreach(index RANGE ${last})
  string(JSON built GET "${artifact}" filenames ${index})
  file(TO_CMAKE_PATH "${built}" built)
  get_filename_component(name "${built}" NAME)
  if(name MATCHES "\\.(so|dylib)$")
    file(INSTALL "${built}" DESTINATION "${lib}" TYPE PROGRAM RENAME "${SHARED}")
    file(CREATE_LINK "${SHARED}" "${lib}/${name}" SYMBOLIC)
  elseif(name MATCHES "\\.dll$")
    file(INSTALL "${built}" DESTINATION "${PREFIX}/bin")
    set(SHARED "${LIB_TO_PREFIX}bin/${name}")
  elseif(name MATCHES "\\.dll\\.(a|lib)$")
    file(INSTALL "${built}" DESTINATION "${lib}")
    set(IMPORT "${name}")
  elseif(name MATCHES "\\.(a|lib)$")
    file(INSTALL "${built}" DESTINATION "${lib}")
    set(STATIC "${name}")
  endif()
endforeach()

file(INSTALL "${here}/include/" DESTINATION "${PREFIX}/include")
configure_file("${here}/install/midstep.pc.in" "${lib}/pkgconfig/midstep.pc" @ONLY)
configure_file("${here}/install/midstep-config.cmake.in"
               "${lib}/cmake/midstep/midstep-config.cmake" @ONLY)
include(CMakePackageConfigHelpers)
write_basic_package_version_file("${lib}/cmake/midstep/midstep-config-version.cmake"
  VERSION "${VERSION}" COMPATIBILITY SameMajorVersion ARCH_INDEPENDENT)
message(STATUS "midstep ${VERSION} is installed in ${PREFIX}")
