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
      // What it only skims along does not stop it.
      const bool skims = near && near->normal.dot(direction) > -0.1f && near->gap_m > -margin_m / 2;
      if (near && near->gap_m < least_step_m / 2 && !skims) most_m = along_m;
      along_m += std::max(near ? near->gap_m : within_m, skims ? 2 * least_step_m : least_step_m);
    }
  }
  return most_m;
}

Vec3 middle_of(const Surface& thing) { return thing.pose * Vec3(thing.shape->bounds().center()); }

}  // namespace

std::optional<float> support_height(Surfaces surfaces) {
  const Surface& thing = surfaces.front();
  const Vec3 middle = middle_of(thing);
  const float depth_m = thing.shape->bounds().diagonal().norm() / 2 + 0.05f;
  const auto hit = cast(surfaces.subspan(1), middle, -up(), depth_m);
  return hit ? std::optional(hit->position.y()) : std::nullopt;
}

float lift_to_clear_m(const HandRig& rig, const GripStyle& style, const Transform& wrist,
                      float height) {
  float lift_m = 0;
  for (const HandShape* shape : {&style.open, &style.touching}) {
    for (const auto& [centre, radius_m] : rig.sensors(wrist, *shape)) {
      lift_m = std::max(lift_m, height + margin_m + 0.0012f - (centre.y() - radius_m));
    }
  }
  return lift_m;
}

std::optional<Transform> bring_on(const HandRig& rig, const GripStyle& style, Transform wrist,
                                  Surfaces surfaces) {
  constexpr float run_up_m = 2 * approach_length_m;
  const Vec3 direction = wrist.rotation * style.approach;
  wrist.position -= direction * run_up_m;
  const float travel_m =
      free_travel_m(rig.sensors(wrist, style.open), direction, run_up_m, surfaces);
  if (travel_m < approach_length_m) return std::nullopt;
  wrist.position += direction * travel_m;
  return wrist;
}

TrialGrasp close_on(const HandRig& rig, const GripStyle& style, const Transform& wrist,
                    Surfaces surfaces) {
  TrialGrasp grasp{wrist, close_fingers(rig, wrist, style.open, style.closed, surfaces)};
  find_contacts(rig.sensors(wrist, grasp.shape), surfaces.first(1), touch_gap_m, grasp.contacts);

  const Vec3 middle = middle_of(surfaces.front());
  std::bitset<6> touching;
  std::bitset<6> inside;
  for (const SensorContact& contact : grasp.contacts) {
    touching.set(digit_of(contact.sensor));
    // People keep their fingers out of a cup.
    const Vec3 outward = horizontal(contact.at.position - middle).normalized();
    if (contact.at.normal.dot(outward) < -0.6f) inside.set(digit_of(contact.sensor));
  }
  const std::size_t digits = style.kind == GripStyle::Kind::pinch ? 2 : 5;
  const auto idle = static_cast<float>(digits - std::min(touching.reset(5).count(), digits));
  grasp.weakness = 0.6f * idle + (touching[thumb] ? 0.0f : 1.5f) +
                   (touching[index_finger] ? 0.0f : 1.5f) +
                   1.5f * static_cast<float>(inside.count());
  if (style.kind == GripStyle::Kind::wrap) {
    const auto at_a_tip = [](const SensorContact& contact) {
      return contact.sensor % sensors_per_finger == sensors_per_finger - 1;
    };
    const auto snug = std::ssize(grasp.contacts) - std::ranges::count_if(grasp.contacts, at_a_tip);
    grasp.weakness += 0.3f * std::max(4 - static_cast<float>(snug), 0.0f);
  }
  return grasp;
}

std::optional<TrialGrasp> try_closing(const HandRig& rig, const GripStyle& style,
                                      const Transform& wrist, Surfaces surfaces) {
  TrialGrasp grasp = close_on(rig, style, wrist, surfaces);
  const float opposed = opposition(grasp.contacts, surfaces.front().id);
  if (opposed < holding_opposition + 0.1f) return std::nullopt;
  grasp.weakness += 4 * (1 - opposed);
  return grasp;
}

std::optional<TrialGrasp> try_grasp(const HandRig& rig, const GripStyle& style,
                                    const Quat& rotation, const Vec3& aim, Surfaces surfaces) {
  Transform wrist{aim - rotation * style.focus, rotation};
  if (const auto support = support_height(surfaces))
    wrist.position.y() += lift_to_clear_m(rig, style, wrist, *support);
  const auto reached = bring_on(rig, style, wrist, surfaces);
  return reached ? try_closing(rig, style, *reached, surfaces) : std::nullopt;
}

}  // namespace umwelt
