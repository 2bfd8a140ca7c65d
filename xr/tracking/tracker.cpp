#include "xr/tracking/tracker.hpp"

#include "core/tracking.hpp"
#include "xr/tracking/play_area.hpp"

namespace umwelt {

Tracker::Tracker(Skeleton user, const Vec3& floor, float height_m)
    : skeleton_(std::move(user)),
      floor_(floor),
      anchor_(floor + up() * height_m),
      worn_(floor.y()) {}

Input Tracker::track(const Readings& readings) {
  pointers_ = {};
  // Without the head there is no telling whether the space has moved under the hands.
  if (!readings.head) return {};
  Input input;
  input.recentred = anchor_.follow(*readings.head, readings.time_s);

  const Transform head = scene_from_space() * *readings.head;
  if (head_gate_.admits(head.position, readings.time_s)) input.tracking = {true, head};
  for (const Side side : sides) {
    TrackedHand hand = readers_[side].read(skeleton_, readings.hands[side]);
    hand.wrist = scene_from_space() * hand.wrist;
    if (!hand.tracked || !hand_gates_[side].admits(hand.wrist.position, readings.time_s)) continue;
    input.tracking.hands[side] = hand;
    std::optional<Pointer>& pointer = pointers_[side];
    pointer = pointer_of(readings.hands[side]);
    if (pointer) pointer->tip = scene_from_space() * pointer->tip;
    if (pointer && pointer->aim) pointer->aim = scene_from_space().rotation * *pointer->aim;
  }
  if (input.recentred) worn_.doubt();
  track_body(readings, input.tracking);
  if (readings.bounds_m)
    input.play_area_m = play_area_about(floor_, scene_from_space(), *readings.bounds_m);
  return input;
}

void Tracker::fit(Skeleton user, const Vec3& floor) {
  skeleton_ = std::move(user);
  floor_ = floor;
  worn_.set_floor(floor.y());
}

void Tracker::place(const Transform& scene_from_space) {
  anchor_.place(scene_from_space);
  head_gate_.forget();
  for (JumpGate& gate : hand_gates_) gate.forget();
  for (JumpGate& gate : spot_gates_) gate.forget();
}

void Tracker::track_body(const Readings& readings, Tracking& tracking) {
  const auto in_scene = [&](const BodySpots& spots) {
    return transformed(scene_from_space(), Tracking{.body = spots}).body;
  };
  const BodySpots joints = in_scene(readings.joints);
  const BodySpots worn = worn_.joints(tracking, in_scene(readings.trackers), readings.time_s);
  for (std::size_t i = 0; i < body_spot_count; ++i) {
    // A tracker measures what a headset's cameras partly guess.
    const std::optional<Transform>& spot = worn[i] ? worn[i] : joints[i];
    if (spot && spot_gates_[i].admits(spot->position, readings.time_s)) tracking.body[i] = spot;
  }
}

}  // namespace umwelt
