add_library(umwelt_gait_fit STATIC gait/cycles.cpp gait/fit.cpp)
target_link_libraries(umwelt_gait_fit PUBLIC umwelt_actors)
add_executable(umwelt-fit-gait gait/main.cpp)
target_link_libraries(umwelt-fit-gait PRIVATE umwelt_gait_fit)

file(GLOB gesture_fit CONFIGURE_DEPENDS gestures/*.cpp)
list(FILTER gesture_fit EXCLUDE REGEX "/main\\.cpp$")
add_library(umwelt_gesture_fit STATIC ${gesture_fit})
target_link_libraries(umwelt_gesture_fit PUBLIC umwelt_sim)
add_executable(umwelt-fit-gestures gestures/main.cpp)
target_link_libraries(umwelt-fit-gestures PRIVATE umwelt_gesture_fit)

file(GLOB measures CONFIGURE_DEPENDS measure*.cpp)
add_executable(umwelt-measure ${measures})
target_link_libraries(umwelt-measure PRIVATE umwelt_sim umwelt_gait_fit umwelt_gesture_fit umwelt_multibody)

# Races the product against its peers. tests/ finds the libraries that it shares.
find_library(DETOUR_LIBRARY Detour REQUIRED)
find_library(DETOUR_CROWD_LIBRARY DetourCrowd REQUIRED)
file(GLOB races CONFIGURE_DEPENDS speed/*.cpp)
add_executable(umwelt-bench ${races})
target_link_libraries(umwelt-bench PRIVATE umwelt_sim umwelt_render umwelt_peers
  ${DETOUR_CROWD_LIBRARY} ${DETOUR_LIBRARY})
target_compile_definitions(umwelt-bench PRIVATE
  UMWELT_USUAL_TEST_DATA="${PROJECT_SOURCE_DIR}/../shared/data")

foreach(target umwelt_gait_fit umwelt_gesture_fit umwelt-measure umwelt-bench)
  umwelt_join(${target} 12)
endforeach()

# Without the package of this build, it times whichever is installed.
set(python python3)
if(UMWELT_PYTHON)
  set(python "PYTHONPATH='${PROJECT_BINARY_DIR}/python' '${Python_EXECUTABLE}'")
  add_dependencies(umwelt-bench umwelt_extension)
endif()
set_source_files_properties(speed/python_overhead.cpp PROPERTIES COMPILE_DEFINITIONS
  "UMWELT_PYTHON_OVERHEAD=\"${python} '${CMAKE_CURRENT_SOURCE_DIR}/speed/python_overhead.py'\"")
