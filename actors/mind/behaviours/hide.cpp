#include "actors/mind/behaviours/hide.hpp"

#include <fmt/format.h>

#include <ranges>

#include "actors/mind/behaviours/look_round.hpp"
#include "actors/mind/behaviours/walk.hpp"
#include "actors/mind/manners.hpp"
#include "actors/mind/routes/cover.hpp"

namespace umwelt {
namespace {

constexpr std::size_t most_tries = 8;
constexpr float caught_after_s = 0.6f;
/// In a game she gives herself up only to someone who plainly has her, and not to a passing look.
constexpr float caught_in_play_after_s = 1.2f;

constexpr float usual_eyes_m = 1.6f;
constexpr float bowed_m = 0.05f;

/// With a straight arm.
bool points_at_her(const Belief& belief, const Track& person) {
  return std::ranges::any_of(sides, [&](Side side) {
    const auto seen = [&](Limb limb) {
      return person.joint_seen(joint(side, limb), person.sensed_at);
    };
    const auto shoulder = seen(Limb::upper_arm);
    const auto elbow = seen(Limb::lower_arm);
    const auto hand = seen(Limb::hand);
    if (!shoulder || !elbow || !hand) return false;
    const Vec3 arm = (hand->position - shoulder->position).normalized();
    const Vec3 to_her = belief.self().pose[Joint::chest].position - shoulder->position;
    return arm.y() > -0.8f && arm.dot(to_her.normalized()) > std::cos(radians(25)) &&
           arm.dot((hand->position - elbow->position).normalized()) > std::cos(radians(35));
  });
}

std::optional<Vec3> where_steps_came_from(const Belief& belief) {
  for (const Heard& heard : std::views::reverse(belief.sounds())) {
    if (belief.now() - heard.tick > ticks_in(5)) break;
    if (heard.what == "footstep") return heard.ears + horizontal(heard.direction).normalized() * 2;
  }
  return std::nullopt;
}

class Hide {
 public:
  explicit Hide(HideOrder order) : order_(std::move(order)) {}

  Decision operator()(const Me& me) {
    elapsed_.tick();
    if (!set_out_from_) {
      set_out_from_ = me.belief.here();
      think_afresh(me);
    }
    if (!knew_of_seeker_ && !arrived_ && me.belief.find(order_.seeker) != nullptr) think_afresh(me);
    if (is_caught(me.belief))
      return (order_.count_s ? succeed : fail)(fmt::format("was found by {}", order_.seeker));
    if (!places_->advance(me))
      return act({.absorption = 0.2f}, phrase("thinking where to hide from {}", order_.seeker));
    return arrived_ ? keep_still(me) : go(me);
  }

 private:
  void think_afresh(const Me& me) {
    // With no idea where they are, she expects them to come from where she set out.
    const Track* seeker = me.belief.find(order_.seeker);
    knew_of_seeker_ = seeker != nullptr;
    Vec3 eyes = (seeker != nullptr ? seeker->position : *set_out_from_) + up() * usual_eyes_m;
    const auto face =
        seeker != nullptr ? seeker->face_seen(seeker->sensed_at - ticks_per_second) : std::nullopt;
    // They may be counting with their head bowed.
    if (face) eyes.y() = face->position.y() + bowed_m;
    places_.emplace(me, eyes, ruled_out_);
    walk_ = {};
    if (order_.count_s && seeker != nullptr) walk_.go_round(seeker->position);
    arrived_ = false;
  }

  Decision look_for_places(const Me& me) {
    const std::optional<Intent> look = look_round_(me);
    has_looked_ = !look;
    if (has_looked_) think_afresh(me);
    return act(look.value_or(Intent{}),
               phrase("looking for a place to hide from {}", order_.seeker));
  }

