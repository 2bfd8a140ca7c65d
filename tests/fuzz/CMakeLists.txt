option(UMWELT_FUZZ "Build umwelt-fuzz, with Clang's libFuzzer" OFF)

add_library(umwelt_fuzz_targets STATIC targets.cpp)
target_compile_options(umwelt_fuzz_targets PRIVATE -O0)
target_compile_definitions(umwelt_fuzz_targets PRIVATE
  UMWELT_FUZZ_INPUTS="${CMAKE_CURRENT_SOURCE_DIR}/inputs")

add_executable(test-fuzz inputs_test.cpp schema_test.cpp)
target_compile_options(test-fuzz PRIVATE -O0)
umwelt_join(test-fuzz 8)
target_link_libraries(test-fuzz PRIVATE umwelt_fuzz_targets umwelt_test_main)
add_test(NAME fuzz COMMAND test-fuzz)

if(NOT UMWELT_FUZZ)
  target_link_libraries(umwelt_fuzz_targets PUBLIC umwelt_app)
  add_library(umwelt_fuzzer_for_lint OBJECT EXCLUDE_FROM_ALL fuzzer.cpp)
  target_link_libraries(umwelt_fuzzer_for_lint PRIVATE umwelt_fuzz_targets)
  return()
endif()

# The readers of cameras are all that it needs of the program, which is slow to build so.
set(cameras camera/colmap.cpp camera/lens.cpp camera/lens_file.cpp camera/tum_poses.cpp
            footage/table.cpp ../news.cpp)
list(TRANSFORM cameras PREPEND ${PROJECT_SOURCE_DIR}/app/composite/)
add_library(umwelt_fuzz_cameras STATIC ${cameras})
target_include_directories(umwelt_fuzz_cameras SYSTEM PUBLIC ${OPENCV_INCLUDE_DIR})
target_link_libraries(umwelt_fuzz_cameras PUBLIC umwelt_sim ${OPENCV_calib3d_LIBRARY}
                      ${OPENCV_imgproc_LIBRARY} ${OPENCV_core_LIBRARY})
set_target_properties(umwelt_fuzz_cameras PROPERTIES UNITY_BUILD ON)
target_link_libraries(umwelt_fuzz_targets PUBLIC umwelt_fuzz_cameras)

# Only the folders that have readers report their coverage, since that slows the tests beside it.
foreach(readers umwelt_assets umwelt_sim umwelt_fuzz_cameras)
  target_compile_options(${readers} PRIVATE
    -fsanitize-coverage=inline-8bit-counters,pc-table,trace-cmp)
endforeach()

add_executable(umwelt-fuzz fuzzer.cpp)
target_link_libraries(umwelt-fuzz PRIVATE umwelt_fuzz_targets)
target_link_options(umwelt-fuzz PRIVATE -fsanitize=fuzzer)
