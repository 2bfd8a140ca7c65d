#pragma once
#include "actors/mind/behaviour.hpp"

namespace umwelt {

/// Just after the fingers have closed: lift the thing off what it stands on, or pull it gently from
/// the giver, until she feels that nothing else holds it. She gives way to a hard tug.
class DrawAway {
 public:
  /// With a `spare_hand` she does not strain with one.
  DrawAway(const Me& me, const Track& thing, bool from_hand, bool spare_hand);

  /// A setback if it slips away, or if it `felt_heavy` and should be taken with both hands.
  Decision operator()(const Me& me, const Track& thing);

  [[nodiscard]] bool felt_heavy() const { return felt_heavy_; }

 private:
  [[nodiscard]] Vec3 load_n(const Me& me) const;
  /// She gets up from a crouch before she goes anywhere.
  Decision rise(const Me& me, const Track& thing);

  std::array<std::optional<Transform>, 2> wrists_;  ///< As the fingers closed.
  Vec3 taken_at_;
  bool from_hand_;
  bool spare_hand_;
  Vec3 yielded_ = Vec3::Zero();
  float lift_m_ = 0;
  float rise_ =
      0.5f;  ///< Of her pull toward herself: she draws a thing down out of a hand above it.
  Stopwatch drawing_;
  Stopwatch slack_;
  Stopwatch straining_;
  Stopwatch rising_;
  bool felt_heavy_ = false;
};

}  // namespace umwelt
