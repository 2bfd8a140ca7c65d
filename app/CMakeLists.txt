find_package(CLI11 REQUIRED)
find_package(Threads REQUIRED)
pkg_check_modules(WINDOW REQUIRED IMPORTED_TARGET glfw3 imgui)
umwelt_module(app umwelt_sim umwelt_render umwelt_audio umwelt_xr)
target_link_libraries(umwelt_app PRIVATE PkgConfig::WINDOW Threads::Threads)

add_executable(umwelt main.cpp)
target_link_libraries(umwelt PRIVATE umwelt_app CLI11::CLI11)
target_compile_definitions(umwelt PRIVATE UMWELT_VERSION="${PROJECT_VERSION}")
# It runs once, and optimising the parser's templates would be the longest step of the build.
target_compile_options(umwelt PRIVATE -O0)
