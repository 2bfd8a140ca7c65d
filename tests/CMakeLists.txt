find_package(Catch2 REQUIRED)

add_library(umwelt_test_main STATIC support/main.cpp)
target_link_libraries(umwelt_test_main PUBLIC Catch2::Catch2)
target_compile_options(umwelt_test_main PRIVATE -O0)
target_include_directories(umwelt_test_main PRIVATE ${PROJECT_SOURCE_DIR})

# One program for each folder of the product, linked to that folder alone.
foreach(folder core assets body world render audio xr perception actors sim app)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${folder}/*.cpp)
  if(sources)
    add_executable(test-${folder} ${sources})
    target_link_libraries(test-${folder} PRIVATE umwelt_${folder} umwelt_test_main)
    target_compile_options(test-${folder} PRIVATE -O1)
    umwelt_join(test-${folder} 8)
    add_test(NAME ${folder} COMMAND test-${folder})
    set_tests_properties(${folder} PROPERTIES ENVIRONMENT XDG_CACHE_HOME=${PROJECT_BINARY_DIR}/cache)
  endif()
endforeach()
target_link_libraries(test-actors PRIVATE umwelt_gait_fit)
target_link_libraries(test-sim PRIVATE umwelt_gesture_fit)
set_source_files_properties(sim/records/kept_run_test.cpp PROPERTIES
  COMPILE_DEFINITIONS UMWELT_KEPT="${CMAKE_CURRENT_SOURCE_DIR}/kept")
# A program of its own, so that the thread sanitizer has little to build.
add_executable(test-threads threads/races_test.cpp)
target_link_libraries(test-threads PRIVATE umwelt_sim umwelt_test_main)
add_test(NAME threads COMMAND test-threads)
# Clothes are judged on the poses of real runs.
target_link_libraries(test-render PRIVATE umwelt_sim)

# Embree is the oracle of the eye's rasteriser, and OctoMap reads the octree's files.
find_library(EMBREE_LIBRARY NAMES embree4 embree3 REQUIRED)
find_library(OCTOMAP_LIBRARY octomap REQUIRED)
find_library(OCTOMATH_LIBRARY octomath REQUIRED)
add_library(umwelt_peers INTERFACE)
target_link_libraries(umwelt_peers INTERFACE ${EMBREE_LIBRARY} ${OCTOMAP_LIBRARY} ${OCTOMATH_LIBRARY})
target_link_libraries(test-perception PRIVATE umwelt_peers)

add_subdirectory(fuzz)
add_subdirectory(layer)
add_library(umwelt-unplug MODULE e2e/unplug.cpp)
target_link_libraries(umwelt-unplug PRIVATE ${CMAKE_DL_LIBS})
add_executable(umwelt-outside e2e/outside_tasks.cpp)
target_link_libraries(umwelt-outside PRIVATE umwelt_library)
target_compile_options(umwelt-outside PRIVATE -O0)
# A test builds the example as its own project. This is for the lint.
add_executable(sentry EXCLUDE_FROM_ALL ../examples/sentry/sentry.cpp)
target_link_libraries(sentry PRIVATE umwelt_library)

# Bullet's multibody is the oracle of our own dynamics.
pkg_check_modules(MULTIBODY REQUIRED bullet)
add_library(umwelt_multibody INTERFACE)
target_include_directories(umwelt_multibody SYSTEM INTERFACE ${MULTIBODY_INCLUDE_DIRS})
target_link_libraries(umwelt_multibody INTERFACE ${MULTIBODY_LINK_LIBRARIES})
target_link_libraries(test-body PRIVATE umwelt_multibody)
