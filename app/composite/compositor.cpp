#include "app/composite/compositor.hpp"

#include <opencv2/imgproc.hpp>

#include "app/composite/depth/real_scene.hpp"
#include "app/quality.hpp"
#include "assets/colour.hpp"

namespace umwelt {
namespace {

/// The faint skirts of a shadow reach far, and show as nothing but changed pixels.
constexpr double faintest_shadow = 4;

/// A frame's own depth has these more exactly than their models do.
void leave_out_what_depth_shows(Snapshot& world) {
  std::erase_if(world.things, [](const ThingState& state) { return is_of_footage(*state.thing); });
  std::erase_if(world.people, [](const PersonState& state) { return state.person->real; });
}

/// Still multiplied by alpha, so that it can be resampled.
cv::Mat4f in_linear_light(const cv::Mat4b& encoded) {
  cv::Mat4f table(1, 256);
  for (int i = 0; i < table.cols; ++i) {
    const float linear = linear_values()[i];
    table(i) = {linear, linear, linear, static_cast<float>(i) / 255};
  }
  cv::Mat4f light;
  cv::LUT(encoded, table, light);
  return light;
}

Layers blend(const cv::Mat3b& footage, const cv::Mat4f& light, const cv::Mat1b& shadow,
             const Grade& grade) {
  Layers layers{footage.clone(), cv::Mat1b(footage.size()), shadow};
  const std::array<float, 256>& linear = linear_values();
  for (int y = 0; y < footage.rows; ++y) {
    for (int x = 0; x < footage.cols; ++x) {
      const cv::Vec4f& added = light(y, x);
      const std::uint8_t covered = layers.alpha(y, x) =
          cv::saturate_cast<std::uint8_t>(255 * added[3]);
      std::uint8_t& lost = layers.shadow(y, x);
      if (covered == 255) lost = 0;
      if (covered == 0 && lost == 0) continue;
      cv::Vec3b& pixel = layers.picture(y, x);
      const Vec3 real(linear[pixel[0]], linear[pixel[1]], linear[pixel[2]]);
      const Vec3 shown =
          255 * srgb_from_linear(real * (1 - static_cast<float>(lost) / 255) * (1 - added[3]) +
                                 grade.of({added[0], added[1], added[2]}, added[3]));
      pixel = cv::Vec3f(shown.x(), shown.y(), shown.z());
    }
  }
  return layers;
}

}  // namespace

Layers Layers::of(const cv::Mat3b& footage) {
  return {footage, cv::Mat1b::zeros(footage.size()), cv::Mat1b::zeros(footage.size())};
}

Compositor::Compositor(const LensFile& camera, const CompositeOptions& options, bool live)
    : scale_(options.scale),
      exposure_stops_(options.exposure_stops),
      depth_(camera.lens, camera.depth_units_per_m),
      renderer_(render_quality(options.quality, live)),
      canvas_(depth_.undistortion().pinhole().size.width,
              depth_.undistortion().pinhole().size.height) {}

Layers Compositor::compose(const FootageFrame& frame, const CameraMatch& match, Snapshot world) {
  const Undistortion& undistortion = depth_.undistortion();
  cv::Mat1f depth_m;
  if (has_usable_depth(frame)) {
    depth_m = cleaner_.clean(depth_.view_of(frame, match.world_from_eye),
                             undistortion.straighten(frame.colour, cv::INTER_LINEAR));
    depth_m /= scale_;
    leave_out_what_depth_shows(world);
  }
  renderer_.prepare(world);
  Viewpoint viewpoint{match.in_scene(scale_), undistortion.pinhole().field(), EntityId::none,
                      Reality::unshadowed};
  const cv::Mat4f light = undistortion.bend(in_linear_light(shoot(viewpoint, depth_m)));

  viewpoint.reality = Reality::shadows_only;
  cv::Mat shadow;
  cv::extractChannel(shoot(viewpoint, depth_m), shadow, 3);
  cv::GaussianBlur(shadow, shadow, {5, 5}, 0);  // It is sampled sparsely, and so has a grain.
  shadow = undistortion.bend(shadow - faintest_shadow);

  Grade grade;
  if (exposure_stops_) {
    grade = meter_.measure(frame.colour, frame.time_s);
    grade.gain *= std::exp2(*exposure_stops_);
  }
  return blend(frame.colour, light, shadow, grade);
}

cv::Mat4b Compositor::shoot(const Viewpoint& viewpoint, const cv::Mat1f& depth_m) {
  renderer_.draw(viewpoint, canvas_.target(),
                 {depth_m.cols, depth_m.rows, {depth_m.ptr<float>(), depth_m.total()}});
  Image image = read_see_through(canvas_.target());
  return cv::Mat(image.height, image.width, CV_8UC4, image.rgba.data()).clone();
}

}  // namespace umwelt
