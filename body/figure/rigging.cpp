#include "body/figure/rigging.hpp"

#include <numeric>
#include <utility>

#include "body/figure/face.hpp"

namespace umwelt::figure {
namespace {

/// A softmax of the distances to each joint's forms. It depends on the place alone, so skin and
/// the clothes over it move together.
Binding bind(const DistanceField& carrier, const Vec3& point) {
  const Vec3 on_left(std::abs(point.x()), point.y(), point.z());
  std::vector<std::pair<const Stroke*, float>> distances;
  float nearest = 1e9f;
  for (const Stroke& stroke : carrier.strokes()) {
    if (stroke.action != Stroke::add || !stroke.joint) continue;
    nearest = std::min(nearest, distances.emplace_back(&stroke, stroke.distance(on_left)).second);
  }

  std::array<float, joint_count> pulls{};
  const auto pull = [&](Joint which, float strength) {
    float& most = pulls[index_of(point.x() < 0 ? mirror_of(which) : which)];
    most = std::max(most, strength);
  };
  for (const auto& [stroke, distance] : distances) {
    const Joint own = stroke->joint.value_or(Joint::hips);
    const float strength = std::exp((nearest - distance) / stroke->softness);
    pull(own, strength);
    pull(mirror_of(own), strength * std::exp(-on_left.x() / stroke->across));
  }

  Binding binding;
  for (int i = 0; i < 4; ++i) {
    const auto strongest = std::ranges::max_element(pulls) - pulls.begin();
    binding.joints[i] = static_cast<std::uint8_t>(strongest);
    binding.weights[i] = std::exchange(pulls[strongest], 0.0f);
  }
  const float total = std::accumulate(binding.weights.begin(), binding.weights.end(), 0.0f);
  for (float& weight : binding.weights) weight /= total;
  return binding;
}

/// The two nearest springs share a vertex, which is looser the farther down them it is.
Looseness loosen(const std::vector<Swing>& swings, std::size_t first_spring, const Vec3& point) {
  const auto away = [&](const Swing& swing) {
    return (closest_on_segment(swing.root, swing.tip, point) - point).norm();
  };
  std::vector<std::pair<float, std::size_t>> nearness(3);
  for (std::size_t i = 0; i < swings.size(); ++i) {
    nearness.emplace_back(std::exp(-4 * away(swings[i]) / swings[i].width), i);
  }
  std::ranges::sort(nearness, std::greater());
  // Less the third's, a share is zero where another spring takes its place.
  const float total = nearness[0].first + nearness[1].first - 2 * nearness[2].first + 1e-12f;
  Looseness looseness;
  for (int i = 0; i < 2; ++i) {
    const Swing& swing = swings[nearness[i].second];
    const Vec3 rod = swing.tip - swing.root;
    const float down = std::clamp((point - swing.root).dot(rod) / rod.squaredNorm(), 0.0f, 1.2f);
    looseness.springs[i] = static_cast<std::uint16_t>(first_spring + nearness[i].second);
    looseness.shares[i] = (nearness[i].first - nearness[2].first) / total * std::pow(down, 1.6f) *
                          smoothstep(1.5f * swing.width, swing.width, away(swing));
  }
  return looseness;
}

}  // namespace

void rig(Clay& clay, const Part& part, std::size_t first_spring) {
  for (Vertex& v : clay.vertices) {
    v.binding = bind(part.moves_with, v.position);
    if (!part.swings.empty()) v.looseness = loosen(part.swings, first_spring, v.position);
    if (!part.tuck) continue;
    const DistanceField& onto = part.tuck->onto;
    // Not quite onto it, so that layers keep their order.
    v.tuck = onto.normal(v.position) * (-0.9f * std::max(onto(v.position), 0.0f));
    v.tucks_with = part.tuck->with;
  }
}

std::vector<Shift> tucks_of(const Vertex& vertex) {
  if (vertex.tuck.norm() < 0.05f) return {};
  // Cloth between the legs is shared by both.
  const float on_left = smoothstep(-60, 60, vertex.position.x());
  std::vector<Shift> shifts;
  for (const Side side : sides) {
    const float share = side == left ? on_left : 1 - on_left;
    if (share == 0) continue;
    shifts.push_back({.position = vertex.tuck * share,
                      .driver = static_cast<std::uint32_t>(driver_of(side, vertex.tucks_with))});
  }
  return shifts;
}

std::vector<Shift> swellings_of(const Vertex& vertex, const DistanceField& body) {
  const Side side = vertex.position.x() < 0 ? right : left;
  const auto on_left = [&](const Vec3& v) { return side == left ? v : mirrored(v); };
  std::vector<Shift> shifts;
  for (const Stroke& muscle : body.strokes()) {
    if (!muscle.swelling) continue;
    const Swelling& swelling = *muscle.swelling;
    const Placement& frame = muscle.placement;
    const Vec3 radii = std::get<Ellipsoid>(muscle.form).radii;
    // A muscle bunches toward its middle.
    const Vec3 spread = radii.cwiseMin(0.6f * radii.maxCoeff()).cwiseMax(1.3f * radii.minCoeff());
    const auto warp = [&](const Vec3& point) -> Vec3 {
      const float off = (frame.to_local(on_left(point)) - swelling.at).cwiseQuotient(spread).norm();
      const float clear_of_seam = smoothstep(0, 30, std::abs(point.x()));
      return point + on_left(frame.axes * swelling.by) * (bell(off) * clear_of_seam);
    };
    const Vec3 offset = warp(vertex.position) - vertex.position;
    if (offset.norm() < 0.05f) continue;
    shifts.push_back({offset, warped_normal(vertex.position, vertex.normal, warp) - vertex.normal,
                      static_cast<std::uint32_t>(driver_of(side, swelling.with))});
  }
  return shifts;
}

}  // namespace umwelt::figure
