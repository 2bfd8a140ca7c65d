#include "app/headset/slate_stand.hpp"

#include <utility>

#include "app/headset/ghost_hand.hpp"
#include "app/headset/panel_rack.hpp"
#include "app/menu/colours.hpp"

namespace umwelt {
namespace {

constexpr float slate_away_m = 0.58f;
constexpr float slate_point_m = slate_away_m * headset_point_tan;
// Of a fingertip, from the slate's face.
constexpr float hovers_within_m = 0.07f;
constexpr float drawn_back_m = 0.025f;
constexpr float touches_within_m = 0.008f;
/// The finger that opened it may still be on its way.
constexpr double settling_s = 0.4;

Vec2 place_of(const Vec3& on_slate_m) {
  return Vec2(on_slate_m.x(), -on_slate_m.y()) / slate_point_m;
}

}  // namespace

std::optional<SlateStand::Touch> SlateStand::follow(const HeadsetFrame& frame, Side main_hand) {
  const Transform& head = frame.input.tracking.head;
  const Vec3 seen = frame_ ? head.inverse() * frame_->position : Vec3(Vec3::Zero());
  if (seen.norm() > 2.5f * slate_away_m || -seen.z() <= 0.3f * seen.norm()) {
    const Quat toward = about_y(facing_of(head.rotation)) * about_x(radians(-10));
    frame_ = Transform{head.position, toward} * Transform{forward() * slate_away_m};
    placed_at_s_ = frame.time_s;
  }
  std::optional<Touch> touch;
  const Side first = last_used_.value_or(main_hand);
  for (const Side side : {first, other(first)}) {
    const bool presses = follow_hand(frame, side) && frame.time_s > placed_at_s_ + settling_s;
    const std::optional<Cursor>& cursor = cursors_[side];
    if (cursor && (!touch || presses)) touch = {cursor->place_pt, side, presses};
    if (cursor && presses) last_used_ = side;
  }
  return touch;
}

bool SlateStand::is_on_it(const Vec3& on_slate_m) const {
  return (place_of(on_slate_m).cwiseAbs().array() < half_pt_.array()).all();
}

std::optional<Vec3> SlateStand::met_by(const HandRay& ray) const {
  const Vec3 from = frame_->inverse() * ray.from;
  const Vec3 way = frame_->rotation.conjugate() * ray.way;
  if (from.z() <= 0 || way.z() >= 0) return std::nullopt;
  return from - way * (from.z() / way.z());
}

bool SlateStand::follow_hand(const HeadsetFrame& frame, Side side) {
  const std::optional<Pointer>& pointer = frame.pointers[side];
  const std::optional<HandRay> ray = ray_of(frame, side);
  const bool clicks = clickers_[side].clicks(pointer);
  cursors_[side].reset();
  hidden_hands_[side].reset();
  if (!pointer || !ray || !frame_) return was_in_front_[side] = false;
  const Tracking& tracking = frame.input.tracking;
  const Vec3& eyes = tracking.head.position;
  const std::optional<Vec3> seen_at = met_by({eyes, (pointer->tip - eyes).normalized()});
  if (seen_at && is_on_it(*seen_at)) hidden_hands_[side] = tracking.hands[side];

  const Vec3 tip = frame_->inverse() * pointer->tip;
  if (tip.z() > drawn_back_m) was_in_front_[side] = true;
  const bool touches = tip.z() < touches_within_m && std::exchange(was_in_front_[side], false);
  if (tip.z() < hovers_within_m && is_on_it(tip)) {
    cursors_[side] = {place_of(tip), 1 - saturate(tip.z() / hovers_within_m)};
    return touches || clicks;
  }
  if (const std::optional<Vec3> hit = met_by(*ray); hit && is_on_it(*hit))
    cursors_[side] = {place_of(*hit), pointer->press, ray->from};
  return clicks;
}

void SlateStand::draw(Slate slate, const Skeleton& user, Diagram& diagram) const {
  if (!frame_) return;
  slate.frame = *frame_;
  slate.point_m = slate_point_m;
  std::vector<Slate> beams;
  for (const std::optional<Cursor>& cursor : cursors_) {
    if (!cursor) continue;
    const Vec2& place = cursor->place_pt;
    const auto disc = [&](float radius_pt, float ring_pt) {
      const Vec2 reach = Vec2::Constant(radius_pt);
      return Slate::Tile{
          {Vec2(place - reach), Vec2(place + reach)}, palette::truth(), radius_pt, ring_pt};
    };
    slate.tiles.push_back(disc(3, 0));
    // A ring closes as the press comes. Round a ray at rest it would only hide the words.
    if (!cursor->ray_from || cursor->readiness > 0.1f)
      slate.tiles.push_back(disc(mix(15, 6, cursor->readiness), 2));
    if (!cursor->ray_from) continue;
    const Vec3 to = *frame_ * Vec3(Vec3(place.x(), -place.y(), 0) * slate_point_m);
    beams.push_back(
        rod_between(*cursor->ray_from, to, 0.001f, palette::truth().faded(0.6f), diagram.reader));
  }
  diagram.slates.push_back(std::move(slate));
  diagram.slates.insert(diagram.slates.end(), beams.begin(), beams.end());
  for (const Side side : sides) {
    if (hidden_hands_[side]) draw_ghost_hand({&user, side}, *hidden_hands_[side], diagram);
  }
}

}  // namespace umwelt
