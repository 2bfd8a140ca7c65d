#include "actors/mind/talk/circle.hpp"

#include "actors/mind/distances.hpp"
#include "actors/mind/manners.hpp"
#include "actors/mind/psyche.hpp"
#include "actors/mind/sparring/ring_craft.hpp"

namespace umwelt {
namespace {

constexpr std::size_t most_others = 6;
// From the circle's centre.
constexpr float joins_within_m = 1.9f;
constexpr float leaves_beyond_m = 2.6f;
constexpr float out_of_place_m = 0.28f;
constexpr float in_place_m = 0.08f;
constexpr float too_far_to_step_m = 1;
constexpr float stepping_mps = 0.5f;
constexpr float longest_stepping_s = 2.5f;

bool is_seated(const Me& me) {
  const float hips_m = me.belief.self().pose[Joint::hips].position.y() - me.belief.here().y();
  return hips_m < 0.75f * me.skeleton.rest[Joint::hips].position.y();
}

bool is_turned_to(const Track& person, const Vec3& point) {
  const auto chest = person.joint_seen(Joint::chest, person.sensed_at - ticks_per_second);
  return chest &&
         horizontal(chest->rotation * forward())
                 .normalized()
                 .dot(horizontal(point - person.position).normalized()) > std::cos(radians(55));
}

}  // namespace

void Circle::update(const Me& me, bool has_joined) {
  const Belief& belief = me.belief;
  std::erase_if(members_, [&](const std::string& name) { return belief.find(name) == nullptr; });
  if (members_.empty()) return;
  const auto count = static_cast<float>(members_.size());
  middle_ = Vec3::Zero();
  for (const std::string& name : members_) middle_ += belief.find(name)->position / count;
  // Until she is there, one person's talk is with whoever is before them.
  const Vec3 centre = has_joined ? mix(middle_, belief.here(), 1 / (count + 1)) : middle_;
  if (has_joined || members_.size() > 1) {
    std::erase_if(members_, [&](const std::string& name) {
      const Track& person = *belief.find(name);
      const bool walks_off = person.course.is_moving() &&
                             person.course.velocity_mps.dot(
                                 horizontal(person.position - centre).normalized()) > 0.7f &&
                             !is_turned_to(person, centre);
      return walks_off || apart_m(person.position, centre) > leaves_beyond_m ||
             (has_joined && members_.size() == 1 &&
              apart_m(person.position, belief.here()) > leaves_beyond_m);
    });
  }
  for (const Track& person : belief.tracks().people()) {
    if (members_.empty() || members_.size() == most_others ||
        std::ranges::count(members_, person.name) > 0)
      continue;
    if (is_in_sight(belief, person) && person.course.velocity_mps.norm() < 0.4f &&
        apart_m(person.position, centre) < joins_within_m && is_turned_to(person, centre))
      members_.emplace_back(person.name);
  }
}

Vec3 Circle::place_for(const Me& me) const {
  const auto others = static_cast<float>(members_.size());
  const float own_rad = yaw_of(me.belief.here() - middle_);
  float spacing_m = 0;
  // How far round it is to her neighbour on either hand.
  float left_rad = 2 * pi;
  float right_rad = 2 * pi;
  for (const std::string& name : members_) {
    spacing_m += me.psyche->distance_from_m(name) / others;
    const float round_rad =
        pi + wrap_angle(yaw_of(me.belief.find(name)->position - middle_) - own_rad - pi);
    left_rad = std::min(left_rad, round_rad);
    right_rad = std::min(right_rad, 2 * pi - round_rad);
  }
  const float radius_m = spacing_m / (2 * std::sin(pi / (others + 1)));
  const float yaw_rad = own_rad + (members_.size() > 1 ? (left_rad - right_rad) / 2 : 0);
  // The middle of the others is on the far side of the middle of them all.
  return middle_ + heading(yaw_rad) * (radius_m * (others + 1) / others);
}

std::optional<Decision> Circle::take_place(const Me& me) {
  if (is_seated(me) && apart_m(middle_, me.belief.here()) < leaves_beyond_m) return std::nullopt;
  const Vec3 place = place_for(me);
  const Vec3& here = me.belief.here();
  const float off_m = apart_m(place, here);
  if (off_m < (is_stepping_ ? in_place_m : out_of_place_m) && !walk_) {
    is_stepping_ = false;
    misplaced_.restart();
    return std::nullopt;
  }
  if (!walk_ && !is_stepping_) {
    if (misplaced_.tick() < patience_s_) return std::nullopt;
    misplaced_.restart();
    patience_s_ = 0.8f;
    is_stepping_ = off_m < too_far_to_step_m;
    if (!is_stepping_) walk_.emplace();
  }
  if (walk_) {
    Decision walking =
        (*walk_)(me, {.centre = place, .furthest_m = 0.8f, .is_worth_a_climb = false},
                 members_.front(), face_of(*me.belief.find(members_.front())));
    if (walking.status != Status::running) walk_.reset();
    if (walking.status == Status::succeeded) return std::nullopt;
    return walking;
  }
  const Vec3 clear_mps =
      kept_clear(me, std::nullopt, horizontal(place - here).normalized() * stepping_mps);
  if (misplaced_.tick() > longest_stepping_s || clear_mps.norm() < stepping_mps / 2) {
    is_stepping_ = false;
    patience_s_ = 10;
    return std::nullopt;
  }
  return act({.stride = Stride{.toward = here + clear_mps,
                               .left_m = off_m,
                               .speed_mps = stepping_mps,
                               .keeps_facing = true}},
             "making room");
}

}  // namespace umwelt
