#include "app/mind/view_picture.hpp"

#include "app/mind/palette.hpp"

namespace umwelt {
namespace {

Vec3 nothing() { return {0.03f, 0.035f, 0.07f}; }

void paint(Image& image, int x, int y, const Vec3& srgb) {
  if (x < 0 || y < 0 || x >= image.width || y >= image.height) return;
  std::uint8_t* pixel = &image.rgba[4 * (std::size_t(y) * image.width + x)];
  for (int i = 0; i < 3; ++i) pixel[i] = static_cast<std::uint8_t>(255 * saturate(srgb[i]));
  pixel[3] = 255;
}

Vec3 colour_at(const Image& image, int x, int y) {
  if (y < 0 || y >= image.height) return nothing();
  const std::uint8_t* pixel = &image.rgba[4 * (std::size_t(y) * image.width + x)];
  return (Eigen::Vector3i(pixel[0], pixel[1], pixel[2]).cast<float>().array() + 0.5f) / 255;
}

template <class Colour>
Image painted(int width, int height, Colour colour) {
  Image image{width, height, std::vector<std::uint8_t>(std::size_t{4} * width * height)};
  for (int y = 0; y < height; ++y) {
    for (int x = 0; x < width; ++x) paint(image, x, y, colour(x, y));
  }
  return image;
}

template <class Colour>
Image painted(const View& view, Colour colour) {
  return painted(view.camera.width, view.camera.height, [&](int x, int y) -> Vec3 {
    const int pixel = y * view.camera.width + x;
    return view.ids[pixel] == 0 ? nothing() : colour(view.ids[pixel], view.depth_m[pixel]);
  });
}

}  // namespace

Image id_picture(const View& view) {
  return painted(view, [](SurfaceId id, float depth_m) -> Vec3 {
    const float shade = 1 - 0.07f * static_cast<float>(part_of(id) % 5);
    return palette::colour_of(entity_of(id)) * (shade * 1.08f / (1 + depth_m / 11));
  });
}

Image depth_picture(const View& view) {
  const std::array<Vec3, 5> ramp{{{1, 0.98f, 0.8f},
                                  {0.99f, 0.68f, 0.38f},
                                  {0.78f, 0.28f, 0.45f},
                                  {0.32f, 0.14f, 0.5f},
                                  {0.07f, 0.06f, 0.2f}}};
  return painted(view, [&](SurfaceId, float depth_m) {
    const float along = 4 * depth_m / (depth_m + 3.5f);
    const auto step = std::min<std::size_t>(static_cast<std::size_t>(along), 3);
    return mix(ramp[step], ramp[step + 1], along - static_cast<float>(step));
  });
}

void outline_fovea(Image& picture, const EyeCamera& wide, const EyeCamera& fovea) {
  const float scale = static_cast<float>(picture.width) / static_cast<float>(wide.width);
  const auto half = static_cast<int>(
      std::lround(scale * wide.focal_px / fovea.focal_px * static_cast<float>(fovea.width) / 2));
  const int x = picture.width / 2;
  const int y = picture.height / 2;
  for (int along = -half - 1; along <= half; ++along) {
    for (const int edge : {-half - 1, half}) {
      paint(picture, x + along, y + edge, Vec3::Ones());
      paint(picture, x + edge, y + along, Vec3::Ones());
    }
  }
}

Image enlarged(const Image& image, int times) {
  return painted(image.width * times, image.height * times,
                 [&](int x, int y) { return colour_at(image, x / times, y / times); });
}

Image side_by_side(const Image& first, const Image& second) {
  const int height = std::max(first.height, second.height);
  return painted(first.width + second.width, height, [&](int x, int y) {
    const Image& part = x < first.width ? first : second;
    return colour_at(part, x < first.width ? x : x - first.width, y - (height - part.height) / 2);
  });
}

}  // namespace umwelt
