#include "app/headset/teleport_arc.hpp"

#include "app/menu/colours.hpp"
#include "core/surfaces.hpp"
#include "world/crowd_view.hpp"

namespace umwelt {
namespace {

constexpr float launch_mps = 7.5f;
constexpr float arc_gravity_mps2 = 9.81f;
constexpr float arc_step_s = 0.03f;
/// A rug is floor, and a step is not: the user's body stays on the level where it began.
constexpr float most_rise_m = 0.06f;
constexpr float standing_radius_m = 0.22f;
constexpr float personal_space_m = 0.45f;
/// Anything lighter is stepped over, or is in the hand.
constexpr float bulky_kg = 5;

std::vector<Surface> obstacles_in(const Snapshot& world) {
  std::vector<Surface> surfaces;
  for (const auto& [thing, pose] : world.things) {
    if (!thing->movable() || thing->mounting || thing->mass_kg >= bulky_kg)
      surfaces.push_back({thing->id, thing->shape.get(), pose});
  }
  return surfaces;
}

std::optional<Nearness> first_between(Surfaces surfaces, const Vec3& from, const Vec3& to) {
  if (from.isApprox(to)) return std::nullopt;
  return cast(surfaces, from, (to - from).normalized(), (to - from).norm());
}

Vec3 round_about(const Vec3& centre, float radius_m, int part, int parts) {
  return centre + heading(2 * pi * static_cast<float>(part) / static_cast<float>(parts)) * radius_m;
}

bool has_floor_all_round(Surfaces surfaces, const Vec3& spot) {
  return std::ranges::all_of(std::array{0, 1, 2, 3}, [&](int quarter) {
    const Vec3 foot = round_about(spot, standing_radius_m / 2, quarter, 4);
    return first_between(surfaces, foot + up() * most_rise_m, foot - up() * most_rise_m)
        .has_value();
  });
}

bool has_room_to_stand(Surfaces surfaces, const Vec3& spot, float eyes_m, const Snapshot& world) {
  constexpr int spheres = 7;
  const float lowest_m = standing_radius_m + most_rise_m;
  for (int i = 0; i < spheres; ++i) {
    const float height_m =
        mix(lowest_m, std::max(eyes_m - 0.1f, lowest_m), static_cast<float>(i) / (spheres - 1));
    if (nearest(surfaces, {spot + up() * height_m}, standing_radius_m)) return false;
  }
  for (std::size_t i = 0; world.crowd && i < world.crowd->size(); ++i) {
    const CrowdMember member = (*world.crowd)[i];
    if (member.present() && (member.position - spot).norm() < personal_space_m) return false;
  }
  return std::ranges::none_of(world.people, [&](const PersonState& state) {
    return !state.person->is_user && (state.ground.position - spot).norm() < personal_space_m;
  });
}

void draw_ring(const Vec3& centre, const Ink& ink, Diagram& diagram) {
  constexpr int parts = 32;
  constexpr float wall_m = 0.16f;
  for (int i = 0; i < parts; ++i) {
    const Vec3 a = round_about(centre, 1.25f * standing_radius_m, i, parts);
    const Vec3 b = round_about(centre, 1.25f * standing_radius_m, i + 1, parts);
    const Ink foot = ink.faded(0.6f);
    const Ink top = ink.faded(0);
    const Ink disc = palette::key_chosen().faded(0.75f);
    diagram.lines.push_back({a, b, ink, 5});
    // Under all of the wall.
    diagram.veils.insert(diagram.veils.begin(), {{centre, a, b}, {disc, disc, disc}});
    diagram.veils.push_back({{a, b, a + up() * wall_m}, {foot, foot, top}});
    diagram.veils.push_back({{b, b + up() * wall_m, a + up() * wall_m}, {foot, top, top}});
  }
}

}  // namespace

TeleportArc throw_arc(const HandRay& ray, const Vec3& eyes, float floor_y, const Snapshot& world) {
  const std::vector<Surface> surfaces = obstacles_in(world);
  TeleportArc arc{{ray.from}};
  Vec3 velocity_mps = ray.way * launch_mps;
  std::optional<Nearness> hit;
  while (!hit && arc.points.back().y() > floor_y - 1) {
    velocity_mps.y() -= arc_gravity_mps2 * arc_step_s;
    const Vec3 next = arc.points.back() + velocity_mps * arc_step_s;
    hit = first_between(surfaces, arc.points.back(), next);
    arc.points.push_back(hit ? hit->position : next);
  }
  const Vec3& spot = arc.points.back();
  const float eyes_m = eyes.y() - floor_y;
  arc.can_land = hit && std::abs(spot.y() - floor_y) < most_rise_m &&
                 has_floor_all_round(surfaces, spot) &&
                 has_room_to_stand(surfaces, spot, eyes_m, world) &&
                 !first_between(surfaces, eyes, spot + up() * eyes_m);
  return arc;
}

void draw_arc(const TeleportArc& arc, Diagram& diagram) {
  const Ink ink = arc.can_land ? palette::accent() : palette::refusal();
  // Dashes tell a refusal to those who cannot tell the colours apart.
  for (const auto& [stroke, width_pt] :
       {std::pair(palette::slate(), 11.0f), std::pair(ink, 7.0f)}) {
    for (std::size_t i = 1; i < arc.points.size(); ++i) {
      const Vec3& from = arc.points[i - 1];
      diagram.lines.push_back(
          {from, mix(from, arc.points[i], arc.can_land ? 1 : 0.5f), stroke, width_pt});
    }
  }
  const Vec3 end = arc.points.back() + up() * 0.01f;
  if (arc.can_land) {
    draw_ring(end, ink, diagram);
  } else {
    diagram.dots.push_back({end, ink, 0.06f, 14, 5});
  }
}

}  // namespace umwelt
