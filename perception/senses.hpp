#pragma once
#include <optional>

#include "core/geometry.hpp"

namespace umwelt {

struct VisionParams {
  float fov_rad = radians(110);  ///< From side to side, over all views.
  int width = 128;
  int height = 96;
  float range_m = 20;
  float rate_hz = 15;
  bool fovea = true;
  float noise = 0.0015f;  ///< The error of what is recognised, in metres for each metre away.
  float miss_rate = 0;    ///< The chance that a thing with pixels goes unnoticed in a glance.
};

struct HearingParams {
  float threshold_db = 0;   ///< Nothing quieter is heard, however still the place.
  float bearing_error = 1;  ///< As a multiple of a person's.
};

struct MemoryParams {
  float cell_m = 0.1f;
  std::size_t most_bytes = 64'000'000;  ///< Of the octree. What was seen longest ago goes first.
  std::optional<float> forget_after_s;  ///< Of places and things that go unsensed.
};

struct Senses {
  std::optional<VisionParams> vision = VisionParams{};
  std::optional<HearingParams> hearing = HearingParams{};
  bool touch = true;
  /// A control condition, and no human sense: all that is there is perceived, hidden or not.
  bool omniscient = false;
};

}  // namespace umwelt
