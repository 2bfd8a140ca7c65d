# What `cmake --install` and CPack take. Nothing installed names its prefix, so it can be moved.
include(GNUInstallDirs)
include(CMakePackageConfigHelpers)
set(share ${CMAKE_INSTALL_DATADIR})

# umwelt_install_output(FILE ARGUMENT...) installs what the program prints, as share/FILE.
function(umwelt_install_output file)
  get_filename_component(name ${file} NAME)
  get_filename_component(folder ${file} DIRECTORY)
  set(output ${CMAKE_CURRENT_BINARY_DIR}/${folder}/${name})
  file(MAKE_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR}/${folder})
  add_custom_command(OUTPUT ${output} COMMAND umwelt ${ARGN} > ${output} DEPENDS umwelt VERBATIM)
  install(FILES ${output} DESTINATION ${share}/${folder})
  set(printed ${printed} ${output} PARENT_SCOPE)
endfunction()

umwelt_install_output(bash-completion/completions/umwelt completion bash)
umwelt_install_output(zsh/site-functions/_umwelt completion zsh)
umwelt_install_output(fish/vendor_completions.d/umwelt.fish completion fish)

# All that is installed, without the tests.
add_custom_target(product ALL DEPENDS ${printed})
add_dependencies(product umwelt umwelt_library)

install(TARGETS umwelt)
install(FILES umwelt.desktop DESTINATION ${share}/applications)
install(FILES umwelt.svg DESTINATION ${share}/icons/hicolor/scalable/apps)

install(FILES ../LICENSE DESTINATION ${CMAKE_INSTALL_DOCDIR} RENAME copyright)
install(FILES ../README.md DESTINATION ${CMAKE_INSTALL_DOCDIR})
install(DIRECTORY ../docs ../examples DESTINATION ${CMAKE_INSTALL_DOCDIR}
        PATTERN __pycache__ EXCLUDE PATTERN build EXCLUDE)

set(package ${CMAKE_INSTALL_LIBDIR}/cmake/Umwelt)
install(TARGETS umwelt_library EXPORT Umwelt INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
install(DIRECTORY ../app/library/umwelt DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
install(EXPORT Umwelt NAMESPACE Umwelt:: FILE UmweltConfig.cmake DESTINATION ${package})
write_basic_package_version_file(UmweltConfigVersion.cmake COMPATIBILITY AnyNewerVersion)
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/UmweltConfigVersion.cmake DESTINATION ${package})

include(debian.cmake)
