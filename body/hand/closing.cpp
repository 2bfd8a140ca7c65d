#include "body/hand/closing.hpp"

#include "core/pooled.hpp"

namespace umwelt {
namespace {

// Short enough that no sensor steps through a thin wall.
constexpr float finger_step_rad = radians(3);
constexpr float wedged_m = 0.002f;
constexpr float hand_step_m = 0.006f;

/// Follows one finger's sensors as it moves, and says which link would sink into something.
class FingerProbe {
 public:
  FingerProbe(const HandRig& rig, Finger finger, Transform wrist, Surfaces surfaces,
              const FingerShape& start)
      : rig_(rig), finger_(finger), wrist_(std::move(wrist)), surfaces_(surfaces) {
    const FingerSensors sensors = rig.sensors(finger, wrist_, start);
    for (int i = 0; i < sensors_per_finger; ++i) {
      // A sensor that starts sunk may stay so, but go no deeper.
      floor_m_[i] = std::min(measure(i, sensors[i]), 0.0f) - 1e-5f;
    }
  }

  /// The outermost link that is blocked in this shape, or -1.
  int blocked_link(const FingerShape& shape) {
    const FingerSensors sensors = rig_.sensors(finger_, wrist_, shape);
    for (int i = sensors_per_finger - 1; i >= 0; --i) {
      if ((sensors[i].centre - clear_[i].centre).norm() < clear_[i].radius_m) continue;
      if (measure(i, sensors[i]) < floor_m_[i]) return link_of_finger_sensor[i];
    }
    return -1;
  }

  /// Whether it began so far in that the hand cannot have given way.
  [[nodiscard]] bool is_wedged() const { return std::ranges::min(floor_m_) < -touch_gap_m / 2; }

 private:
  float measure(int i, const Sphere& sensor) {
    constexpr float look_ahead_m = 0.012f;
    const auto near = nearest(surfaces_, sensor, look_ahead_m);
    clear_[i] = {sensor.centre, near ? near->gap_m : look_ahead_m};
    return clear_[i].radius_m;
  }

