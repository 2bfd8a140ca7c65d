find_package(nlohmann_json REQUIRED)
find_package(TBB REQUIRED)

umwelt_module(sim umwelt_actors)
target_link_libraries(umwelt_sim PRIVATE nlohmann_json::nlohmann_json TBB::tbb)

# The build's identity has a tiny source to itself, so that a new one costs next to nothing.
set(simulating core assets body world audio perception actors sim)
umwelt_sources(${PROJECT_SOURCE_DIR} "${simulating}" sources CONFIGURE_DEPENDS)
list(TRANSFORM sources PREPEND ${PROJECT_SOURCE_DIR}/)
set(identity ${CMAKE_CURRENT_BINARY_DIR}/build.cpp)
add_custom_command(
  OUTPUT ${identity}
  COMMAND ${CMAKE_COMMAND} -DROOT=${PROJECT_SOURCE_DIR} "-DFOLDERS=${simulating}"
          "-DTOOLS=${UMWELT_COMPILER} ${CMAKE_BUILD_TYPE} ${CMAKE_CXX_FLAGS} ${CMAKE_SYSTEM_PROCESSOR}"
          -DVERSION=${PROJECT_VERSION} -DOUTPUT=${identity}
          -P ${PROJECT_SOURCE_DIR}/cmake/identify.cmake
  DEPENDS ${sources}
  COMMENT "Identifying the build" VERBATIM)
target_sources(umwelt_sim PRIVATE ${identity})
set_source_files_properties(${identity} PROPERTIES SKIP_PRECOMPILE_HEADERS ON)
