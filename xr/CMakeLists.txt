pkg_check_modules(XR REQUIRED IMPORTED_TARGET openxr epoxy x11)
umwelt_module(xr umwelt_world)
target_link_libraries(umwelt_xr PRIVATE PkgConfig::XR)
