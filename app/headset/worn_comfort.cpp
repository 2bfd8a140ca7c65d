#include "app/headset/worn_comfort.hpp"

#include "app/menu/colours.hpp"
#include "app/menu/dimming.hpp"

namespace umwelt {

WornComfort::WornComfort(Wearer& wearer, const Scene& scene, const Skeleton& user)
    : view_(wearer.view),
      real_floor_(wearer.real_floor),
      user_(user),
      usher_(wearer.usher ? &*wearer.usher : nullptr),
      can_travel_(!view_.sees_room()),
      standing_eyes_m_(between_eyes(user.rest).position.y()),
      locomotion_(real_floor_.floor_y()) {
  if (usher_ != nullptr) usher_->enter(scene, true, can_travel_);
}

bool WornComfort::move_wearer(const Tracking& tracking) {
  if (const std::optional<Transform> move = locomotion_.take_move()) {
    real_floor_.move(*move);
    if (usher_ != nullptr) usher_->note(move->rotation.vec().isZero() ? Deed::move : Deed::turn);
    return true;
  }
  if (!can_travel_ || !tracking.head_tracked || holds_run()) return false;
  return std::exchange(is_lift_in_doubt_, false) && lift_if_seated(tracking.head.position);
}

bool WornComfort::lift_if_seated(const Vec3& eyes) {
  constexpr float slouch_m = 0.1f;
  const float short_by_m = standing_eyes_m_ - real_floor_.height_above_m(eyes);
  const float lift_m = settings().seated && short_by_m > slouch_m ? short_by_m : 0;
  if (std::abs(lift_m - real_floor_.lift_m()) < slouch_m) return false;
  real_floor_.lift_to(lift_m);
  return true;
}

void WornComfort::heed(HeadsetFrame& frame, const Snapshot& world, bool hands_are_busy) {
  if (can_travel_ && settings().seated) frame.input.tracking.body = {};
  for (const Side side : {other(settings().main_hand()), settings().main_hand()}) {
    if (const std::optional<Pointer>& pointer = frame.pointers[side])
      means_ = pointer->aim ? Means::controllers : Means::hands;
  }
  const auto is_for_menu = [&](const ButtonPress& press) {
    return press.button == Button::menu ||
           (press.button == Button::stick && press.side != settings().main_hand());
  };
  if (usher_ != nullptr && std::erase_if(frame.pressed, is_for_menu) > 0)
    usher_->menu().is_open() ? usher_->menu().close() : usher_->menu().open();

  if (holds_run()) {
    rest();
    if (can_travel_ && usher_->is_loading()) locomotion_.fade_in(frame.time_s);
    work_menu(frame);
    return;
  }
  stand_.put_away();
  if (can_travel_) locomotion_.heed(frame, world, settings(), hands_are_busy);
}

void WornComfort::work_menu(const HeadsetFrame& frame) {
  constexpr Pulse tick{0.4f, 0.03f};
  Menu& menu = usher_->menu();
  Menu::Situation& situation = menu.situation();
  situation.measured_m.reset();
  if (!settings().seated && view_.headset().has_stage()) {
    situation.measured_m = real_floor_.height_above_m(frame.input.tracking.head.position) *
                           situation.height_m / standing_eyes_m_;
  }
  const std::optional<SlateStand::Touch> touch = stand_.follow(frame, settings().main_hand());
  // Otherwise it is left where the mirror window's arrow keys have put it.
  if (touch || was_touched_) menu.point_at(touch ? std::optional(touch->place_pt) : std::nullopt);
  was_touched_ = touch.has_value();
  if (touch && touch->presses && !usher_->is_loading() && menu.press())
    view_.headset().vibrate(touch->side, tick);
}

void WornComfort::rest() {
  locomotion_.rest();
  is_lift_in_doubt_ = true;
}

std::optional<Panel> WornComfort::card() const {
  return usher_ != nullptr ? usher_->card(means_) : std::nullopt;
}

void WornComfort::draw(Diagram& diagram) const {
  if (!holds_run()) return locomotion_.draw(diagram);
  if (usher_->is_loading()) {
    diagram = {diagram.reader};
    if (!view_.sees_room()) diagram.backdrop = palette::slate().colour;
  } else if (!view_.sees_room()) {
    diagram.slates.push_back(dimming(diagram.reader, paused_darkness));
  }
  stand_.draw(usher_->slate(), user_, diagram);
}

}  // namespace umwelt
