#pragma once
#include "actors/mind/hands/grasp_search.hpp"

// A racket is read off its shape, which must lie along its own axes: the longest is the shaft, the
// thinnest goes through the strings, and the wider end is the head.
namespace umwelt {

/// The grip of shaking hands with it, which puts the palm behind the strings.
Handle handle_of_racket(const Recognition& racket, Side side);

/// The head of the racket in that hand, in the wrist's frame. Its origin is the middle of the
/// strings, +Y runs to the tip, and -Z comes out on the side of the palm.
Transform wrist_from_head(const Belief& belief, Side side);

}  // namespace umwelt
