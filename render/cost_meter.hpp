#pragma once
#include <array>
#include <chrono>

#include "render/drawing_cost.hpp"
#include "render/gl/draw.hpp"

namespace umwelt {

/// Counts and times the renderer's work. The GPU stamps the time as it reaches each mark, and a
/// stamp is read only once it is there.
class CostMeter {
 public:
  CostMeter();
  CostMeter(const CostMeter&) = delete;
  CostMeter& operator=(const CostMeter&) = delete;
  ~CostMeter();

  // Once a frame.
  void begin_preparing();
  void end_preparing();
  // Any number of times after that.
  void begin_drawing() { began_ = Clock::now(); }
  void end_drawing();

  [[nodiscard]] const DrawingCost& cost() const { return cost_; }

 private:
  using Clock = std::chrono::steady_clock;
  enum Mark : std::uint8_t { begun, prepared, drawn, mark_count };
  struct Stamps {
    std::array<GLuint, mark_count> queries{};
    bool is_awaited = false;
  };

  void read(Stamps& stamps);
  /// The seconds since the work began.
  double end_work(Mark mark);

  std::array<Stamps, 4> frames_;  ///< A GPU runs fewer frames behind than this.
  std::size_t frame_ = 0;
  Clock::time_point began_;
  gl::Tally before_;
  DrawingCost cost_;
};

}  // namespace umwelt
