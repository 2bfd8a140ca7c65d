#pragma once
#include <string_view>

// cmake/identify.cmake writes these.
namespace umwelt {

std::string_view program_version();
/// Sixteen hexadecimal digits, from the compiler and from all that the simulation is built of.
/// The program, the library and the Python package of one source tree share it.
std::string_view build_identity();

}  // namespace umwelt
