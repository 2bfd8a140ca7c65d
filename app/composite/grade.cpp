#include "app/composite/grade.hpp"

#include <opencv2/imgproc.hpp>

#include "assets/colour.hpp"

namespace umwelt {
namespace {

/// The light of a picture's brightest tenth, when a camera has exposed it well.
constexpr float usual_pale = 0.6f;
/// Of a pale surface's tint, about this much is the light's and the rest its own.
constexpr float tint_share = 0.5f;
constexpr double half_life_s = 0.25;

Grade grade_of(const cv::Mat3b& picture) {
  cv::Mat3b small;
  cv::resize(picture, small, {96, 72}, 0, 0, cv::INTER_AREA);
  std::vector<Vec3> lights;
  int most_chroma = 0;
  const std::array<float, 256>& linear = linear_values();
  for (const cv::Vec3b& pixel : small) {
    lights.emplace_back(linear[pixel[0]], linear[pixel[1]], linear[pixel[2]]);
    most_chroma =
        std::max({most_chroma, std::abs(pixel[0] - pixel[1]), std::abs(pixel[2] - pixel[1])});
  }
  std::ranges::sort(lights, {}, luminance);
  const float pale = luminance(lights[lights.size() * 9 / 10]);
  Vec3 tint = Vec3::Constant(1e-3f);
  for (const Vec3& light : std::span(lights).last(lights.size() / 4)) tint += light;
  tint = (tint / luminance(tint)).array().pow(tint_share).max(0.7f).min(1.4f);
  return {tint / luminance(tint) * std::clamp(pale / usual_pale, 0.02f, 1.3f),
          std::min(luminance(lights.front()) / 2, 0.02f * pale), most_chroma > 2 ? 1.0f : 0};
}

}  // namespace

Vec3 Grade::of(const Vec3& light, float alpha) const {
  const Vec3 lit = light.cwiseProduct(gain) + Vec3::Constant(black * alpha);
  return mix(Vec3::Constant(luminance(lit)), lit, saturation).cwiseMin(alpha);
}

const Grade& GradeMeter::measure(const cv::Mat3b& picture, double time_s) {
  const Grade now = grade_of(picture);
  const auto share =
      static_cast<float>(measured_s_ ? 1 - std::exp2((*measured_s_ - time_s) / half_life_s) : 1);
  measured_s_ = time_s;
  grade_ = {mix(grade_.gain, now.gain, share), mix(grade_.black, now.black, share),
            mix(grade_.saturation, now.saturation, share)};
  return grade_;
}

const std::array<float, 256>& linear_values() {
  static const std::array<float, 256> values = [] {
    std::array<float, 256> table{};
    for (std::size_t i = 0; i < table.size(); ++i)
      table[i] = linear_from_srgb(Vec3::Constant(static_cast<float>(i) / 255)).x();
    return table;
  }();
  return values;
}

}  // namespace umwelt
