find_package(Python 3.11 COMPONENTS Interpreter Development.Module)
if(NOT Python_FOUND)
  message(FATAL_ERROR "Umwelt needs Python 3.11 or later with its headers. On Debian or Ubuntu:\n"
                      "  sudo apt-get install python3-dev")
endif()
execute_process(COMMAND ${Python_EXECUTABLE} -m nanobind --cmake_dir
                OUTPUT_VARIABLE nanobind_ROOT OUTPUT_STRIP_TRAILING_WHITESPACE)
find_package(nanobind CONFIG REQUIRED)
umwelt_must_match(UMWELT_PYTHON_ABI "${Python_SOABI} with nanobind ${nanobind_VERSION}")

nanobind_add_module(umwelt_extension NB_SUPPRESS_WARNINGS bindings/main.cpp)
umwelt_module(python umwelt_sim nanobind-static)
target_link_libraries(umwelt_extension PRIVATE umwelt_python)
target_compile_definitions(umwelt_extension PRIVATE UMWELT_VERSION="${PROJECT_VERSION}")
# Hidden, the functions of core/portable_math.cpp are not displaced by those that Python has loaded.
target_link_options(umwelt_extension PRIVATE LINKER:--exclude-libs,ALL)

# The same functions for the libraries that call them: see umwelt/_native.py.
pkg_check_modules(CALLERS REQUIRED IMPORTED_TARGET bullet assimp)
add_library(umwelt_portable_math MODULE ${PROJECT_SOURCE_DIR}/core/portable_math.cpp)
target_link_options(umwelt_portable_math PRIVATE LINKER:--no-as-needed)
target_link_libraries(umwelt_portable_math PRIVATE umwelt_options PkgConfig::CALLERS)
add_dependencies(umwelt_extension umwelt_portable_math)

# With this folder of the build on PYTHONPATH, the package runs without being installed.
set(package ${CMAKE_CURRENT_BINARY_DIR}/umwelt)
file(MAKE_DIRECTORY ${package})
file(GLOB parts CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR}/umwelt umwelt/*)
list(REMOVE_ITEM parts __pycache__)
foreach(part ${parts})
  file(CREATE_LINK ${CMAKE_CURRENT_SOURCE_DIR}/umwelt/${part} ${package}/${part} SYMBOLIC)
endforeach()
set_target_properties(umwelt_extension PROPERTIES
  OUTPUT_NAME _core LIBRARY_OUTPUT_DIRECTORY ${package})
set_target_properties(umwelt_portable_math PROPERTIES
  OUTPUT_NAME portable_math LIBRARY_OUTPUT_DIRECTORY ${package})
if(SKBUILD)
  install(TARGETS umwelt_extension umwelt_portable_math LIBRARY DESTINATION umwelt)
endif()
