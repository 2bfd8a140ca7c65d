pkg_check_modules(epoxy REQUIRED IMPORTED_TARGET GLOBAL epoxy)
umwelt_module(render umwelt_world PkgConfig::epoxy)

pkg_check_modules(WORKSHOP REQUIRED IMPORTED_TARGET tbb)
find_package(meshoptimizer REQUIRED)
target_link_libraries(umwelt_render PRIVATE PkgConfig::WORKSHOP meshoptimizer::meshoptimizer)
