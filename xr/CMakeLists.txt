pkg_check_modules(XR REQUIRED IMPORTED_TARGET openxr epoxy x11)

# Newer headers than the system's, if scripts/openxr_headers has fetched any. They suit any loader.
add_library(umwelt_openxr_headers INTERFACE)
file(GLOB newer_headers CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/build-openxr/openxr/openxr.h)
if(newer_headers)
  target_include_directories(umwelt_openxr_headers SYSTEM INTERFACE ${PROJECT_SOURCE_DIR}/build-openxr)
endif()

umwelt_module(xr umwelt_world)
target_link_libraries(umwelt_xr PRIVATE umwelt_openxr_headers PkgConfig::XR)
