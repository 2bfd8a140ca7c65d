#pragma once
#include <optional>
#include <span>
#include <string_view>
#include <vector>

namespace umwelt {

/// A file of assets/data, built into the program.
struct EmbeddedFile {
  std::string_view name;  ///< Relative to assets/data, as in "shaders/lit.frag".
  std::string_view content;
};

/// Sorted by name.
std::span<const EmbeddedFile> embedded_files();
std::optional<std::string_view> find_embedded(std::string_view name);
/// For files that the program itself names: a missing one is a bug, and throws.
std::string_view embedded(std::string_view name);
/// The names of the files in a folder such as "scenes/", without it and their extensions. Sorted.
std::vector<std::string_view> embedded_stems(std::string_view folder);

}  // namespace umwelt
