#pragma once
#include "actors/mind/sparring/threat.hpp"

namespace umwelt {

/// What she has learnt of an opponent in this bout, from the blows that she has felt. The latest
/// count most.
class Habits {
 public:
  struct Line {
    Side side;  ///< Theirs.
    bool is_low;
    Vec3 from;  ///< Unit, in her own axes.
  };

  /// Each tick.
  void learn(const Me& me, EntityId opponent);
  void note(const Threat& threat);

  /// From the first sight of a wind-up to the blow.
  [[nodiscard]] float delay_s() const { return delay_s_; }
  /// Whether blows from that side of theirs mostly come to her body.
  [[nodiscard]] bool goes_low(Side side) const { return lows_[side] > 0.5f; }
  /// The way that their last three blows have got through, if it was the same each time.
  [[nodiscard]] std::optional<Line> favourite() const {
    return repeats_ >= 3 ? std::optional(last_) : std::nullopt;
  }

 private:
  Tick last_felt_ = 0;
  std::array<std::optional<Tick>, 2> wound_at_;
  float delay_s_ = 0.34f;
  std::array<float, 2> lows_{0.25f, 0.25f};
  Line last_{left, false, Vec3::Zero()};
  int repeats_ = 0;
};

}  // namespace umwelt
