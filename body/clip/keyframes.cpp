#include "body/clip/keyframes.hpp"

#include <fmt/format.h>

#include <map>

#include "body/clip/limbs.hpp"
#include "body/limb_ik.hpp"

namespace umwelt {
namespace {

constexpr float frame_s = 1.0f / 60;
constexpr Range any_time_s{0, 600};
constexpr Range any_angle_deg{-180, 180};

/// One number in time. It passes smoothly through its keys, and never overshoots them.
class Curve {
 public:
  void add(float time_s, float value) { keys_.push_back({time_s, value}); }

  [[nodiscard]] float at(float time_s, float otherwise) const {
    if (keys_.empty()) return otherwise;
    const auto next = std::ranges::upper_bound(keys_, time_s, {}, &Key::time_s);
    if (next == keys_.begin()) return keys_.front().value;
    if (next == keys_.end()) return keys_.back().value;
    const auto i = static_cast<std::size_t>(next - keys_.begin());
    const float span_s = keys_[i].time_s - keys_[i - 1].time_s;
    const float t = (time_s - keys_[i - 1].time_s) / span_s;
    return mix(keys_[i - 1].value, keys_[i].value, smoothstep(0, 1, t)) +
           span_s * t * (1 - t) * (slope(i - 1) * (1 - t) - slope(i) * t);
  }

 private:
  struct Key {
    float time_s;
    float value;
  };

  /// The harmonic mean of the slopes on either side (Fritsch and Butland, 1984).
  [[nodiscard]] float slope(std::size_t i) const {
    if (i == 0 || i + 1 == keys_.size()) return 0;
    const auto into = [&](std::size_t k) {
      return (keys_[k].value - keys_[k - 1].value) / (keys_[k].time_s - keys_[k - 1].time_s);
    };
    return into(i) * into(i + 1) > 0 ? 2 * into(i) * into(i + 1) / (into(i) + into(i + 1)) : 0;
  }

  std::vector<Key> keys_;
};

/// Bend, tilt and twist.
using Angles = std::array<Curve, 3>;

struct Score {
  std::map<Joint, Angles> joints;
  std::array<std::array<Curve, fingers.size()>, 2> curls;
  float duration_s = 0;

