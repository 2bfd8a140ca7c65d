#include "assets/rooms/scan.hpp"

#include <fmt/format.h>

#include "assets/colour.hpp"
#include "assets/rooms/facets.hpp"
#include "assets/rooms/outline.hpp"

namespace umwelt {
namespace {

constexpr float most_surface_m2 = 50'000;
constexpr float thickest_slab_m = 0.35f;
constexpr float headroom_m = 1.9f;

Vec3 texel(const Image& image, const Vec2& uv) {
  const auto index = [](float share, int size) {
    const auto at = static_cast<int>((share - std::floor(share)) * static_cast<float>(size));
    return static_cast<std::size_t>(std::min(at, size - 1));
  };
  const std::size_t row = index(uv.y(), image.height) * static_cast<std::size_t>(image.width);
  const std::uint8_t* rgba = &image.rgba[4 * (row + index(uv.x(), image.width))];
  return linear_from_srgb(Vec3(rgba[0], rgba[1], rgba[2]) / 255);
}

Vec3 colour_at(const ModelPart& part, std::size_t vertex) {
  Vec3 colour = part.material.colour;
  if (!part.colours.empty()) colour = colour.cwiseProduct(part.colours[vertex]);
  if (part.material.texture)
    colour = colour.cwiseProduct(texel(*part.material.texture, part.uvs[vertex]));
  return colour;
}

}  // namespace

void take_scan(RealRoom& room, const Model& model) {
  for (const ModelPart& part : model.parts) {
    append(room.scan, part.mesh);
    for (std::size_t i = 0; i < part.mesh.positions.size(); ++i)
      room.scan_colours.push_back(colour_at(part, i));
  }
  const auto differ = std::ranges::adjacent_find(room.scan_colours, std::not_equal_to());
  if (differ == room.scan_colours.end()) room.scan_colours.clear();
}

void check_size(const Mesh& scan, const Origin& origin) {
  if (scan.triangles.empty()) return;
  const Box bounds = bounds_of(scan);
  const float across_m = bounds.sizes().maxCoeff();
  if (across_m > widest_room_m || across_m < 1) {
    throw InputError(origin,
                     fmt::format("the scan is {:.3g} m across, and a room may be 1 to {} m; "
                                 "does it need a `scale`?",
                                 across_m, widest_room_m));
  }
  if (bounds.center().norm() > 10 * widest_room_m)
    throw InputError(origin,
                     fmt::format("the scan lies over {} m from its origin", 10 * widest_room_m));
  double surface_m2 = 0;
  for (const Triangle& triangle : scan.triangles)
    surface_m2 += Facet(scan, triangle).area_m2().norm();
  if (surface_m2 > most_surface_m2)
    throw InputError(
        origin, fmt::format("the scan is over the limit of {} square metres", most_surface_m2));
}

void find_floor_and_height(RealRoom& room, const Origin& origin) {
  Levels levels;
  for (const Triangle& triangle : room.scan.triangles) levels.add({room.scan, triangle});
  std::vector<Levels::Level> broad = levels.peaks(floor_bumps_m / 2);
  float broadest_m2 = 0;
  for (const Levels::Level& level : broad) broadest_m2 = std::max(broadest_m2, level.area_m2);
  if (broadest_m2 < least_floor_m2)
    throw InputError(origin, "the scan has no level floor; does it need `up: z` or a `scale`?");
  std::erase_if(broad, [&](const Levels::Level& level) { return level.area_m2 < broadest_m2 / 5; });

  // The lowest may be the underside of a modelled floor.
  const Levels::Level lowest = broad.front();
  for (const auto& [y, area_m2] : broad) {
    if (y < lowest.y + thickest_slab_m && area_m2 > 0.6f * lowest.area_m2) room.floor_y = y;
  }
  const auto ceiling = std::ranges::find_if(
      broad, [&](const Levels::Level& level) { return level.y > room.floor_y + headroom_m; });
  const float top_y = ceiling != broad.end() ? ceiling->y : bounds_of(room.scan).max().y();
  room.height_m = std::max(top_y - room.floor_y, headroom_m);
}

bool seems_on_its_side(const Mesh& scan) {
  const Vec3 size = bounds_of(scan).sizes();
  return size.z() < 4.2f && size.y() > 3.2f && size.y() > 1.1f * size.z();
}

}  // namespace umwelt
