#include "body/avatar/fitting.hpp"

namespace umwelt {
namespace {

constexpr float usual_hand_m = 0.177f;  ///< From wrist to fingertip, at a `hand_scale` of 1.

Vec3 mean_of(const std::vector<Vec3>& points) {
  Vec3 sum = Vec3::Zero();
  for (const Vec3& point : points) sum += point;
  return sum / static_cast<float>(points.size());
}

/// The turn that lays the usual knuckles on the file's, if it has a row of them.
std::optional<Quat> hand_by_knuckles(const Landmarks& landmarks, const Skeleton& usual, Side side,
                                     const Vec3& wrist) {
  std::vector<Vec3> found;
  std::vector<Vec3> expected;
  for (const Finger finger : {index_finger, middle_finger, ring_finger, little_finger}) {
    if (const std::optional<Vec3>& knuckle = landmarks[joint(side, finger, 0)]) {
      found.emplace_back(*knuckle - wrist);
      expected.push_back(usual.local[joint(side, finger, 0)].position);
    }
  }
  if (found.size() < 2 || found.front().cross(found.back()).norm() < 1e-5f) return std::nullopt;
  const auto frame_of = [](const std::vector<Vec3>& knuckles) {
    return look_along(mean_of(knuckles), knuckles.front().cross(knuckles.back()));
  };
  return frame_of(found) * frame_of(expected).conjugate();
}

/// Along the hand's skin, and rolled to where that is flattest.
Quat hand_by_skin(const std::vector<Vec3>& skin, const Vec3& wrist, const Quat& forearm) {
  if (skin.empty()) return forearm;
  const Vec3 along = (mean_of(skin) - wrist).normalized();
  const bool is_ahead = along.dot(forearm * forward()) > 0.7f;
  const Quat unrolled = is_ahead ? rotation_between(forearm * forward(), along) * forearm : forearm;
  const auto thickness_m = [&](const Quat& turn) {
    return extent_in({wrist, turn}, skin).sizes().y();
  };
  Quat best = unrolled;
  float least_m = 0.8f * thickness_m(unrolled);
  for (int step = -8; step <= 8; ++step) {
    const Quat rolled = unrolled * about_z(radians(10) * static_cast<float>(step));
    if (const float now_m = thickness_m(rolled); now_m < least_m) {
      least_m = now_m;
      best = rolled;
    }
  }
  return best;
}

/// Each link starts from how ours lies on its parent, and swings the least to meet the file's.
void bind_finger(const Landmarks& landmarks, const SkinPoints& skin, const Skeleton& usual,
                 Joint base, float size, Pose& bound) {
  for (int link = 0; link < 3; ++link) {
    const Joint here = joint_at(index_of(base) + link);
    const Transform& local = usual.local[here];
    Transform& frame = bound[here];
    frame = bound[parent_of(here)] * Transform{local.position * size, local.rotation};
    if (!landmarks[here]) continue;
    frame.position = landmarks[here].value_or(frame.position);
    const Vec3 straight = frame.rotation * forward();
    Vec3 toward = straight;
    if (const Joint next = joint_at(index_of(here) + 1); link < 2 && landmarks[next]) {
      toward = landmarks[next].value_or(straight) - frame.position;
    } else if (!skin[here].empty()) {
      // The last link shows only in its skin, whose middle is a rough guide.
      const Vec3 by_skin = (mean_of(skin[here]) - frame.position).normalized();
      if (by_skin.dot(straight) > 0.3f) toward = straight + by_skin;
    }
    if (toward.norm() > 1e-4f) frame.rotation = rotation_between(straight, toward) * frame.rotation;
  }
}

}  // namespace

void bind_hand(const Landmarks& landmarks, const SkinPoints& skin, const Skeleton& usual, Side side,
               Pose& bound) {
  Transform& wrist = bound[joint(side, Limb::hand)];
  const std::vector<Vec3> points = skin.of(joint(side, Limb::hand), 16);
  const std::optional<Quat> by_knuckles = hand_by_knuckles(landmarks, usual, side, wrist.position);
  wrist.rotation = by_knuckles ? *by_knuckles
                               : hand_by_skin(points, wrist.position,
                                              bound[joint(side, Limb::lower_arm)].rotation);

  // Fingers that are made up fill the hand's skin, unless it is too small to hold anything.
  const float length_m = points.empty() ? 0 : -extent_in(wrist, points).min().z();
  const float size = std::clamp(length_m / (usual_hand_m * usual.hand_scale), 0.9f, 1.5f);
  for (const Finger finger : fingers)
    bind_finger(landmarks, skin, usual, joint(side, finger, 0), size, bound);
}

}  // namespace umwelt
