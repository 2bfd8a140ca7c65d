#pragma once
#include "body/hand/trial_grasp.hpp"

namespace umwelt {

/// One hand's part in a grasp.
struct HandGrasp {
  GripStyle style;
  Transform thing_from_wrist;
  HandShape shape;  ///< Once closed; until it has been tried, the style's guess.
};

/// A way of holding a thing, with either hand or both.
struct Grasp {
  std::array<std::optional<HandGrasp>, 2> hands;
  float weakness = 0;

  [[nodiscard]] bool is_two_handed() const { return hands[left] && hands[right]; }
};

/// How a tool is held for use, in its own frame.
struct Handle {
  Vec3 point;
  Quat hand;  ///< About how the wrist is turned.
};

/// What she asks of a grasp, beyond that it holds.
struct GraspWish {
  std::array<bool, 2> free_hands{true, true};
  std::optional<Handle> handle;
  bool to_give = false;     ///< She leaves as much of it as she can for someone else to take.
  bool from_hand = false;   ///< Someone is holding it out.
  bool felt_heavy = false;  ///< It was too much for the last grasp.
  Side main_hand = right;

  /// The one that she uses, if one is enough.
  [[nodiscard]] Side side() const { return free_hands[main_hand] ? main_hand : other(main_hand); }
};

}  // namespace umwelt
