#include "body/hand/trial_grasp.hpp"

#include <bitset>
#include <ranges>

namespace umwelt {
namespace {

/// Room left for the error in where a thing is believed to be.
constexpr float margin_m = 0.002f;

/// How far the spheres can go along `direction`, up to `most_m`, before one meets a surface.
float free_travel_m(const HandSensors& sensors, const Vec3& direction, float most_m,
                    Surfaces surfaces) {
  constexpr float look_ahead_m = 0.025f;
  constexpr float least_step_m = 0.002f;
  // The palm usually arrives first, and its answer shortens every other sensor's search.
  for (const Sphere& sensor : std::views::reverse(sensors)) {
    for (float along_m = 0; along_m < most_m;) {
      const Sphere moved{sensor.centre + direction * along_m, sensor.radius_m + margin_m};
      const float within_m = std::min(look_ahead_m, most_m - along_m + least_step_m);
      const auto near = nearest(surfaces, moved, within_m);
      if (near && near->gap_m < least_step_m / 2) most_m = along_m;
      along_m += std::max(near ? near->gap_m : within_m, least_step_m);
    }
  }
  return most_m;
}

/// How far the thing's middle is from lying between two digits. A mug that is pinched by its
/// handle and its side is held, but no one would hold it so.
float overhang_m(std::span<const SensorContact> contacts, const Vec3& middle) {
  float least_m = 0.06f;
  for (const SensorContact& a : contacts) {
    for (const SensorContact& b : contacts) {
      if (digit_of(a.sensor) != thumb || digit_of(b.sensor) == thumb) continue;
      least_m = std::min(
          least_m,
          horizontal(closest_on_segment(a.at.position, b.at.position, middle) - middle).norm());
    }
  }
  return least_m;
}

}  // namespace

std::optional<TrialGrasp> try_closing(const HandRig& rig, const Transform& wrist,
                                      Surfaces surfaces) {
  const Surface& thing = surfaces.front();
  const HandShape shape = close_fingers(rig, wrist, curled_hand(0), curled_hand(1), surfaces);
  std::vector<SensorContact> contacts;
  find_contacts(rig.sensors(wrist, shape), surfaces.first(1), touch_gap_m, contacts);
  const float opposed = opposition(contacts, thing.id);
  if (opposed < holding_opposition + 0.1f) return std::nullopt;

  const Vec3 middle = thing.pose * Vec3(thing.shape->bounds().center());
  std::bitset<6> touching;
  std::bitset<6> inside;
  for (const auto& [sensor, at, force_n] : contacts) {
    touching.set(digit_of(sensor));
    // People keep their fingers out of a cup.
    const Vec3 outward = (at.position - middle).normalized();
    if (at.normal.dot(outward) < -0.1f) inside.set(digit_of(sensor));
  }
  const auto idle_fingers = static_cast<float>(5 - touching.reset(5).count());
  const float off_centre_m = (wrist * rig.hollow() - middle).norm();
  return TrialGrasp{wrist, shape,
                    3 * (1 - opposed) + 0.4f * idle_fingers + (touching[thumb] ? 0.0f : 1.0f) +
                        12 * off_centre_m + 50 * overhang_m(contacts, middle) +
                        1.5f * static_cast<float>(inside.count())};
}

std::optional<TrialGrasp> try_grasp(const HandRig& rig, const Quat& rotation, const Vec3& aim,
                                    Surfaces surfaces) {
  constexpr float run_up_m = 2 * approach_length_m;
  const Vec3 direction = rotation * hand_approach();
  Transform wrist{aim - rotation * rig.hollow() - direction * run_up_m, rotation};
  const float travel_m =
      free_travel_m(rig.sensors(wrist, curled_hand(0)), direction, run_up_m, surfaces);
  if (travel_m < approach_length_m) return std::nullopt;
  wrist.position += direction * travel_m;
  return try_closing(rig, wrist, surfaces);
}

}  // namespace umwelt
