#pragma once
#include <filesystem>
#include <string>
#include <string_view>

#include "assets/field.hpp"

namespace umwelt {

constexpr std::size_t largest_yaml_mb = 4;
constexpr std::size_t deepest_yaml = 32;

/// Reads one YAML document, with its aliases and `<<` merges written out. Throws InputError, also
/// for a repeated key and past the limits on size and nesting.
Field parse_yaml(std::string_view text, const std::string& file);
Field read_yaml(const std::filesystem::path& file);

/// A list's items take it too.
void give_key(Field& field, const std::string& key);
/// Puts the keys of a format in lower case, in which its reader looks for them. Those of a map that
/// is one of `by_name` are the user's own and stay, as does all within one of `verbatim`.
void lower_keys(Field& root, std::initializer_list<std::string_view> by_name,
                std::initializer_list<std::string_view> verbatim = {});

/// Text that `parse_yaml` reads as the same values.
std::string to_yaml(const Field& root);

}  // namespace umwelt
