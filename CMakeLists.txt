cmake_minimum_required(VERSION 3.22)
project(umwelt VERSION 0.1.0 LANGUAGES C CXX)

option(UMWELT_TESTS "Build the tests" OFF)
option(UMWELT_WERROR "Treat warnings as errors" OFF)

include(cmake/module.cmake)

# From the bottom up: a folder may include only those before it.
foreach(folder core assets body world render audio xr perception actors sim app)
  add_subdirectory(${folder})
endforeach()

if(UMWELT_TESTS)
  enable_testing()
  add_subdirectory(tests)
  add_subdirectory(bench)
endif()
