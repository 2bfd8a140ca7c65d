#include "body/clip/contacts.hpp"

#include <span>

#include "body/clip/series.hpp"

namespace umwelt {
namespace {

// Lengths are in leg lengths, so that the thresholds suit anyone.
constexpr float highest_planted = 0.06f;
constexpr float fastest_planted_per_s = 0.35f;
/// A badly calibrated foot can stand this far off the floor, but then it has to be stiller.
constexpr float highest_still = 0.12f;
constexpr float fastest_still_per_s = 0.25f;
constexpr float share_of_body_speed = 0.2f;
constexpr float most_floor_drift = 0.1f;
constexpr float shortest_step_s = 0.09f;
constexpr float shortest_stand_s = 0.05f;
constexpr float taking_weight_s = 0.12f;

struct Sole {
  std::vector<float> height;
  std::vector<float> speed;
};

std::vector<Vec3> path_of(const Capture& capture, Joint which, const Vec3& point) {
  std::vector<Vec3> path;
  path.reserve(capture.frames.size());
  for (const Capture::Frame& frame : capture.frames) {
    path.emplace_back(frame.pose[which] * Vec3(point * capture.leg_m) / capture.leg_m);
  }
  return path;
}

/// The slower of just before and just after, so that a contact's first and last frames count.
float speed_at(const std::vector<Vec3>& path, std::size_t i, float frame_s) {
  const auto reach = static_cast<std::size_t>(std::max(1.0f, 0.035f / frame_s));
  const auto speed_to = [&](std::size_t j) {
    return (path[j] - path[i]).norm() / (static_cast<float>(reach) * frame_s);
  };
  if (i < reach) return i + reach < path.size() ? speed_to(i + reach) : 0;
  return std::min(speed_to(i - reach), speed_to(i + reach < path.size() ? i + reach : i - reach));
}

Sole sole_of(const Capture& capture, Side side) {
  const auto heel = path_of(capture, joint(side, Limb::foot), {0, -ankle_height, 0.03f});
  const auto ball = path_of(capture, joint(side, Limb::foot), {0, -ankle_height, -0.15f});
  Sole sole;
  for (std::size_t i = 0; i < heel.size(); ++i) {
    sole.height.push_back(std::min(heel[i].y(), ball[i].y()));
    sole.speed.push_back(
        std::min(speed_at(heel, i, capture.frame_s), speed_at(ball, i, capture.frame_s)));
  }
  return sole;
}

/// The lowest that either sole gets at about each time, unless both are well off the floor.
std::vector<float> floor_under(const std::array<Sole, 2>& soles, float frame_s) {
  std::vector<float> lower(soles[left].height.size());
  for (std::size_t i = 0; i < lower.size(); ++i) {
    lower[i] = std::min(soles[left].height[i], soles[right].height[i]);
  }
  const float highest = quantile(lower, 0.1f) + most_floor_drift;
  const auto reach = static_cast<std::size_t>(std::min(0.5f / frame_s, 200.0f));
  std::vector<float> floor(lower.size());
  for (std::size_t i = 0; i < lower.size(); ++i) {
    const std::size_t first = i - std::min(i, reach);
    const auto near =
        std::span(lower).subspan(first, std::min(i + reach + 1, lower.size()) - first);
    floor[i] = std::min(std::ranges::min(near), highest);
  }
  return smoothed(floor, static_cast<float>(reach));
}

/// Calls `visit(first, end)` for each run of frames in which the foot is, or is not, planted.
template <class Visit>
void for_each_run(const std::vector<FootContact>& foot, bool planted, Visit visit) {
  for (std::size_t first = 0, end = 0; first < foot.size(); first = end) {
    while (end < foot.size() && foot[end].planted == foot[first].planted) ++end;
    if (foot[first].planted == planted) visit(first, end);
  }
}

void drop_short_runs(std::vector<FootContact>& foot, bool planted, float shortest_frames) {
  for_each_run(foot, planted, [&](std::size_t first, std::size_t end) {
    if (first == 0 || end == foot.size() || static_cast<float>(end - first) >= shortest_frames) {
      return;
    }
    for (std::size_t i = first; i < end; ++i) foot[i].planted = !planted;
  });
}

/// Each step is measured from the heights at which it left and landed, so neither is a jump.
void measure_steps(std::vector<FootContact>& foot, const std::vector<float>& above_floor,
                   float frame_s) {
  for_each_run(foot, false, [&](std::size_t first, std::size_t end) {
    const float left_at = first > 0 ? above_floor[first - 1] : 0;
    const float landed_at = end < foot.size() ? above_floor[end] : left_at;
    for (std::size_t i = first; i < end; ++i) {
      const auto since = static_cast<float>(i + 1 - first);
      const auto until = static_cast<float>(end - i);
      const float ground = mix(first > 0 ? left_at : landed_at, landed_at, since / (since + until));
      foot[i].lift = std::max(above_floor[i] - ground, 0.0f);
      foot[i].bearing =
          std::max(first > 0 ? smoothstep(taking_weight_s, 0, since * frame_s) : 0,
                   end < foot.size() ? smoothstep(taking_weight_s, 0, until * frame_s) : 0);
    }
  });
}

}  // namespace

Contacts find_foot_contacts(const Capture& capture) {
  const float frame_s = capture.frame_s;
  const std::array<Sole, 2> soles{sole_of(capture, left), sole_of(capture, right)};
  const std::vector<float> floor = floor_under(soles, frame_s);
  const std::vector<Vec3> hips = path_of(capture, Joint::hips, Vec3::Zero());

  Contacts contacts;
  for (const float height : floor) contacts.floor_m.push_back(height * capture.leg_m);
  for (const Side side : sides) {
    std::vector<FootContact>& foot = contacts.feet[side];
    std::vector<float> above_floor;
    for (std::size_t i = 0; i < floor.size(); ++i) {
      above_floor.push_back(soles[side].height[i] - floor[i]);
      const float fastest =
          fastest_planted_per_s + share_of_body_speed * speed_at(hips, i, frame_s);
      const bool is_low = above_floor[i] < highest_planted;
      const bool planted = above_floor[i] < highest_still &&
                           soles[side].speed[i] < (is_low ? fastest : fastest_still_per_s);
      foot.push_back({.planted = planted, .bearing = 1});
    }
    drop_short_runs(foot, true, shortest_stand_s / frame_s);
    drop_short_runs(foot, false, shortest_step_s / frame_s);
    measure_steps(foot, above_floor, frame_s);
  }
  return contacts;
}

}  // namespace umwelt
