#pragma once
#include <filesystem>
#include <functional>
#include <string>
#include <vector>

#include "bench/speed/bench.hpp"
#include "core/random.hpp"
#include "core/surfaces.hpp"
#include "perception/senses.hpp"
#include "perception/view.hpp"
#include "world/snapshot.hpp"

namespace umwelt::bench {

/// The eye that is timed.
constexpr VisionParams bench_eye{.fov_rad = radians(100), .width = 128, .height = 128};

/// A building with 20 people walking about in it.
struct Place {
  std::string name;
  std::vector<Snapshot> moments;  ///< As often as an eye looks.

  /// Six of the moments, far apart.
  [[nodiscard]] std::vector<const Snapshot*> samples() const;
};

/// A row for each place, after one called `name` that repeats the worst of them.
std::vector<Row> in_each_place(const std::string& name,
                               const std::function<Row(const Place&)>& measure);

/// Where small_house.glb is, if it is to be had.
std::optional<std::filesystem::path> folder_of_house();

/// Things that stand on a floor at y = 0.
struct Grounds {
  explicit Grounds(const std::vector<ThingState>& things);
  [[nodiscard]] Vec3 standing_room(Random& random) const;

  std::vector<Surface> surfaces;
  Box bounds;
};

/// Six furnished rooms of 300,000 triangles, as a scene file.
std::string interior_scene();
/// Moments of `people` walking among the things, on a floor at y = 0.
std::vector<Snapshot> walk_about(const std::vector<ThingState>& things, int people, float seconds);

/// Each person's wide view, from just before her face so that no peer need leave out her head.
std::vector<EyeCamera> cameras_of(const Snapshot& world);

/// What eyes draw, as plain meshes for the peers.
struct Pieces {
  struct Piece {
    Mesh mesh;
    SurfaceId id = 0;
  };

  explicit Pieces(const Snapshot& world);
  /// Where each is at any moment of the same place.
  [[nodiscard]] std::vector<Transform> poses_in(const Snapshot& world) const;

  std::vector<Piece> all;
  std::size_t things = 0;  ///< They come before the parts of people.
};

}  // namespace umwelt::bench
