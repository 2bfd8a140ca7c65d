pkg_check_modules(bullet REQUIRED IMPORTED_TARGET bullet)

umwelt_module(world umwelt_body)
target_link_libraries(umwelt_world PRIVATE PkgConfig::bullet)
