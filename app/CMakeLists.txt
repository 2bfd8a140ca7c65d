find_package(CLI11 REQUIRED)
find_package(Threads REQUIRED)
pkg_check_modules(WINDOW REQUIRED IMPORTED_TARGET glfw3 imgui)
umwelt_module(app umwelt_sim umwelt_render umwelt_audio umwelt_xr WITHOUT library)
target_link_libraries(umwelt_app PRIVATE PkgConfig::WINDOW Threads::Threads CLI11::CLI11)
# It runs once, and optimising the parser's templates would be the longest step of the build.
set_source_files_properties(command_line/parser.cpp PROPERTIES
  COMPILE_OPTIONS -O0 SKIP_PRECOMPILE_HEADERS ON)

# Footage. OpenCV's own package would link all of its fifty modules, and each start would load them.
find_package(meshoptimizer REQUIRED)
pkg_check_modules(PICTURES REQUIRED IMPORTED_TARGET libpng libturbojpeg stb)
target_link_libraries(umwelt_app PRIVATE PkgConfig::PICTURES meshoptimizer::meshoptimizer)
find_path(OPENCV_INCLUDE_DIR opencv2/aruco.hpp PATH_SUFFIXES opencv4 REQUIRED)
target_include_directories(umwelt_app SYSTEM PUBLIC ${OPENCV_INCLUDE_DIR})
set(opencv_modules aruco calib3d video imgproc core)
if(EXISTS ${OPENCV_INCLUDE_DIR}/opencv2/objdetect/aruco_detector.hpp)
  list(PREPEND opencv_modules objdetect)
endif()
foreach(module ${opencv_modules})
  find_library(OPENCV_${module}_LIBRARY opencv_${module} REQUIRED)
  target_link_libraries(umwelt_app PUBLIC ${OPENCV_${module}_LIBRARY})
endforeach()

# The program has all of Umwelt in it, so that it runs wherever it is copied.
add_executable(umwelt main.cpp)
target_link_libraries(umwelt PRIVATE umwelt_app)

add_subdirectory(library)
