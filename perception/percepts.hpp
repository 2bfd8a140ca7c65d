#pragma once
#include <bitset>
#include <memory>
#include <optional>
#include <string_view>
#include <vector>

#include "body/hand/closing.hpp"
#include "body/pose.hpp"
#include "core/time.hpp"
#include "perception/view.hpp"

// All that the senses grant a mind. Names point into the scene, which outlives its actors.
namespace umwelt {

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
  std::bitset<joint_count> seen;  ///< The other joints of `pose` mean nothing.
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
};

/// One look.
struct Glance {
  Tick tick = 0;
  View wide;
  View fovea;                       ///< Empty if the eye has none.
  std::vector<Sighting> sightings;  ///< By rising id.
};

struct FeltHand {
  HandShape shape{};
  std::vector<SensorContact> touches;
  EntityId held = EntityId::none;
  Vec3 load_n = Vec3::Zero();
};

/// One's own body, and what it touches.
struct Feeling {
  Transform ground;
  Pose pose;
  std::array<FeltHand, 2> hands;
};

}  // namespace umwelt
