#pragma once
#include <vector>

#include "app/options.hpp"

namespace umwelt {

/// A scene that the menu offers.
struct PlaybillEntry {
  std::string source;  ///< A file, or a shipped scene's name.
  std::string title;
  std::string description;  ///< Empty for a file.
  SceneOptions options;
};

struct Playbill {
  std::vector<PlaybillEntry> entries;
  std::size_t named = 0;  ///< The one that the command line names.
};

/// The user's file if `source` is one, and the shipped scenes. Only the named scene gets the
/// options' overrides, but the seed and a real room hold for all.
Playbill playbill_for(const std::string& source, const Scene& scene, const Options& options);

}  // namespace umwelt
