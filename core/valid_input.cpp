#include "core/valid_input.hpp"

#include "core/strokes.hpp"

namespace umwelt {
namespace {

// Each test here fails for what is not a number.

/// A scene's places reach 10 km, and someone who stands at that edge may lean over it.
constexpr float farthest_m = 10'100;

template <class Place>
bool is_in_the_world(const Place& place) {
  return (place.array().abs() <= farthest_m).all();
}

/// Whether it is a pose. One whose rotation was only rounded is mended, and any other is cleared.
bool mend(Transform& pose) {
  const float off_unit = std::abs(pose.rotation.norm() - 1);
  const bool is_pose = is_in_the_world(pose.position) && off_unit < 0.1f;
  if (!is_pose) pose = {};
  if (is_pose && off_unit > 1e-3f) pose.rotation.normalize();
  return is_pose;
}

bool mend(HandShape& shape) {
  const auto is_angle = [](float angle_rad) { return std::abs(angle_rad) <= 2 * pi; };
  const bool is_shape = std::ranges::all_of(shape, [&](const FingerShape& finger) {
    return is_angle(finger.spread_rad) && std::ranges::all_of(finger.bend_rad, is_angle);
  });
  if (!is_shape) shape = {};
  return is_shape;
}

void mend(Tracking& tracking) {
  if (!mend(tracking.head)) tracking.head_tracked = false;
  for (TrackedHand& hand : tracking.hands) {
    if (!mend(hand.wrist)) hand.tracked = false;
    if (!mend(hand.shape)) hand.tracked = false;
  }
  for (std::optional<Transform>& spot : tracking.body) {
    if (spot && !mend(*spot)) spot.reset();
  }
}

bool can_be_drawn(const GuideStroke& stroke) {
  const std::vector<Vec2>& points = stroke.points;
  const auto is_on_the_ground = [](const Vec2& point) {
    return (point.array().abs() <= 10'000).all();
  };
  float length_m = 0;
  for (std::size_t i = 1; i < points.size(); ++i) length_m += (points[i] - points[i - 1]).norm();
  return points.size() <= most_stroke_points && std::ranges::all_of(points, is_on_the_ground) &&
         length_m <= longest_stroke_m && stroke.width_m >= narrowest_stroke_m &&
         stroke.width_m <= widest_stroke_m && stroke.strength >= 0 && stroke.strength <= 1;
}

}  // namespace

Input valid_part_of(Input input) {
  mend(input.tracking);
  input.microphone_db =
      input.microphone_db > 0 ? std::min(input.microphone_db, loudest_microphone_db) : 0;
  if (const std::optional<Vec2>& area_m = input.play_area_m;
      area_m && !(area_m->array() > 0 && area_m->array() <= largest_play_area_m).all())
    input.play_area_m.reset();
  if (input.strokes && !std::ranges::all_of(input.strokes->added, can_be_drawn)) {
    const auto kept = std::make_shared<Strokes>(*input.strokes);
    std::erase_if(kept->added, std::not_fn(can_be_drawn));
    input.strokes = kept;
  }
  return input;
}

}  // namespace umwelt
