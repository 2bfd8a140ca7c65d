#pragma once
#include <map>

#include "app/options.hpp"
#include "render/diagram/diagram.hpp"
#include "sim/records/show.hpp"

namespace umwelt {

class Soundscape;
struct Speaking;

/// Shows what is being said, if it could be made out from where the sound is listened to.
class Subtitles {
 public:
  explicit Subtitles(const Options& options);
  Subtitles(const Subtitles&) = delete;
  Subtitles& operator=(const Subtitles&) = delete;
  ~Subtitles();

  /// Adds them at the foot of a screen, or below the line of sight in a headset. `prompt` is a
  /// line of the user's own, which shows even if subtitles are off.
  void draw(const Show& show, const Vec3& ear, const Reader& reader, Diagram& diagram,
            const std::string& prompt = {});

 private:
  struct Caption {
    std::shared_ptr<const Speaking> speaking;
    std::string name;
    Tick last_clear = 0;
    float power = 0;
    float distance_m = 0;
  };

  void listen(const Show& show, const Vec3& ear);
  const Soundscape& soundscape_of(const Show& show);
  /// Whose origin is the middle of the lowest edge, and the size of a point there.
  std::pair<Transform, float> place(const Reader& reader);

  bool is_on_;
  std::map<EntityId, Caption> captions_;
  std::optional<Tick> listened_at_;
  std::unique_ptr<Soundscape> own_soundscape_;  ///< For a show that is not simulated.
  float yaw_rad_ = 0;
  float away_m_ = 1.2f;
};

}  // namespace umwelt
