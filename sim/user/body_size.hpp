#pragma once
#include <deque>
#include <optional>

#include "body/skeleton.hpp"

namespace umwelt {

/// Learns the lengths of the user's legs, trunk and arms as they move, and fits the figure's bones
/// to them. Its girth, head, hands and feet stay as they are.
class BodySize {
 public:
  explicit BodySize(const Skeleton& figure);

  /// Each may be told once a tick, and arms and legs once for each side. The lengths of a trunk
  /// (from the hips to the head, upright), a leg or an arm are known where they are tracked.
  void note_eye_height(float height_m);
  void note_trunk(float length_m);
  void note_leg(float length_m);
  void note_arm(float length_m);
  /// From the shoulder to the wrist, which an arm is at least as long as.
  void note_reach(Side side, float reach_m);
  /// Fits the skeleton to what has been noted.
  void refit();

  [[nodiscard]] const Skeleton& skeleton() const { return fitted_; }
  [[nodiscard]] float trunk_m() const;
  /// Of the user as they stand.
  [[nodiscard]] float eye_height_m() const;

 private:
  /// The greatest value that has lasted, so that a hop or a glitch is not taken for size.
  struct Peak {
    void add(float sample);
    std::deque<float> latest;
    std::optional<float> value;
  };
  /// Of the last few seconds.
  struct Mean {
    void add(float sample);
    float count = 0;
    std::optional<float> value;
  };
  /// Against the figure's.
  struct Factors {
    float legs = 1;
    float trunk = 1;
    float arms = 1;
  };

  [[nodiscard]] Factors estimate() const;

  Skeleton figure_;
  Skeleton fitted_;
  Factors factors_;
  Peak eye_height_;
  std::array<Peak, 2> reaches_;
  Mean trunk_;
  Mean leg_;
  Mean arm_;
};

}  // namespace umwelt
