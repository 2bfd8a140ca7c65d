#include "assets/props/patterns.hpp"

#include "core/random.hpp"

namespace umwelt {
namespace {

/// Smooth noise from -1 to 1 that repeats over the unit square.
class Noise {
 public:
  Noise(int columns, int rows, Random& random) : columns_(columns), rows_(rows) {
    for (int i = 0; i < columns * rows; ++i) values_.push_back(random.uniform(-1, 1));
  }

  /// For `u` and `v` that are not negative.
  float operator()(float u, float v) const {
    const float x = u * static_cast<float>(columns_);
    const float y = v * static_cast<float>(rows_);
    const int column = static_cast<int>(x);
    const int row = static_cast<int>(y);
    const float right = smoothstep(0, 1, x - static_cast<float>(column));
    const auto along = [&](int r) {
      const float* const line = &values_[static_cast<std::size_t>(r % rows_) * columns_];
      return mix(line[column % columns_], line[(column + 1) % columns_], right);
    };
    return mix(along(row), along(row + 1), smoothstep(0, 1, y - static_cast<float>(row)));
  }

 private:
  int columns_;
  int rows_;
  std::vector<float> values_;
};

/// `shade(u, v)` is 1 at the lightest. Darker texels are also warmer, by the share `warmth`.
template <class Shade>
Image paint(int width, int height, float warmth, Shade shade) {
  Image image{width, height, std::vector<std::uint8_t>(std::size_t{4} * width * height, 255)};
  for (int pixel = 0; pixel < width * height; ++pixel) {
    const int row = pixel / width;
    const float darkness =
        1 - shade((static_cast<float>(pixel % width) + 0.5f) / static_cast<float>(width),
                  (static_cast<float>(row) + 0.5f) / static_cast<float>(height));
    for (int channel = 0; channel < 3; ++channel) {
      const float value = saturate(1 - darkness * (1 + warmth * static_cast<float>(channel - 1)));
      image.rgba[std::size_t{4} * pixel + channel] = static_cast<std::uint8_t>(value * 255);
    }
  }
  return image;
}

Image wood(Random& random) {
  const Noise sway(3, 5, random);
  const Noise figure(2, 28, random);
  const Noise fibre(5, 100, random);
  return paint(128, 256, 0.25f, [&](float u, float v) {
    v += 1 + 0.025f * sway(u, v);
    return 0.945f + 0.035f * figure(u, v) + 0.018f * fibre(u, v);
  });
}

Image boards(Random& random) {
  constexpr int courses = 14;
  struct Course {
    float shift;
    std::array<float, 2> tones;  ///< Of its two boards.
  };
  std::array<Course, courses> layout{};
  for (int i = 0; i < courses; ++i) {
    layout[i] = {0.19f * static_cast<float>(i) + random.uniform(0, 0.08f),
                 {random.uniform(0.88f, 0.965f), random.uniform(0.88f, 0.965f)}};
  }
  const Noise sway(7, 12, random);
  const Noise figure(4, 130, random);
  return paint(512, 512, 0.22f, [&](float u, float v) {
    const float across = v * courses;
    const Course& course = layout[static_cast<int>(across)];
    const float along = (u + course.shift) * 2;
    const auto board = static_cast<std::size_t>(along) % 2;
    const auto from_whole = [](float x) { return std::abs(x - std::round(x)); };
    const float to_joint = std::min(from_whole(across) / courses, from_whole(along) / 2);
    const float grain = figure(
        u + course.shift, v + 0.37f * static_cast<float>(board + 1) + 0.006f * sway(along / 2, v));
    return (course.tones[board] + 0.026f * grain) * mix(0.8f, 1, smoothstep(0, 0.003f, to_joint));
  });
}

Image cloth(Random& random) {
  const Noise warp(64, 12, random);
  const Noise weft(12, 64, random);
  return paint(128, 128, 0,
               [&](float u, float v) { return 0.95f + 0.025f * (warp(u, v) + weft(u, v)); });
}

}  // namespace

Image pattern_image(Pattern pattern) {
  Random random(1, "pattern");
  if (pattern == Pattern::cloth) return cloth(random);
  return pattern == Pattern::wood ? wood(random) : boards(random);
}

float pattern_size_m(Pattern pattern) {
  constexpr std::array sizes_m{0.8f, 2.6f, 0.3f};
  return sizes_m[static_cast<std::size_t>(pattern)];
}

}  // namespace umwelt