  HandRig rig_;
  Finger finger_;
  Transform wrist_;
  Surfaces surfaces_;
  std::array<float, sensors_per_finger> floor_m_{};
  FingerSensors clear_;  ///< Where each sensor's centre is known to be free to move.
};

float largest_angle(const FingerShape& change) {
  return std::max({std::abs(change.spread_rad), std::abs(change.bend_rad[0]),
                   std::abs(change.bend_rad[1]), std::abs(change.bend_rad[2])});
}

/// Stops the joints that carry `link`. Those that are opening go on: nothing traps a finger shut.
void stop_up_to(int link, FingerShape& change) {
  change.spread_rad = 0;
  for (int i = 0; i <= link; ++i) change.bend_rad[i] = std::min(change.bend_rad[i], 0.0f);
}

FingerShape close_finger(FingerProbe probe, FingerShape shape, FingerShape change) {
  const float step = finger_step_rad / std::max(largest_angle(change), finger_step_rad);
  float left = 1;
  while (left > 1e-4f && largest_angle(change) > 1e-6f) {
    float share = std::min(step, left);
    int link = probe.blocked_link(advanced(shape, change, share));
    if (link >= 0) {
      float blocked = share;
      share = 0;
      for (int halving = 0; halving < 4; ++halving) {
        const float middle = (share + blocked) / 2;
        const int met = probe.blocked_link(advanced(shape, change, middle));
        (met < 0 ? share : blocked) = middle;
        if (met >= 0) link = met;
      }
    }
    shape = advanced(shape, change, share);
    left -= share;
    if (link < 0) continue;
    const FingerShape before = change;
    stop_up_to(link, change);
    if (change.spread_rad == before.spread_rad && change.bend_rad == before.bend_rad) {
      // Only opening joints press here. They may, a little at a time: the whole hand gives way.
      for (int i = link + 1; i < 3; ++i) change.bend_rad[i] = std::min(change.bend_rad[i], 0.0f);
      return probe.is_wedged() ? shape : advanced(shape, change, std::min(step / 3, left));
    }
  }
  return shape;
}

bool near_any(const HandRig& rig, const Transform& wrist, Surfaces surfaces, float margin_m) {
  return nearest(surfaces, rig.bounds(wrist), margin_m).has_value();
}

}  // namespace

HandShape close_fingers(const HandRig& rig, const Transform& wrist, HandShape shape,
                        const HandShape& wanted, Surfaces surfaces, float most_rad) {
  for (const Finger finger : fingers) {
    const FingerShape whole = advanced(wanted[finger], shape[finger], -1);
    const float angle_rad = largest_angle(whole);
    if (angle_rad < 1e-6f) continue;
    const FingerShape change = advanced({}, whole, std::min(1.0f, most_rad / angle_rad));
    shape[finger] =
        close_finger({rig, finger, wrist, surfaces, shape[finger]}, shape[finger], change);
  }
  return shape;
}

Transform slide_hand(const HandRig& rig, const HandShape& shape, const Transform& from,
                     const Transform& to, Surfaces surfaces) {
  const float travel_m = (to.position - from.position).norm() +
                         from.rotation.angularDistance(to.rotation) * 2 * rig.bounds(to).radius_m;
  if (!near_any(rig, to, surfaces, travel_m)) return to;

  const HandSensors in_hand = rig.sensors({}, shape);
  const int steps = 1 + static_cast<int>(travel_m / hand_step_m);
  const auto sensors_at = [&](const Transform& wrist) {
    HandSensors sensors = in_hand;
    for (Sphere& sensor : sensors) sensor.centre = wrist * sensor.centre;
    return sensors;
  };
  const auto is_wedged = [&](const Transform& wrist) {
    return std::ranges::any_of(sensors_at(wrist), [&](const Sphere& sensor) {
      return nearest(surfaces, sensor, -wedged_m).has_value();
    });
  };
  Vec3 deflection = Vec3::Zero();
  Transform last = from;
  for (int step = 1; step <= steps; ++step) {
    Transform wrist = mix(from, to, static_cast<float>(step) / static_cast<float>(steps));
    wrist.position += deflection;
    const Vec3 out = way_out(surfaces, sensors_at(wrist));
    deflection += out;
    wrist.position += out;
    // In a gap that narrows there is no way out but back.
    if (!out.isZero() && is_wedged(wrist) && !is_wedged(last)) return last;
    last = wrist;
  }
  return {to.position + deflection, to.rotation};
}

void find_contacts(const HandSensors& sensors, Surfaces surfaces, float gap_m,
                   pooled::Vector<SensorContact>& contacts) {
  contacts.clear();
  for (const Surface& surface : surfaces) {
    for (int sensor = 0; sensor < hand_sensor_count; ++sensor) {
      if (const auto near = nearest({&surface, 1}, sensors[sensor], gap_m)) {
        contacts.push_back({sensor, *near});
      }
    }
  }
}

float opposition(std::span<const SensorContact> contacts, EntityId thing) {
  float most = 0;
  for (const SensorContact& a : contacts) {
    for (const SensorContact& b : contacts) {
      if (a.at.id != thing || b.at.id != thing || digit_of(a.sensor) >= digit_of(b.sensor))
        continue;
      // Neighbouring fingers that a thing has slipped between do not squeeze it.
      if (digit_of(a.sensor) != thumb && b.sensor < first_palm_sensor) continue;
      most = std::max(most, -a.at.normal.dot(b.at.normal));
    }
  }
  return most;
}

float opposition(std::span<const SensorContact> one, std::span<const SensorContact> other,
                 EntityId thing) {
  float most = 0;
  for (const SensorContact& a : one) {
    for (const SensorContact& b : other) {
      if (a.at.id == thing && b.at.id == thing)
        most = std::max(most, -a.at.normal.dot(b.at.normal));
    }
  }
  return most;
}

}  // namespace umwelt
