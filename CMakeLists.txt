cmake_minimum_required(VERSION 3.22)
project(umwelt VERSION 0.1.0 LANGUAGES C CXX)

option(UMWELT_TESTS "Build the tests" OFF)
option(UMWELT_PYTHON "Build the Python package too, for Python_EXECUTABLE" OFF)
option(UMWELT_WERROR "Treat warnings as errors" OFF)

# From the bottom up: a folder may include only those before it.
set(umwelt_folders core assets body world render audio xr perception actors sim app)
if(SKBUILD)
  # pip is building the Python package, which needs no device.
  include(cmake/system_packages.cmake)
  list(REMOVE_ITEM umwelt_folders render xr app)
endif()
if(SKBUILD OR UMWELT_PYTHON)
  list(APPEND umwelt_folders python)
endif()

include(cmake/digest.cmake)
include(cmake/reuse.cmake)
include(cmake/join.cmake)
include(cmake/module.cmake)
foreach(folder IN LISTS umwelt_folders)
  add_subdirectory(${folder})
endforeach()

if(NOT SKBUILD)
  add_subdirectory(packaging)
endif()

if(UMWELT_TESTS)
  enable_testing()
  add_subdirectory(tests)
  add_subdirectory(bench)
endif()
