#include "app/headset/locomotion.hpp"

#include "app/menu/colours.hpp"
#include "app/menu/dimming.hpp"

namespace umwelt {
namespace {

constexpr float darkening_s = 0.08f;
constexpr float lightening_s = 0.18f;

Slate arrow_to(Side side, const Reader& reader) {
  constexpr float away_m = 0.6f;
  constexpr float radius_pt = 34;
  const Transform aside{.rotation = about_y(-sign(side) * radians(22))};
  return {reader.head * aside * Transform{forward() * away_m},
          reader.point_tan * away_m,
          {{.rect = {Vec2(-radius_pt, -radius_pt), Vec2(radius_pt, radius_pt)},
            .plate = palette::slate(),
            .corner_pt = radius_pt,
            .words = side == left ? "◀" : "▶",
            .ink = palette::accent(),
            .size_pt = radius_pt}}};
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
  if (offered_turn_) diagram.slates.push_back(arrow_to(*offered_turn_, diagram.reader));
  if (darkness_ > 0) diagram.slates.push_back(dimming(diagram.reader, darkness_));
}

}  // namespace umwelt
