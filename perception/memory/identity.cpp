#include "perception/memory/identity.hpp"

#include <algorithm>
#include <limits>
#include <tuple>

#include "core/pooled.hpp"
#include "perception/memory/in_view.hpp"

namespace umwelt {
namespace {

using Member = Lookalikes::Member;

/// How far from where it was expected something may turn up and still be taken for the same.
float leeway_m(const Track& track, const Sighting& sighting, Tick now) {
  constexpr float brisk_mps = 2;
  const float unseen_s = static_cast<float>(std::max<Tick>(now - track.sensed_at, 0)) * tick_s;
  const float unrecognised_m = sighting.thing ? 0 : track.radius_m();
  return 0.05f + 3 * (track.sigma_at(now) + sighting.sigma_m) + unrecognised_m +
         (unseen_s < 0.5f ? brisk_mps * unseen_s : 0);
}

/// Hands out the names of one look among its sightings.
class Naming {
 public:
  Naming(std::span<Sighting> sightings, const Tracks& tracks)
      : members_(sightings.front().alike->members), tracks_(tracks) {
    for (Sighting& sighting : sightings) unnamed_.push_back(&sighting);
    for (const Member& member : members_) free_.push_back(&member);
  }

  /// Pairs off the nearest first. `distance` gives nothing for a pair that cannot be.
  template <class Distance>
  void pair_off(Distance distance) {
    pooled::Vector<std::tuple<float, Sighting*, const Member*>> pairs;
    for (Sighting* sighting : unnamed_) {
      for (const Member* member : free_) {
        const std::optional<float> apart_m = distance(*sighting, *member, tracks_.find(member->id));
        if (apart_m) pairs.emplace_back(*apart_m, sighting, member);
      }
    }
    std::ranges::sort(pairs);
    for (const auto& [apart_m, sighting, member] : pairs) {
      if (std::ranges::count(free_, member) == 0 || std::erase(unnamed_, sighting) == 0) continue;
      std::erase(free_, member);
      sighting->id = member->id;
      sighting->name = member->name;
    }
  }

 private:
  std::span<const Member> members_;
  const Tracks& tracks_;
  pooled::Vector<Sighting*> unnamed_;
  pooled::Vector<const Member*> free_;
};

void name_one_look(std::span<Sighting> sightings, const Glance& glance, const Tracks& tracks) {
  const auto apart_if = [](bool can_be, const Sighting& sighting, const Vec3& from) {
    return can_be ? std::optional((position_of(sighting, 0) - from).norm()) : std::nullopt;
  };
  Naming naming(sightings, tracks);
  // Each is the one that was expected there; or else one that is gone from its place; or else one
  // not met before; or else one that she wrongly thought was somewhere out of sight.
  naming.pair_off(
      [&](const Sighting& sighting, const Member&, const Track* track) -> std::optional<float> {
        if (track == nullptr) return std::nullopt;
        const float apart_m = (position_of(sighting, 0) - track->position).norm();
        return apart_m < leeway_m(*track, sighting, glance.tick) ? std::optional(apart_m)
                                                                 : std::nullopt;
      });
  naming.pair_off(
      [&](const Sighting& sighting, const Member&, const Track* track) -> std::optional<float> {
        if (track == nullptr) return std::nullopt;
        return apart_if(would_show(glance, track->substance()), sighting, track->position);
      });
  naming.pair_off([&](const Sighting& sighting, const Member& member, const Track* track) {
    return apart_if(track == nullptr, sighting, member.start);
  });
  naming.pair_off([&](const Sighting& sighting, const Member& member, const Track* track) {
    return apart_if(true, sighting, track != nullptr ? track->position : member.start);
  });
}

}  // namespace

void tell_apart(Glance& glance, const Tracks& tracks) {
  std::vector<Sighting>& all = glance.sightings;
  for (auto first = all.begin(); first != all.end();) {
    const auto end = std::find_if(first, all.end(),
                                  [&](const Sighting& one) { return one.alike != first->alike; });
    if (first->alike != nullptr) name_one_look({first, end}, glance, tracks);
    first = end;
  }
  if (!std::ranges::is_sorted(all, {}, &Sighting::id)) std::ranges::sort(all, {}, &Sighting::id);
}

}  // namespace umwelt
