#include <fmt/format.h>

#include "actors/mind/behaviours/look_round.hpp"
#include "actors/mind/behaviours/walk.hpp"
#include "actors/mind/manners.hpp"
#include "actors/mind/routes/hiding_spots.hpp"
#include "actors/mind/task.hpp"
#include "perception/memory/in_view.hpp"

namespace umwelt {
namespace {

constexpr float within_m = 12;
constexpr int spots_a_tick = 40;
constexpr float eye_height_m = 1.6f;
/// She would walk this much further to be hidden from everywhere near the seeker, and not just
/// from where they stand.
constexpr float exposure_toll_m = 25;
constexpr float unseen_toll_m = 3;
constexpr std::size_t most_tries = 8;
constexpr float caught_after_s = 0.6f;

struct Hideout {
  Vec3 ground;
  float cost_m;
};

bool has_room(FloorMap& floor, const Tread& tread) { return floor.room(tread) >= Room::enough; }

/// Whether any of her would show, standing there.
bool shows_from(const Me& me, const Vec3& ground, const Vec3& eye) {
  const Vec3 across = horizontal(ground - eye).normalized().cross(up()) * 0.22f;
  const Vec3 chest = ground + up() * (0.7f * me.height_m());
  return std::ranges::any_of(
      std::array<Vec3, 3>{ground + up() * (me.height_m() - 0.1f), chest + across, chest - across},
      [&](const Vec3& part) { return line_is_open(me.belief.space(), eye, part); });
}

/// Where the seeker's eyes are, and then where a few steps could take them.
std::vector<Vec3> viewpoints(const Octree& space, const Vec3& seeker) {
  std::vector<Vec3> eyes{seeker + up() * eye_height_m};
  for (int i = 0; i < 16; ++i) {
    const Vec3 eye =
        eyes.front() + heading(2 * pi * static_cast<float>(i) / 16) * (i % 2 == 0 ? 1.2f : 2.6f);
    if (line_is_open(space, eyes.front(), eye)) eyes.push_back(eye);
  }
  return eyes;
}

/// Think of where the seeker could not see her, go there and keep still.
class Hide {
 public:
  Hide(std::string seeker, float duration_s)
      : seeker_(std::move(seeker)), duration_s_(duration_s) {}

  Decision operator()(const Me& me) {
    if (!set_out_from_) {
      set_out_from_ = me.belief.here();
      think_afresh(me);
    }
    if (!knew_of_seeker_ && !arrived_ && me.belief.find(seeker_) != nullptr) think_afresh(me);
    if (!unweighed_.empty()) return weigh_places(me);
    return arrived_ ? keep_still(me) : go(me);
  }

 private:
  void think_afresh(const Me& me) {
    // With no idea where they are, she expects them to come from where she set out.
    const Track* seeker = me.belief.find(seeker_);
    knew_of_seeker_ = seeker != nullptr;
    eyes_ = viewpoints(me.belief.space(), seeker != nullptr ? seeker->position : *set_out_from_);
    unweighed_ = hiding_spots(me, within_m);
    for (const Vec3& place : ruled_out_) {
      std::erase_if(unweighed_,
                    [&](const HidingSpot& spot) { return (spot.point - place).norm() < 0.3f; });
    }
    best_.reset();
    walk_ = {};
    arrived_ = false;
  }

  Decision weigh_places(const Me& me) {
    FloorMap floor(me);
    for (int i = 0; i < spots_a_tick && !unweighed_.empty(); ++i, unweighed_.pop_back()) {
      const HidingSpot& spot = unweighed_.back();
      if (spot.nook != Nook::floor && spot.nook != Nook::unseen) continue;
      const Tread tread = floor.tread_at(spot.point - up() * 0.1f);
      if (!has_room(floor, tread)) continue;
      const Vec3 ground = floor.centre_of(tread);
      const auto exposes = [&](const Vec3& eye) { return shows_from(me, ground, eye); };
      if (exposes(eyes_.front())) continue;
      const auto exposure = static_cast<float>(std::ranges::count_if(eyes_, exposes)) /
                            static_cast<float>(eyes_.size());
      const float cost_m =
          spot.way_m + exposure_toll_m * exposure + (spot.nook == Nook::unseen ? unseen_toll_m : 0);
      if (!best_ || cost_m <= best_->cost_m) best_ = {ground, cost_m};
    }
    return act({.absorption = 0.2f}, fmt::format("thinking where to hide from {}", seeker_));
  }

  Decision look_for_places(const Me& me) {
    if (has_looked_) return fail(fmt::format("knows nowhere that {} could not see", seeker_));
    const std::optional<Intent> look = look_round_(me);
    has_looked_ = !look;
    if (has_looked_) think_afresh(me);
    return act(look.value_or(Intent{}),
               fmt::format("looking for a place to hide from {}", seeker_));
  }

  Decision go(const Me& me) {
    if (!best_) return look_for_places(me);
    Decision walking = walk_(me, {best_->ground, 0, 0.15f}, "a hiding place");
    arrived_ = walking.status == Status::succeeded;
    // A place that she had not seen may turn out to be in the wall.
    FloorMap floor(me);
    if (walking.status == Status::failed || !has_room(floor, floor.tread_at(best_->ground))) {
      ruled_out_.push_back(best_->ground);
      if (ruled_out_.size() > most_tries) return fail("no way to a hiding place");
      think_afresh(me);
    }
    return act(walking.intent, fmt::format("going to hide from {}", seeker_));
  }

  Decision keep_still(const Me& me) {
    const Track* seeker = me.belief.find(seeker_);
    // Whoever's face she can see can see her.
    if (seeker == nullptr || !is_in_sight(me.belief, *seeker) || !faces_her(me.belief, *seeker))
      stared_at_.restart();
    if (stared_at_.tick() > caught_after_s) return fail(fmt::format("was found by {}", seeker_));
    if (hidden_.tick() > duration_s_) return succeed(fmt::format("stayed hidden from {}", seeker_));
    return act({.face = eyes_.front(), .absorption = 0.45f},
               fmt::format("hiding from {}", seeker_));
  }

  std::string seeker_;
  float duration_s_;
  std::optional<Vec3> set_out_from_;
  bool knew_of_seeker_ = false;
  std::vector<Vec3> eyes_;
  std::vector<HidingSpot> unweighed_;
  std::optional<Hideout> best_;
  std::vector<Vec3> ruled_out_;
  LookRound look_round_;
  bool has_looked_ = false;
  Walk walk_;
  bool arrived_ = false;
  Stopwatch hidden_;
  Stopwatch stared_at_;
};

Behaviour start(const TaskOrder& order) {
  return Hide(std::get<std::string>(order.arguments.at("from")),
              argument_or(order, "seconds", 30.0f));
}

}  // namespace

Task hide_task() { return {{"hide", {{"from", a_person}, {"seconds", a_duration, false}}}, start}; }

}  // namespace umwelt
