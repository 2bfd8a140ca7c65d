umwelt_module(perception umwelt_audio)

pkg_check_modules(HIGHWAY REQUIRED IMPORTED_TARGET libhwy)
target_link_libraries(umwelt_perception PUBLIC PkgConfig::HIGHWAY)
