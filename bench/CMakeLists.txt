add_executable(umwelt-measure measure.cpp)
target_link_libraries(umwelt-measure PRIVATE umwelt_sim)
