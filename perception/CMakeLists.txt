umwelt_module(perception umwelt_world)

pkg_check_modules(HIGHWAY REQUIRED IMPORTED_TARGET libhwy)
target_link_libraries(umwelt_perception PUBLIC PkgConfig::HIGHWAY)
