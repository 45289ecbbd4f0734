# Rewrites cargo's static library, FROM, as TO: one ELF object in which only the functions of the
# HEADERS are global. Every Rust static library holds a copy of Rust's standard library, and two
# that both export it cannot be linked together.
cmake_minimum_required(VERSION 3.21)

if(EXISTS "${TO}" AND NOT "${FROM}" IS_NEWER_THAN "${TO}")
  return()
endif()

set(roots "")
file(GLOB headers "${HEADERS}/*.h")
foreach(header IN LISTS headers)
  file(READ "${header}" text)
  string(REGEX MATCHALL "midstep_[a-z0-9_]+\\(" functions "${text}")
  list(TRANSFORM functions REPLACE "(.+)\\(" "--undefined=\\1")
  list(APPEND roots ${functions})
endforeach()

get_filename_component(folder "${TO}" DIRECTORY)
set(object "${folder}/midstep.o")
# With --gc-sections, ld would make the standard library's weak references strong.
execute_process(COMMAND "${LINKER}" -r ${roots} "${FROM}" -o "${object}"
                COMMAND_ERROR_IS_FATAL ANY)
# A section group would still be merged with another library's. The bitcode is only for rustc.
execute_process(
  COMMAND "${OBJCOPY}" --wildcard "--keep-global-symbol=midstep_*" --remove-section=.group
          --remove-section=.llvmbc --remove-section=.llvmcmd "${object}"
  COMMAND_ERROR_IS_FATAL ANY)
file(REMOVE "${TO}")
execute_process(COMMAND "${AR}" rcs "${TO}" "${object}" COMMAND_ERROR_IS_FATAL ANY)
file(REMOVE "${object}")
