#include "assets/animation_curves.hpp"

#include <fmt/format.h>

#include <limits>

#include "assets/field.hpp"
#include "assets/user_file.hpp"

namespace umwelt {
namespace {

using Between = AnimationCurve::Between;
using Property = AnimationCurve::Property;
using Vec4 = Eigen::Vector4f;

struct NodeState {
  Vec3 translation;
  Quat rotation;
  Vec3 scale;
};

NodeState taken_apart(const Eigen::Affine3f& frame) {
  Vec3 scale = frame.linear().colwise().norm();
  if (frame.linear().determinant() < 0) scale.x() = -scale.x();
  return {frame.translation(), rigid_part(frame).rotation, scale};
}

void check_curve(const AnimationCurve& curve, const Rig& rig, const Origin& origin) {
  const auto fail = [&](std::string_view cause) {
    throw InputError(origin, fmt::format("the animation of `{}` has {}",
                                         printable(rig.nodes[curve.node].name), cause));
  };
  const std::size_t each = curve.between == Between::cubic ? 3 : 1;
  if (curve.times_s.empty() || curve.values.size() != each * curve.times_s.size()) {
    fail("no keys, or not as many values as times");
  }
  if (!std::ranges::all_of(curve.times_s, [](double time_s) { return std::isfinite(time_s); }) ||
      !std::ranges::all_of(curve.values, [](const Vec4& value) { return value.allFinite(); })) {
    fail("a number that is not finite");
  }
  if (!std::ranges::is_sorted(curve.times_s)) fail("times that go backward");
}

bool is_sound(const Transform& frame) {
  constexpr float farthest = 1e9f;  // In the file's units.
  return frame.position.norm() < farthest && frame.rotation.coeffs().allFinite();
}

Vec4 value_at(const AnimationCurve& curve, double time_s) {
  const bool cubic = curve.between == Between::cubic;
  const auto value = [&](std::size_t key) -> Vec4 {
    return curve.values[cubic ? 3 * key + 1 : key];
  };
  const auto next = static_cast<std::size_t>(std::ranges::upper_bound(curve.times_s, time_s) -
                                             curve.times_s.begin());
  if (next == 0) return value(0);
  const std::size_t key = next - 1;
  if (next == curve.times_s.size() || curve.between == Between::step) return value(key);

  const auto span_s = static_cast<float>(curve.times_s[next] - curve.times_s[key]);
  const float t = static_cast<float>(time_s - curve.times_s[key]) / span_s;
  if (cubic) {
    return value(key) + (value(next) - value(key)) * smoothstep(0, 1, t) +
           (curve.values[3 * key + 2] * (1 - t) - curve.values[3 * next] * t) *
               (span_s * t * (1 - t));
  }
  if (curve.property != Property::rotation) return value(key) + (value(next) - value(key)) * t;
  return slerp(Quat(value(key).normalized()), Quat(value(next).normalized()), t).coeffs();
}

std::vector<Transform> frame_at(const Rig& rig, std::vector<NodeState> nodes,
                                const std::vector<AnimationCurve>& curves, double time_s) {
  for (const AnimationCurve& curve : curves) {
    const Vec4 value = value_at(curve, time_s);
    NodeState& node = nodes[curve.node];
    if (curve.property == Property::rotation) {
      node.rotation = Quat(value.normalized());
    } else {
      (curve.property == Property::scale ? node.scale : node.translation) = value.head<3>();
    }
  }
  std::vector<Eigen::Affine3f> in_file(nodes.size());
  std::vector<Transform> frame(nodes.size());
  for (std::size_t i = 0; i < nodes.size(); ++i) {
    in_file[i].fromPositionOrientationScale(nodes[i].translation, nodes[i].rotation,
                                            nodes[i].scale);
    in_file[i].makeAffine();
    if (rig.nodes[i].parent != no_node) in_file[i] = in_file[rig.nodes[i].parent] * in_file[i];
    frame[i] = rigid_part(in_file[i]);
  }
  return frame;
}

}  // namespace

Animation sample_curves(Rig rig, const std::vector<AnimationCurve>& curves, const Origin& origin) {
  constexpr double least_rate_hz = 60;
  if (curves.empty()) throw InputError(origin, "the animation moves no node");
  double start_s = std::numeric_limits<double>::max();
  double end_s = std::numeric_limits<double>::lowest();
  double spans = 1;
  for (const AnimationCurve& curve : curves) {
    check_curve(curve, rig, origin);
    start_s = std::min(start_s, curve.times_s.front());
    end_s = std::max(end_s, curve.times_s.back());
    spans = std::max(spans, static_cast<double>(curve.times_s.size() - 1));
  }
  // A whole number of frames to each span lands on the keys, if those are even.
  const double duration_s = end_s - start_s;
  const double steps =
      duration_s > 1e-4
          ? spans * std::max(std::ceil(least_rate_hz * duration_s / spans - 0.05), 1.0)
          : 0;
  check_animation_size(steps + 1, rig.nodes.size(), origin);
  const double frame_s = steps > 0 ? duration_s / steps : 1;

  std::vector<NodeState> rest;
  rest.reserve(rig.nodes.size());
  for (const RigNode& node : rig.nodes) rest.push_back(taken_apart(node.parent_from_node));
  Animation animation{.rig = std::move(rig), .frame_s = static_cast<float>(frame_s)};
  for (int i = 0; i <= static_cast<int>(steps); ++i) {
    animation.frames.push_back(frame_at(animation.rig, rest, curves, start_s + i * frame_s));
    if (!std::ranges::all_of(animation.frames.back(), is_sound))
      throw InputError(origin, "the animation takes a node too far away, or scales it to nothing");
  }
  return animation;
}

std::size_t choose_animation(const std::vector<std::string>& names, const std::string& name,
                             const Origin& origin) {
  if (names.empty()) throw InputError(origin, "the file holds no animation");
  if (name.empty()) return 0;
  const auto found = std::ranges::find(names, name);
  if (found == names.end()) {
    throw InputError(origin,
                     printable(fmt::format("there is no animation `{}`{}", name,
                                           suggestion(name, {names.begin(), names.end()}))));
  }
  return static_cast<std::size_t>(found - names.begin());
}

}  // namespace umwelt
