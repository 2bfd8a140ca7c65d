#pragma once
#include "actors/mind/behaviour.hpp"

namespace umwelt {

/// How hands lie to receive something that flies at them.
struct Cradle {
  Vec3 centre = Vec3::Zero();  ///< Of the thing.
  float radius_m = 0;
  Vec3 arriving = forward();  ///< Unit: the way that it is going.
  bool two_hands = true;
  /// At 0 two hands make a trough that is open to it, and at 1 they press on it from either side.
  float closed = 0;
};

Transform wrist_in(const Me& me, const Cradle& cradle, Side side);
HandShape open_fingers(const Me& me, const Cradle& cradle, Side side);
HandShape closed_fingers(const Me& me, const Cradle& cradle, Side side);

/// An empty hand that is raised before the body, for whatever may come.
Reach hand_expecting(const Me& me, Side side);

/// The hands that hold a thing, as one rigid piece that she can swing about.
class HeldTogether {
 public:
  /// The thing's centre is where she believes it to be now.
  HeldTogether(const Belief& belief, const Track& thing);

  /// Nothing if both hands hold it.
  [[nodiscard]] std::optional<Side> only_hand() const;
  /// The wrists, with the fingers pointing toward `yaw_rad` and raised by `pitch_rad`. One hand
  /// has its palm up, and two have theirs facing. Nothing for a hand that takes no part.
  [[nodiscard]] std::array<std::optional<Transform>, 2> wrists(const Vec3& centre, float yaw_rad,
                                                               float pitch_rad) const;
  /// At the waist, ready to be thrown.
  [[nodiscard]] std::array<std::optional<Reach>, 2> at_ready(const Me& me) const;

 private:
  std::array<std::optional<Transform>, 2> wrists_;  ///< From the centre, with the fingers along -Z.
  float radius_m_;
};

/// Of a ball about as large as the thing.
float ball_radius_m(const Track& thing);

}  // namespace umwelt
