#include "app/headset/locomotion.hpp"

#include "app/menu/colours.hpp"

namespace umwelt {
namespace {

constexpr float darkening_s = 0.08f;
constexpr float lightening_s = 0.18f;

Slate facing_reader(const Reader& reader, float yaw_rad, Slate::Tile tile) {
  constexpr float away_m = 0.6f;
  return {reader.head * Transform{.rotation = about_y(yaw_rad)} * Transform{forward() * away_m},
          reader.point_tan * away_m,
          {std::move(tile)}};
}

Eigen::AlignedBox2f square_of(float half_pt) {
  return {Vec2(-half_pt, -half_pt), Vec2(half_pt, half_pt)};
}

}  // namespace

void Locomotion::heed(const HeadsetFrame& frame, const Snapshot& world, const Settings& settings,
                      bool hands_are_busy) {
  const Vec3& eyes = frame.input.tracking.head.position;
  const auto elapsed_s = static_cast<float>(frame.time_s - std::exchange(time_s_, frame.time_s));
  darkness_ = saturate(darkness_ + elapsed_s / (going_to_ ? darkening_s : -lightening_s));
  if (going_to_ && darkness_ == 1) {
    due_ = Transform{horizontal(*going_to_ - eyes)};
    going_to_.reset();
  }

  std::array<bool, 2> is_busy{hands_are_busy, hands_are_busy};
  if (const PersonState* user = world.user()) {
    for (const Side side : sides) is_busy[side] |= user->hands[side].held != EntityId::none;
  }
  const Steer steer = steering_.follow(frame, settings.main_hand(), is_busy);
  arc_.reset();
  offered_turn_.reset();
  if (going_to_ || due_) return;
  if (steer.aim) arc_ = throw_arc(*steer.aim, eyes, floor_y_, world);
  if (steer.is_meant && arc_ && arc_->can_land) going_to_ = arc_->points.back();
  if (!steer.turn || settings.snap_turn_deg == 0) return;
  if (steer.is_meant) {
    const Quat turn =
        about_y(-sign(*steer.turn) * radians(static_cast<float>(settings.snap_turn_deg)));
    due_ = Transform{horizontal(eyes - turn * eyes), turn};
  } else {
    offered_turn_ = steer.turn;
  }
}

void Locomotion::rest() { *this = Locomotion(floor_y_); }

void Locomotion::draw(Diagram& diagram) const {
  if (arc_) draw_arc(*arc_, diagram);
  if (offered_turn_) {
    diagram.slates.push_back(facing_reader(diagram.reader, -sign(*offered_turn_) * radians(22),
                                           {.rect = square_of(34),
                                            .plate = palette::slate(),
                                            .corner_pt = 34,
                                            .words = *offered_turn_ == left ? "◀" : "▶",
                                            .ink = palette::chosen(),
                                            .size_pt = 34}));
  }
  if (darkness_ > 0) {
    // Wide enough for any headset. Light is blended linearly, and the eye does not see it so.
    const Ink black{Vec3::Zero(), 1 - (1 - darkness_) * (1 - darkness_)};
    diagram.slates.push_back(facing_reader(diagram.reader, 0, {square_of(20'000), black}));
  }
}

}  // namespace umwelt
