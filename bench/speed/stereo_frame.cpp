#include <algorithm>
#include <chrono>

#include "bench/speed/places.hpp"
#include "render/offscreen_context.hpp"
#include "render/renderer.hpp"
#include "sim/scene/scene_file.hpp"
#include "sim/simulation.hpp"
#include "world/crowd_view.hpp"

namespace umwelt::bench {
namespace {

// A Quest 3's eye.
constexpr int eye_width_px = 2064;
constexpr int eye_height_px = 2208;
constexpr FieldOfView left_field{-1.28f, 0.84f, -1.28f, 0.97f};
constexpr float between_eyes_m = 0.064f;

constexpr int headings = 8;
constexpr double aim_ms = 5;

/// A moment, and who looks round in it.
struct Sight {
  std::string name;
  Snapshot world;
  EntityId viewer;
};

Sight shipped(const std::string& name, double seconds) {
  Simulation simulation(load_scene(name, {.add_user = true}));
  while (simulation.snapshot().tick < ticks_in(seconds)) simulation.step({});
  return {name, simulation.snapshot(), simulation.snapshot().user()->person->id};
}

/// From the eyes of whoever is nearest the middle of them all.
Sight full_house(const std::filesystem::path& folder) {
  const Scene house =
      parse_scene("floor: false\nthings: [{name: house, model: small_house.glb}]", folder);
  Snapshot world = walk_about(house.things, 50, 1).back();
  Vec3 middle = Vec3::Zero();
  for (const PersonState& one : world.people) middle += one.ground.position;
  middle /= static_cast<float>(world.people.size());
  const EntityId viewer = std::ranges::min(world.people, {}, [&](const PersonState& one) {
                            return (one.ground.position - middle).norm();
                          }).person->id;
  return {"small_house", std::move(world), viewer};
}

/// The parts of models, and the people.
double count_drawn(const Snapshot& world) {
  std::size_t count = world.people.size();
  for (const ThingState& state : world.things) count += state.thing->model->parts.size();
  for (std::size_t i = 0; world.crowd && i < world.crowd->size(); ++i)
    count += (*world.crowd)[i].present() ? 1 : 0;
  return static_cast<double>(count);
}

class Goggles {
 public:
  Goggles() : is_gpu_(!is_software_gl()) {}

  Row measure(const Sight& sight) {
    const int frames = is_gpu_ ? 30 : 1;
    draw(sight, 0);  // The scenery's shadows are kept from here on.
    DrawingCost most;
    double worst_ms = 0;
    for (int turn = 0; turn < headings; ++turn) {
      std::vector<double> times_ms(frames);
      for (double& ms : times_ms) ms = draw(sight, 2 * pi * static_cast<float>(turn) / headings);
      std::ranges::sort(times_ms);
      worst_ms = std::max(worst_ms, times_ms[frames / 2]);
      const DrawingCost& cost = renderer_.cost();
      most.draw_calls = std::max(most.draw_calls, cost.draw_calls);
      most.triangles = std::max(most.triangles, cost.triangles);
      most.posed_vertices = std::max(most.posed_vertices, cost.posed_vertices);
    }
    const auto calls = static_cast<double>(most.draw_calls);
    Row row = is_gpu_ ? Row{"", worst_ms, aim_ms, "the aim", "ms"}
                      : Row{"", calls, 2 * count_drawn(sight.world),
                            "a call for each part, person and eye", "calls"};
    row.name = "stereo_frame/" + sight.name;
    row.facts = {{"draw_calls", calls},
                 {"triangles", most.triangles},
                 {"posed_vertices", most.posed_vertices}};
    row.note = is_gpu_ ? describe_gl() : "not timed, as there is no GPU";
    return row;
  }

 private:
  /// The milliseconds until the GPU has finished.
  double draw(const Sight& sight, float yaw_rad) {
    const Transform head{between_eyes(sight.world.person(sight.viewer)->pose).position,
                         about_y(yaw_rad)};
    const auto eye = [&](Side side) {
      const FieldOfView& field = left_field;
      return EyeView{
          {head * Transform{{(side == left ? -0.5f : 0.5f) * between_eyes_m, 0, 0}},
           side == left ? field : FieldOfView{-field.right, -field.left, field.down, field.up},
           sight.viewer},
          canvases_[side].target()};
    };
    const auto began = std::chrono::steady_clock::now();
    // All is sent as it would be. In software, the pixels alone would take minutes.
    if (!is_gpu_) glEnable(GL_RASTERIZER_DISCARD);
    renderer_.prepare(sight.world);
    renderer_.draw({eye(left), eye(right)});
    glFinish();
    return std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - began)
        .count();
  }

  OffscreenContext context_;
  bool is_gpu_;
  Renderer renderer_;
  std::array<Canvas, 2> canvases_{Canvas(eye_width_px, eye_height_px),
                                  Canvas(eye_width_px, eye_height_px)};
};

}  // namespace

std::vector<Row> stereo_frame() {
  Goggles goggles;
  std::vector<Row> rows{
      goggles.measure(shipped("living_room", 1)), goggles.measure(shipped("cafe", 10)),
      goggles.measure(shipped("garden", 10)), goggles.measure(shipped("crossing", 12))};
  if (const std::optional<std::filesystem::path> folder = folder_of_house())
    rows.push_back(goggles.measure(full_house(*folder)));
  Row worst = std::ranges::min(rows, {}, &Row::ratio);
  worst.name = "stereo_frame";
  rows.insert(rows.begin(), worst);
  return rows;
}

}  // namespace umwelt::bench
