#include "actors/mind/behaviours/say.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <utility>

#include "actors/mind/manners.hpp"
#include "actors/mind/talk/phrases.hpp"

namespace umwelt {
namespace {

/// She turns before she starts, but not for longer than this.
constexpr float longest_turn_s = 0.8f;

/// Of things that go by the same words, the nearest.
std::vector<Referent> referents_in(const Belief& belief, std::string_view text) {
  const std::string padded = fmt::format(" {} ", fmt::join(words_in(text), " "));
  const auto distance_m = [&](const Vec3& place) { return (place - belief.here()).norm(); };
  std::vector<Referent> referents;
  for (const auto& [id, track] : belief.tracks()) {
    Referent referent{spoken_name(track.name), focus_of(track)};
    if (referent.words.empty() || padded.find(" " + referent.words + " ") == std::string::npos)
      continue;
    const auto namesake = std::ranges::find(referents, referent.words, &Referent::words);
    if (namesake == referents.end()) {
      referents.push_back(std::move(referent));
    } else if (distance_m(referent.place) < distance_m(namesake->place)) {
      namesake->place = referent.place;
    }
  }
  return referents;
}

std::optional<Vec3> face_of_hearer(const Me& me, std::string_view to) {
  if (to.empty()) return at_ease(me).gaze;
  const Track* hearer = me.belief.find(to);
  return hearer != nullptr ? std::optional(focus_of(*hearer)) : std::nullopt;
}

std::shared_ptr<const Line> placed(const Me& me, Line line) {
  line.toward = face_of_hearer(me, line.to);
  line.referents = referents_in(me.belief, line.text);
  return std::make_shared<const Line>(std::move(line));
}

struct Say {
  Line line;
  Stopwatch turning;
  bool has_begun = false;

  Decision operator()(const Me& me) {
    const std::optional<Vec3> hearer = face_of_hearer(me, line.to);
    Intent intent{.face = hearer, .gaze = hearer, .absorption = 0.9f, .warmth = 0.4f};
    const Phrase reason = phrase("saying \"{}\"", line.text);
    if (has_begun) {
      if (me.belief.self().speaking) return act(intent, reason);
      return succeed(fmt::format("said \"{}\"", line.text));
    }
    const bool is_aside =
        hearer && std::abs(yaw_of(me.belief.self().ground.inverse() * *hearer)) > radians(60);
    if (is_aside && turning.tick() < longest_turn_s) return act(intent, "turning to speak");
    if (me.belief.self().balance > Balance::staggering) return act(intent, "waiting to speak");
    has_begun = true;
    intent.say = placed(me, line);
    return act(intent, reason);
  }
};

}  // namespace

std::shared_ptr<const Line> line_of(const Me& me, std::string text, std::string_view to) {
  return placed(me, {.text = std::move(text), .to = std::string(to)});
}

Behaviour say(std::string text, std::string to) {
  return Say{{.text = std::move(text), .to = std::move(to)}};
}

Behaviour say(Line line) { return Say{std::move(line)}; }

Behaviour start_saying(Line line) {
  return [line = std::move(line), has_begun = false](const Me& me) mutable {
    if (std::exchange(has_begun, true))
      return succeed(fmt::format("began to say \"{}\"", line.text));
    return act({.say = placed(me, line)}, "starting to speak");
  };
}

}  // namespace umwelt
