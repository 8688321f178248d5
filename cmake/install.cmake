# Every path is relative to the prefix, so that an install can be moved.
# The program has one search path for the build tree and the install, since CMake would pad a path that it had to
# rewrite with empty entries, and those load libraries from the current folder.
set(origin "$<IF:$<PLATFORM_ID:Darwin>,@loader_path,$ORIGIN>")
set_target_properties(cli PROPERTIES INSTALL_RPATH "${origin}/lib;${origin}/../lib" BUILD_WITH_INSTALL_RPATH ON)
install(TARGETS cli DESTINATION bin)
install(TARGETS undercroft EXPORT undercroft LIBRARY DESTINATION lib)
install(TARGETS pdf LIBRARY DESTINATION lib/undercroft)
install(DIRECTORY include/undercroft DESTINATION include)
install(DIRECTORY fonts styles tables DESTINATION share/undercroft)
install(DIRECTORY docs DESTINATION share/doc/undercroft)
install(FILES README.md CHANGELOG.md LICENSE DESTINATION share/doc/undercroft)

include(CMakePackageConfigHelpers)
write_basic_package_version_file(undercroft-config-version.cmake COMPATIBILITY SameMinorVersion)
configure_file(cmake/undercroft.pc.in undercroft.pc @ONLY)
install(FILES ${PROJECT_BINARY_DIR}/undercroft.pc DESTINATION lib/pkgconfig)
install(EXPORT undercroft NAMESPACE undercroft:: FILE undercroft-targets.cmake DESTINATION lib/cmake/undercroft)
install(FILES cmake/undercroft-config.cmake ${PROJECT_BINARY_DIR}/undercroft-config-version.cmake
  DESTINATION lib/cmake/undercroft)

function(install_description kind name folder)
  set(file ${kind}.txt)
  add_custom_command(OUTPUT described/${file} DEPENDS cli
    COMMAND ${CMAKE_COMMAND} -E make_directory described
    COMMAND cli describe ${kind} > described/${file})
  add_custom_target(describe_${kind} ALL DEPENDS described/${file})
  install(FILES ${PROJECT_BINARY_DIR}/described/${file} DESTINATION ${folder} RENAME ${name})
endfunction()
install_description(man undercroft.1 share/man/man1)
install_description(bash undercroft share/bash-completion/completions)
install_description(zsh _undercroft share/zsh/vendor-completions)
install_description(fish undercroft.fish share/fish/vendor_completions.d)

set(CPACK_GENERATOR DEB TGZ)
set(CPACK_PACKAGE_CONTACT "The Undercroft maintainers")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "libcairo2-dev, libglib2.0-dev")
file(CONFIGURE OUTPUT triggers CONTENT "activate-noawait ldconfig\n")
set(CPACK_DEBIAN_PACKAGE_CONTROL_EXTRA ${PROJECT_BINARY_DIR}/triggers)
include(CPack)
