umwelt_module(body umwelt_assets)

pkg_check_modules(FIGURE REQUIRED IMPORTED_TARGET tbb)
find_package(meshoptimizer REQUIRED)
target_link_libraries(umwelt_body PRIVATE PkgConfig::FIGURE meshoptimizer::meshoptimizer)
