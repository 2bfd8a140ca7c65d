#pragma once
#include "core/pooled.hpp"
#include "perception/memory/belief.hpp"

namespace umwelt {

/// Tells whose a voice is, by its bearing and its level, and by whose lips she has seen move.
class Voices {
 public:
  /// Once a tick.
  void watch_lips(const Belief& belief);
  /// Null if it fits nobody that she knows of.
  [[nodiscard]] const Track* speaker_of(const Heard& heard, const Belief& belief) const;

 private:
  struct Lips {
    Tick moved_at = -1;
    Tick still_from = -1;  ///< If they have been in view and still ever since.
    Tick read_at = -1;
  };

  [[nodiscard]] float lips_against(const Track& person, const Heard& heard) const;

  pooled::Map<EntityId, Lips> lips_;
  Tick last_glance_ = -1;
};

}  // namespace umwelt
