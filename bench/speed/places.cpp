#include "bench/speed/places.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cstdlib>
#include <filesystem>

#include "body/coarse_body.hpp"
#include "perception/vision/glass.hpp"
#include "sim/scene/scene_file.hpp"

namespace umwelt::bench {
namespace {

constexpr std::string_view no_house =
    "small_house is left out: it needs places/scenes/small_house.glb under UMWELT_TEST_DATA";

Place place_of(std::string name, const Scene& scene) {
  return {std::move(name), walk_about(scene.things, 20, 12)};
}

std::vector<Place> load_places() {
  std::vector<Place> places;
  if (const std::optional<std::filesystem::path> folder = folder_of_house()) {
    places.push_back(place_of(
        "small_house",
        parse_scene("floor: false\nthings: [{name: house, model: small_house.glb}]", *folder)));
  }
  places.push_back(place_of("interior", parse_scene(interior_scene())));
  return places;
}

}  // namespace

std::optional<std::filesystem::path> folder_of_house() {
  const char* data = std::getenv("UMWELT_TEST_DATA");
  const std::filesystem::path folder =
      std::filesystem::path(data != nullptr ? data : UMWELT_USUAL_TEST_DATA) / "places/scenes";
  return std::filesystem::exists(folder / "small_house.glb") ? std::optional(folder) : std::nullopt;
}

std::vector<const Snapshot*> Place::samples() const {
  constexpr std::size_t count = 6;
  std::vector<const Snapshot*> some;
  for (std::size_t i = 1; i <= count; ++i) some.push_back(&moments[moments.size() * i / count - 1]);
  return some;
}

std::vector<Row> in_each_place(const std::string& name,
                               const std::function<Row(const Place&)>& measure) {
  static const std::vector<Place> places = load_places();
  std::vector<Row> rows;
  for (const Place& place : places) {
    rows.push_back(measure(place));
    rows.back().name = name + "/" + place.name;
  }
  Row worst = std::ranges::min(rows, {}, &Row::ratio);
  worst.note = places.size() > 1 ? "the worse of the two scenes" : no_house;
  worst.name = name;
  rows.insert(rows.begin(), worst);
  return rows;
}

std::vector<EyeCamera> cameras_of(const Snapshot& world) {
  const float focal_px = bench_eye.width / (2 * std::tan(bench_eye.fov_rad / 2));
  std::vector<EyeCamera> cameras;
  cameras.reserve(world.people.size());
  for (const PersonState& person : world.people) {
    cameras.push_back({between_eyes(person.pose) * Transform{forward() * 0.05f}, bench_eye.width,
                       bench_eye.height, focal_px, bench_eye.range_m});
  }
  return cameras;
}

Pieces::Pieces(const Snapshot& world) {
  for (const ThingState& state : world.things) {
    Mesh mesh = opaque_mesh(*state.thing);
    if (!mesh.triangles.empty()) all.push_back({std::move(mesh), surface_id(state.thing->id)});
  }
  things = all.size();
  for (const PersonState& state : world.people) {
    for (auto& [on, part] : coarse_meshes(state.person->skeleton)) {
      all.push_back({std::move(part.mesh), surface_id(state.person->id, index_of(on))});
    }
  }
}

std::vector<Transform> Pieces::poses_in(const Snapshot& world) const {
  std::vector<Transform> poses;
  for (const Piece& piece : all) {
    const EntityId entity = entity_of(piece.id);
    poses.push_back(poses.size() < things ? world.thing(entity)->pose
                                          : world.person(entity)->pose.joints[part_of(piece.id)]);
  }
  return poses;
}

}  // namespace umwelt::bench
