#pragma once
#include <filesystem>
#include <set>

#include "assets/field.hpp"

namespace umwelt {

/// The files that a scene uses.
struct Sources {
  std::filesystem::path folder;  ///< What the scene's paths are relative to.
  std::set<std::filesystem::path> used;

  /// The file that a field names. Fails if there is none.
  std::filesystem::path resolve(const Field& field);
};

}  // namespace umwelt
