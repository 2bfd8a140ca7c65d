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

  Decision operator()(const Me& me) {
    const Track& track = *me.belief.find(name);
    if (track.form || track.kind == Kind::person) return succeed(fmt::format("knows {}", name));
    Decision looking =
        act({.face = track.position, .gaze = track.position}, fmt::format("making out {}", name));
    if (gazing.tick() < 0.8f) return looking;
    Decision walking = walk(me, {track.position, 0.5f, 1.2f, true}, name, track.position);
    if (walking.status != Status::succeeded) return walking;
    // Something tiny and low takes bending down to.
    const float below_m = 1.1f * me.skeleton.scale - (track.position - me.belief.here()).y();
    looking.intent.poise = {.crouch_m = std::clamp(0.4f * below_m, 0.0f, 0.4f * peering.tick())};
    if (peering.seconds() < 2.5f) return looking;
    return fail(fmt::format("cannot make out {}", name));
  }
};

}  // namespace

Behaviour make_out(const std::string& name) {
  return priority(uncover(name), priority(Search(name), LookCloser{name}));
}

}  // namespace umwelt
