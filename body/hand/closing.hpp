#pragma once

#include "body/hand/sensors.hpp"
#include "core/pooled.hpp"

namespace umwelt {

/// A sensor counts as touching within this of a surface: skin gives a little.
constexpr float touch_gap_m = 0.0015f;

struct SensorContact {
  int sensor = 0;
  Nearness at;
  float force_n = 0;  ///< How hard something soft pushes back. 0 on what is rigid.
};

/// Moves each finger from `shape` toward `wanted`, no joint by more than `most_rad`. When a sensor
/// meets a surface, the joints between it and the palm stop, and those beyond it close on.
HandShape close_fingers(const HandRig& rig, const Transform& wrist, HandShape shape,
                        const HandShape& wanted, Surfaces surfaces, float most_rad = pi);

/// Carries a hand of fixed shape from `from` toward `to`, sliding along what it meets.
Transform slide_hand(const HandRig& rig, const HandShape& shape, const Transform& from,
                     const Transform& to, Surfaces surfaces);

/// Replaces `contacts` with the sensors that are within `gap_m` of a surface.
void find_contacts(const HandSensors& sensors, Surfaces surfaces, float gap_m,
                   pooled::Vector<SensorContact>& contacts);

/// How squarely two different digits (or one and the palm) press on `thing` from either side:
/// 1 if directly opposed, 0 if at right angles or less.
float opposition(std::span<const SensorContact> contacts, EntityId thing);

/// The same, between the contacts of one hand and those of another.
float opposition(std::span<const SensorContact> one, std::span<const SensorContact> other,
                 EntityId thing);

/// Two contacts hold by friction if each pushes within the other's cone. Skin's coefficient of
/// about 0.7 allows 35° each, so 110° between them.
constexpr float holding_opposition = 0.34f;

}  // namespace umwelt
