# An OpenXR API layer for the end-to-end tests, which skip if the headers are too old for it.
foreach(folder ${PROJECT_SOURCE_DIR}/build-openxr ${XR_openxr_INCLUDEDIR})
  if(NOT knows_legs AND EXISTS ${folder}/openxr/openxr.h)
    file(STRINGS ${folder}/openxr/openxr.h knows_legs REGEX "define XR_META_body_tracking_full_body ")
  endif()
endforeach()

if(knows_legs)
  pkg_check_modules(LAYER_GL REQUIRED IMPORTED_TARGET epoxy)
  file(GLOB sources CONFIGURE_DEPENDS *.cpp)
  add_library(umwelt-layer MODULE ${sources})
  target_link_libraries(umwelt-layer PRIVATE umwelt_options umwelt_openxr_headers PkgConfig::LAYER_GL)
  target_compile_options(umwelt-layer PRIVATE -O1)
  set_target_properties(umwelt-layer PROPERTIES
    CXX_VISIBILITY_PRESET hidden LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
endif()
