include(CMakePackageConfigHelpers)

set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/fewest)
install(TARGETS fewest EXPORT fewest)
install(DIRECTORY include/fewest TYPE INCLUDE)
install(EXPORT fewest NAMESPACE fewest:: FILE Exported.cmake DESTINATION ${package_folder})
write_basic_package_version_file(fewestConfigVersion.cmake COMPATIBILITY AnyNewerVersion)
install(FILES cmake/fewestConfig.cmake cmake/Dependencies.cmake
              ${PROJECT_BINARY_DIR}/fewestConfigVersion.cmake DESTINATION ${package_folder})
install(FILES LICENSE README.md TYPE DOC)
install(DIRECTORY docs examples TYPE DOC)

if(FEWEST_BUILD_PROGRAM)
  install(TARGETS fewest_program)
  install(FILES ${PROJECT_BINARY_DIR}/fewest.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
  install(FILES cli/completions/fewest.bash RENAME fewest
          DESTINATION ${CMAKE_INSTALL_DATADIR}/bash-completion/completions)
  install(FILES cli/completions/_fewest DESTINATION ${CMAKE_INSTALL_DATADIR}/zsh/vendor-completions)
endif()

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_CONTACT "The fewest authors")
set(CPACK_PACKAGE_DIRECTORY ${PROJECT_BINARY_DIR})
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION math)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# Only programs that link the library need these.
set(CPACK_DEBIAN_PACKAGE_SUGGESTS
    "pkg-config, libfmt-dev, zlib1g-dev, libzip-dev, libqpdf-dev, libqrcodegen-dev, libpugixml-dev, libutf8proc-dev, libnauty2-dev, coinor-libclp-dev")
include(CPack)
