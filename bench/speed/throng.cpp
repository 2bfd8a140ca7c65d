#include "bench/speed/throng.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "bench/speed/places.hpp"
#include "core/random.hpp"
#include "core/surfaces.hpp"
#include "sim/scene/scene_file.hpp"

namespace umwelt::bench {
namespace {

constexpr int goals_each = 6;

/// Of `count` walkers, whose places are drawn by `spot`.
std::string walkers(int count, int first, const std::function<Vec3()>& spot) {
  const auto point = [](const Vec3& at) { return fmt::format("[{}, 0, {}]", at.x(), at.z()); };
  std::vector<Vec3> taken;
  std::string text;
  while (std::ssize(taken) < count) {
    const Vec3 start = spot();
    if (std::ranges::any_of(taken, [&](const Vec3& at) { return (at - start).norm() < 0.7f; }))
      continue;
    text += fmt::format("  - {{name: w{}, at: {}, repeat: true, do: [", first + taken.size(),
                        point(start));
    for (int goal = 0; goal < goals_each; ++goal) text += "{walk_to: " + point(spot()) + "}, ";
    text += "]}\n";
    taken.push_back(start);
  }
  return text;
}

}  // namespace

Throng walkers_indoors(int in_each, int houses) {
  const std::optional<std::filesystem::path> folder = folder_of_house();
  std::string text = folder ? "floor: false\nthings:\n" : interior_scene();
  const auto house_at = [](int number, float x_m) {
    return fmt::format("  - {{name: house{}, model: small_house.glb, at: [{}, 0, 0]}}\n", number,
                       x_m);
  };
  const Scene one = parse_scene(folder ? text + house_at(0, 0) : text, folder.value_or("."));
  const Grounds grounds(one.things);
  const float pitch_m = grounds.bounds.sizes().x() + 2;

  Random random(1);
  std::string actors = "actors:\n";
  for (int house = 0; house < (folder ? houses : 1); ++house) {
    const Vec3 shift(pitch_m * static_cast<float>(house), 0, 0);
    if (folder) text += house_at(house, shift.x());
    actors += walkers(in_each, house * in_each,
                      [&] { return Vec3(grounds.standing_room(random) + shift); });
  }
  return {parse_scene(text + actors, folder.value_or(".")), folder ? "small_house" : "interior"};
}

Throng walkers_on_a_square(int count) {
  const float half_m = std::sqrt(10.0f * static_cast<float>(count)) / 2;
  Random random(1);
  const auto spot = [&] {
    return Vec3{random.uniform(-half_m, half_m), 0, random.uniform(-half_m, half_m)};
  };
  return {parse_scene(fmt::format("floor: [{0}, {0}]\nactors:\n{1}", 2 * half_m + 4,
                                  walkers(count, 0, spot))),
          "square"};
}

}  // namespace umwelt::bench
