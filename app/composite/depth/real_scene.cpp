#include "app/composite/depth/real_scene.hpp"

#include <fmt/format.h>

#include "app/composite/depth/movers.hpp"
#include "app/composite/depth/surface_nets.hpp"
#include "assets/yaml.hpp"
#include "sim/records/files.hpp"
#include "sim/scene/passers_by.hpp"

namespace umwelt {
namespace {

constexpr std::string_view footage_thing = "footage";
constexpr std::string_view passer_by_name = "passer_by";
constexpr std::size_t most_parts = 200;

std::string obj_of(std::span<const Mesh> parts, float scale) {
  std::string text;
  std::size_t first = 1;
  for (const Mesh& part : parts) {
    text += fmt::format("o {}\n", &part - parts.data() + 1);
    for (const Vec3& real : part.positions) {
      const Vec3 position = real / scale;
      text += fmt::format("v {:.4f} {:.4f} {:.4f}\n", position.x(), position.y(), position.z());
    }
    for (const auto& [a, b, c] : part.triangles)
      text += fmt::format("f {} {} {}\n", first + a, first + b, first + c);
    first += part.positions.size();
  }
  return text;
}

std::string passers_by_text(std::span<const PasserBySetup> people, float scale) {
  std::string text = people.empty() ? "" : "passers_by:\n";
  for (const PasserBySetup& person : people) {
    const auto number = &person - people.data();
    text += fmt::format("  - name: {}{}\n    height: {:.2f}\n    path:\n", passer_by_name,
                        number > 0 ? fmt::format(".{}", number) : "",
                        std::clamp(person.appearance.height_m / scale, passer_by_height_m.low,
                                   passer_by_height_m.high));
    for (const auto& [time_s, at] : person.path)
      text +=
          fmt::format("      - [{:.4f}, {:.3f}, {:.3f}]\n", time_s, at.x() / scale, at.z() / scale);
  }
  return text;
}

}  // namespace

bool is_of_footage(const Thing& thing) {
  return thing.real && thing.name.substr(0, thing.name.find('/')) == footage_thing;
}

const Thing* footage_over(const Vec3& ground, std::span<const ThingState> things) {
  const auto found = std::ranges::find_if(things, [&](const ThingState& state) {
    return is_of_footage(*state.thing) &&
           state.thing->shape->cast(ground + 0.2f * up(), up(), 1.4f);
  });
  return found != things.end() ? found->thing.get() : nullptr;
}

bool depth_may_show(std::string_view name) {
  return name.starts_with(footage_thing) || name.starts_with(passer_by_name);
}

std::string scene_from_depth(std::span<const DepthView> views, float scale,
                             const std::filesystem::path& model) {
  const Volume volume(views);
  std::vector<Mesh> parts =
      simplified_parts(volume.surface(), 5 * volume.voxel_m(), volume.voxel_m() / 3);
  parts.resize(std::min(parts.size(), most_parts));
  const std::vector<PasserBySetup> people = find_passers_by(views, volume);
  fmt::print("Its depth shows {} {} on the floor, and {} {} by.\n", parts.size(),
             parts.size() == 1 ? "thing" : "things", people.size(),
             people.size() == 1 ? "person passing" : "people passing");

  std::string text = passers_by_text(people, scale);
  if (parts.empty()) return text;
  replace_file(model, obj_of(parts, scale));
  Field room;
  Field& thing = room.entry("things").children.emplace_back();
  room.entry("things").kind = Field::Kind::list;
  thing.entry("name").assign(std::string(footage_thing));
  thing.entry("model").assign(absolute(model).string());
  thing.entry("real").assign("true");
  return text + to_yaml(room);
}

}  // namespace umwelt
