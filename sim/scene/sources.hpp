#pragma once
#include <filesystem>
#include <map>
#include <memory>
#include <set>

#include "assets/field.hpp"
#include "body/avatar/humanoid.hpp"

namespace umwelt {

struct Avatar;
struct Clip;

/// The files that a scene uses.
struct Sources {
  std::filesystem::path folder;  ///< What the scene's paths are relative to.
  std::set<std::filesystem::path> used;
  std::map<std::string, std::shared_ptr<const Clip>> clips;  ///< Already read, by how they were.
  std::map<std::pair<std::filesystem::path, BoneOverrides>, std::shared_ptr<const Avatar>> avatars;
  std::set<std::string> warnings;

  /// The file that a field names. Fails if there is none.
  std::filesystem::path resolve(const Field& field);
  void warn(const Origin& origin, std::string_view cause);
};

}  // namespace umwelt
