#pragma once
#include "actors/mind/psyche.hpp"

namespace umwelt {

/// Weighs what she senses against her goals, her standards and her likes.
class Appraisal {
 public:
  /// Once a tick, after listening. `last` is what she meant to do in the tick before.
  void step(const Belief& belief, const Intent& last, Psyche& psyche);

 private:
  void weigh_sounds(const Belief& belief, Psyche& psyche);
  void weigh_blows(const Belief& belief, bool is_sport, Psyche& psyche);
  void weigh_prospects(const Belief& belief, Psyche& psyche);

  Tick last_sound_ = -1;
  Tick last_touch_ = -1;
  float used_to_db_ = 0;  ///< What the loud sounds of late have taken off the next.
  Tick in_bout_at_ = long_ago;
  std::string wanted_;
  bool knew_where_ = false;
  Vec3 expected_at_ = Vec3::Zero();
  Stopwatch seeking_;
};

/// Of a task of hers that has just ended.
void weigh_ending(Status status, Psyche& psyche);

}  // namespace umwelt
