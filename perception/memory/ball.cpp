#include "perception/memory/ball.hpp"

#include "core/pooled.hpp"

namespace umwelt {
namespace {

float radius_m(const Track& ball) {
  return ball.form ? ball.form->shape->bounds().sizes().mean() / 2 : 0.035f;
}

pooled::Vector<Surface> fixtures_among(const Tracks& tracks) {
  pooled::Vector<Surface> fixtures;
  for (const Track& track : tracks.fixtures()) {
    if (track.form) fixtures.push_back(*track.surface());
  }
  return fixtures;
}

}  // namespace

void follow_ball(Track& ball, const Sighting& sighting, const Vec3& eye, const Tracks& tracks) {
  Fix fix{ball.sensed_at, position_of(sighting, 0), sighting.sigma_m};
  // A few pixels lie on its near side.
  if (!sighting.thing) fix.position += (fix.position - eye).normalized() * (radius_m(ball) * 2 / 3);
  pooled::Vector<Surface> fixtures;
  if (ball.flight.shows_motion(fix)) fixtures = fixtures_among(tracks);
  ball.flight.see(fix, radius_m(ball), fixtures);
  if (!ball.flight.is_evident()) return;
  ball.rest_at(ball.flight.at(fix.tick).position);
  ball.velocity_mps = ball.flight.at(fix.tick).velocity_mps;
}

void let_ball_go(Track& ball, Tick now, const Tracks& tracks) {
  ball.flight.let_go({now, ball.position, ball.sigma_m}, ball.velocity_mps, radius_m(ball),
                     fixtures_among(tracks));
}

}  // namespace umwelt
