#pragma once
#include "actors/motion/gaze.hpp"
#include "actors/motion/posture.hpp"
#include "body/limb_ik.hpp"
#include "core/random.hpp"
#include "core/strike.hpp"
#include "core/time.hpp"
#include "perception/gestures/hand_sign.hpp"

namespace umwelt::test {

/// A made-up performer, who does each move a little differently every time. Vectors are outward,
/// up and forward for their side, and a wrist is in arm lengths from its shoulder.
class Mime {
 public:
  struct Blow {
    Strike strike;
    Side side;
    double launched_s;
    double landed_s;
  };

  explicit Mime(Random random, const Appearance& appearance = {}, const Transform& ground = {})
      : random_(random), skeleton_(make_skeleton(appearance)), ground_(ground), key_(at_rest()) {
    hold(0.3f);
  }

  void hold(float seconds) { go(key_, seconds); }
  void rest() { go(at_rest(), any(0.6f, 1)); }
  void guard() { go(on_guard(), any(0.35f, 0.8f)); }
  /// From wherever the hands are, and back there.
  void strike(Strike kind, Side side) { kind == Strike::kick ? kick(side) : punch(kind, side); }

  void wave(Side side) {
    swing(side, near({0.35f, 0.2f, 0.4f}, 0.12f), {any(0.1f, 0.25f), 0, 0},
          {Vec3(0.35f, 1, 0.1f), Vec3(-0.35f, 1, 0.1f)}, {0, 0, 1});
  }
  void beckon(Side side) {
    swing(side, near({0, -0.15f, 0.55f}, 0.08f), Vec3(0, -0.4f, 1) * any(0.08f, 0.2f),
          {Vec3(0, 0.2f, 1), Vec3(0, 1, 0)}, {0, 1, -1});
  }
  void stop(Side side) {
    show(side, near({0, 0.08f, 0.7f}, 0.15f), up(), {0, 0, 1}, HandSign::open);
  }
  void offer(Side side) {
    show(side, near({0, -0.45f, 0.7f}, 0.07f), {0, 0, 1}, up(), HandSign::none);
  }
  void point(Side side) {
    const Vec3 way = Vec3(any(-0.3f, 1.2f), any(-0.3f, 0.4f), 1).normalized();
    show(side, way * any(0.92f, 0.99f), way, -up(), HandSign::point);
  }
  void sign(Side side, HandSign sign) {
    show(side, {0.1f, -0.55f, 0.4f}, {0, 0.3f, 1}, -up(), sign);
  }
  /// Through each of these places in turn.
  void trace(Side side, std::initializer_list<Vec3> places) {
    for (const Vec3& place : places) {
      Key next = key_;
      next.wrists[side] = near(place, 0.05f);
      go(next, any(0.4f, 0.7f));
    }
  }

  void bow() {
    Key low = at_rest();
    low.posture.lean_rad = radians(any(32, 60));
    low.posture.setback_m = 0.12f * low.posture.lean_rad;
    low.nod_rad = low.posture.lean_rad;
    go(low, any(0.6f, 1));
    hold(any(0.1f, 0.5f));
    rest();
  }
  void duck() {
    const Key before = key_;
    Key low = key_;
    low.posture.lean_rad = radians(any(15, 35));
    low.posture.crouch_m = any(0.22f, 0.32f) * skeleton_.scale;
    go(low, any(0.25f, 0.4f));
    go(before, any(0.3f, 0.5f));
  }

  /// One for each tick.
  [[nodiscard]] const std::vector<Pose>& poses() const { return poses_; }
  [[nodiscard]] const std::vector<Blow>& blows() const { return blows_; }
  [[nodiscard]] const Skeleton& skeleton() const { return skeleton_; }
  [[nodiscard]] double time_s() const { return seconds_at(std::ssize(poses_) - 1); }
  [[nodiscard]] std::vector<Glimpse> glimpses() const {
    std::vector<Glimpse> all;
    all.reserve(poses_.size());
    for (const Pose& pose : poses_)
      all.push_back(glimpse_of(pose, ~std::bitset<joint_count>(), seconds_at(std::ssize(all))));
    return all;
  }

