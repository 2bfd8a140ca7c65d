pkg_check_modules(READERS REQUIRED IMPORTED_TARGET assimp icu-uc libwebp sndfile stb tinygltf yaml-cpp)
find_package(meshoptimizer REQUIRED)
find_package(nlohmann_json REQUIRED)
umwelt_module(assets umwelt_core)
target_link_libraries(umwelt_assets PRIVATE PkgConfig::READERS meshoptimizer::meshoptimizer
                                            nlohmann_json::nlohmann_json)

file(GLOB_RECURSE data CONFIGURE_DEPENDS data/*)
set(table ${CMAKE_CURRENT_BINARY_DIR}/embedded_files.cpp)
add_custom_command(
  OUTPUT ${table}
  COMMAND ${CMAKE_COMMAND} -DROOT=${CMAKE_CURRENT_SOURCE_DIR}/data -DOUTPUT=${table}
          -P ${PROJECT_SOURCE_DIR}/cmake/embed.cmake
  DEPENDS ${data} ${PROJECT_SOURCE_DIR}/cmake/embed.cmake
  COMMENT "Embedding assets/data")
target_sources(umwelt_assets PRIVATE ${table})
