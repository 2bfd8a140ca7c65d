#pragma once
#include "actors/mind/doors/leaf.hpp"

namespace umwelt {

/// A flat hand on the face of a leaf that looks along `face`, this far from its root.
Reach palm_on(const Me& me, const Leaf& leaf, const Vec3& face, float radius_m);

/// Lay a hand on a door, swing it wide and walk through behind it, no faster than she feels it
/// give. A setback if it does not.
class DoorPush {
 public:
  /// With a `sense` of -1 it goes away from her side. With 1 it is ajar toward her, and she pushes
  /// its inner face. Without `passes` she stops once it is open.
  DoorPush(Doorway way, float sense, Side side, bool passes);

  Decision operator()(const Me& me, const Leaf& seen);

  [[nodiscard]] bool gave() const { return gave_; }

 private:
  void follow_leaf(const Me& me, const Leaf& seen);
  /// Nothing if the leaf is out of reach.
  [[nodiscard]] std::optional<Reach> palm_on_leaf(const Me& me) const;
  /// An empty hand that has pulled it must come back round its edge.
  [[nodiscard]] bool is_behind_leaf(const Me& me, Side side) const;
  [[nodiscard]] Reach round_the_edge(const Me& me, Side side) const;
  /// As far as the leaf lets her go, in the doorway's frame.
  [[nodiscard]] Vec2 stance(const Me& me) const;
  [[nodiscard]] Stride stride(const Me& me) const;
  [[nodiscard]] bool is_stalled(const Me& me);

  Doorway way_;
  float sense_;
  Side side_;
  bool passes_;
  float open_rad_ = 0;  ///< In the sense that she pushes.
  std::optional<float> first_felt_rad_;
  bool gave_ = false;
  std::optional<Tick> last_felt_;
  Stopwatch pressing_;
  float best_m_ = -1e6f;  ///< Of the leaf's way and hers together.
  Stopwatch since_best_;
};

}  // namespace umwelt