  Decision go(const Me& me) {
    const std::optional<Cover>& cover = places_->best();
    const bool will_do = cover && (cover->shown == 0 || order_.count_s);
    if (!will_do && !has_looked_) return look_for_places(me);
    if (!will_do)
      return give_up(me, fmt::format("knows nowhere that {} could not see", order_.seeker));

    Decision walking =
        walk_(me, {.centre = cover->ground, .furthest_m = 0.15f, .is_worth_a_climb = false},
              "a hiding place");
    arrived_ = walking.status == Status::succeeded;
    // A place that she had not seen may turn out to be in the wall.
    FloorMap floor(me);
    if (walking.status == Status::failed ||
        floor.room(floor.tread_at(cover->ground)) < Room::enough) {
      ruled_out_.push_back(cover->ground);
      if (ruled_out_.size() > most_tries) return give_up(me, "no way to a hiding place");
      think_afresh(me);
    }
    return act(walking.intent, phrase("going to hide from {}", order_.seeker));
  }

  /// In a game she ducks where she is.
  Decision give_up(const Me& me, std::string_view why) {
    if (!order_.count_s) return fail(why);
    arrived_ = true;
    cornered_along_ = me.belief.self().ground.rotation * forward();
    return keep_still(me);
  }

  /// Whoever's face she can see can see her.
  [[nodiscard]] bool is_stared_at(const Belief& belief) const {
    const Track* seeker = belief.find(order_.seeker);
    return seeker != nullptr && is_in_sight(belief, *seeker) && faces_her(belief, *seeker) &&
           has_clear_line_to(belief, face_of(*seeker));
  }

  /// In a game, that is at any time after the count, and being pointed at will do.
  bool is_caught(const Belief& belief) {
    const bool is_sought = order_.count_s ? elapsed_.seconds() >= *order_.count_s : arrived_;
    const Track* seeker = belief.find(order_.seeker);
    if (!is_sought || !is_stared_at(belief)) stared_at_.restart();
    if (!is_sought || !order_.count_s || seeker == nullptr || !is_in_sight(belief, *seeker) ||
        !points_at_her(belief, *seeker))
      pointed_at_.restart();
    return stared_at_.tick() > (order_.count_s ? caught_in_play_after_s : caught_after_s) ||
           pointed_at_.tick() > caught_after_s;
  }

  Decision keep_still(const Me& me) {
    if (hidden_.tick() > order_.duration_s)
      return succeed(fmt::format("stayed hidden from {}", order_.seeker));

    const std::optional<Vec3>& along =
        cornered_along_ ? cornered_along_ : places_->best()->crouch_along;
    const Track* seeker = me.belief.find(order_.seeker);
    const Vec3 danger = seeker != nullptr ? face_of(*seeker) : places_->seekers_eyes();
    Intent intent = along ? crouching(me, *along) : Intent{.face = danger};
    // She keeps an eye on whatever shows of them, or else on the ways that they may come.
    if (seeker != nullptr && has_clear_line_to(me.belief, danger)) {
      intent.gaze = danger;
    } else if (const std::optional<Vec3> steps = where_steps_came_from(me.belief)) {
      intent.gaze = steps;
    } else if (along) {
      const float aside_rad = radians(95) * std::sin(1.3f * hidden_.seconds());
      intent.gaze = me.belief.here() + up() * 0.7f + about_y(aside_rad) * *along * 2;
    }
    intent.absorption = 0.45f;
    return act(intent, phrase("hiding from {}", order_.seeker));
  }

  HideOrder order_;
  Stopwatch elapsed_;
  std::optional<Vec3> set_out_from_;
  bool knew_of_seeker_ = false;
  std::optional<CoverSearch> places_;
  std::vector<Vec3> ruled_out_;
  LookRound look_round_;
  bool has_looked_ = false;
  Walk walk_;
  bool arrived_ = false;
  std::optional<Vec3> cornered_along_;
  Stopwatch hidden_;
  Stopwatch stared_at_;
  Stopwatch pointed_at_;
};

}  // namespace

Behaviour hide(const HideOrder& order) { return Hide(order); }

}  // namespace umwelt
