#pragma once
#include <array>

#include "actors/mind/behaviour.hpp"
#include "core/pooled.hpp"
#include "core/random.hpp"

namespace umwelt {

/// Shares the eyes between the task and whatever else calls for them: a touch, a sound, something
/// moving, a face, and what has gone unchecked longest (after Rymill and Dodgson). Each has an
/// urge, and gets a look only if that beats how absorbed she is.
class Attention {
 public:
  explicit Attention(Random random) : random_(random) {}

  /// May take over the gaze, and turn her round. If so it adds why to the reason.
  void step(const Me& me, Intent& intent, std::string& reason);

 private:
  static constexpr int sector_count = 12;

  struct Focus {
    float urge = 0;
    float dwell_s = 0;
    Vec3 point = Vec3::Zero();
    Phrase what;                      ///< Empty for the task.
    EntityId track = EntityId::none;  ///< What the eyes follow, if it is known what.
    bool worth_turning = false;
  };

  void note_what_is_looked_at(const Me& me);
  /// The strongest of the touches and sounds that have come since the last tick.
  Focus startle(const Me& me, const Intent& intent);
  Focus from_sound(const Me& me, const Heard& heard);
  [[nodiscard]] Focus from_motion(const Me& me) const;
  Focus choose(const Me& me, const Intent& intent);
  [[nodiscard]] float unlooked_s(const Me& me, EntityId track) const;
  void turn_to(const Me& me, const Intent& intent, Focus focus);

  Random random_;
  Focus focus_;
  Tick until_ = 0;
  Tick last_touch_ = -1;
  Tick last_sound_ = -1;
  std::optional<Heard> last_heeded_;
  pooled::Map<EntityId, Tick> looked_at_;
  std::array<Tick, sector_count> sector_looked_at_{};  ///< Round the compass.
};

}  // namespace umwelt
