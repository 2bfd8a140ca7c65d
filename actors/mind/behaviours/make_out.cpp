#include "actors/mind/behaviours/make_out.hpp"

#include <fmt/format.h>

#include "actors/mind/behaviours/search.hpp"
#include "actors/mind/behaviours/uncover.hpp"

namespace umwelt {
namespace {

struct LookCloser {
  std::string name;
  Stopwatch gazing;
  Stopwatch peering;
  Walk walk;
  bool is_out_of_reach = false;

  Decision operator()(const Me& me) {
    const Track& track = *me.belief.find(name);
    if (track.form || track.kind == Kind::person) return succeed(fmt::format("knows {}", name));
    Decision looking =
        act({.face = track.position, .gaze = track.position}, phrase("making out {}", name));
    if (gazing.tick() < 0.8f) return looking;
    // What she was only told gives way by itself, when she has looked there or cannot.
    const bool is_hearsay = track.source == Source::hearsay;
    const Vec3 at_her_level(track.position.x(), me.belief.here().y(), track.position.z());
    const Destination near_it =
        is_hearsay && is_out_of_reach
            ? Destination{.centre = at_her_level, .furthest_m = 2, .is_worth_a_climb = false}
            : Destination{track.position, 0.5f, 1.2f, true};
    Decision walking = walk(me, near_it, name, track.position);
    if (is_hearsay && walking.status != Status::succeeded) {
      peering.restart();
      if (walking.status == Status::running) return walking;
      is_out_of_reach = true;
      walk = {};
      return looking;
    }
    if (walking.status != Status::succeeded) return walking;
    // Something tiny and low takes bending down to.
    const float below_m = 1.1f * me.skeleton.scale - (track.position - me.belief.here()).y();
    looking.intent.poise = {.crouch_m = std::clamp(0.4f * below_m, 0.0f, 0.4f * peering.tick())};
    if (peering.seconds() < 2.5f || is_hearsay) return looking;
    return fail(fmt::format("cannot make out {}", name));
  }
};

}  // namespace

Behaviour make_out(const std::string& name) {
  return priority(uncover(name), priority(Search(name), LookCloser{name}));
}

}  // namespace umwelt
