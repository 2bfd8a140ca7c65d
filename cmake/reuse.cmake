# With UMWELT_REUSE_BUILD, the libraries of another build are linked, and not compiled
# again. That build is first brought up to date, and its sources must be these, byte for byte.

set(UMWELT_REUSE_BUILD "" CACHE PATH "A build of the same sources, with UMWELT_PYTHON")

# umwelt_must_match(NAME VALUE) notes what objects depend on, and checks that of the other build.
function(umwelt_must_match name value)
  set(${name} "${value}" CACHE INTERNAL "")
  if(UMWELT_REUSE_BUILD)
    load_cache(${UMWELT_REUSE_BUILD} READ_WITH_PREFIX other_ ${name})
    if(NOT "${other_${name}}" STREQUAL "${value}")
      message(FATAL_ERROR "${UMWELT_REUSE_BUILD} cannot be reused: its ${name} is "
                          "`${other_${name}}`, not `${value}`.")
    endif()
  endif()
endfunction()

umwelt_must_match(UMWELT_COMPILER "${CMAKE_CXX_COMPILER_ID} ${CMAKE_CXX_COMPILER_VERSION}")
if(UMWELT_REUSE_BUILD)
  load_cache(${UMWELT_REUSE_BUILD} READ_WITH_PREFIX other_ CMAKE_HOME_DIRECTORY)
  umwelt_digest(${PROJECT_SOURCE_DIR} "${umwelt_folders}" ours)
  umwelt_digest(${other_CMAKE_HOME_DIRECTORY} "${umwelt_folders}" theirs)
  if(NOT ours STREQUAL theirs)
    message(FATAL_ERROR "${UMWELT_REUSE_BUILD} cannot be reused: its sources are not these.")
  endif()
  list(TRANSFORM umwelt_folders PREPEND umwelt_ OUTPUT_VARIABLE libraries)
  execute_process(COMMAND ${CMAKE_COMMAND} --build ${UMWELT_REUSE_BUILD} --target ${libraries}
                  COMMAND_ERROR_IS_FATAL ANY)
  set(CMAKE_DISABLE_PRECOMPILE_HEADERS ON)
endif()

# umwelt_reuse_library(TARGET) makes a library that is empty, and links the other build's.
function(umwelt_reuse_library target)
  file(RELATIVE_PATH folder ${PROJECT_SOURCE_DIR} ${CMAKE_CURRENT_SOURCE_DIR})
  add_library(${target} STATIC ${PROJECT_BINARY_DIR}/precompiled.cpp)
  target_link_libraries(${target} PRIVATE ${UMWELT_REUSE_BUILD}/${folder}/lib${target}.a)
endfunction()
