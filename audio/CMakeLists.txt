if(SKBUILD)
  umwelt_module(audio umwelt_world WITHOUT output)
else()
  pkg_check_modules(openal REQUIRED IMPORTED_TARGET openal)
  umwelt_module(audio umwelt_world)
  target_link_libraries(umwelt_audio PRIVATE PkgConfig::openal)
endif()

pkg_check_modules(sphinx REQUIRED pocketsphinx sphinxbase)
# Debian names a folder that is not there, which an imported target would refuse.
target_include_directories(umwelt_audio SYSTEM PRIVATE ${sphinx_INCLUDE_DIRS})
target_link_libraries(umwelt_audio PRIVATE ${sphinx_LINK_LIBRARIES})
pkg_get_variable(sphinx_models pocketsphinx modeldir)
set_source_files_properties(speech/sphinx.cpp PROPERTIES
  COMPILE_DEFINITIONS UMWELT_SPHINX_MODELS="${sphinx_models}")
foreach(part flite_cmu_us_slt flite_cmu_us_rms flite_cmu_us_awb flite)
  find_library(${part}_LIBRARY ${part} REQUIRED)
  target_link_libraries(umwelt_audio PRIVATE ${${part}_LIBRARY})
endforeach()
