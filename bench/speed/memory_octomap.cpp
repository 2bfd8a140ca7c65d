#include <octomap/OcTree.h>

#include <algorithm>
#include <array>
#include <memory>

#include "bench/speed/our_eyes.hpp"
#include "perception/memory/octree.hpp"

namespace umwelt::bench {
namespace {

struct Scan {
  View view;
  octomap::Pointcloud cloud;
  octomap::point3d origin;
};

octomap::point3d point_of(const Vec3& p) { return {p.x(), p.y(), p.z()}; }

/// The points that our octree takes from a view. An empty pixel is a ray out past its reach.
/// OctoMap cannot keep people out of its obstacles, so it is spared their pixels.
Scan scan_of(const View& view, std::span<const EntityId> people) {
  const EyeCamera& camera = view.camera;
  Scan scan{view, {}, point_of(camera.world_from_eye.position)};
  for (int pixel = 0; pixel < camera.width * camera.height; ++pixel) {
    if (std::ranges::binary_search(people, entity_of(view.ids[pixel]))) continue;
    const Vec3 ray = camera.ray(pixel % camera.width, pixel / camera.width);
    scan.cloud.push_back(
        point_of(camera.world_from_eye * Vec3(ray * (view.clear_to_m(pixel) + Octree::nudge_m))));
  }
  return scan;
}

std::vector<Scan> scans_of(const Place& place, std::span<const EntityId> people) {
  std::vector<Scan> scans;
  OurEyes eyes;
  for (const Snapshot* world : place.samples()) {
    eyes.look(*world, cameras_of(*world));
    for (const View& view : eyes.views) scans.push_back(scan_of(view, people));
  }
  return scans;
}

/// How much of what each holds to be occupied the other does too.
std::vector<std::pair<std::string, double>> agreement(const Octree& ours, octomap::OcTree& theirs) {
  theirs.updateInnerOccupancy();
  double shared = 0;
  const std::vector<Octree::Cube> our_cells = ours.occupied_cubes();
  for (const Octree::Cube& cube : our_cells) {
    const octomap::OcTreeNode* node = theirs.search(point_of(ours.box_of(cube).center()));
    shared += node != nullptr && theirs.isNodeOccupied(node) ? 1 : 0;
  }
  double their_cells = 0;
  for (auto leaf = theirs.begin_leafs(); leaf != theirs.end_leafs(); ++leaf) {
    if (theirs.isNodeOccupied(*leaf)) their_cells += std::pow(leaf.getSize() / ours.cell_m(), 3);
  }
  return {{"occupied_agreeing_percent", 100 * shared / their_cells},
          {"ours_also_in_peer_percent", 100 * shared / static_cast<double>(our_cells.size())}};
}

Row measure(const Place& place) {
  std::vector<EntityId> people;
  for (const PersonState& state : place.moments[0].people) people.push_back(state.person->id);
  const std::vector<Scan> scans = scans_of(place, people);

  // Each round builds both maps from nothing. They take turns by the batch, and each batch counts
  // at its best.
  constexpr std::size_t batch = 20;
  std::vector<std::array<double, 2>> times_ms(scans.size() / batch, {1e9, 1e9});
  Octree ours;
  std::unique_ptr<octomap::OcTree> theirs;
  for (int round = 0; round < 2; ++round) {
    ours = Octree();
    theirs = std::make_unique<octomap::OcTree>(0.1);
    for (std::size_t i = 0; i < times_ms.size(); ++i) {
      const std::span<const Scan> some = std::span(scans).subspan(i * batch, batch);
      const double our_ms = cpu_ms([&] {
        for (const Scan& scan : some) ours.fuse(scan.view, people);
      });
      const double their_ms = cpu_ms([&] {
        for (const Scan& scan : some) {
          theirs->insertPointCloud(scan.cloud, scan.origin, Octree::reach_m, /*lazy_eval=*/true,
                                   /*discretize=*/true);
        }
      });
      times_ms[i] = {std::min(times_ms[i][0], our_ms), std::min(times_ms[i][1], their_ms)};
    }
  }

  Row row{.peer_name = "OctoMap, discretised and lazy", .unit = "ms a view"};
  for (const auto& [our_ms, their_ms] : times_ms) {
    row.ours += our_ms / static_cast<double>(scans.size());
    row.peer += their_ms / static_cast<double>(scans.size());
  }
  row.facts = agreement(ours, *theirs);
  row.facts.emplace_back("megabytes", static_cast<double>(ours.bytes()) / 1e6);
  theirs->prune();
  row.facts.emplace_back("peer_megabytes", static_cast<double>(theirs->memoryUsage()) / 1e6);
  return row;
}

}  // namespace

std::vector<Row> memory_octomap() { return in_each_place("memory_octomap", measure); }

}  // namespace umwelt::bench
