# What `cmake --install` and CPack put beside the binary. The binary prints its own manual and completions.
include(GNUInstallDirs)
set(CMAKE_INSTALL_DEFAULT_COMPONENT_NAME luria-hook)

# Installs the output of a command as FOLDER/NAME.
function(install_output folder name)
  set(output ${PROJECT_BINARY_DIR}/package-files/${name})
  add_custom_command(OUTPUT ${output} DEPENDS luria-hook VERBATIM COMMAND ${ARGN} > ${output})
  target_sources(package-files PRIVATE ${output})
  install(FILES ${output} DESTINATION ${folder})
endfunction()

file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/package-files)
add_custom_target(package-files ALL)
install(TARGETS luria-hook)
install(FILES LICENSE DESTINATION ${CMAKE_INSTALL_DOCDIR} RENAME copyright)
install_output(${CMAKE_INSTALL_MANDIR}/man1 luria-hook.1 luria-hook manual)
install_output(${CMAKE_INSTALL_DATADIR}/bash-completion/completions luria-hook luria-hook completions bash)
install_output(${CMAKE_INSTALL_DATADIR}/fish/vendor_completions.d luria-hook.fish luria-hook completions fish)
if(LURIA_STATIC)
  # Debian's zsh looks here; other systems' in site-functions.
  install_output(${CMAKE_INSTALL_DATADIR}/zsh/vendor-completions _luria-hook luria-hook completions zsh)
  install_output(${CMAKE_INSTALL_DOCDIR} NOTICES ${PROJECT_SOURCE_DIR}/scripts/notices ${LURIA_SOURCES})
else()
  install_output(${CMAKE_INSTALL_DATADIR}/zsh/site-functions _luria-hook luria-hook completions zsh)
endif()

# scripts/action asks for the archive by this name.
string(TOLOWER luria-hook-${PROJECT_VERSION}-${CMAKE_SYSTEM_NAME}-${CMAKE_SYSTEM_PROCESSOR} CPACK_PACKAGE_FILE_NAME)
set(CPACK_GENERATOR TGZ DEB)
set(CPACK_PACKAGE_CHECKSUM SHA256)
set(CPACK_PACKAGE_CONTACT "The luria-hook project")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "git hook that checks a record of numbered decisions")
set(CPACK_PACKAGE_DESCRIPTION "Judges Markdown decision records straight from git objects,\nin a hook, in CI or by hand.")
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION vcs)
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "git, ca-certificates")
set(CPACK_VERBATIM_VARIABLES ON)
include(CPack)
