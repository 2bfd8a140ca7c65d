# What find_package(Umwelt) gives. It is shared, so that none of our dependencies is its users'.
add_library(umwelt_library SHARED added_tasks.cpp)
target_link_libraries(umwelt_library PRIVATE umwelt_app)
set(exports ${CMAKE_CURRENT_SOURCE_DIR}/exports.map)
target_link_options(umwelt_library PRIVATE
  LINKER:--version-script=${exports} LINKER:-Bsymbolic-functions)
set_target_properties(umwelt_library PROPERTIES
  OUTPUT_NAME umwelt EXPORT_NAME umwelt LINK_DEPENDS ${exports}
  LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}
  VERSION ${PROJECT_VERSION} SOVERSION ${PROJECT_VERSION_MAJOR}.${PROJECT_VERSION_MINOR})

target_include_directories(umwelt_library INTERFACE $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}>)
target_compile_features(umwelt_library INTERFACE cxx_std_20)
# An outside behaviour is part of the simulation, and must not depend on the processor either.
target_compile_options(umwelt_library INTERFACE -ffp-contract=off)
