#pragma once
#include <array>
#include <bitset>
#include <optional>

#include "body/pose.hpp"
#include "core/input.hpp"

namespace umwelt {

/// The joints of each side that gestures are read from: an arm's three, then a leg's.
enum class Landmark : std::uint8_t { shoulder, elbow, wrist, hip, knee, ankle };

constexpr int head_mark = 12;
constexpr int mark_count = 13;
constexpr int mark_of(Side side, Landmark which) { return 6 * side + static_cast<int>(which); }

/// The wrist, and then for each finger its three joints and its tip.
using HandPoints = Eigen::Matrix<float, 3, 21>;
constexpr int hand_point(Finger finger, int link) { return 1 + 4 * finger + link; }

struct GlimpsedHand {
  std::optional<Vec3> along;  ///< Unit, toward the knuckles.
  std::optional<Vec3> palm;   ///< Unit, out of the palm.
  std::optional<HandPoints> points;
};

/// Whatever shows of one person at one moment. An actor's eye and a file both give this.
struct Glimpse {
  double time_s = 0;
  std::array<std::optional<Vec3>, mark_count> marks;
  std::optional<Vec3> facing;  ///< Of the head.
  std::optional<float> floor_y;
  std::array<GlimpsedHand, 2> hands;
};

Glimpse glimpse_of(const Pose& pose, const std::bitset<joint_count>& seen, double time_s);
Glimpse glimpse_of(const Tracking& tracking, double time_s);

/// Of the built-in hand.
HandPoints hand_points(Side side, const Transform& wrist, const HandShape& shape);
/// For sources that have no fingertips: each finger goes on as it was curving.
void guess_fingertips(HandPoints& points);

}  // namespace umwelt
