#pragma once
#include <filesystem>
#include <optional>

#include "sim/records/event_lines.hpp"
#include "sim/records/poses_file.hpp"
#include "sim/records/show.hpp"

namespace umwelt {

/// A run as its poses.bin has it. Nothing is simulated, so any build shows the same.
class Playback : public Show {
 public:
  /// `first` gives the things and people their looks. Throws InputError.
  Playback(const Scene& scene, const std::filesystem::path& poses, std::optional<Tick> length = {});

  [[nodiscard]] const Snapshot& snapshot() const override { return now_; }
  [[nodiscard]] const Simulation* simulation() const override { return nullptr; }
  [[nodiscard]] bool is_live() const override { return false; }
  [[nodiscard]] bool is_over() const override;

  void step(const Input& live) override;

 private:
  void read_ahead();
  void follow_speech();

  PoseReader reader_;
  std::optional<Tick> length_;
  Snapshot earlier_;  ///< The frames on either side of `now_`.
  Snapshot later_;
  Snapshot now_;
  std::vector<SaidEvent> said_;  ///< From the events beside the poses, for subtitles.
  std::size_t next_said_ = 0;
  std::map<std::string, std::shared_ptr<const Speaking>> speaking_;
};

}  // namespace umwelt
