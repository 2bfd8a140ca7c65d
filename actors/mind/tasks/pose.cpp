#include "actors/mind/behaviours/sit.hpp"
#include "actors/mind/manners.hpp"
#include "actors/mind/task.hpp"
#include "body/posture_names.hpp"

namespace umwelt {
namespace {

/// Put on a demeanour, as a player does who need not feel it.
struct Pretend {
  Demeanour demeanour;
  std::optional<Argument> at;  ///< A point or a name.
  Behaviour staying;           ///< Standing or sitting, until the time is up.

  Decision operator()(const Me& me) {
    Decision decision = staying(me);
    if (decision.status != Status::running) return decision;
    Intent& intent = decision.intent;
    intent.demeanour = demeanour;
    demeanour.startle = 0;
    demeanour.head_sign = HeadSign::none;
    if (const std::optional<Vec3> point = at ? point_of(me) : std::nullopt;
        point && !intent.stride) {
      intent.gaze = point;
      if (!intent.face && !intent.seat) intent.face = point;
    }
    return decision;
  }

  [[nodiscard]] std::optional<Vec3> point_of(const Me& me) const {
    if (const auto* point = std::get_if<Vec3>(&*at)) return *point;
    const Track* track = me.belief.find(std::get<std::string>(*at));
    return track != nullptr ? std::optional(focus_of(*track)) : std::nullopt;
  }
};

Behaviour stand(float duration_s) {
  return [duration_s, stood = Stopwatch()](const Me& me) mutable {
    if (stood.tick() >= duration_s - tick_s / 2) return succeed("posed");
    return act({.gaze = at_ease(me).gaze}, "posing");
  };
}

Behaviour start_pose(const TaskOrder& order) {
  const auto word = [&](const char* key) { return argument_or<std::string>(order, key, ""); };
  const float intensity = argument_or(order, "intensity", 0.7f);
  const float duration_s = argument_or(order, "seconds", 4.0f);
  Pretend pretend{.staying = word("on").empty() ? stand(duration_s) : sit(word("on"), duration_s)};
  if (order.arguments.contains("at")) pretend.at = order.arguments.at("at");

  Demeanour& demeanour = pretend.demeanour;
  // The list's own text outlives any order's.
  const auto posture = std::ranges::find(posture_names(), word("posture"));
  if (posture != posture_names().end()) demeanour.posture = *posture;
  for (std::size_t i = 0; i < emotion_count; ++i)
    demeanour.emotions.values[i] = emotion_names[i] == word("emotion") ? intensity : 0;
  if (word("sign") == "nod") demeanour.head_sign = HeadSign::nod;
  if (word("sign") == "shake") demeanour.head_sign = HeadSign::shake;
  if (word("sign") == "flinch") demeanour.startle = intensity;
  return pretend;
}

}  // namespace

Task pose_task() {
  return {{"pose",
           {{"posture", a_word, false, posture_names()},
            {"emotion", a_word, false, {emotion_names.begin(), emotion_names.end()}},
            {"intensity", a_share, false},
            {"sign", a_word, false, {"nod", "shake", "flinch"}},
            {"seconds", a_duration, false},
            {"at", a_point | a_thing | a_person, false},
            {"on", a_thing, false}}},
          start_pose};
}

}  // namespace umwelt
