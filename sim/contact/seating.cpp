#include "sim/contact/seating.hpp"

#include "core/spring.hpp"

namespace umwelt {
namespace {

/// From the middle of the hand's hollow, and from between thumb and finger, to a thing's surface.
constexpr float palm_sensor_m = 0.06f;
constexpr float pinch_sensor_m = 0.03f;
constexpr float furthest_slide_m = 0.11f;
constexpr int trials_per_tick = 5;
/// After this many, a seat on someone's fingers is better than none.
constexpr int polite_trials = 40;
constexpr int aims = 2;

/// Turns of the wrist to try, the least first.
const std::array<Vec3, 13> turns_deg{{{0, 0, 0},
                                      {18, 0, 0},
                                      {-18, 0, 0},
                                      {0, 0, 20},
                                      {0, 0, -20},
                                      {0, 25, 0},
                                      {0, -25, 0},
                                      {38, 0, 0},
                                      {-38, 0, 0},
                                      {0, 0, 45},
                                      {0, 0, -45},
                                      {0, 50, 0},
                                      {0, -50, 0}}};

/// What lies flat can only be had from above, so every other try starts with the palm turned down.
Quat turned(const Quat& tracked, const GripStyle& style, int turn) {
  const bool from_above = style.kind != GripStyle::Kind::wrap && turn % 2 == 1;
  const Quat start =
      from_above ? rotation_between(tracked * style.approach, -up()) * tracked : tracked;
  return start * from_rotation_vector(turns_deg[turn / 2] * radians(1));
}

}  // namespace

void Seating::follow(const HandShape& tracked) {
  tracked_ = tracked;
  const float closure = closure_of(tracked);
  settled_ = closure < closure_of(settled_) ? tracked : mix(settled_, tracked, ease_per_tick(0.5f));
  most_closed_ = std::max(most_closed_, closure);
  if (closure < closed_from_ + std::min((most_closed_ - closed_from_) / 2, 0.2f)) {
    leave_seat();
    style_.reset();
  }
}

void Seating::look_for_seat(const Transform& tracked, const Transform& drawn, Surfaces near,
                            const Snapshot& world) {
  const float closure = closure_of(tracked_);
  const bool closing = closure > 0.2f && closure > closure_of(settled_) + 0.05f;
  if (!closing) tried_ = false;
  if ((tracked.position - closed_at_.position).norm() > 0.06f) leave_seat();
  if (thing_ == EntityId::none) style_.reset();

  const auto found =
      closing && !tried_ && thing_ == EntityId::none ? sensed(tracked, near, world) : std::nullopt;
  if (found) thing_ = found->id;
  if (!searching()) return;
  std::vector<Surface> ordered(near.begin(), near.end());
  const auto thing = std::ranges::find(ordered, thing_, &Surface::id);
  if (thing == ordered.end()) {
    leave_seat();
    return;
  }
  std::iter_swap(ordered.begin(), thing);
  if (found) {
    tried_ = true;
    closed_at_ = tracked;
    closed_from_ = closure_of(settled_);
    most_closed_ = closure;
    next_trial_ = 0;
    to_try_ = styles_for(*ordered.front().shape);
    if (holds_as_it_is(drawn, ordered)) thing_from_seat_ = ordered.front().pose.inverse() * drawn;
  }
  if (searching()) search(ordered, world);
}

void Seating::leave_seat() {
  thing_ = EntityId::none;
  thing_from_seat_.reset();
  second_best_.reset();
}

std::optional<Transform> Seating::seat(Surfaces surfaces) const {
  const auto thing = std::ranges::find(surfaces, thing_, &Surface::id);
  if (!thing_from_seat_ || thing == surfaces.end()) return std::nullopt;
  return thing->pose * *thing_from_seat_;
}

std::optional<Nearness> Seating::sensed(const Transform& tracked, Surfaces near,
                                        const Snapshot& world) const {
  std::vector<Surface> movable;
  std::ranges::copy_if(near, std::back_inserter(movable), [&](const Surface& surface) {
    return world.thing(surface.id)->thing->movable();
  });
  const auto pad = [&](Finger finger) {
    return rig_.sensors(finger, tracked, tracked_[finger]).back().centre;
  };
  const auto pinched =
      nearest(movable, {mix(pad(thumb), pad(index_finger), 0.5f), 0}, pinch_sensor_m);
  return pinched ? pinched : nearest(movable, {tracked * rig_.hollow(), 0}, palm_sensor_m);
}

std::vector<GripStyle> Seating::styles_for(const Shape& thing) const {
  const Vec3 size = thing.bounds().sizes();
  const float breadth_m = size.sum() - size.minCoeff() - size.maxCoeff();
  if (breadth_m < widest_pinch_m) return {styles_.pinch(breadth_m), open_wrap(rig_)};
  return {open_wrap(rig_), styles_.fingertips(std::min(size.minCoeff(), styles_.span_m()))};
}

bool Seating::holds_as_it_is(const Transform& drawn, Surfaces surfaces) const {
  // The fingers are taken to go on as they have begun, a little further.
  const float onward = 0.12f / (closure_of(tracked_) - closure_of(settled_));
  const GripStyle own{.open = settled_, .closed = mix(settled_, tracked_, 1 + onward)};
  return try_closing(rig_, own, drawn, surfaces).has_value();
}

void Seating::search(Surfaces surfaces, const Snapshot& world) {
  const Surface& thing = surfaces.front();
  const Vec3 centre = thing.pose * Vec3(thing.shape->bounds().center());
  const auto per_turn = static_cast<int>(aims * to_try_.size());
  const int trials = per_turn * 2 * static_cast<int>(turns_deg.size());
  for (int i = 0; i < trials_per_tick && next_trial_ < trials; ++i) {
    const int trial = next_trial_++;
    const GripStyle& style = to_try_[trial % to_try_.size()];
    const int turn = trial / per_turn;
    if (style.kind == GripStyle::Kind::wrap && turn % 2 == 1) continue;
    const Vec3 focus = closed_at_ * style.focus;
    const auto skin = nearest({&thing, 1}, {focus, 0}, 1);
    const Vec3 aim = trial / to_try_.size() % aims == 0 || !skin
                         ? Vec3(focus + clamp_length(centre - focus, 0.07f))
                         : Vec3(skin->position - skin->normal * 0.01f);
    const auto grasp =
        try_grasp(rig_, style, turned(closed_at_.rotation, style, turn), aim, surfaces);
    if (!grasp || (grasp->wrist * style.focus - focus).norm() > furthest_slide_m) continue;
    const bool polite = !meets_another_hand(*grasp, world);
    if (polite || !second_best_) second_best_ = {thing.pose.inverse() * grasp->wrist, style};
    if (polite) next_trial_ = trials;
  }
  if (second_best_ && next_trial_ >= std::min(polite_trials, trials)) {
    std::tie(thing_from_seat_, style_) = *second_best_;
  } else if (next_trial_ >= trials) {
    leave_seat();
  }
}

bool Seating::meets_another_hand(const TrialGrasp& grasp, const Snapshot& world) const {
  const HandSensors mine = rig_.sensors(grasp.wrist, grasp.shape);
  for (const PersonState& state : world.people) {
    for (const Side side : sides) {
      if (state.hands[side].held != thing_) continue;
      const HandSensors theirs = HandRig{&state.person->skeleton, side}.sensors(
          state.pose[joint(side, Limb::hand)], state.hands[side].shape);
      if (gap_between_m(mine, theirs) < 0.004f) return true;
    }
  }
  return false;
}

}  // namespace umwelt
