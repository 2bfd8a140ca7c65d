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

Sphere placed(const Transform& frame, const Sphere& sphere) {
  return {frame * sphere.centre, sphere.radius_m};
}

float gap_between(const Sphere& a, const Sphere& b) {
  return (a.centre - b.centre).norm() - a.radius_m - b.radius_m;
}

Box reach_of(const PersonState& person) {
  Box box;
  for (const Transform& frame : person.pose.joints) box.extend(frame.position);
  const Vec3 margin = Vec3::Constant(0.25f * person.person->skeleton.scale);
  return {box.min() - margin, box.max() + margin};
}

}  // namespace

std::span<const SkinContact> SkinSense::new_contacts(const Snapshot& world) {
  now_ = world.tick;
  const PersonState& self = *world.person(owner_);
  const Box reach = reach_of(self);
  for (const ThingState& state : world.things) {
    const EntityId id = state.thing->id;
    if (id != self.hands[left].held && id != self.hands[right].held &&
        reach.intersects(transformed(state.pose, state.thing->shape->bounds()))) {
      feel_thing(self, state);
    }
  }
  for (const PersonState& other : world.people) {
    const float apart_m = (other.ground.position - self.ground.position).norm();
    if (&other != &self && apart_m < 3 && reach.intersects(reach_of(other)))
      feel_person(self, other);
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

const std::vector<SkinSense::Patch>& SkinSense::patches_of(const Person& person) {
  std::vector<Patch>& patches = bodies_[person.id];
  if (!patches.empty()) return patches;
  for (const BodyPart& part : coarse_body(person.skeleton)) {
    const float length_m = (part.to - part.from).norm();
    Patch patch{part.joint,
                {mix(part.from, part.to, 0.5f),
                 length_m / 2 + std::max(part.from_radius_m, part.to_radius_m)}};
    const float spacing_m = std::max(std::min(part.from_radius_m, part.to_radius_m), 0.01f);
    const int gaps = 1 + static_cast<int>(length_m / spacing_m);
    for (int i = 0; i <= gaps; ++i) {
      const float t = static_cast<float>(i) / static_cast<float>(gaps);
      patch.sensors.push_back(
          {mix(part.from, part.to, t), mix(part.from_radius_m, part.to_radius_m, t)});
    }
    patches.push_back(std::move(patch));
  }
  return patches;
}

void SkinSense::feel_thing(const PersonState& self, const ThingState& thing) {
  const std::array surface{Surface{thing.thing->id, thing.thing->shape.get(), thing.pose}};
  const float sole_y = self.ground.position.y() + 0.01f;
  for (const Patch& patch : patches_of(*self.person)) {
    const Transform& frame = self.pose[patch.part];
    if (is_hand(patch.part) || !nearest(surface, placed(frame, patch.whole), nearby_m)) continue;
    for (const Sphere& sensor : patch.sensors) {
      const auto at = nearest(surface, placed(frame, sensor), nearby_m);
      if (!at) continue;
      const bool trodden =
          !thing.thing->movable() &&
          (at->position.y() < sole_y || (is_foot(patch.part) && at->position.y() < sole_y + 0.35f &&
                                         std::abs(at->normal.y()) > 0.3f));
      if (!trodden) note(patch.part, *at);
    }
  }
}

void SkinSense::feel_person(const PersonState& self, const PersonState& other) {
  for (const Patch& mine : patches_of(*self.person)) {
    const Sphere whole = placed(self.pose[mine.part], mine.whole);
    for (const Patch& theirs : patches_of(*other.person)) {
      if (gap_between(whole, placed(other.pose[theirs.part], theirs.whole)) > nearby_m) continue;
      for (const Sphere& sensor : mine.sensors) {
        const Sphere a = placed(self.pose[mine.part], sensor);
        for (const Sphere& lump : theirs.sensors) {
          const Sphere b = placed(other.pose[theirs.part], lump);
          const float gap_m = gap_between(a, b);
          if (gap_m > nearby_m) continue;
          const Vec3 normal = (a.centre - b.centre).normalized();
          note(mine.part, {other.person->id, b.centre + normal * b.radius_m, normal, gap_m});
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
