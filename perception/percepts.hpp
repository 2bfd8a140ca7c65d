#pragma once
#include <bitset>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "body/balance.hpp"
#include "body/expression.hpp"
#include "body/hand/closing.hpp"
#include "body/pose.hpp"
#include "core/lookalikes.hpp"
#include "core/pooled.hpp"
#include "core/time.hpp"
#include "perception/view.hpp"

// All that the senses grant a mind. Names point into the scene, which outlives its actors.
namespace umwelt {

struct Freedom;

enum class Kind : std::uint8_t { fixture, movable, person };

/// A thing made out well enough to know its shape and how it lies.
struct Recognition {
  std::shared_ptr<const Shape> shape;
  Transform pose;

  [[nodiscard]] Vec3 centre() const { return pose * Vec3(shape->bounds().center()); }
};

/// A person made out well enough to tell the joints of the parts that show.
struct SeenBody {
  Transform ground;
  Pose pose;
  std::bitset<joint_count> seen;   ///< The other joints of `pose` mean nothing.
  std::optional<Expression> face;  ///< If it is turned this way, and has pixels enough.
};

/// A thing or person that has pixels in a glance.
struct Sighting {
  EntityId id = EntityId::none;
  std::string_view name;
  Kind kind = Kind::fixture;
  int pixels = 0;
  Box extent;         ///< Of those pixels.
  float sigma_m = 0;  ///< The error of what is recognised, or else of the extent's centre.
  std::optional<Recognition> thing;
  std::shared_ptr<const SeenBody> body;
  const Lookalikes* alike = nullptr;  ///< If set, the id and name are those of the look.
  Sphere blob{Vec3::Zero(), 0};       ///< A ball that would show as those pixels do.
  const Freedom* freedom = nullptr;   ///< Of a mounted thing, once it is recognised.
};

/// One look.
struct Glance {
  Tick tick = 0;
  View wide;
  View fovea;                       ///< Empty if the eye has none.
  std::array<View, 2> flanks;       ///< By side, what is beyond the wide view. Mostly empty.
  std::vector<Sighting> sightings;  ///< By rising id.
  std::vector<EntityId>
      transient;  ///< Those with pixels that are no fixtures, noticed or not. Sorted.

  /// From the coarsest to the sharpest. Some may be empty.
  [[nodiscard]] std::array<View*, 4> views() {
    return {&flanks[left], &flanks[right], &wide, &fovea};
  }
  [[nodiscard]] std::array<const View*, 4> views() const {
    return {&flanks[left], &flanks[right], &wide, &fovea};
  }
};

/// A sound as it reaches the ears, which says nothing of where it was made.
struct Heard {
  Tick tick = 0;
  std::string_view what;
  Vec3 ears = Vec3::Zero();       ///< Where the head was.
  Vec3 direction = Vec3::Zero();  ///< Unit, toward where it seems to come from.
  float sigma_rad = 0;            ///< The usual error of such a bearing.
  float level_db = 0;
  float above_noise_db = 0;  ///< How far it stands out from all else that is heard.
  /// Of speech, given as its end arrives: what was made out of it. Empty for any other sound.
  std::string words;
  Tick lasted = 0;  ///< How long those words took.
};

/// What is felt of a blow, beyond the touch.
struct FeltBlow {
  bool given = false;  ///< Else it was taken.
  bool blocked = false;
  Joint their_part = Joint::hips;  ///< What she struck, or was struck with.
  float impulse_ns = 0;
};

/// The start of a touch on the body.
struct Touched {
  Tick tick = 0;
  EntityId id = EntityId::none;
  std::string_view name;
  Kind kind = Kind::fixture;
  Joint part = Joint::hips;
  Vec3 position = Vec3::Zero();
  Vec3 inward = Vec3::Zero();  ///< Unit: the way that it presses.
  float speed_mps = 0;
  std::optional<FeltBlow> blow;
};

/// What reaches the senses from outside in one tick.
struct Percepts {
  Tick tick = 0;
  std::optional<Glance> glance;
  pooled::Vector<Heard> heard;
  pooled::Vector<Touched> touched;
};

struct FeltHand {
  HandShape shape{};
  pooled::Vector<SensorContact> touches;
  EntityId held = EntityId::none;
  Vec3 load_n = Vec3::Zero();
};

/// One's own body, and what it touches.
struct Feeling {
  Transform ground;
  Pose pose;
  std::array<FeltHand, 2> hands;
  Balance balance = Balance::steady;
  bool speaking = false;  ///< From the tick after she asks for words until the last of them.
};

}  // namespace umwelt
