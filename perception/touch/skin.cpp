#include "perception/touch/skin.hpp"

#include <algorithm>

#include "body/coarse_body.hpp"

namespace umwelt {
namespace {

/// The sensors lie within the clothes, and there are dips between them.
constexpr float reach_m = 0.012f;
/// From this far off an approach is followed, to tell how hard it lands.
constexpr float nearby_m = 0.06f;
/// A touch that breaks off for less than this is still the same touch.
constexpr Tick pause = ticks_per_second / 2;

bool is_hand(Joint part) {
  return std::ranges::any_of(sides, [&](Side side) {
    return part >= joint(side, Limb::hand) && part <= joint(side, little_finger, 2);
  });
}

bool is_foot(Joint part) {
  return std::ranges::any_of(sides, [&](Side side) {
    return part == joint(side, Limb::foot) || part == joint(side, Limb::toes);
  });
}

bool is_near(const Sphere& a, const Sphere& b, float gap_m) {
  const float within_m = a.radius_m + b.radius_m + gap_m;
  return within_m > 0 && (a.centre - b.centre).squaredNorm() <= within_m * within_m;
}

bool is_near(const Box& box, const Sphere& sphere) {
  const float within_m = sphere.radius_m + nearby_m;
  return box.squaredExteriorDistance(sphere.centre) <= within_m * within_m;
}

/// All of a body lies near one of these few joints.
bool may_reach(const PersonState& person, const Box& region) {
  const auto is_within = [&](Joint which, float reach_m) {
    return region.exteriorDistance(person.pose[which].position) <
           reach_m * person.person->skeleton.scale;
  };
  const auto has_limb_near = [&](Side side) {
    return is_within(joint(side, Limb::lower_leg), 0.35f) ||
           is_within(joint(side, Limb::foot), 0.35f) ||
           is_within(joint(side, Limb::lower_arm), 0.3f) ||
           is_within(joint(side, Limb::hand), 0.3f);
  };
  return is_within(Joint::hips, 1.6f) &&
         (is_within(Joint::hips, 0.4f) || is_within(Joint::neck, 0.4f) ||
          std::ranges::any_of(sides, has_limb_near));
}

}  // namespace

std::span<const SkinContact> SkinSense::new_contacts(const Snapshot& world) {
  now_ = world.tick;
  const PersonState& self = *world.person(owner_);
  const pooled::Vector<Placed> own = placed(self, std::nullopt);
  Box reach;
  for (const Placed& part : own)
    reach.extend(grown(Box(part.whole.centre), part.whole.radius_m + nearby_m));
  for (const ThingState& state : world.things) {
    const EntityId id = state.thing->id;
    if (id != self.hands[left].held && id != self.hands[right].held &&
        meets(reach, state.pose, state.thing->shape->bounds())) {
      feel_thing(own, self.ground.position.y(), state);
    }
  }
  for (const PersonState& other : world.people) {
    if (&other != &self && may_reach(other, reach)) feel_person(own, reach, other);
  }

  new_.clear();
  for (auto& [id, approach] : approaches_) {
    SkinContact& contact = approach.contact;
    if (approach.nearby_at != now_ || contact.at.gap_m > reach_m) continue;
    contact.speed_mps = std::max(approach.earlier_gap_m - contact.at.gap_m, 0.0f) / tick_s;
    if (!approach.touched_at || now_ - *approach.touched_at > pause) new_.push_back(contact);
    approach.touched_at = now_;
  }
  std::erase_if(approaches_,
                [&](const auto& entry) { return now_ - entry.second.nearby_at > pause; });
  return new_;
}

std::vector<SkinSense::Patch> SkinSense::patches_of(const Skeleton& skeleton) {
  std::vector<Patch> patches;
  for (const BodyPart& part : coarse_body(skeleton)) {
    const float length_m = (part.to - part.from).norm();
    const auto [thin_m, thick_m] = std::minmax(part.from_radius_m, part.to_radius_m);
    patches.push_back({part, 2 + static_cast<int>(length_m / std::max(thin_m, 0.01f)),
                       length_m / 2 + thick_m,
                       std::max(part.from.norm(), part.to.norm()) + thick_m});
  }
  return patches;
}

SkinSense::Placed::Placed(const Patch& patch, const Pose& pose)
    : part(patch.along.joint),
      sensor_count(patch.sensor_count),
      first{pose[part] * patch.along.from, patch.along.from_radius_m},
      last{pose[part] * patch.along.to, patch.along.to_radius_m} {
  whole = {mix(first.centre, last.centre, 0.5f), patch.radius_m};
}

Sphere SkinSense::Placed::sensor(int index) const {
  const float t = static_cast<float>(index) / static_cast<float>(sensor_count - 1);
  return {mix(first.centre, last.centre, t), mix(first.radius_m, last.radius_m, t)};
}

[[gnu::flatten]] pooled::Vector<SkinSense::Placed> SkinSense::placed(
    const PersonState& person, const std::optional<Box>& region) {
  std::vector<Patch>& patches = bodies_[person.person->id];
  if (patches.empty()) patches = patches_of(person.person->skeleton);
  pooled::Vector<Placed> some;
  some.reserve(patches.size());
  for (const Patch& patch : patches) {
    const Vec3& pivot = person.pose[patch.along.joint].position;
    if (!region || region->squaredExteriorDistance(pivot) <= patch.reach_m * patch.reach_m)
      some.emplace_back(patch, person.pose);
  }
  return some;
}

void SkinSense::feel_thing(std::span<const Placed> own, float ground_y, const ThingState& thing) {
  const std::array surface{Surface{thing.thing->id, thing.thing->shape.get(), thing.pose}};
  const Box bounds = transformed(thing.pose, thing.thing->shape->bounds());
  const float sole_y = ground_y + 0.01f;
  const bool is_fixed = !thing.thing->movable();
  if (is_fixed && bounds.max().y() < sole_y) return;
  for (const Placed& placed : own) {
    const Joint part = placed.part;
    if (is_hand(part) || !is_near(bounds, placed.whole) ||
        !nearest(surface, placed.whole, nearby_m))
      continue;
    for (int i = 0; i < placed.sensor_count; ++i) {
      const auto at = nearest(surface, placed.sensor(i), nearby_m);
      if (!at) continue;
      const bool trodden =
          is_fixed &&
          (at->position.y() < sole_y ||
           (is_foot(part) && at->position.y() < sole_y + 0.35f && std::abs(at->normal.y()) > 0.3f));
      if (!trodden) note(part, *at);
    }
  }
}

[[gnu::flatten]] void SkinSense::feel_person(std::span<const Placed> own, const Box& reach,
                                             const PersonState& other) {
  // A touch that goes on is no news, so it need only be confirmed now and then.
  const auto known = approaches_.find(other.person->id);
  if (known != approaches_.end() && known->second.touched_at &&
      now_ - *known->second.touched_at < pause / 8)
    return;
  const pooled::Vector<Placed> near = placed(other, reach);
  float least_m = nearby_m;
  Box bounds;
  for (const Placed& theirs : near)
    bounds.extend(grown(Box(theirs.whole.centre), theirs.whole.radius_m));
  for (const Placed& mine : own) {
    if (near.empty() || !is_near(bounds, mine.whole)) continue;
    for (const Placed& theirs : near) {
      if (!is_near(mine.whole, theirs.whole, least_m)) continue;
      for (int i = 0; i < mine.sensor_count; ++i) {
        const Sphere a = mine.sensor(i);
        for (int j = 0; j < theirs.sensor_count && is_near(a, theirs.whole, least_m); ++j) {
          const Sphere b = theirs.sensor(j);
          if (!is_near(a, b, least_m)) continue;
          least_m = gap_between(a, b);
          const Vec3 normal = (a.centre - b.centre).normalized();
          note(mine.part, {other.person->id, b.centre + normal * b.radius_m, normal, least_m});
        }
      }
    }
  }
}

void SkinSense::note(Joint part, const Nearness& at) {
  Approach& approach = approaches_[at.id];
  if (approach.nearby_at == now_) {
    if (at.gap_m < approach.contact.at.gap_m) approach.contact = {part, at};
    return;
  }
  approach.earlier_gap_m =
      approach.nearby_at == now_ - 1 && now_ > 1 ? approach.contact.at.gap_m : nearby_m;
  approach.nearby_at = now_;
  approach.contact = {part, at};
}

Touched as_felt(const Blow& blow, EntityId by, const Snapshot& world) {
  const bool given = blow.by == by;
  const EntityId other = given ? blow.on : blow.by;
  return {blow.tick,
          other,
          world.name_of(other),
          Kind::person,
          given ? blow.with : blow.part,
          blow.position,
          blow.impulse_ns.normalized() * (given ? -1.0f : 1.0f),
          blow.speed_mps,
          FeltBlow{given, blow.blocked, given ? blow.part : blow.with, blow.impulse_ns.norm()}};
}

Touched as_felt(const SkinContact& contact, const Snapshot& world) {
  Touched touched{world.tick,        contact.at.id,    world.name_of(contact.at.id),
                  Kind::person,      contact.part,     contact.at.position,
                  contact.at.normal, contact.speed_mps};
  if (const ThingState* state = world.thing(contact.at.id)) {
    const Thing& thing = *state->thing;
    touched.kind = thing.movable() ? Kind::movable : Kind::fixture;
    touched.id = thing.seems();
    if (thing.alike) touched.name = thing.alike->look;
  }
  return touched;
}

}  // namespace umwelt
