#pragma once
#include <string>
#include <string_view>

// Assimp names no line in its errors. It passes over a line that is indented, is in capitals or
// holds a number such as .5, and so gives the faces after it the wrong vertices. These give it
// only what it reads rightly.
namespace umwelt {

/// Throws InputError, with the line, for a vertex or a face that is wrong.
std::string tidy_obj(std::string_view text, const std::string& file);
std::string tidy_mtl(std::string_view text);

}  // namespace umwelt
