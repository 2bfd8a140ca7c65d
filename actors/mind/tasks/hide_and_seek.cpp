#include "actors/mind/behaviours/find.hpp"
#include "actors/mind/behaviours/hide.hpp"
#include "actors/mind/behaviours/search.hpp"
#include "actors/mind/manners.hpp"
#include "actors/mind/signals/signal.hpp"
#include "actors/mind/task.hpp"

namespace umwelt {
namespace {

/// She lets them see that her eyes are covered before she turns away.
constexpr float showing_s = 1.6f;
constexpr float raising_s = 0.6f;
constexpr float hands_at_face_m = 0.25f;

/// Shut her eyes, put her hands over them, turn her back and nod the seconds away.
struct Count {
  std::string hider;
  float duration_s;
  std::optional<Vec3> away;
  Stopwatch counted;

  Decision operator()(const Me& me) {
    if (counted.tick() > duration_s) return succeed("counted");
    const Transform& ground = me.belief.self().ground;
    if (!away) {
      const Track* them = me.belief.find(hider);
      away =
          horizontal(ground.position - (them != nullptr ? them->position : ground * Vec3(0, 0, 1)))
              .normalized();
    }
    const float nod = counted.seconds() < showing_s ? 0 : std::sin(2 * pi * counted.seconds());
    Intent intent{.face = ground.position + *away * (counted.seconds() < showing_s ? -3 : 3),
                  .gaze = ground * Vec3(0, 0.62f * me.height_m() + 0.14f * nod, -1.5f),
                  .absorption = 1,
                  .warmth = 0.9f,
                  .alertness = counted.seconds() < raising_s ? 1.0f : 0.0f};
    const Transform eyes = between_eyes(me.belief.self().pose);
    for (const Side side : sides) {
      if (me.belief.holding(side)) continue;
      const Transform wrist{
          Vec3(0.06f * sign(side), -0.125f, -0.075f) * me.skeleton.hand_scale,
          look_along({-0.16f * sign(side), 1, 0.05f}, {0.3f * sign(side), 0, -1})};
      intent.hands[side] =
          Reach{eyes * wrist, mix(HandShape{}, relaxed_hand(), 0.3f),
                mix(raising_s, 0.15f, smoothstep(raising_s, 1.2f, counted.seconds()))};
    }
    return act(intent, phrase("counting: {:.0f}", std::ceil(counted.seconds())));
  }
};

/// Whatever comes of `flourish`, the game has ended as `game` did.
Behaviour with_flourish(Behaviour game, Behaviour flourish) {
  return [game = std::move(game), flourish = std::move(flourish),
          ending = std::optional<Decision>()](const Me& me) mutable {
    if (!ending) {
      Decision playing = game(me);
      if (playing.status != Status::succeeded) return playing;
      ending = playing;
    }
    Decision decision = flourish(me);
    decision.intent.warmth = 1;
    return decision.status == Status::running ? act(decision.intent, ending->reason) : *ending;
  };
}

Behaviour come_up_to(const std::string& name) {
  return [name, walk = Walk(), walked = Stopwatch()](const Me& me) mutable {
    const Track* them = me.belief.find(name);
    if (them == nullptr || walked.tick() > 6) return succeed("");
    const Vec3 face = face_of(*them);
    if (has_clear_line_to(me.belief, face) && apart_m(face, me.belief.here()) < 2.5f)
      return succeed("");
    const Decision walking = walk(me, {them->position, 1.1f, 1.8f}, name, face);
    return walking.status == Status::running ? walking : succeed("");
  };
}

Behaviour seek(const std::string& hider, float count_s) {
  const auto find_afresh = [hider, finding = Behaviour()](const Me& me) mutable {
    if (!finding) finding = find(hider, me.belief.now());
    return finding(me);
  };
  return with_flourish(sequence({Count{hider, count_s}, find_afresh}),
                       sequence({come_up_to(hider), make_signal({"point", hider})}));
}

bool covers_eyes(const Track& person) {
  const auto face = person.face_seen(person.sensed_at);
  return face && std::ranges::all_of(sides, [&](Side side) {
           const auto hand = person.joint_seen(joint(side, Limb::hand), person.sensed_at);
           return hand && (hand->position - face->position).norm() < hands_at_face_m;
         });
}

Behaviour await_the_count(const std::string& seeker, float patience_s) {
  return [seeker, patience_s, waited = Stopwatch()](const Me& me) mutable {
    const Track* them = me.belief.find(seeker);
    if (waited.tick() > patience_s || (them != nullptr && covers_eyes(*them))) return succeed("");
    Intent intent{.absorption = 0.6f, .warmth = 0.8f};
    if (them != nullptr) intent.face = intent.gaze = face_of(*them);
    return act(intent, phrase("waiting for {} to cover their eyes", seeker));
  };
}

Behaviour start_hide_and_seek(const TaskOrder& order) {
  const auto& other = std::get<std::string>(order.arguments.at("with"));
  const float count_s = argument_or(order, "count", 10.0f);
  if (argument_or<std::string>(order, "as", "seeker") == "seeker") return seek(other, count_s);
  return with_flourish(sequence({await_the_count(other, argument_or(order, "wait", 6.0f)),
                                 hide({other, argument_or(order, "seconds", 30.0f), count_s})}),
                       make_signal({"wave", other}));
}

}  // namespace

Task hide_and_seek_task() {
  return {{"hide_and_seek",
           {{"with", a_person},
            {"as", a_word, false, {"seeker", "hider"}},
            {"count", a_duration, false},
            {"wait", a_duration, false},
            {"seconds", a_duration, false}}},
          start_hide_and_seek};
}

}  // namespace umwelt
