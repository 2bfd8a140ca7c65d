#include "actors/mind/signals/answering.hpp"

#include <ranges>

#include "actors/mind/behaviours/approach.hpp"
#include "actors/mind/hands/holding.hpp"
#include "actors/mind/hands/offer.hpp"
#include "actors/mind/manners.hpp"
#include "actors/mind/seats/take_seat.hpp"
#include "actors/mind/signals/fetch_pointed.hpp"
#include "actors/mind/signals/signal.hpp"
#include "perception/gestures/seen_gestures.hpp"

namespace umwelt {
namespace {

constexpr Tick fresh = ticks_per_second / 2;
constexpr Tick halt_lingers = 3 * ticks_per_second / 2;
/// A wave or a bow this soon after her own is the answer to hers.
constexpr Tick echo = Tick{4} * ticks_per_second;
constexpr float talking_distance_m = 1.1f;

bool is_just_walking(const Intent& intent) {
  return is_plain(intent) && intent.stride && intent.absorption < 0.9f;
}

/// Whether there is something to take or to catch.
bool is_wanted(const Belief& belief) {
  return std::ranges::any_of(belief.tracks(), [&](const auto& entry) {
    const Track& track = entry.second;
    return track.kind == Kind::person ? held_out_by(belief, track) != nullptr
                                      : track.flight.is_evident();
  });
}

bool is_meant_for_her(const Belief& belief, const Track& person, const Gesture& gesture) {
  const Vec3 toward_her = horizontal(belief.here() - person.position).normalized();
  const auto head = person.joint_seen(Joint::head, person.sensed_at - fresh);
  // The line of the ears holds through a bow.
  const Vec3 facing = head ? Vec3(up().cross(head->rotation * Vec3::UnitX())) : toward_her;
  return gesture.direction.value_or(facing).dot(toward_her) > std::cos(radians(50));
}

/// A gesture takes a second or so to make out, and an idle gaze would wander off in that time.
void watch_raised_hands(const Belief& belief, Intent& intent) {
  if (intent.absorption > 0) return;
  for (const auto& entry : belief.tracks()) {
    const Track& person = entry.second;
    const auto is_raised = [&](Side side) {
      const auto hand =
          person.joint_seen(joint(side, Limb::hand), belief.last_glance().tick - fresh);
      return hand && face_of(person).y() - hand->position.y() < 0.5f;
    };
    if (person.kind != Kind::person || std::ranges::none_of(sides, is_raised)) continue;
    intent.gaze = face_of(person);
    intent.absorption = 0.45f;
  }
}

Behaviour come_to(const std::string& name) {
  return [name, coming = approach(name, talking_distance_m)](const Me& me) {
    Decision walking = coming(me);
    walking.reason = phrase("beckoned by {}: {}", name, walking.reason);
    return walking;
  };
}

/// The hands of someone who is talking move with their words, and ask for nothing. A sign that
/// outlasts the words does.
bool goes_with_words(const Belief& belief, const Track& person, const Gesture& gesture) {
  const auto backward = std::views::reverse(belief.sounds());
  const auto last = std::ranges::find_if(backward, [&](const Heard& heard) {
    return heard.what == "speech" && comes_from(heard, person.position - heard.ears);
  });
  if (last == backward.end()) return false;
  // Speech that goes on is heard afresh every two seconds.
  return gesture.time_s < seconds_at(last->tick) + (last->lasted > 0 ? 1 : 3);
}

class Answering {
 public:
  explicit Answering(std::shared_ptr<const Repertoire> repertoire)
      : repertoire_(std::move(repertoire)) {}

  Decision operator()(const Me& me, const Behaviour& task) {
    note_own_gestures(me.belief);
    if (std::optional<Decision> halted = keep_halting(me)) return *halted;
    if (std::optional<Decision> running = run_errand(me)) return *running;

    Decision decision = task(me);
    const bool goes_on = decision.status == Status::running;
    if (goes_on && !is_at_leisure(decision.intent)) answer_ = nullptr;
    if (goes_on && is_at_leisure(decision.intent) && !repertoire_->answers.empty()) {
      if (!answer_ || is_walk_) choose(me.belief);
      watch_raised_hands(me.belief, decision.intent);
    }
    if (answer_) {
      Decision answered = answer_(me);
      if (answered.status != Status::running) answer_ = nullptr;
      if (decision.intent.seat && !is_walk_) do_seated(me, *decision.intent.seat, answered.intent);
      if (answer_) decision.intent = std::move(answered.intent);
      if (answer_ && goes_on) decision.reason = std::move(answered.reason);
    }
    consider_halting(me.belief, decision.intent);
    return decision;
  }

 private:
  void note_own_gestures(const Belief& belief) {
    const Pose& pose = belief.self().pose;
    const Vec3 trunk = pose[Joint::neck].position - pose[Joint::hips].position;
    if (pitch_of(trunk) < radians(65)) made_at_["bow"] = belief.now();
    for (const Side side : sides) {
      if (belief.wrist(side).position.y() > pose[joint(side, Limb::upper_arm)].position.y())
        made_at_["wave"] = belief.now();
    }
  }

