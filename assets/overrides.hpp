#pragma once
#include <string_view>

#include "assets/field.hpp"

namespace umwelt {

/// Applies KEY.PATH=VALUE, making the keys that are missing. A list's item is reached by its `name`
/// or its index. An empty value removes the key. Throws InputError.
void apply_override(Field& root, std::string_view assignment);
/// Where the = of KEY.PATH=VALUE is, or `npos`. One that follows a dot begins a name.
std::size_t end_of_key_path(std::string_view assignment);
/// What the errors of an assignment, and of the value that it sets, are blamed on.
Origin origin_of_override(std::string_view assignment);

}  // namespace umwelt
