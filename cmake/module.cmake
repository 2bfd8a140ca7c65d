# What every target shares: the language, the warnings and one precompiled header.

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
set(CMAKE_CXX_FLAGS_RELEASE "-O2 -DNDEBUG")
if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()
umwelt_must_match(UMWELT_BUILD_TYPE "${CMAKE_BUILD_TYPE}")

find_package(PkgConfig REQUIRED)
find_package(Eigen3 REQUIRED NO_MODULE)
find_package(fmt REQUIRED)

add_library(umwelt_options INTERFACE)
target_include_directories(umwelt_options INTERFACE ${PROJECT_SOURCE_DIR})
target_link_libraries(umwelt_options INTERFACE Eigen3::Eigen fmt::fmt)
# A fused multiply-add rounds differently, and a run must not depend on the processor.
target_compile_options(umwelt_options INTERFACE
  -ffp-contract=off -fno-math-errno
  -Wall -Wextra $<$<CXX_COMPILER_ID:GNU>:-Wshadow=local -Wno-subobject-linkage>
  -Wno-missing-field-initializers $<$<BOOL:${UMWELT_WERROR}>:-Werror>)
if(CMAKE_CXX_COMPILER_ID STREQUAL GNU AND CMAKE_CXX_COMPILER_VERSION VERSION_GREATER_EQUAL 13)
  # Later versions give it falsely wherever an optional is copied or moved.
  target_compile_options(umwelt_options INTERFACE -Wno-maybe-uninitialized)
endif()

file(CONFIGURE OUTPUT ${PROJECT_BINARY_DIR}/precompiled.cpp CONTENT "")
add_library(umwelt_precompiled OBJECT ${PROJECT_BINARY_DIR}/precompiled.cpp)
target_link_libraries(umwelt_precompiled PRIVATE umwelt_options)
# The Python module is made of the program's own libraries, at no cost in inlining.
set(umwelt_shareable -fPIC -fno-semantic-interposition)
target_compile_options(umwelt_precompiled PRIVATE ${umwelt_shareable})
target_precompile_headers(umwelt_precompiled PRIVATE ${PROJECT_SOURCE_DIR}/cmake/precompiled.hpp)

# umwelt_module(NAME LIBRARY... [WITHOUT FOLDER]) makes umwelt_NAME of every source in and below
# this folder.
function(umwelt_module name)
  cmake_parse_arguments(PARSE_ARGV 1 module "" WITHOUT "")
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *.cpp)
  list(FILTER sources EXCLUDE REGEX "(^|/)main\\.cpp$|^${module_WITHOUT}/")
  if(UMWELT_REUSE_BUILD)
    umwelt_reuse_library(umwelt_${name})
  else()
    add_library(umwelt_${name} STATIC ${sources})
    target_compile_options(umwelt_${name} PRIVATE ${umwelt_shareable})
    target_precompile_headers(umwelt_${name} REUSE_FROM umwelt_precompiled)
    umwelt_join(umwelt_${name} 12)
  endif()
  target_link_libraries(umwelt_${name} PUBLIC umwelt_options ${module_UNPARSED_ARGUMENTS})
endfunction()
