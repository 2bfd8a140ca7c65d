#pragma once
#include <array>
#include <cstdint>
#include <string>
#include <string_view>

namespace umwelt {

/// What a gait's curves describe, through the cycle of the left leg. Angles are in radians, and
/// lengths in leg lengths.
enum class Curve : std::uint8_t {
  hip,          ///< The thigh, forward of the vertical.
  knee,         ///< Its bend.
  foot,         ///< Toes up, against the ground.
  bob,          ///< The hip joints' height, above that on straight legs.
  sway,         ///< Of the pelvis, to the right.
  pelvis_yaw,   ///< To the left.
  pelvis_roll,  ///< Right side up.
  chest_yaw,    ///< To the left.
  shoulder,     ///< The left upper arm, forward of the vertical.
  elbow,        ///< Its bend.
};
constexpr std::array<std::string_view, 10> curve_names{
    "hip",        "knee",        "foot",      "bob",      "sway",
    "pelvis_yaw", "pelvis_roll", "chest_yaw", "shoulder", "elbow"};

struct FourierCurve {
  static constexpr int harmonics = 5;

  float mean = 0;
  /// The swing about the mean grows by this share of the growth in stride length.
  float growth = 0;
  std::array<float, harmonics> cosines{};
  std::array<float, harmonics> sines{};
};

/// One way of going, walking or running, fitted to recorded people.
struct GaitCurves {
  float relative_speed = 1;   ///< Leg lengths a second, of the mean cycle.
  float stance_share = 0.6f;  ///< Of that cycle.
  float cycle_s = 1;          ///< For a leg one metre long.
  std::array<FourierCurve, curve_names.size()> curves{};

  /// A leg's `stage` goes from 0 to 1 while its foot is down, and on to 2 while it swings, so the
  /// curves fit a cycle of any timing.
  [[nodiscard]] float at(Curve curve, float stage, float at_relative_speed) const;
  [[nodiscard]] float mean(Curve curve) const {
    return curves[static_cast<std::size_t>(curve)].mean;
  }
  [[nodiscard]] float phase_of(float stage) const;
};

struct Gaits {
  GaitCurves walk;
  GaitCurves run;
};

/// Those of assets/data/gait/curves.yaml.
const Gaits& fitted_gaits();
std::string to_yaml(const Gaits& gaits);

}  // namespace umwelt
