#pragma once
#include "actors/mind/behaviour.hpp"
#include "perception/gestures/gesture.hpp"

namespace umwelt {

/// Whether an outstretched arm shows the way to something: it is not aimed at her, and has nothing
/// in or near its hand.
bool points_elsewhere(const Belief& belief, const Gesture& point);

/// Look where someone points, and bring them the movable thing that lies nearest that line. If
/// they do not take it, put it back.
Behaviour fetch_pointed(const Track& person, const Gesture& point);

}  // namespace umwelt
