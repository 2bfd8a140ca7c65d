find_package(nlohmann_json REQUIRED)
find_package(TBB REQUIRED)

umwelt_module(sim umwelt_actors)
set_source_files_properties(scene/scene_file.cpp PROPERTIES
  COMPILE_DEFINITIONS UMWELT_VERSION="${PROJECT_VERSION}")
target_link_libraries(umwelt_sim PRIVATE nlohmann_json::nlohmann_json TBB::tbb)