  [[nodiscard]] Vec3 angles_rad(Joint which, float time_s) const {
    const auto found = joints.find(which);
    if (found == joints.end()) return Vec3::Zero();
    const Angles& angles = found->second;
    return {angles[0].at(time_s, 0), angles[1].at(time_s, 0), angles[2].at(time_s, 0)};
  }
};

std::vector<std::string> keyable_names() {
  std::vector<std::string> names{"time"};
  for (const Part part : all_parts) {
    for (const Joint which : joints_of(part)) {
      if (!name_of(which).ends_with("Toes")) names.push_back(name_of(which));
    }
  }
  return names;
}

void read_curl(const Field& curl, float time_s, std::array<Curve, fingers.size()>& curves) {
  const bool each = curl.kind == Field::Kind::list;
  if (each && curl.children.size() != fingers.size()) {
    curl.fail_expecting("one number, or five from thumb to little finger");
  }
  for (const Finger finger : fingers) {
    curves[finger].add(time_s, (each ? curl.children[finger] : curl).number({0, 1}));
  }
}

void read_joint(const Field& field, Joint which, float time_s, Score& score) {
  std::vector<std::string_view> keys{"bend", "tilt", "twist"};
  for (const Side side : sides) {
    if (which == joint(side, Limb::lower_arm)) keys = {"bend", "twist"};
    if (which == joint(side, Limb::lower_leg)) keys = {"bend"};
    if (which != joint(side, Limb::hand)) continue;
    keys = {"bend", "tilt", "curl"};
    if (const Field* curl = field.find("curl")) read_curl(*curl, time_s, score.curls[side]);
  }
  field.allow(keys);
  Angles& angles = score.joints[which];
  for (int i = 0; const char* key : {"bend", "tilt", "twist"}) {
    angles[i++].add(time_s, radians(field.number_or(key, 0, any_angle_deg)));
  }
}

Score read_score(const Field& root) {
  root.allow({"format", "description", "keys"});
  if (const Field* format = root.find("format"); format != nullptr && format->whole(0, 1000) != 1) {
    format->fail("this program reads poses of format 1, not " + format->text());
  }
  const std::vector<std::string> names = keyable_names();
  Score score;
  const Field* before = nullptr;
  for (const Field& key : root["keys"].items()) {
    key.allow({names.begin(), names.end()});
    const float time_s = key["time"].number(any_time_s);
    if (before != nullptr && time_s < score.duration_s + 1e-4f) {
      key["time"].fail(
          fmt::format("`time` must be later than {}, the time before", before->text()));
    }
    before = &key["time"];
    score.duration_s = time_s;
    for (const Field& entry : key.entries()) {
      if (const auto which = joint_named(entry.key)) read_joint(entry, *which, time_s, score);
    }
  }
  if (score.joints.empty()) root["keys"].fail("no key names a joint");
  return score;
}

/// Bends about X, tilts away from that plane, and twists about the bone, which lies along Y.
Quat turn_by(const Vec3& angles_rad) {
  return about_x(angles_rad[0]) * about_z(angles_rad[1]) * about_y(angles_rad[2]);
}

void pose_arm(const Score& score, float time_s, Side side, Pose& pose) {
  const auto angles = [&](Limb limb) { return score.angles_rad(joint(side, limb), time_s); };
  const float s = sign(side);
  const Quat& chest = pose[Joint::upper_chest].rotation;
  const Quat upper = turn_by(angles(Limb::upper_arm).cwiseProduct(Vec3(1, s, -s))) *
                     look_along(-up(), Vec3(s, 0, 0));
  const Vec3 shrug = angles(Limb::shoulder) * s;
  const Quat untwisted = chest * upper * about_y(s * angles(Limb::lower_arm)[0]);
  const Quat hand = untwisted * about_z(-s * angles(Limb::lower_arm)[2]) *
                    about_x(-angles(Limb::hand)[0]) * about_y(s * angles(Limb::hand)[1]);
  pose[joint(side, Limb::shoulder)].rotation =
      chest * about_y(shrug[0]) * about_z(shrug[1]) * natural_shrug(side, upper * forward());
  pose[joint(side, Limb::upper_arm)].rotation = chest * upper;
  pose[joint(side, Limb::lower_arm)].rotation = forearm_toward(untwisted, hand);
  pose[joint(side, Limb::hand)].rotation = hand;
}

/// A foot's angles are taken from the floor, so one that is not named stays flat.
void pose_leg(const Skeleton& skeleton, const Score& score, float time_s, Side side, Pose& pose) {
  const Joint leg = joint(side, Limb::upper_leg);
  const Vec3 mirror(1, sign(side), -sign(side));
  attach(skeleton, pose, leg,
         pose[Joint::hips].rotation * turn_by(score.angles_rad(leg, time_s).cwiseProduct(mirror)));
  pose[middle_of(leg)] =
      pose[leg] * Transform{-up() * skeleton.length_to(middle_of(leg)),
                            about_x(-score.angles_rad(middle_of(leg), time_s)[0])};
  pose[end_of(leg)] = {pose[middle_of(leg)] * Vec3(-up() * skeleton.length_to(end_of(leg))),
                       turn_by(score.angles_rad(end_of(leg), time_s).cwiseProduct(mirror))};
  pose[joint(side, Limb::toes)] = pose[end_of(leg)];
}

Capture::Frame frame_at(const Skeleton& skeleton, const Score& score, float time_s) {
  Capture::Frame frame;
  Pose& pose = frame.pose;
  const auto turn_upright = [&](Joint which) {
    pose[which].rotation = pose[parent_of(which)].rotation *
                           turn_by(score.angles_rad(which, time_s).cwiseProduct(Vec3(-1, 1, 1)));
  };
  for (int i = 0; i < trunk_joint_count; ++i) turn_upright(joint_at(i));
  for (const Side side : sides) {
    turn_upright(joint(side, Limb::eye));
    pose_arm(score, time_s, side, pose);
    pose_leg(skeleton, score, time_s, side, pose);
    for (const Finger finger : fingers) {
      constexpr float unset = -1;
      const float curl = score.curls[side][finger].at(time_s, unset);
      if (curl == unset) continue;
      FingerShape& shape = frame.hands[side][finger] = curled_finger(finger, curl);
      // An open hand is flat here, not ready to grasp.
      if (finger == thumb) shape.spread_rad = curl * curled_finger(thumb, 1).spread_rad;
    }
  }
  return frame;
}

/// Moves each pose so that its lower foot stays where it was, on the floor.
void stand_on_feet(Capture& capture) {
  const Pose* before = nullptr;
  for (auto& [pose, hands] : capture.frames) {
    const auto ankle = [](const Pose& of, Side side) {
      return of[joint(side, Limb::foot)].position;
    };
    const Side lower = ankle(pose, left).y() <= ankle(pose, right).y() ? left : right;
    Vec3 shift = before != nullptr ? ankle(*before, lower) - ankle(pose, lower) : Vec3(0, 0, 0);
    shift.y() = ankle_height * capture.leg_m - ankle(pose, lower).y();
    for (Transform& frame : pose.joints) frame.position += shift;
    before = &pose;
  }
}

}  // namespace

Clip clip_of_keyframes(const Field& root) {
  const Score score = read_score(root);
  const Skeleton skeleton = make_skeleton({});
  const int steps = static_cast<int>(std::ceil(score.duration_s / frame_s));
  Capture capture{.frame_s = steps > 0 ? score.duration_s / static_cast<float>(steps) : frame_s,
                  .leg_m = leg_length_m(skeleton)};
  for (int i = 0; i <= steps; ++i) {
    capture.frames.push_back(frame_at(skeleton, score, static_cast<float>(i) * capture.frame_s));
  }
  stand_on_feet(capture);

  Clip clip = clip_of(capture);
  clip.parts.reset();
  for (const auto& [which, angles] : score.joints) clip.parts.set(part_of(which));
  return clip;
}

}  // namespace umwelt
