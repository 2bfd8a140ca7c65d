cmake_minimum_required(VERSION 3.22)
project(sentry LANGUAGES CXX)

find_package(Umwelt 0.1 REQUIRED)

add_executable(sentry sentry.cpp)
target_link_libraries(sentry PRIVATE Umwelt::umwelt)
