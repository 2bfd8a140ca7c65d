#include "audio/acoustics/barriers.hpp"

#include <algorithm>
#include <numeric>
#include <tuple>
#include <utility>

#include "audio/acoustics/materials.hpp"
#include "core/pooled.hpp"

namespace umwelt {
namespace {

/// Faces of a mesh that are no farther apart than this are the sides of one wall.
constexpr float thickest_wall_m = 0.6f;
/// Things that are no farther apart than this are layers of one wall.
constexpr float widest_joint_m = 0.05f;
constexpr float hair_m = 0.002f;
constexpr int most_faces = 512;

/// Sound flows round what is smaller than its waves: a mug, a rod.
bool is_barrier(const Thing& thing) {
  const Vec3 size = thing.shape->bounds().sizes();
  return size.maxCoeff() >= 0.3f && size.sum() - size.maxCoeff() - size.minCoeff() >= 0.15f;
}

bool is_same(const ThingState& a, const ThingState& b) {
  return a.thing == b.thing && a.pose.position == b.pose.position &&
         a.pose.rotation.coeffs() == b.pose.rotation.coeffs();
}

Box padded_bounds(const ThingState& state) {
  const Box bounds = transformed(state.pose, state.thing->shape->bounds());
  return {bounds.min() - Vec3::Constant(0.01f), bounds.max() + Vec3::Constant(0.01f)};
}

/// Joins the crossings of different things that make one wall, which is of the densest's stuff.
pooled::Vector<Crossing> joined(pooled::Vector<Crossing> crossings) {
  std::ranges::sort(crossings, {}, [](const Crossing& one) {
    return std::tuple(one.enter_m, one.leave_m, one.stuff);
  });
  const auto is_sheet = [](const Crossing& one) { return one.leave_m - one.enter_m < hair_m; };
  pooled::Vector<Crossing> walls;
  for (const Crossing& next : crossings) {
    if (!walls.empty()) {
      Crossing& wall = walls.back();
      const float gap_m = is_sheet(wall) && is_sheet(next) ? thickest_wall_m : widest_joint_m;
      if (next.enter_m - wall.leave_m <= gap_m) {
        wall.leave_m = std::max(wall.leave_m, next.leave_m);
        if (wall_loss_db(next.stuff)[1] > wall_loss_db(wall.stuff)[1]) wall.stuff = next.stuff;
        continue;
      }
    }
    walls.push_back(next);
  }
  return walls;
}

}  // namespace

std::optional<SurfacePoint> Barriers::Barrier::cast(const Vec3& origin, const Vec3& direction,
                                                    float within_m) const {
  return state.thing->shape->cast(model_from_world * origin, model_from_world.rotation * direction,
                                  within_m);
}

void Barriers::Barrier::add_crossings(const Vec3& origin, const Vec3& direction, float length_m,
                                      pooled::Vector<Crossing>& found) const {
  const Thing& thing = *state.thing;
  float wall_ends_m = -1;
  float from_m = 0;
  for (int faces = 0; faces < most_faces && from_m < length_m; ++faces) {
    const auto face = cast(origin + direction * from_m, direction, length_m - from_m);
    if (!face) return;
    const float at_m = from_m + face->distance_m;
    from_m = at_m + hair_m;
    if (at_m <= wall_ends_m) {
      found.back().leave_m = at_m;
      continue;
    }
    found.push_back({at_m, at_m, thing.stuff});
    const float squareness = std::abs(face->normal.dot(model_from_world.rotation * direction));
    wall_ends_m = thing.solid == Solid::mesh ? at_m + thickest_wall_m / std::max(squareness, 0.25f)
                                             : length_m;
  }
}

bool Barriers::has(std::span<const ThingState* const> things) const {
  return std::ranges::equal(things, barriers_, [](const ThingState* now, const Barrier& before) {
    return is_same(*now, before.state);
  });
}

pooled::Vector<Box> Barriers::update(std::span<const ThingState> things) {
  pooled::Vector<const ThingState*> present;
  for (const ThingState& state : things) {
    if (is_barrier(*state.thing)) present.push_back(&state);
  }
  if (has(present)) return {};

  pooled::Vector<Box> changed;
  pooled::Vector<Barrier> before = std::exchange(barriers_, {});
  auto old = before.begin();
  for (const ThingState* state : present) {
    for (; old != before.end() && old->state.thing->id < state->thing->id; ++old) {
      changed.push_back(old->bounds);
    }
    if (old != before.end() && is_same(old->state, *state)) {
      barriers_.push_back(std::move(*old++));
    } else {
      barriers_.push_back({*state, state->pose.inverse(), padded_bounds(*state)});
      changed.push_back(barriers_.back().bounds);
    }
  }
  for (; old != before.end(); ++old) changed.push_back(old->bounds);

  if (barriers_.size() != before.size()) {
    std::vector<std::uint32_t> members(barriers_.size());
    std::iota(members.begin(), members.end(), 0U);
    nodes_.clear();
    if (!members.empty()) grow(members);
  }
  refit();
  return changed;
}

void Barriers::grow(std::span<std::uint32_t> members) {
  const std::size_t node = nodes_.size();
  nodes_.push_back({.barrier = members.front()});
  if (members.size() > 1) {
    Box centres;
    for (const std::uint32_t member : members) centres.extend(barriers_[member].bounds.center());
    int axis = 0;
    centres.sizes().maxCoeff(&axis);
    const std::size_t half = members.size() / 2;
    std::ranges::nth_element(
        members, members.begin() + static_cast<std::ptrdiff_t>(half), {},
        [&](std::uint32_t member) -> float { return barriers_[member].bounds.center()[axis]; });
    grow(members.first(half));
    grow(members.subspan(half));
  }
  nodes_[node].after = static_cast<std::uint32_t>(nodes_.size());
}

void Barriers::refit() {
  for (std::size_t i = nodes_.size(); i-- > 0;) {
    Node& node = nodes_[i];
    node.bounds = node.after == i + 1
                      ? barriers_[node.barrier].bounds
                      : nodes_[i + 1].bounds.merged(nodes_[nodes_[i + 1].after].bounds);
  }
}

template <class Visit>
bool Barriers::any_along(const Vec3& origin, const Vec3& direction, float length_m,
                         Visit visit) const {
  const Vec3 inverse =
      direction.unaryExpr([](float d) { return 1 / (std::abs(d) < 1e-12f ? 1e-12f : d); });
  for (std::size_t i = 0; i < nodes_.size();) {
    const Node& node = nodes_[i];
    const Vec3 low = (node.bounds.min() - origin).cwiseProduct(inverse);
    const Vec3 high = (node.bounds.max() - origin).cwiseProduct(inverse);
    const bool met = std::max(low.cwiseMin(high).maxCoeff(), 0.0f) <=
                     std::min(low.cwiseMax(high).minCoeff(), length_m);
    if (met && node.after == i + 1 && visit(barriers_[node.barrier])) return true;
    i = met ? i + 1 : node.after;
  }
  return false;
}

bool Barriers::is_clear(const Vec3& from, const Vec3& to) const {
  const float length_m = (to - from).norm();
  const Vec3 direction = (to - from).normalized();
  return !any_along(from, direction, length_m, [&](const Barrier& barrier) {
    return barrier.cast(from, direction, length_m).has_value();
  });
}

pooled::Vector<Crossing> Barriers::crossings(const Vec3& from, const Vec3& to) const {
  const float length_m = (to - from).norm();
  const Vec3 direction = (to - from).normalized();
  pooled::Vector<Crossing> found;
  any_along(from, direction, length_m, [&](const Barrier& barrier) {
    barrier.add_crossings(from, direction, length_m, found);
    return false;
  });
  return joined(std::move(found));
}

pooled::Vector<Crossing> Barriers::layers_at(float x, float z) const {
  constexpr float far_m = 1e5f;
  pooled::Vector<Crossing> found;
  any_along({x, -far_m, z}, up(), 2 * far_m, [&](const Barrier& barrier) {
    const float bottom_m = barrier.bounds.min().y();
    const std::size_t first = found.size();
    barrier.add_crossings({x, bottom_m, z}, up(), barrier.bounds.sizes().y(), found);
    for (Crossing& layer : std::span(found).subspan(first)) {
      layer.enter_m += bottom_m;
      layer.leave_m += bottom_m;
    }
    return false;
  });
  return joined(std::move(found));
}

std::optional<Crossing> Barriers::cast(const Vec3& origin, const Vec3& unit_direction,
                                       float within_m) const {
  std::optional<Crossing> first;
  any_along(origin, unit_direction, within_m, [&](const Barrier& barrier) {
    if (const auto face = barrier.cast(origin, unit_direction, first ? first->enter_m : within_m)) {
      first = {face->distance_m, face->distance_m, barrier.state.thing->stuff};
    }
    return false;
  });
  return first;
}

Vec3 Barriers::way_out(EntityId thing, const Vec3& inside, const Vec3& toward) const {
  const auto id_of = [](const Barrier& barrier) { return barrier.state.thing->id; };
  const auto barrier = std::ranges::lower_bound(barriers_, thing, {}, id_of);
  if (barrier == barriers_.end() || id_of(*barrier) != thing) return inside;
  const Vec3 inward = (inside - toward).normalized();
  const auto face = barrier->cast(toward, inward, (inside - toward).norm());
  return face ? Vec3(toward + inward * std::max(face->distance_m - 0.02f, 0.0f)) : inside;
}

}  // namespace umwelt