 private:
  struct Key {
    std::array<Vec3, 2> wrists;
    std::array<Quat, 2> turns;
    std::array<HandShape, 2> hands;
    std::array<Vec3, 2> ankles{Vec3::Zero(), Vec3::Zero()};  ///< From rest, in leg lengths.
    Posture posture;
    float nod_rad = 0;
  };
  /// How a move departs from an easy, straight one.
  struct Manner {
    float thrust = 0;  ///< At 1 it speeds up to the very end.
    Side side = left;
    Vec3 bulge = Vec3::Zero();  ///< Of that wrist, half way.
  };

  float any(float low, float high) { return random_.uniform(low, high); }
  Vec3 near(const Vec3& place, float within) {
    return place + Vec3{any(-1, 1), any(-1, 1), any(-1, 1)} * within;
  }
  static Vec3 plain(Side side, const Vec3& own) {
    return {umwelt::sign(side) * own.x(), own.y(), -own.z()};
  }
  static Quat turned(Side side, const Vec3& along, const Vec3& palm) {
    return look_along(plain(side, along), plain(side, -palm));
  }

  Key at_rest() {
    Key key;
    for (const Side side : sides) {
      key.wrists[side] = near({0.12f, -0.94f, 0.1f}, 0.03f);
      key.turns[side] = turned(side, -up(), {-1, 0, 0});
      key.hands[side] = relaxed_hand();
    }
    return key;
  }
  Key on_guard() {
    Key key;
    const Vec3 fists = near({-0.1f, -0.03f, 0.44f}, 0.13f);
    for (const Side side : sides) {
      key.wrists[side] = near(fists, 0.06f);
      key.turns[side] = turned(side, {-0.1f, 1, 0.4f}, {-1, 0, -0.3f});
      key.hands[side] = curled_hand(1);
    }
    // Some stand sideways, with the leading fist well out.
    key.posture.twist_rad = any(-1, 1);
    key.posture.pelvis_yaw_rad = 0.6f * key.posture.twist_rad;
    const Side leading = key.posture.twist_rad > 0 ? right : left;
    key.wrists[leading] += Vec3(0.05f, -0.15f, 0.3f) * any(0, std::abs(key.posture.twist_rad));
    key.wrists[other(leading)].z() += 0.15f * std::abs(key.posture.twist_rad);
    return key;
  }

  void punch(Strike kind, Side side) {
    const Key before = key_;
    const float twist_rad = umwelt::sign(side) * any(0, 0.6f);
    Key drawn = key_;
    Key out = key_;
    Manner manner{any(0, 1), side};
    drawn.posture.twist_rad -= twist_rad / 2;
    out.posture.twist_rad += twist_rad;
    out.posture.lean_rad += any(0, 0.3f);
    out.posture.setback_m -= any(0, 0.1f);
    out.wrists[other(side)] += near({0, -0.05f, -0.1f}, 0.13f);
    drawn.wrists[other(side)] += near({0, 0.05f, 0.05f}, 0.1f);
    if (kind == Strike::straight) {
      drawn.wrists[side] += near({0.03f, -0.05f, -0.12f}, 0.05f);
      out.wrists[side] = Vec3(any(-0.4f, 0.1f), any(-0.35f, 0.35f), 1).normalized() * any(0.92f, 1);
      out.turns[side] = turned(side, out.wrists[side], -up());
    } else if (kind == Strike::hook) {
      drawn.wrists[side] = near({0.42f, -0.15f, 0.25f}, 0.15f);
      out.wrists[side] = near({-0.4f, 0.05f, 0.58f}, 0.12f);
      out.turns[side] = turned(side, {-1, 0, 0.3f}, -up());
      manner.bulge = Vec3(0.6f, 0, 0.8f) * any(0.15f, 0.3f);
    } else {
      drawn.wrists[side] = near({0.05f, -0.58f, 0.25f}, 0.12f);
      out.wrists[side] = near({-0.2f, 0.2f, 0.6f}, 0.12f);
      manner.bulge = Vec3(0, -0.5f, 0.85f) * any(0.1f, 0.25f);
    }
    if (kind != Strike::straight || any(0, 1) < 0.4f) go(drawn, any(0.22f, 0.45f));
    const double launched_s = time_s();
    go(out, (out.wrists[side] - key_.wrists[side]).norm() / any(2.6f, 7.5f), manner);
    blows_.push_back({kind, side, launched_s, time_s()});
    hold(any(0.02f, 0.12f));
    go(before, any(0.2f, 0.45f));
  }

