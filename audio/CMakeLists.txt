pkg_check_modules(openal REQUIRED IMPORTED_TARGET openal)
umwelt_module(audio umwelt_world)
target_link_libraries(umwelt_audio PRIVATE PkgConfig::openal)
