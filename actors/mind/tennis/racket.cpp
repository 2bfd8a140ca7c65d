#include "actors/mind/tennis/racket.hpp"

namespace umwelt {
namespace {

constexpr float butt_to_hand_m = 0.07f;
/// A handle lies across the palm at this angle from the fingers.
constexpr float across_palm_rad = radians(50);
/// From the tip to the middle of an oval head, in widths of it.
constexpr float half_head = 0.62f;

struct Parts {
  Vec3 to_tip;
  Vec3 through_strings;
  Vec3 butt;
  Vec3 middle_of_strings;
};

Parts parts_of(const Shape& shape) {
  const Vec3 size = shape.bounds().sizes();
  const Vec3 centre = shape.bounds().center();
  std::array axes{0, 1, 2};
  std::ranges::stable_sort(axes, {}, [&](int axis) { return size[axis]; });
  const auto [thin, wide, along] = axes;
  const auto widest = std::ranges::max_element(shape.mesh().positions, {},
                                               [axis = wide](const Vec3& at) { return at[axis]; });
  const Vec3 to_tip = Vec3::Unit(along) * ((*widest)[along] > centre[along] ? 1.0f : -1.0f);
  return {to_tip, Vec3::Unit(thin), centre - to_tip * (size[along] / 2),
          centre + to_tip * (size[along] / 2 - half_head * size[wide])};
}

}  // namespace

Handle handle_of_racket(const Recognition& racket, Side side) {
  const Parts parts = parts_of(*racket.shape);
  const bool is_up = (racket.pose.rotation * parts.through_strings).y() > -0.1f;
  const Vec3 back_of_hand = parts.through_strings * (is_up ? 1.0f : -1.0f);
  return {
      parts.butt + parts.to_tip * butt_to_hand_m,
      look_along(about(back_of_hand, -sign(side) * across_palm_rad) * parts.to_tip, back_of_hand)};
}

Transform wrist_from_head(const Belief& belief, Side side) {
  const Holding& holding = *belief.holding(side);
  const Parts parts = parts_of(*belief.find(holding.thing)->form->shape);
  const bool is_back = (holding.wrist_from_thing.rotation * parts.through_strings).y() > 0;
  const Vec3 palm = parts.through_strings * (is_back ? -1.0f : 1.0f);
  return holding.wrist_from_thing *
         Transform{parts.middle_of_strings, look_along(palm, parts.to_tip)};
}

}  // namespace umwelt
