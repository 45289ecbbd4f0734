# Defines midstep::midstep, the static library, and midstep::shared. cargo builds both.

get_filename_component(crate "${CMAKE_CURRENT_LIST_DIR}" DIRECTORY)

foreach(tool cargo rustc)
  string(TOUPPER "MIDSTEP_${tool}" found)
  find_program(${found} ${tool} PATHS "$ENV{HOME}/.cargo/bin" "$ENV{USERPROFILE}/.cargo/bin"
               NO_CMAKE_FIND_ROOT_PATH)
  if(NOT ${found})
    message(FATAL_ERROR "midstep is written in Rust, and ${tool} was not found. Install Rust, or "
                        "use find_package with a midstep that was built elsewhere.")
  endif()
endforeach()

set(cargo_dir "${PROJECT_BINARY_DIR}/cargo")
if(DEFINED ENV{CARGO_TARGET_DIR})
  get_filename_component(cargo_dir "$ENV{CARGO_TARGET_DIR}" ABSOLUTE BASE_DIR "${PROJECT_SOURCE_DIR}")
endif()
set(target_flags "")
set(built "${cargo_dir}")
if(MIDSTEP_RUST_TARGET)
  set(target_flags --target "${MIDSTEP_RUST_TARGET}")
  string(APPEND built "/${MIDSTEP_RUST_TARGET}")
elseif(CMAKE_CROSSCOMPILING)
  message(FATAL_ERROR "To cross-compile midstep, set MIDSTEP_RUST_TARGET to Rust's name for the "
                      "target, such as aarch64-unknown-linux-gnu.")
endif()
string(REGEX REPLACE "^dev$" debug profile_folder "${MIDSTEP_PROFILE}")
string(APPEND built "/${profile_folder}")

# What Rust's standard library needs from the system. MSVC's runtime is the project's to choose.
file(WRITE "${PROJECT_BINARY_DIR}/empty.rs" "")
execute_process(
  COMMAND "${MIDSTEP_RUSTC}" ${target_flags} --color never --crate-type staticlib
          --print native-static-libs "${PROJECT_BINARY_DIR}/empty.rs" -o "${PROJECT_BINARY_DIR}/empty"
  WORKING_DIRECTORY "${crate}"
  ERROR_VARIABLE notes)
file(REMOVE "${PROJECT_BINARY_DIR}/empty.rs" "${PROJECT_BINARY_DIR}/empty")
if(NOT notes MATCHES "native-static-libs: ([^\r\n]*)")
  message(FATAL_ERROR "rustc cannot build a static library:\n${notes}")
endif()
string(REGEX REPLACE " */defaultlib:[^ ]*" "" NATIVE_LIBS "${CMAKE_MATCH_1}")

# SHARED is the name that programs look for when they start. It changes only if the interface breaks.
set(STATIC "${CMAKE_STATIC_LIBRARY_PREFIX}midstep_ffi${CMAKE_STATIC_LIBRARY_SUFFIX}")
set(link_flags "")
set(IMPORT "")
if(WIN32)
  set(plain_name midstep_ffi.dll)
  set(SHARED midstep_ffi.dll)
  set(IMPORT libmidstep_ffi.dll.a)
  if(MSVC)
    set(IMPORT midstep_ffi.dll.lib)
  endif()
elseif(APPLE)
  set(plain_name libmidstep_ffi.dylib)
  set(SHARED "libmidstep_ffi.${PROJECT_VERSION_MAJOR}.dylib")
  set(link_flags "-Clink-arg=-Wl,-install_name,@rpath/${SHARED}")
else()
  set(plain_name libmidstep_ffi.so)
  set(SHARED "libmidstep_ffi.so.${PROJECT_VERSION_MAJOR}")
  set(link_flags "-Clink-arg=-Wl,-soname,${SHARED}")
endif()
if(CMAKE_CROSSCOMPILING AND NOT MSVC)
  list(APPEND link_flags "-Clinker=${CMAKE_C_COMPILER}")
endif()

set(lib "${PROJECT_BINARY_DIR}/lib")
file(MAKE_DIRECTORY "${lib}")
set(products "${lib}/${STATIC}" "${lib}/${SHARED}")
set(copy "${CMAKE_COMMAND}" -E copy_if_different)
set(finish COMMAND ${copy} "${built}/${plain_name}" "${lib}/${SHARED}")
if(WIN32)
  list(APPEND products "${lib}/${IMPORT}")
  list(APPEND finish COMMAND ${copy} "${built}/${IMPORT}" "${lib}/${IMPORT}")
endif()
if(CMAKE_EXECUTABLE_FORMAT STREQUAL ELF)
  list(APPEND finish COMMAND "${CMAKE_COMMAND}" "-DFROM=${built}/${STATIC}" "-DTO=${lib}/${STATIC}"
    "-DHEADERS=${crate}/include/midstep" "-DLINKER=${CMAKE_LINKER}" "-DOBJCOPY=${CMAKE_OBJCOPY}"
    "-DAR=${CMAKE_AR}" -P "${CMAKE_CURRENT_LIST_DIR}/hide-rust.cmake")
else()
  list(APPEND finish COMMAND ${copy} "${built}/${STATIC}" "${lib}/${STATIC}")
endif()

# It runs in every build, since only cargo knows what is out of date.
set(all "")
if(MIDSTEP_INSTALL)
  set(all ALL)
endif()
add_custom_target(midstep_cargo ${all}
  COMMAND "${MIDSTEP_CARGO}" rustc --locked --lib --profile "${MIDSTEP_PROFILE}" ${target_flags}
          --target-dir "${cargo_dir}" -- ${link_flags}
  ${finish}
  BYPRODUCTS ${products}
  WORKING_DIRECTORY "${crate}"
  COMMENT "Building midstep with cargo"
  USES_TERMINAL VERBATIM)

add_library(midstep::midstep STATIC IMPORTED GLOBAL)
set_target_properties(midstep::midstep PROPERTIES IMPORTED_LOCATION "${lib}/${STATIC}")
separate_arguments(native UNIX_COMMAND "${NATIVE_LIBS}")
target_link_libraries(midstep::midstep INTERFACE ${native})

add_library(midstep::shared SHARED IMPORTED GLOBAL)
set_target_properties(midstep::shared PROPERTIES IMPORTED_LOCATION "${lib}/${SHARED}")
if(WIN32)
  set_target_properties(midstep::shared PROPERTIES IMPORTED_IMPLIB "${lib}/${IMPORT}")
endif()

foreach(target midstep::midstep midstep::shared)
  target_include_directories(${target} INTERFACE "${crate}/include")
  add_dependencies(${target} midstep_cargo)
endforeach()
