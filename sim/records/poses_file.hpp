#pragma once
#include <filesystem>
#include <fstream>
#include <string>
#include <vector>

#include "world/snapshot.hpp"

// poses.bin: how everything stood, for playing a run back without simulating it.
// docs/records.md gives the layout.
namespace umwelt {

class ThrongDecoder;
class ThrongEncoder;

/// Each form that a thing has during a run: one more for each time that it is resized.
using ThingForms = std::vector<std::shared_ptr<const Thing>>;

/// Turns snapshots into the file's bytes.
class PoseEncoder {
 public:
  /// Names the forms, and the people of `first`. Only crowds and flocks can add to them.
  std::string header(const ThingForms& forms, const Snapshot& first);
  /// Holds every person and dent, and the things that moved or went since the last frame.
  std::string frame(const Snapshot& world);

 private:
  struct Written {
    std::shared_ptr<const Thing> form;
    std::string bytes;
  };
  std::vector<Written> things_;
  std::shared_ptr<ThrongEncoder> throngs_;
};

/// Reads frames onto a scene's things and people, matched by name.
class PoseReader {
 public:
  /// Throws InputError if it is no poses file, or is of a later format.
  PoseReader(const std::filesystem::path& file, const ThingForms& forms);

  /// Moves `world` on to the next frame. False at the end, or at a frame that was cut short.
  bool next(Snapshot& world);
  /// Passes over the frames that are left, and gives the tick of the last.
  Tick skip_to_end();

 private:
  bool read_block(std::string& block);

  std::string file_;
  std::ifstream stream_;
  ThingForms things_;  ///< By their index in the file; null where the scene has none such.
  std::vector<std::string> people_;
  std::shared_ptr<ThrongDecoder> throngs_;
};

}  // namespace umwelt
