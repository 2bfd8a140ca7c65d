#pragma once
#include "app/live/clock.hpp"
#include "app/participant/booth.hpp"
#include "perception/vision/visible_world.hpp"
#include "sim/experiment/row.hpp"
#include "sim/records/files.hpp"

namespace umwelt {

/// A trial's frames.csv: when each frame was shown, and what the participant looked at in it.
class FrameLog {
 public:
  static constexpr const char* file_name = "frames.csv";

  FrameLog(const std::filesystem::path& folder, const ClockAnchor& session);

  void add(const ShownFrame& frame, const Snapshot& world);
  /// Saves it, and adds its counts to the row. `who` is the actor whom the trial is about.
  void finish(const std::string& who, Row& row);

  /// By the steady clock. Nothing before the first frame.
  [[nodiscard]] std::optional<double> began_s() const { return began_s_; }
  [[nodiscard]] std::optional<double> ended_s() const { return last_s_; }

 private:
  GrowingFile file_;
  ClockAnchor session_;
  VisibleWorld visible_;
  Rasteriser rasteriser_;
  View view_;
  std::optional<double> began_s_;
  std::optional<double> last_s_;
  int frames_ = 0;
  int dropped_ = 0;
  int by_eyes_ = 0;
  std::map<std::string, int> looks_;
};

}  // namespace umwelt
