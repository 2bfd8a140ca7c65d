#include "sim/records/tables.hpp"

#include <fmt/format.h>

#include <iterator>

#include "sim/records/csv.hpp"
#include "world/crowd_view.hpp"
#include "world/flock_view.hpp"

namespace umwelt {

bool is_sampled(Tick tick, float rate_hz) {
  const auto samples_by = [&](Tick then) {
    return std::floor(static_cast<double>(then) * rate_hz / ticks_per_second);
  };
  return samples_by(tick) > samples_by(tick - 1);
}

std::string tracks_rows(const Snapshot& world, bool with_joints) {
  std::string rows;
  const auto add = [&](std::string_view name, const Transform& frame) {
    const auto& [p, q] = frame;
    fmt::format_to(
        std::back_inserter(rows), "{:.4f},{},{:.5f},{:.5f},{:.5f},{:.5f},{:.5f},{:.5f},{:.5f}\n",
        seconds_at(world.tick), csv_field(name), p.x(), p.y(), p.z(), q.x(), q.y(), q.z(), q.w());
  };
  for (const PersonState& state : world.people) {
    add(state.person->name, state.ground);
    for (int i = 0; with_joints && i < joint_count; ++i) {
      add(state.person->name + '/' + name_of(joint_at(i)), state.pose.joints[i]);
    }
  }
  for (std::size_t i = 0; world.crowd && i < world.crowd->size(); ++i) {
    if (const CrowdMember member = (*world.crowd)[i]; member.present())
      add(world.crowd->name_of(i), member.ground());
  }
  if (world.flocks) {
    for (const Bird& bird : world.flocks->birds) add(world.flocks->name_of(bird), bird.pose);
  }
  for (const ThingState& state : world.things) {
    if (state.thing->movable()) add(state.thing->name, {state.centre(), state.pose.rotation});
  }
  return rows;
}

std::string beliefs_rows(Tick tick, std::string_view actor, std::span<const BelievedPlace> places) {
  std::string rows;
  for (const BelievedPlace& place : places) {
    const Vec3& p = place.position;
    fmt::format_to(std::back_inserter(rows), "{:.4f},{},{},{:.5f},{:.5f},{:.5f},{:.5f},{:.4f},{}\n",
                   seconds_at(tick), csv_field(actor), csv_field(place.name), p.x(), p.y(), p.z(),
                   place.sigma_m, seconds_at(place.sensed_at), place.sense);
  }
  return rows;
}

}  // namespace umwelt
