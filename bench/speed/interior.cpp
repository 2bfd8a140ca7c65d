#include <fmt/format.h>

#include <array>
#include <map>

#include "bench/speed/places.hpp"
#include "core/random.hpp"
#include "sim/scene/scene_file.hpp"

namespace umwelt::bench {
namespace {

constexpr std::size_t wanted_triangles = 300'000;
constexpr float room_x_m = 6;
constexpr float room_z_m = 5;
constexpr float height_m = 2.7f;
constexpr float wall_m = 0.14f;

/// The text of a scene, and how many triangles it has.
class Builder {
 public:
  void box(const Vec3& size, const Vec3& at) {
    add(fmt::format("box: [{}, {}, {}]", size.x(), size.y(), size.z()), at, 0);
  }
  void prop(std::string_view name, const Vec3& at, float yaw_deg) {
    add(fmt::format("prop: {}", name), at, yaw_deg);
  }

  /// A wall `length_m` long from `start`, with an opening in its middle between two heights.
  void wall(const Vec3& start, const Vec3& along, float length_m, float sill_m, float lintel_m) {
    constexpr float opening_m = 1.4f;
    const auto slab = [&](float from_m, float to_m, float low_m, float high_m) {
      if (high_m <= low_m) return;
      box(along * (to_m - from_m) + up() * (high_m - low_m) + along.cross(up()).cwiseAbs() * wall_m,
          start + along * (from_m + to_m) / 2 + up() * (low_m + high_m) / 2);
    };
    const float jamb_m = (length_m - opening_m) / 2;
    slab(wall_m / 2, jamb_m, 0, height_m);
    slab(jamb_m + opening_m, length_m - wall_m / 2, 0, height_m);
    slab(jamb_m, jamb_m + opening_m, 0, sill_m);
    slab(jamb_m, jamb_m + opening_m, lintel_m, height_m);
  }

  std::string text = "floor: [18.2, 10.2]\nthings:\n";
  std::size_t triangles = 0;

 private:
  void add(const std::string& form, const Vec3& at, float yaw_deg) {
    text += fmt::format("  - {{name: thing{}, {}, at: [{:.3f}, {:.3f}, {:.3f}], yaw: {:.0f}}}\n",
                        ++things_, form, at.x(), at.y(), at.z(), yaw_deg);
    const auto [counted, is_new] = triangles_of_.try_emplace(form);
    if (is_new) {
      const Scene alone = parse_scene(fmt::format("floor: false\nthings: [{{name: a, {}}}]", form));
      for (const ThingState& state : alone.things) {
        counted->second += state.thing->shape->mesh().triangles.size();
      }
    }
    triangles += counted->second;
  }

  int things_ = 0;
  std::map<std::string, std::size_t> triangles_of_;
};

Vec3 corner_at(int column, int row) {
  return {static_cast<float>(column) * room_x_m - 9, 0, static_cast<float>(row) * room_z_m - 5};
}

/// Inner walls have a doorway each, and outer ones a window.
void build_shell(Builder& house) {
  house.box({18.2f, 0.2f, 10.2f}, {0, height_m + 0.1f, 0});
  for (int column = 0; column <= 3; ++column) {
    for (int row = 0; row <= 2; ++row) {
      const Vec3 corner = corner_at(column, row);
      house.box({wall_m, height_m, wall_m}, corner + up() * height_m / 2);
      if (column < 3) house.wall(corner, Vec3::UnitX(), room_x_m, row == 1 ? 0 : 0.9f, 2.1f);
      if (row < 2) house.wall(corner, Vec3::UnitZ(), room_z_m, column % 3 != 0 ? 0 : 0.9f, 2.1f);
    }
  }
}

void furnish(Builder& house, const Vec3& corner) {
  house.prop("sofa", corner + Vec3(1.2f, 0, 0.6f), 180);
  house.prop("bookshelf", corner + Vec3(4.8f, 0, 0.3f), 180);
  house.prop("sideboard", corner + Vec3(1.2f, 0, 4.65f), 0);
  house.prop("armchair", corner + Vec3(0.7f, 0, 3.7f), -90);
  house.prop("table", corner + Vec3(4.7f, 0, 4), 0);
  house.prop("stool", corner + Vec3(4.7f, 0, 3.3f), 0);
  house.prop("plant", corner + Vec3(5.5f, 0, 1.2f), 0);
  house.prop("floor_lamp", corner + Vec3(0.4f, 0, 1.4f), 0);
}

}  // namespace

std::string interior_scene() {
  Builder house;
  build_shell(house);
  for (int room = 0; room < 6; ++room) furnish(house, corner_at(room % 3, room / 3));
  // Small things along the walls make up the rest.
  constexpr std::array clutter{"mug", "bottle", "apple", "ball", "stool", "plant"};
  Random random(1);
  for (int i = 0; house.triangles < wanted_triangles; ++i) {
    const float along_m = random.uniform(0.3f, 1.9f) + (random.uniform() < 0.5f ? 0 : 3.8f);
    const float out_m = random.uniform(0.25f, 1.3f) + (random.uniform() < 0.5f ? 0 : 3.4f);
    house.prop(clutter[i / 6 % clutter.size()],
               corner_at(i % 3, i / 3 % 2) + Vec3(along_m, 0, out_m), random.uniform(0, 360));
  }
  return house.text;
}

}  // namespace umwelt::bench
