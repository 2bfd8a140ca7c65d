umwelt_module(sim umwelt_actors)
set_source_files_properties(scene/scene_file.cpp PROPERTIES
  COMPILE_DEFINITIONS UMWELT_VERSION="${PROJECT_VERSION}")
