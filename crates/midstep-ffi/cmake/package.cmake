# Installs what targets.cmake builds, with a CMake package and a pkg-config file. The installed tree
# holds no absolute path, so it can be moved.
include(CMakePackageConfigHelpers)
include(GNUInstallDirs)

set(libdir "${CMAKE_INSTALL_LIBDIR}")
file(RELATIVE_PATH LIB_TO_INCLUDE "${CMAKE_INSTALL_FULL_LIBDIR}" "${CMAKE_INSTALL_FULL_INCLUDEDIR}")

install(DIRECTORY "${crate}/include/" TYPE INCLUDE)
install(FILES "${lib}/${STATIC}" TYPE LIB)
if(WIN32)
  install(PROGRAMS "${lib}/${SHARED}" TYPE BIN)
  install(FILES "${lib}/${IMPORT}" TYPE LIB)
  file(RELATIVE_PATH SHARED "${CMAKE_INSTALL_FULL_LIBDIR}" "${CMAKE_INSTALL_FULL_BINDIR}/${SHARED}")
else()
  install(PROGRAMS "${lib}/${SHARED}" TYPE LIB)
  file(CREATE_LINK "${SHARED}" "${lib}/${plain_name}" SYMBOLIC)
  install(FILES "${lib}/${plain_name}" TYPE LIB)
endif()

set(package "${PROJECT_BINARY_DIR}/package")
configure_file("${CMAKE_CURRENT_LIST_DIR}/midstep.pc.in" "${package}/midstep.pc" @ONLY)
configure_file("${CMAKE_CURRENT_LIST_DIR}/midstep-config.cmake.in"
               "${package}/midstep-config.cmake" @ONLY)
write_basic_package_version_file("${package}/midstep-config-version.cmake"
                                 COMPATIBILITY SameMajorVersion)
install(FILES "${package}/midstep.pc" DESTINATION "${libdir}/pkgconfig")
install(FILES "${package}/midstep-config.cmake" "${package}/midstep-config-version.cmake"
        DESTINATION "${libdir}/cmake/midstep")