  void kick(Side side) {
    const Key before = key_;
    Key out = key_;
    out.ankles[side] = near({0, 0.45f, 0.25f}, 0.06f);
    const double launched_s = time_s();
    go(out, any(0.15f, 0.3f), {1});
    out.ankles[side] = near({0.1f, 0.8f, 0.88f}, 0.2f);
    out.posture.lean_rad -= any(0, 0.3f);
    go(out, any(0.12f, 0.25f), {any(0.3f, 1)});
    blows_.push_back({Strike::kick, side, launched_s, time_s()});
    go(before, any(0.4f, 0.6f));
  }

  void show(Side side, const Vec3& wrist, const Vec3& along, const Vec3& palm, HandSign sign) {
    Key next = key_;
    next.wrists[side] = wrist;
    next.turns[side] = turned(side, along, palm);
    next.hands[side] = shape_of(sign);
    go(next, any(0.5f, 1));
    hold(any(0.7f, 1));
  }

  void swing(Side side, const Vec3& middle, const Vec3& half, const std::array<Vec3, 2>& along,
             const Vec3& palm) {
    const float swing_s = any(0.22f, 0.45f);
    for (int i = 0; i < 7; ++i) {
      Key next = key_;
      next.wrists[side] = middle + half * (i % 2 == 0 ? 1 : -1);
      next.turns[side] = turned(side, along[i % 2], palm);
      next.hands[side] = {};
      go(next, i == 0 ? any(0.5f, 0.9f) : swing_s);
    }
  }

  void go(const Key& to, float seconds) { go(to, seconds, {}); }
  void go(const Key& to, float seconds, const Manner& manner) {
    const Tick ticks = std::max<Tick>(ticks_in(seconds), 1);
    for (Tick tick = 1; tick <= ticks; ++tick) {
      const float t = static_cast<float>(tick) / static_cast<float>(ticks);
      const float way = mix(smoothstep(0, 1, t), t * std::sqrt(t), manner.thrust);
      Key key{.posture = plus(plus({}, key_.posture, 1 - way), to.posture, way),
              .nod_rad = mix(key_.nod_rad, to.nod_rad, way)};
      for (const Side side : sides) {
        key.wrists[side] = mix(key_.wrists[side], to.wrists[side], way);
        key.turns[side] = slerp(key_.turns[side], to.turns[side], way);
        key.hands[side] = mix(key_.hands[side], to.hands[side], way);
        key.ankles[side] = mix(key_.ankles[side], to.ankles[side], way);
      }
      key.wrists[manner.side] += manner.bulge * (4 * way * (1 - way));
      poses_.push_back(pose_of(key));
    }
    key_ = to;
  }

  [[nodiscard]] Pose pose_of(const Key& key) const {
    Pose pose;
    const Quat& facing = ground_.rotation;
    pose_trunk(skeleton_, ground_, key.posture, pose);
    pose_head(skeleton_, pose, facing * about_x(-key.nod_rad));
    for (const Side side : sides) {
      const Vec3 shoulder =
          pose[Joint::upper_chest] * Vec3(skeleton_.rest[joint(side, Limb::upper_arm)].position -
                                          skeleton_.rest[Joint::upper_chest].position);
      solve_arm(skeleton_, pose, side,
                {shoulder + facing * plain(side, key.wrists[side]) * arm_length_m(skeleton_),
                 facing * key.turns[side]});
      shape_hand(skeleton_, pose, side, key.hands[side]);
      Transform ankle = skeleton_.rest[joint(side, Limb::foot)];
      ankle.position += plain(side, key.ankles[side]) * leg_length_m(skeleton_);
      solve_leg(skeleton_, pose, side, ground_ * ankle, facing);
    }
    return pose;
  }

  Random random_;
  Skeleton skeleton_;
  Transform ground_;
  Key key_;
  std::vector<Pose> poses_;
  std::vector<Blow> blows_;
};

}  // namespace umwelt::test
