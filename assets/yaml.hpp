#pragma once
#include <string>
#include <string_view>

#include "assets/field.hpp"

namespace umwelt {

constexpr std::size_t largest_yaml_mb = 4;

/// Reads one YAML document, with its aliases and `<<` merges written out. Throws InputError, also
/// for a repeated key and past the limits on size and nesting.
Field parse_yaml(std::string_view text, const std::string& file);

/// Text that `parse_yaml` reads as the same values.
std::string to_yaml(const Field& root);

/// Applies KEY.PATH=VALUE, making the keys that are missing. A list's item is reached by its `name`
/// or its index. An empty value removes the key. Throws InputError.
void apply_override(Field& root, std::string_view assignment);

}  // namespace umwelt
