#include "actors/mind/sparring/defence.hpp"

#include <utility>

#include <fmt/format.h>

namespace umwelt {
namespace {

constexpr float dangerous_m = 1.55f;
/// From a launch that she can see to its landing.
constexpr float flight_s = 0.12f;
/// Before it lands: if she moved her head sooner, the blow would follow it.
constexpr Tick evading = 20;
constexpr Tick holding = 22;

/// A point in her own axes, for a figure of scale 1, from where her head is.
Vec3 from_head(const Me& me, const Vec3& offset_m) {
  const Feeling& self = me.belief.self();
  return self.pose[Joint::head].position + self.ground.rotation * offset_m * me.skeleton.scale;
}

}  // namespace

void Defence::step(const Me& me, EntityId opponent, Random& random, Fighting& fighting) {
  habits_.learn(me, opponent);
  has_just_answered_ = answer_ && me.belief.now() > answer_->lands_at + holding;
  if (has_just_answered_) answer_.reset();
  look_out(me, random);
  if (answer_) {
    carry_out(me, fighting);
  } else {
    guard_their_favourite(me, fighting);
  }
}

void Defence::look_out(const Me& me, Random& random) {
  for (const Track& person : me.belief.tracks().people()) {
    const std::optional<Threat> threat = watched_[person.id].watch(me, person);
    if (!threat || (person.position - me.belief.here()).norm() > dangerous_m) continue;
    habits_.note(*threat);
    const bool is_answered =
        answer_ && answer_->threat.from == person.id && answer_->threat.side == threat->side;
    if (!is_answered) next_ = answer_to(me, *threat, random);
  }
  if (next_ && next_->lands_at < me.belief.now()) next_.reset();
  if (!answer_) answer_ = std::exchange(next_, std::nullopt);
}

Defence::Answer Defence::answer_to(const Me& me, const Threat& threat, Random& random) const {
  const Tick lands_at =
      threat.seen_at + ticks_in(threat.is_launched ? flight_s : habits_.delay_s());
  const bool is_low =
      threat.strike == Strike::kick || threat.is_low || habits_.goes_low(threat.side);
  const float chance = random.uniform();
  Move move = Move::block;
  if (chance < (threat.strike == Strike::kick ? 0.6f : 0.2f)) {
    move = Move::retreat;
  } else if (chance < 0.6f && !is_low && lands_at > me.belief.now()) {
    move = threat.strike == Strike::hook ? Move::duck : Move::slip;
  }
  return {threat, move, is_low, std::max(lands_at, me.belief.now())};
}

void Defence::carry_out(const Me& me, Fighting& fighting) const {
  const auto& [threat, move, is_low, lands_at] = *answer_;
  const Transform& ground = me.belief.self().ground;
  const Track* striker = me.belief.find(threat.from);
  const Quat toward =
      about_y(striker != nullptr ? yaw_of(ground.inverse() * striker->position) : 0);
  // Their right hand comes at her left.
  const Side near = other(threat.side);
  const float s = sign(near);
  const auto cover = [&](Side side, const Vec3& offset_m) {
    fighting.covers[side] = from_head(me, toward * offset_m);
  };
  const auto shift_head = [&](const Vec3& by_m) {
    if (me.belief.now() >= lands_at - evading)
      fighting.head_shift_m = toward * by_m * me.skeleton.scale;
  };
  switch (move) {
    case Move::block:
      if (is_low) {
        cover(near, {0.09f * s, -0.27f, -0.22f});
        cover(other(near), {-0.01f * s, -0.25f, -0.22f});
      } else if (threat.strike == Strike::hook) {
        cover(near, {0.16f * s, -0.03f, -0.15f});
      } else if (threat.strike == Strike::uppercut) {
        cover(near, {0.02f * s, -0.2f, -0.2f});
        cover(other(near), {-0.06f * s, -0.16f, -0.17f});
      } else {
        for (const Side side : sides) cover(side, {0.045f * sign(side), -0.04f, -0.19f});
      }
      break;
    case Move::slip:
      shift_head(threat.strike == Strike::uppercut ? Vec3(0, 0, 0.2f) : Vec3(0.2f * s, -0.05f, 0));
      break;
    case Move::duck:
      shift_head({0.06f * s, -0.3f, 0.05f});
      break;
    case Move::retreat:
      shift_head({0, 0, 0.14f});
      fighting.velocity_mps = ground.rotation * toward * Vec3(0, 0, 1.25f);
      break;
  }
}

void Defence::guard_their_favourite(const Me& me, Fighting& fighting) const {
  const std::optional<Habits::Line> line = habits_.favourite();
  if (!line) return;
  fighting.covers[other(line->side)] = from_head(
      me, horizontal(line->from).normalized() * 0.2f - up() * (line->is_low ? 0.3f : 0.04f));
}

Phrase Defence::doing() const {
  constexpr std::array moves{"blocking", "slipping", "ducking", "stepping back from"};
  if (!answer_) return {};
  return phrase("{} a {} {}", moves[static_cast<std::size_t>(answer_->move)],
                answer_->threat.side == left ? "left" : "right", name_of(answer_->threat.strike));
}

}  // namespace umwelt
