pkg_check_modules(epoxy REQUIRED IMPORTED_TARGET GLOBAL epoxy)
umwelt_module(render umwelt_world PkgConfig::epoxy)
