#pragma once
#include <filesystem>
#include <map>
#include <span>
#include <string_view>

#include "sim/records/disk_reserve.hpp"
#include "sim/records/files.hpp"
#include "sim/records/poses_file.hpp"
#include "sim/records/summary.hpp"
#include "sim/records/trajectories.hpp"
#include "sim/simulation.hpp"

namespace umwelt {

/// Fills a run folder as the run goes. If it cannot write, as on a full disk, it says so in the
/// summary and throws std::system_error; the folder then replays up to the last second.
class RunWriter {
 public:
  /// Makes the folder, and records the state before the first tick. `source` names who plays the
  /// user. Throws InputError if the folder is not free.
  RunWriter(const std::filesystem::path& folder, const Simulation& simulation,
            std::string_view source);

  /// After each tick, with the input that it consumed and all that happened in it.
  void record(const Input& input, const Simulation& simulation, std::span<const Event> events);
  /// Puts all that was recorded on disk, and then the summary that speaks for it.
  void save(const Summary& summary);
  /// Adds the last events, and the last frame of poses if the run did not end on one.
  void record_end(const Simulation& simulation);

 private:
  void record_state(const Simulation& simulation);
  void write_events(Tick until);
  void flush();
  [[noreturn]] void give_up(const std::system_error& error);

  std::filesystem::path folder_;
  DiskReserve reserve_;
  PoseEncoder encoder_;
  GrowingFile scene_;
  GrowingFile user_;
  GrowingFile inputs_;
  GrowingFile poses_;
  GrowingFile tracks_;
  GrowingFile beliefs_;
  GrowingFile events_;
  std::optional<GrowingFile> trajectories_;  ///< If there are crowds.
  TrajectoryLines trajectory_lines_;
  /// What an actor makes out is dated by her glance, so events wait to be put in order.
  std::multimap<Tick, std::string> waiting_;
  Tick longest_wait_ = 0;
  float microphone_db_ = 0;  ///< As last recorded.
  Summary saved_;
  bool has_given_up_ = false;
};

}  // namespace umwelt
