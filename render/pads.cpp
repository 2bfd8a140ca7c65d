#include "render/pads.hpp"

#include "render/soft_balls.hpp"
#include "world/soft/dented_surface.hpp"

namespace umwelt {
namespace {

// Locations in pads.glsl.
constexpr GLint pad_count_at = 16;
constexpr GLint pads_at = 17;

using Fingers = std::array<Sphere, first_palm_sensor>;

Fingers sensors_as_posed(const PersonState& person, Side side) {
  const Skeleton& skeleton = person.person->skeleton;
  Fingers posed;
  for (const Finger finger : fingers) {
    const auto links = finger_frames(skeleton, side, finger, {}, {});
    const FingerSensors flat = HandRig{&skeleton, side}.sensors(finger, {}, {});
    for (int i = 0; i < sensors_per_finger; ++i) {
      const int link = link_of_finger_sensor[i];
      posed[finger * sensors_per_finger + i] = {
          person.pose[joint(side, finger, link)] * (links[link].inverse() * flat[i].centre),
          flat[i].radius_m};
    }
  }
  return posed;
}

std::vector<EntityId> things_in(const Box& region, std::span<const PlacedPart> things) {
  std::vector<EntityId> ids;
  for (const PlacedPart& part : things) {
    if (region.intersects(part.bounds) && (ids.empty() || ids.back() != part.thing)) {
      ids.push_back(part.thing);
    }
  }
  return ids;
}

/// The nearest that each sensor is to something.
using Touches = std::array<std::optional<Nearness>, first_palm_sensor>;

void note(std::optional<Nearness>& touch, const std::optional<Nearness>& near) {
  if (near && near->gap_m < (touch ? touch->gap_m : touch_gap_m)) touch = near;
}

void touch_rigid(const Fingers& sensors, const ThingState& thing, Touches& touches) {
  const Surface surface{thing.thing->id, thing.thing->shape.get(), thing.pose};
  for (std::size_t i = 0; i < sensors.size(); ++i) {
    note(touches[i], nearest({&surface, 1}, sensors[i], touch_gap_m));
  }
}

void touch_dented(const Fingers& sensors, const ThingState& ball, const Dented& dented,
                  Touches& touches) {
  const DentedSurface surface(*ball.thing->soft->table, dented.dents);
  const Vec3 middle = ball.centre() + ball.pose.rotation * dented.shift_m;
  const float round_m = ball.thing->shape->bounds().sizes().maxCoeff() / 2;
  for (std::size_t i = 0; i < sensors.size(); ++i) {
    const Vec3 offset = sensors[i].centre - middle;
    const Vec3 way = offset.normalized();
    const float radius_m = round_m * surface.toward(ball.pose.rotation.conjugate() * way).radius;
    note(touches[i], Nearness{ball.thing->id, middle + way * radius_m, way,
                              offset.norm() - radius_m - sensors[i].radius_m});
  }
}

}  // namespace

std::vector<Pad> find_pads(const PersonState& person, const Snapshot& snapshot,
                           std::span<const PlacedPart> things) {
  // A pad gives about this much. Any deeper, the finger is on its way through.
  constexpr float deepest_m = 0.004f;
  std::vector<Pad> pads;
  for (const Side side : sides) {
    const auto [centre, radius_m] =
        HandRig{&person.person->skeleton, side}.bounds(person.pose[joint(side, Limb::hand)]);
    const Vec3 reach = Vec3::Constant(radius_m);
    const std::vector<EntityId> near = things_in({centre - reach, centre + reach}, things);
    if (near.empty()) continue;
    const Fingers sensors = sensors_as_posed(person, side);
    Touches touches;
    for (const EntityId id : near) {
      const ThingState& thing = *snapshot.thing(id);
      if (const Dented* dented = dents_of(snapshot, *thing.thing)) {
        touch_dented(sensors, thing, *dented, touches);
      } else {
        touch_rigid(sensors, thing, touches);
      }
    }
    for (std::size_t i = 0; i < sensors.size(); ++i) {
      const std::optional<Nearness>& touch = touches[i];
      if (!touch || touch->gap_m < -deepest_m) continue;
      const Vec3& at = sensors[i].centre;
      const Vec3& normal = touch->normal;
      pads.push_back({{at.x(), at.y(), at.z(), sensors[i].radius_m},
                      {normal.x(), normal.y(), normal.z(), -normal.dot(touch->position)}});
    }
  }
  return pads;
}

void set_pads(std::span<const Pad> pads) {
  static_assert(2 * first_palm_sensor == 40 && sizeof(Pad) == 32, "As in pads.glsl");
  const auto count = static_cast<GLsizei>(pads.size());
  glUniform1i(pad_count_at, count);
  if (count > 0) glUniform4fv(pads_at, 2 * count, pads.front().sensor.data());
}

}  // namespace umwelt
