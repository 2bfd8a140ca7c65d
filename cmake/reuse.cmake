# With UMWELT_REUSE_BUILD, the libraries are made of the objects of another build and not compiled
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

function(umwelt_digest root result)
  set(patterns ${root}/cmake/*)
  foreach(folder IN LISTS umwelt_folders)
    list(APPEND patterns ${root}/${folder}/*.?pp ${root}/${folder}/CMakeLists.txt)
  endforeach()
  file(GLOB_RECURSE names RELATIVE ${root} ${patterns})
  foreach(name CMakeLists.txt ${names})
    file(SHA256 ${root}/${name} hash)
    string(SHA256 digest "${digest} ${name} ${hash}")
  endforeach()
  set(${result} ${digest} PARENT_SCOPE)
endfunction()

umwelt_must_match(UMWELT_COMPILER "${CMAKE_CXX_COMPILER_ID} ${CMAKE_CXX_COMPILER_VERSION}")
if(UMWELT_REUSE_BUILD)
  load_cache(${UMWELT_REUSE_BUILD} READ_WITH_PREFIX other_ CMAKE_HOME_DIRECTORY)
  umwelt_digest(${PROJECT_SOURCE_DIR} ours)
  umwelt_digest(${other_CMAKE_HOME_DIRECTORY} theirs)
  if(NOT ours STREQUAL theirs)
    message(FATAL_ERROR "${UMWELT_REUSE_BUILD} cannot be reused: its sources are not these.")
  endif()
  list(TRANSFORM umwelt_folders PREPEND umwelt_ OUTPUT_VARIABLE libraries)
  execute_process(COMMAND ${CMAKE_COMMAND} --build ${UMWELT_REUSE_BUILD} --target ${libraries}
                  COMMAND_ERROR_IS_FATAL ANY)
  set(CMAKE_DISABLE_PRECOMPILE_HEADERS ON)
endif()

# umwelt_reuse_objects(TARGET LIST_NAME) turns a list of this folder's sources into their objects.
function(umwelt_reuse_objects target list_name)
  if(UMWELT_REUSE_BUILD)
    file(RELATIVE_PATH folder ${PROJECT_SOURCE_DIR} ${CMAKE_CURRENT_SOURCE_DIR})
    list(TRANSFORM ${list_name} PREPEND ${UMWELT_REUSE_BUILD}/${folder}/CMakeFiles/${target}.dir/)
    list(TRANSFORM ${list_name} APPEND ${CMAKE_CXX_OUTPUT_EXTENSION})
    set(${list_name} ${${list_name}} PARENT_SCOPE)
  endif()
endfunction()
