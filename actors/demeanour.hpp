#pragma once
#include <array>
#include <cstdint>
#include <string_view>

namespace umwelt {

enum class Emotion : std::uint8_t {
  joy,
  distress,
  hope,
  fear,
  satisfaction,
  disappointment,
  anger,
  reproach,
  attraction
};
constexpr std::size_t emotion_count = 9;
constexpr std::array<std::string_view, emotion_count> emotion_names{
    "joy",   "distress", "hope",      "fear", "satisfaction", "disappointment",
    "anger", "reproach", "attraction"};

/// A number from 0 to 1 for each emotion.
struct Emotions {
  std::array<float, emotion_count> values{};

  float& operator[](Emotion which) { return values[static_cast<std::size_t>(which)]; }
  float operator[](Emotion which) const { return values[static_cast<std::size_t>(which)]; }
};

enum class HeadSign : std::uint8_t { none, nod, shake };

/// What shows of a mind, in face and posture, beside what it does.
struct Demeanour {
  Emotions emotions;
  /// One of data/postures.yaml, for the parts of her that are free. If empty, her emotions choose.
  std::string_view posture;
  /// From 0 to 1: a flinch to start in this tick. It runs to its end unasked, as does a head sign.
  float startle = 0;
  HeadSign head_sign = HeadSign::none;
};

}  // namespace umwelt
