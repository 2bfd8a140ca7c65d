#include "app/dataset/dataset_writer.hpp"

#include <fmt/format.h>

#include "app/dataset/view_files.hpp"
#include "perception/memory/belief.hpp"
#include "sim/records/csv.hpp"

namespace umwelt {
namespace {

constexpr std::array<const char*, 6> parts{"colour", "ids",        "depth",
                                           "camera", "things.csv", "scene.yaml"};
constexpr std::string_view things_header =
    "frame,t,name,id,kind,pixels,unhidden_pixels,visible_fraction,x,y,z,"
    "believed_x,believed_y,believed_z,sigma,sensed_at,error,omniscient\n";

std::filesystem::path claimed(const std::filesystem::path& folder, bool with_colour) {
  claim_folder(folder, parts);
  for (const char* part : std::span(parts).first(4).subspan(with_colour ? 0 : 1))
    make_folder(folder / part);
  return folder;
}

EyeCamera with_width(EyeCamera camera, int width) {
  const float times = static_cast<float>(width) / static_cast<float>(camera.width);
  camera.height =
      std::clamp(static_cast<int>(std::lround(static_cast<float>(camera.height) * times)), 1, 2048);
  camera.focal_px *= times;
  camera.width = width;
  return camera;
}

}  // namespace

DatasetWriter::DatasetWriter(const std::filesystem::path& folder, const Simulation& simulation,
                             std::size_t actor, const DatasetOptions& options)
    : simulation_(simulation),
      actor_(actor),
      options_(options),
      context_(options.colour ? std::make_optional<OffscreenContext>() : std::nullopt),
      folder_(claimed(folder, options.colour)),
      things_(folder / "things.csv", things_header) {
  if (context_) renderer_.emplace(RenderQuality{});
  replace_file(folder / "scene.yaml", simulation.scene().as_run);
  things_.flush();
}

void DatasetWriter::add(const Snapshot& world, EyeCamera camera) {
  if (options_.width) camera = with_width(camera, *options_.width);
  const EntityId viewer = world.people[actor_].person->id;
  exposure_.take(world, camera, viewer);
  const auto file = [&](const char* part, const char* extension) {
    return folder_ / part / fmt::format("{:05}.{}", frames_, extension);
  };
  const View& view = exposure_.view();
  replace_file(file("ids", "npy"), ids_file(view));
  replace_file(file("depth", "npy"), depth_file(view));
  replace_file(file("camera", "json"),
               camera_file(view, simulation_.snapshot().tick, options_.actor, simulation_));
  if (renderer_) write_png(colour_of(world, camera, viewer), file("colour", "png"));

  for (const ThingState& state : world.things)
    add_row(state.thing->id, state.thing->name, state.thing->movable() ? "movable" : "fixture",
            state.centre());
  for (const PersonState& state : world.people) {
    if (state.person->id != viewer)
      add_row(state.person->id, state.person->name, "person", state.ground.position);
  }
  things_.flush();
  ++frames_;
}

void DatasetWriter::add_row(EntityId id, const std::string& name, std::string_view kind,
                            const Vec3& truth) {
  const Coverage coverage = exposure_.coverage_of(id);
  const double fraction =
      static_cast<double>(coverage.pixels) / std::max(coverage.unhidden_pixels, 1);
  const Belief& belief = simulation_.belief(actor_);
  std::string believed = ",,,,,";
  if (const Track* track = belief.find(name)) {
    const Vec3& at = track->position;
    believed = fmt::format("{:.5f},{:.5f},{:.5f},{:.5f},{:.4f},{:.5f}", at.x(), at.y(), at.z(),
                           track->sigma_at(belief.now()), seconds_at(track->sensed_at),
                           (at - truth).norm());
  }
  things_.append(fmt::format("{},{:.4f},{},{},{},{},{},{:.4f},{:.5f},{:.5f},{:.5f},{},{}\n",
                             frames_, seconds_at(simulation_.snapshot().tick), csv_field(name),
                             surface_id(id), kind, coverage.pixels, coverage.unhidden_pixels,
                             fraction, truth.x(), truth.y(), truth.z(), believed,
                             simulation_.scene().actors[actor_].senses.omniscient ? 1 : 0));
}

Image DatasetWriter::colour_of(const Snapshot& world, const EyeCamera& camera, EntityId viewer) {
  const Vec2 half = Vec2(camera.width, camera.height) / (2 * camera.focal_px);
  const Canvas canvas(camera.width, camera.height);
  renderer_->prepare(world);
  renderer_->draw({camera.world_from_eye, {-half.x(), half.x(), -half.y(), half.y()}, viewer},
                  canvas.target());
  return read_image(canvas.target());
}

}  // namespace umwelt
