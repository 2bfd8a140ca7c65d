#pragma once
#include <filesystem>
#include <memory>
#include <optional>
#include <vector>

#include "sim/records/input_log.hpp"
#include "sim/records/summary.hpp"
#include "sim/user/input_source.hpp"

namespace umwelt {

/// What a run folder keeps of all that came from outside, and of where it led.
struct Recording {
  InputLog log;
  std::vector<Tracking> tracking;  ///< For each tick; empty if the scene has no user.
  /// The last state that was saved. A run that was killed has tracking beyond it.
  std::optional<Checkpoint> checkpoint;
  Tick untracked_length = 0;  ///< How far a run with no user got.

  [[nodiscard]] Tick length() const {
    return tracking.empty() ? untracked_length : std::ssize(tracking);
  }
};

/// Nothing if summary.json is missing or cut short. Throws InputError.
std::optional<Checkpoint> read_checkpoint(const std::filesystem::path& folder);
/// Reads a folder whose run ended or was killed. Throws InputError.
Recording read_recording(const std::filesystem::path& folder);

/// Gives the recorded inputs again, tick for tick; after the last, the user keeps still.
std::unique_ptr<InputSource> replayed_user(Recording recording, const Scene& scene,
                                           const Snapshot& world);

}  // namespace umwelt
