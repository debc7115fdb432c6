# What `cmake --install` and CPack write. Every path in it is relative, so the folder can be moved.
include(GNUInstallDirs)
include(CMakePackageConfigHelpers)
include("${CMAKE_CURRENT_LIST_DIR}/add_shaders.cmake")

set(programs slangc argot-glslc)
foreach(program IN LISTS programs)
  add_executable(argot::${program} ALIAS ${program})
endforeach()
set(libraries ${argot_library} argot-slang)

# SPIRV-Tools comes along, in a folder where it hides no other copy.
set(private_libraries "${CMAKE_INSTALL_LIBDIR}/argot")
file(REAL_PATH "${ARGOT_SPIRV_TOOLS_LIBRARY}" spirv_tools)
install(PROGRAMS "${spirv_tools}" DESTINATION "${private_libraries}" RENAME libSPIRV-Tools-shared.so)
set_target_properties(${programs} PROPERTIES INSTALL_RPATH "$ORIGIN/../${private_libraries}")
set_target_properties(${libraries} PROPERTIES INSTALL_RPATH "$ORIGIN;$ORIGIN/argot")

install(TARGETS ${programs} ${libraries} EXPORT argot-targets INCLUDES DESTINATION "${CMAKE_INSTALL_INCLUDEDIR}")
target_include_directories(argot-slang INTERFACE "$<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}/slang>")
install(DIRECTORY source/api/include/argot source/api/include/slang TYPE INCLUDE)
install(FILES LICENSE TYPE DOC)

set(package_folder "${CMAKE_INSTALL_LIBDIR}/cmake/argot")
write_basic_package_version_file(argot-config-version.cmake COMPATIBILITY SameMinorVersion)
install(EXPORT argot-targets NAMESPACE argot:: DESTINATION "${package_folder}")
install(FILES cmake/argot-config.cmake cmake/add_shaders.cmake "${PROJECT_BINARY_DIR}/argot-config-version.cmake"
  DESTINATION "${package_folder}")

function(argot_install_pkg_config pc_name pc_flags pc_libraries)
  file(RELATIVE_PATH pc_prefix "/${CMAKE_INSTALL_LIBDIR}/pkgconfig" /)
  configure_file(cmake/argot.pc.in ${pc_name}.pc @ONLY)
  install(FILES "${PROJECT_BINARY_DIR}/${pc_name}.pc" DESTINATION "${CMAKE_INSTALL_LIBDIR}/pkgconfig")
endfunction()
set(includes "-I\${prefix}/${CMAKE_INSTALL_INCLUDEDIR}")
argot_install_pkg_config(argot "${includes}" -largot)
argot_install_pkg_config(argot-slang "${includes} ${includes}/slang" "-largot-slang -largot")

if(PROJECT_IS_TOP_LEVEL)
  set(CPACK_GENERATOR TGZ)
  set(CPACK_STRIP_FILES ON)
  set(CPACK_PACKAGE_FILE_NAME "argot-${PROJECT_VERSION}-${CMAKE_SYSTEM_NAME}-${CMAKE_SYSTEM_PROCESSOR}")
  include(CPack)
endif()
