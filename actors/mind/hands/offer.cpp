#include "actors/mind/hands/offer.hpp"

#include "actors/mind/manners.hpp"

namespace umwelt {
namespace {

/// Before the face. Something merely carried is nearer, or hangs lower.
constexpr float held_out_m = 0.32f;
constexpr float lowest_below_face_m = 0.8f;
constexpr float steady_mps = 0.45f;

Tick lately(const Belief& belief) { return belief.last_glance().tick - ticks_per_second; }

bool rests_on_something(const Belief& belief, const Track& thing) {
  const float base_y = transformed(thing.form->pose, thing.form->shape->bounds()).min().y();
  return std::ranges::any_of(belief.tracks(), [&](const auto& entry) {
    const auto surface = entry.second.surface();
    const float within_m = thing.position.y() - base_y + 0.01f + 3 * thing.sigma_m;
    return surface && entry.first != thing.id &&
           cast({&*surface, 1}, thing.position, -up(), within_m);
  });
}

std::optional<Vec3> palm_of(const Belief& belief, const Track& person, Side side) {
  const auto wrist = person.joint_seen(joint(side, Limb::hand), lately(belief));
  if (!wrist) return std::nullopt;
  return *wrist * Vec3(0, -0.03f, -0.085f);
}

bool is_out(const Track& person, const Vec3& point, float by_m) {
  const Vec3 out = point - face_of(person);
  return horizontal(out).norm() > by_m && -out.y() < lowest_below_face_m;
}

}  // namespace

std::optional<Vec3> raised_palm(const Belief& belief, const Track& person, Side side) {
  const auto palm = palm_of(belief, person, side);
  return palm && is_out(person, *palm, held_out_m - 0.04f) ? palm : std::nullopt;
}

bool is_holding(const Belief& belief, const Track& person, const Track& thing) {
  if (thing.kind != Kind::movable || !thing.form || thing.sensed_at < lately(belief)) return false;
  const auto in_hand = [&](Side side) {
    const auto palm = palm_of(belief, person, side);
    return palm && (*palm - thing.position).norm() < thing.radius_m() + 0.1f;
  };
  return std::ranges::any_of(sides, in_hand) && !rests_on_something(belief, thing);
}

const Track* held_out_by(const Belief& belief, const Track& person) {
  for (const auto& [id, thing] : belief.tracks()) {
    const bool mine = thing.source == Source::touch && thing.sensed_at == belief.now();
    if (!mine && is_out(person, thing.position, held_out_m) &&
        thing.velocity_mps.norm() < steady_mps && is_holding(belief, person, thing)) {
      return &thing;
    }
  }
  return nullptr;
}

}  // namespace umwelt
