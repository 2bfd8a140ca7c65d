#pragma once
#include "app/commands/dataset.hpp"
#include "app/dataset/exposure.hpp"
#include "render/offscreen_context.hpp"
#include "render/renderer.hpp"
#include "sim/records/files.hpp"
#include "sim/simulation.hpp"

namespace umwelt {

/// Fills a folder with one actor's views, and with what she believed beside what was so.
class DatasetWriter {
 public:
  /// The simulation must outlive it. Throws InputError if the folder holds another data set.
  DatasetWriter(const std::filesystem::path& folder, const Simulation& simulation,
                std::size_t actor, const DatasetOptions& options);

  /// Just after the tick in which she looked at `world` through `camera`.
  void add(const Snapshot& world, EyeCamera camera);
  [[nodiscard]] int frames() const { return frames_; }

 private:
  void add_row(EntityId id, const std::string& name, std::string_view kind, const Vec3& truth);
  Image colour_of(const Snapshot& world, const EyeCamera& camera, EntityId viewer);

  const Simulation& simulation_;
  std::size_t actor_;
  DatasetOptions options_;
  std::optional<OffscreenContext> context_;
  std::optional<Renderer> renderer_;
  std::filesystem::path folder_;
  GrowingFile things_;
  Exposure exposure_;
  int frames_ = 0;
};

}  // namespace umwelt
