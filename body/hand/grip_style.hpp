#pragma once
#include "body/hand/sensors.hpp"

namespace umwelt {

/// Anything broader than this takes more than a thumb and a finger.
constexpr float widest_pinch_m = 0.05f;

/// A way of using the fingers, fitted to one hand and to the width of a thing. Points and
/// directions are in the wrist's frame.
struct GripStyle {
  enum class Kind : std::uint8_t {
    wrap,        ///< Fingers and thumb go round it, and press it to the palm.
    fingertips,  ///< All five pads: a ball, the top of a can, the rim of a plate.
    pinch,       ///< The thumb against one or two fingers.
    palm,        ///< One side of a hold with both hands.
  };

  Kind kind = Kind::wrap;
  HandShape open{};           ///< As it comes on.
  HandShape touching{};       ///< About where the thing will stop it.
  HandShape closed{};         ///< Where it would end if the thing were not there.
  Vec3 focus = Vec3::Zero();  ///< Where the thing goes.
  Vec3 across = forward();    ///< Unit: the line along which it squeezes.
  Vec3 approach = -up();      ///< Unit: the way that it comes onto the thing.
};

/// The styles of one hand. Where its fingertips meet is worked out from its own bones.
class GripStyles {
 public:
  explicit GripStyles(const HandRig& rig);

  /// The widest thing that goes between its fingertips.
  [[nodiscard]] float span_m() const { return span_m_; }

  [[nodiscard]] GripStyle fingertips(float width_m) const;
  [[nodiscard]] GripStyle pinch(float width_m) const;
  /// `cup` goes from 0, a flat hand, to 1, a hollow one.
  [[nodiscard]] GripStyle palm(float cup) const;
  [[nodiscard]] GripStyle wrap(float width_m) const;

 private:
  /// Between pads that meet and pads that are wide apart.
  struct Jaws {
    HandShape met;
    HandShape wide;
    float on_middle_finger;  ///< The thumb faces the index finger at 0, and the next at 1.
  };

  /// From the thumb's pad to what it faces, when the jaws are open by `share`.
  [[nodiscard]] std::array<Vec3, 2> pads(const Jaws& jaws, float share) const;
  [[nodiscard]] float share_for(const Jaws& jaws, float width_m) const;
  [[nodiscard]] GripStyle fitted(GripStyle::Kind kind, const Jaws& jaws, float width_m) const;

  HandRig rig_;
  Jaws pinch_;
  Jaws fingertips_;
  float span_m_;
};

/// The wrap of a hand that is wide open.
GripStyle open_wrap(const HandRig& rig);

}  // namespace umwelt