  [[nodiscard]] static const Gesture* shown_by(const Belief& belief, const Track& person,
                                               std::string_view name) {
    const Gesture* gesture = belief.gestures().last(person.id, name);
    return gesture != nullptr && belief.last_glance().tick - ticks_in(gesture->time_s) < fresh &&
                   !goes_with_words(belief, person, *gesture)
               ? gesture
               : nullptr;
  }

  /// Whether anyone has just made a gesture that she answers.
  [[nodiscard]] bool has_seen_any(const Belief& belief) const {
    return std::ranges::any_of(repertoire_->answers, [&](const auto& entry) {
      const std::optional<Tick> shown = belief.gestures().last_shown(entry.first);
      return shown && belief.last_glance().tick - *shown < fresh;
    });
  }

  void choose(const Belief& belief) {
    if (!has_seen_any(belief)) return;
    for (const Track& person : belief.tracks().people()) {
      for (const auto& [name, answer] : repertoire_->answers) {
        const Gesture* gesture = shown_by(belief, person, name);
        if (gesture == nullptr || answer == "halt") continue;
        double& answered_s = answered_s_.try_emplace({person.id, name}, -1).first->second;
        if (answered_s == gesture->start_s || !begin(belief, person, *gesture, answer)) continue;
        answered_s = gesture->start_s;
        return;
      }
    }
  }

  /// False if it calls for nothing as yet.
  bool begin(const Belief& belief, const Track& person, const Gesture& gesture,
             const std::string& answer) {
    const std::string name(person.name);
    if (answer == "fetch") {
      if (full_hand(belief) || !points_elsewhere(belief, gesture)) return false;
      errand_ = fetch_pointed(person, gesture);
      answer_ = nullptr;
      return true;
    }
    if (!is_meant_for_her(belief, person, gesture)) return false;
    const auto own = made_at_.find(answer);
    if (answer == gesture.name && own != made_at_.end() && belief.now() - own->second < echo)
      return true;
    is_walk_ = answer == "come";
    answer_ = is_walk_ ? come_to(name) : make_signal({answer, name});
    return true;
  }

  std::optional<Decision> run_errand(const Me& me) {
    has_picked_it_up_ = errand_ && (has_picked_it_up_ || full_hand(me.belief));
    if (errand_ && !has_picked_it_up_ && is_wanted(me.belief)) errand_ = nullptr;
    if (!errand_) return std::nullopt;
    Decision decision = errand_(me);
    if (decision.status != Status::running) errand_ = nullptr;
    consider_halting(me.belief, decision.intent);
    return act(decision.intent, decision.reason);
  }

  [[nodiscard]] bool says_halt(const Belief& belief, const Track& person) const {
    return person.kind == Kind::person &&
           std::ranges::any_of(
               repertoire_->answers,
               [&](const auto& entry) {
                 const Gesture* gesture =
                     entry.second == "halt" ? shown_by(belief, person, entry.first) : nullptr;
                 return gesture != nullptr && is_meant_for_her(belief, person, *gesture);
               }) &&
           held_out_by(belief, person) == nullptr;
  }

  void consider_halting(const Belief& belief, const Intent& intent) {
    if (!is_just_walking(intent) || !has_seen_any(belief)) return;
    for (const Track& person : belief.tracks().people()) {
      if (!says_halt(belief, person)) continue;
      halted_by_ = person.id;
      halted_at_ = belief.now();
      // What she was doing for a gesture's sake is called off. Her own task is only held up.
      answer_ = nullptr;
      if (!has_picked_it_up_) errand_ = nullptr;
    }
  }

  std::optional<Decision> keep_halting(const Me& me) {
    const Track* person = me.belief.find(halted_by_);
    if (person != nullptr && says_halt(me.belief, *person)) halted_at_ = me.belief.now();
    if (person == nullptr || me.belief.now() - halted_at_ > halt_lingers || is_wanted(me.belief)) {
      halted_by_ = EntityId::none;
      return std::nullopt;
    }
    return act({.gaze = face_of(*person), .absorption = 0.9f},
               phrase("halted by {}", person->name));
  }

  std::shared_ptr<const Repertoire> repertoire_;
  Behaviour answer_;
  bool is_walk_ = false;  ///< Another gesture may then take its place.
  Behaviour errand_;
  bool has_picked_it_up_ = false;
  EntityId halted_by_ = EntityId::none;
  Tick halted_at_ = 0;
  /// The start of the last that she answered, by person and gesture.
  std::map<std::pair<EntityId, std::string_view>, double> answered_s_;
  std::map<std::string_view, Tick> made_at_;
};

}  // namespace

Mind::Overseer answering(std::shared_ptr<const Repertoire> repertoire) {
  return Answering(repertoire ? std::move(repertoire) : std::make_shared<const Repertoire>());
}

}  // namespace umwelt
