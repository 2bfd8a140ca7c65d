#pragma once
#include "actors/fighting.hpp"
#include "actors/motion/posture.hpp"

namespace umwelt {

/// How an arm with a clenched fist lies, in the world's frame.
struct Fist {
  Vec3 wrist;
  Vec3 elbow;  ///< The way that it points.
  Vec3 back;   ///< The way that the back of the hand faces.
};
Fist mix(const Fist& a, const Fist& b, float t);

/// One blow, from its wind-up to the guard again. The hips turn first, then the chest, and the
/// fist comes last and fastest.
class Swing {
 public:
  explicit Swing(const Attack& attack) : attack_(attack) {}

  /// One tick.
  void step(const std::optional<Attack>& asked);
  [[nodiscard]] bool is_over() const;
  [[nodiscard]] const Attack& attack() const { return attack_; }

  /// What it adds to the stance of a figure of scale 1.
  [[nodiscard]] Posture posture() const;
  /// Of a punch.
  [[nodiscard]] Fist fist(const Fist& guard, const Transform& ground, float scale) const;
  /// Of a kick. `standing` is the ankle on its print.
  [[nodiscard]] Transform ankle(const Transform& standing, const Transform& ground,
                                float scale) const;

 private:
  /// Each goes from 0 to 1, in turn.
  struct Phase {
    float wound;
    float driven;
    float back;
  };

  /// For a part of the body that is so far ahead of the fist.
  [[nodiscard]] Phase phase(float lead_s) const;

  Attack attack_;
  float elapsed_s_ = 0;
};

}  // namespace umwelt
