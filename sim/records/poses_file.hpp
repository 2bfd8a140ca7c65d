#pragma once
#include <filesystem>
#include <fstream>
#include <string>
#include <vector>

#include "world/snapshot.hpp"

// poses.bin: how everything stood, for playing a run back without simulating it.
// docs/records.md gives the layout.
namespace umwelt {

/// Turns snapshots into the file's bytes.
class PoseEncoder {
 public:
  /// Names what is in `first`. Nothing else can be in a frame.
  std::string header(const Snapshot& first);
  /// Holds every person, and the things that moved or went since the last frame.
  std::string frame(const Snapshot& world);

 private:
  struct Written {
    EntityId id;
    std::string bytes;
  };
  std::vector<Written> things_;
};

/// Reads frames onto a scene's things and people, matched by name.
class PoseReader {
 public:
  /// Throws InputError if it is no poses file, or is of a later format.
  explicit PoseReader(const std::filesystem::path& file);

  /// Moves `world` on to the next frame. False at the end, or at a frame that was cut short.
  bool next(Snapshot& world);

 private:
  bool read_block(std::string& block);

  std::string file_;
  std::ifstream stream_;
  std::vector<std::string> things_;
  std::vector<std::string> people_;
};

}  // namespace umwelt
