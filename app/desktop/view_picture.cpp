#include "app/desktop/view_picture.hpp"

namespace umwelt {
namespace {

/// Steps of the golden angle round the hues keep neighbouring ids far apart.
Vec3 colour_of(EntityId entity) {
  const float hue_rad = radians(137.5f) * static_cast<float>(entity);
  const Eigen::Array3f primaries_rad(0, radians(120), radians(240));
  return 0.68f + 0.32f * (hue_rad - primaries_rad).cos();
}

}  // namespace

Image picture_of(const View& view) {
  constexpr float half_bright_m = 5;
  Image image{view.camera.width, view.camera.height};
  for (std::size_t pixel = 0; pixel < view.ids.size(); ++pixel) {
    const Vec3 colour =
        colour_of(entity_of(view.ids[pixel])) * (255 / (1 + view.depth_m[pixel] / half_bright_m));
    for (const float channel : colour) image.rgba.push_back(static_cast<std::uint8_t>(channel));
    image.rgba.push_back(255);
  }
  return image;
}

}  // namespace umwelt
