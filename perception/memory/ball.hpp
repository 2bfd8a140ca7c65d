#pragma once
#include "perception/memory/tracks.hpp"

// Keeps the flight of a track that may be a ball. It bounces off the fixtures among the `tracks`.
namespace umwelt {

/// After the track has been updated by the same sighting, which was had from `eye`.
void follow_ball(Track& ball, const Sighting& sighting, const Vec3& eye, const Tracks& tracks);
/// As it leaves her hand.
void let_ball_go(Track& ball, Tick now, const Tracks& tracks);

}  // namespace umwelt
