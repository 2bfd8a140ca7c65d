#include "actors/mind/behaviours/find.hpp"

#include <fmt/format.h>

#include "actors/mind/behaviours/search.hpp"
#include "actors/mind/behaviours/uncover.hpp"
#include "actors/mind/manners.hpp"

namespace umwelt {
namespace {

constexpr float peering_s = 1.5f;

/// The user's stand-in knows of everyone, and still has to get a view of them.
bool shows(const Belief& belief, const Track& person) {
  for (int i = 0; i < joint_count; ++i) {
    const auto part = person.joint_seen(joint_at(i), person.sensed_at);
    if (part && has_clear_line_to(belief, part->position)) return true;
  }
  return false;
}

/// Go and look where it is believed to be, until she has a good look at it.
struct GoAndSee {
  std::string name;
  Walk walk;
  Stopwatch peering;

  Decision operator()(const Me& me) {
    const Track& track = *me.belief.find(name);
    const bool sensed_now =
        track.source != Source::prior && track.sensed_at >= me.belief.last_glance().tick;
    if (sensed_now && (track.form || shows(me.belief, track)))
      return succeed(fmt::format("found {}", name));
    const Vec3 focus = focus_of(track);
    Decision walking = walk(me, {focus, 0.7f, 1.4f, true}, name, focus);
    if (walking.status == Status::running) return walking;
    if (peering.tick() > peering_s)
      return setback(fmt::format("cannot see {} where it should be", name));
    return act({.face = focus, .gaze = focus}, phrase("looking for {} where it should be", name));
  }
};

struct Find {
  std::string name;
  Tick first_since;
  int tries_left = 3;
  Behaviour attempt = trusting(first_since);

  [[nodiscard]] Behaviour trusting(Tick since) const {
    return priority(uncover(name), priority(Search(name, since), GoAndSee{name}));
  }

  Decision operator()(const Me& me) {
    Decision decision = attempt(me);
    if (decision.status == Status::setback) {
      decision.status = --tries_left > 0 ? Status::running : Status::failed;
      // What she believed has let her down, so she goes only by what she senses afresh.
      attempt = trusting(me.belief.last_glance().tick);
    }
    return decision;
  }
};

}  // namespace

Behaviour find(const std::string& name, Tick since) { return Find{name, since}; }

}  // namespace umwelt
