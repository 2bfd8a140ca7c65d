#include "actors/mind/talk/places.hpp"

#include "core/pooled.hpp"

namespace umwelt {
namespace {

constexpr float widest_m = 5;
constexpr float longest_m = 40;
/// A good look at one spot takes in this much.
constexpr float between_spots_m = 1.8f;
constexpr float beside_m = 0.4f;
constexpr float lying_m = 0.04f;

/// An upright box that holds the landmark and is turned with it.
struct Outline {
  Transform world_from_middle;
  Vec3 half_m;

  explicit Outline(const Track& landmark)
      : world_from_middle{landmark.position},
        half_m(Vec3::Constant(landmark.kind == Kind::person ? 0.3f : 0.15f)) {
    if (landmark.kind == Kind::person) world_from_middle.position.y() += half_m.y();
    if (!landmark.form) return;
    const auto& [shape, pose] = *landmark.form;
    const Quat turn = about_y(yaw_of(pose.rotation * Vec3::UnitX()));
    const Box box = transformed({.rotation = turn.conjugate() * pose.rotation}, shape->bounds());
    world_from_middle = {pose.position + turn * box.center(), turn};
    half_m = box.sizes() / 2;
  }

  /// The middles of equal stretches along one axis.
  [[nodiscard]] std::vector<float> stations(int axis) const {
    const float count = std::max(std::ceil(2 * half_m[axis] / between_spots_m), 1.0f);
    std::vector<float> along(static_cast<std::size_t>(count));
    for (std::size_t i = 0; i < along.size(); ++i)
      along[i] = half_m[axis] * ((2 * static_cast<float>(i) + 1) / count - 1);
    return along;
  }

  /// Spread over its top, for 1, or its bottom, for -1.
  [[nodiscard]] std::vector<Vec3> across(float face) const {
    std::vector<Vec3> points;
    for (const float x : stations(0)) {
      for (const float z : stations(2))
        points.push_back(world_from_middle * Vec3(x, face * half_m.y(), z));
    }
    return points;
  }
};

pooled::Vector<Surface> fixtures_near(const Vec3& point, const Track& landmark,
                                      const Belief& belief) {
  pooled::Vector<Surface> fixtures = belief.fixtures_in(grown(Box(point), 2));
  std::erase_if(fixtures, [&](const Surface& fixture) { return fixture.id == landmark.id; });
  return fixtures;
}

/// Where something let go at the landmark's foot would lie, since a shelf may hang on a wall.
Vec3 dropped(Vec3 point, const Track& landmark, const Belief& belief) {
  constexpr float fall_m = 2;
  const float over_her_floor_m = point.y() - belief.here().y();
  if (const auto hit =
          cast(fixtures_near(point, landmark, belief), point + up() * lying_m, -up(), fall_m)) {
    point = hit->position;
  } else if (landmark.kind == Kind::fixture && std::abs(over_her_floor_m) < fall_m) {
    point.y() -= over_her_floor_m;
  }
  return point + up() * lying_m;
}

std::optional<Nearness> hit_on(const Track& landmark, const Vec3& from, const Vec3& direction,
                               float within_m) {
  const std::optional<Surface> surface = landmark.surface();
  return surface ? cast({&*surface, 1}, from, direction, within_m) : std::nullopt;
}

std::vector<Vec3> spots_on(const Outline& outline, const Track& landmark) {
  std::vector<Vec3> spots = outline.across(1);
  for (Vec3& spot : spots) {
    if (const auto top = hit_on(landmark, spot + up(), -up(), 1 + 2 * outline.half_m.y()))
      spot = top->position;
    spot.y() += lying_m;
  }
  return spots;
}

/// None under a fixture that is solid down to the ground.
std::vector<Vec3> spots_under(const Outline& outline, const Track& landmark, const Belief& belief) {
  std::vector<Vec3> spots;
  for (const Vec3& bottom : outline.across(-1)) {
    const Vec3 spot = dropped(bottom, landmark, belief);
    const Vec3 beneath(spot.x(), std::min(spot.y(), bottom.y()) - lying_m, spot.z());
    if (landmark.kind != Kind::fixture ||
        !hit_on(landmark, beneath, up(), spot.y() + lying_m - beneath.y()))
      spots.push_back(spot);
  }
  return spots;
}

/// Along each side that no other fixture stands against.
std::vector<Vec3> spots_round(const Outline& outline, bool only_far_sides, const Track& landmark,
                              const Belief& belief) {
  const Vec3 her = outline.world_from_middle.inverse() * belief.here();
  std::vector<Vec3> spots;
  for (const int axis : {0, 2}) {
    for (const float side : {-1.0f, 1.0f}) {
      if (only_far_sides && side * her[axis] > -outline.half_m[axis]) continue;
      const Vec3 out = outline.world_from_middle.rotation * Vec3(side * Vec3::Unit(axis));
      for (const float along : outline.stations(2 - axis)) {
        const Vec3 foot = outline.world_from_middle *
                              Vec3(along * Vec3::Unit(2 - axis) - outline.half_m.y() * up()) +
                          out * outline.half_m[axis];
        if (!cast(fixtures_near(foot, landmark, belief), foot + (2 * up() - out) * lying_m, out,
                  beside_m + 2 * lying_m))
          spots.push_back(dropped(foot + out * beside_m, landmark, belief));
      }
    }
  }
  return spots;
}

}  // namespace

bool lies(const Vec3& point, Relation relation, const Track& landmark) {
  const Outline outline(landmark);
  const bool is_round_it = relation == Relation::behind || relation == Relation::by;
  // More counts as near a wall than as near a stool.
  const float margin_m = is_round_it ? 3 * beside_m + outline.half_m.maxCoeff() / 3 : beside_m / 2;
  Box region = grown(Box(-outline.half_m, outline.half_m), margin_m);
  if (relation == Relation::under) region.min().y() -= 1;
  if (relation == Relation::on) region.max().y() += beside_m;
  return region.contains(Vec3(outline.world_from_middle.inverse() * point));
}

std::vector<Vec3> spots_of(Relation relation, const Track& landmark, const Belief& belief) {
  const Outline outline(landmark);
  const auto [narrow_m, long_m] = std::minmax(outline.half_m.x(), outline.half_m.z());
  if (2 * narrow_m > widest_m || 2 * long_m > longest_m) return {};
  if (relation == Relation::on || relation == Relation::in) return spots_on(outline, landmark);
  std::vector<Vec3> spots;
  if (relation == Relation::under) spots = spots_under(outline, landmark, belief);
  if (relation == Relation::behind) spots = spots_round(outline, true, landmark, belief);
  return spots.empty() ? spots_round(outline, false, landmark, belief) : spots;
}

}  // namespace umwelt
