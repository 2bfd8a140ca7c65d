#include <numeric>
#include <unordered_map>
#include <unordered_set>

#include "assets/rooms/facets.hpp"
#include "assets/rooms/furniture.hpp"
#include "assets/rooms/outline.hpp"
#include "assets/rooms/scan.hpp"

namespace umwelt {
namespace {

using Piece = RealRoom::Piece;
using Lump = std::vector<Facet>;

constexpr float cell_m = 0.06f;
/// What is upright between these heights is a wall, and what is above them is no furniture.
constexpr float wall_from_m = 1.6f;
constexpr float wall_to_m = 1.9f;
constexpr float wall_margin_m = 0.1f;
/// A sill or the foot of a cupboard juts out this far and is still part of it.
constexpr float jutting_m = 0.3f;
constexpr float least_clear_share = 0.12f;
constexpr float least_surface_m2 = 0.05f;
constexpr float longest_m = 4.5f;

std::int64_t cell_of(const Vec3& point) {
  const auto along = [](float at_m) {
    return static_cast<std::int64_t>(std::floor(at_m / cell_m));
  };
  constexpr std::int64_t side = 1 << 20;
  return (along(point.x()) * side + along(point.y())) * side + along(point.z());
}

/// Where the walls are: along the outline, or with none, wherever the scan stands tall.
class Walls {
 public:
  explicit Walls(const RealRoom& room) : room_(room), walls_(walls_of(room.outline)) {
    if (!walls_.empty()) return;
    for (const Triangle& triangle : room.scan.triangles) {
      const Facet facet(room.scan, triangle);
      if (facet.is_level() || facet.top_y() < room.floor_y + wall_from_m) continue;
      facet.sample(cell_m, [&](const Vec3& point) {
        const float height_m = point.y() - room.floor_y;
        if (height_m > wall_from_m && height_m < wall_to_m)
          tall_.insert(cell_of(horizontal(point)));
      });
    }
  }

  [[nodiscard]] bool near(const Vec3& point, float within_m) const {
    if (!walls_.empty()) {
      return !encloses(room_.outline, on_plan(point)) ||
             std::ranges::any_of(
                 walls_, [&](const Wall& wall) { return wall.distance_m(point) < within_m; });
    }
    const auto cells = static_cast<int>(within_m / cell_m);
    for (int x = -cells; x <= cells; ++x) {
      for (int z = -cells; z <= cells; ++z) {
        const Vec3 step = Eigen::Vector3i(x, 0, z).cast<float>() * cell_m;
        if (tall_.contains(cell_of(horizontal(point) + step))) return true;
      }
    }
    return false;
  }

 private:
  const RealRoom& room_;
  std::vector<Wall> walls_;
  std::unordered_set<std::int64_t> tall_;
};

std::vector<Facet> unclaimed(const RealRoom& room, const Walls& walls) {
  std::vector<Facet> facets;
  for (const Triangle& triangle : room.scan.triangles) {
    const Facet facet(room.scan, triangle);
    const Vec3 middle = facet.middle();
    const auto claims = [&](const Piece& piece) {
      return distance_to_own_m(piece, middle) < piece_margin_m;
    };
    if (facet.top_y() > room.floor_y + floor_bumps_m && middle.y() < room.floor_y + wall_to_m &&
        !walls.near(middle, wall_margin_m) && std::ranges::none_of(room.pieces, claims))
      facets.push_back(facet);
  }
  return facets;
}

/// Those that pass through one cell belong together, so the scan need not be welded.
std::vector<Lump> lumps_of(const std::vector<Facet>& facets) {
  std::vector<std::size_t> leader(facets.size());
  std::iota(leader.begin(), leader.end(), 0);
  const auto root = [&](std::size_t i) {
    while (leader[i] != i) i = leader[i] = leader[leader[i]];
    return i;
  };
  std::unordered_map<std::int64_t, std::size_t> first_in;
  for (std::size_t i = 0; i < facets.size(); ++i) {
    facets[i].sample(cell_m, [&](const Vec3& point) {
      const std::size_t other = root(first_in.try_emplace(cell_of(point), i).first->second);
      leader[root(i)] = other;
    });
  }
  std::map<std::size_t, Lump> by_root;
  for (std::size_t i = 0; i < facets.size(); ++i) by_root[root(i)].push_back(facets[i]);
  std::vector<Lump> lumps;
  lumps.reserve(by_root.size());
  for (auto& [index, lump] : by_root) lumps.push_back(std::move(lump));
  return lumps;
}

Piece fitted_round(const Lump& lump, std::string label, float foot_y) {
  std::vector<Vec3> corners;
  for (const Facet& facet : lump)
    corners.insert(corners.end(), facet.corners.begin(), facet.corners.end());
  Piece piece = tightest_box(corners, foot_y);
  piece.label = std::move(label);
  piece.size_m = piece.size_m.cwiseMax(0.01f);
  piece.fitted = true;
  return piece;
}

Lump lump_in(const Piece& piece, const RealRoom& room) {
  Lump lump;
  for (const Triangle& triangle : room.scan.triangles) {
    const Facet facet(room.scan, triangle);
    if (facet.top_y() > room.floor_y + floor_bumps_m &&
        distance_m(piece, facet.middle()) < piece_margin_m)
      lump.push_back(facet);
  }
  return lump;
}

/// Whoever has labelled one table or couch of a room has labelled them all.
struct Labelled {
  bool tables;
  bool couches;
};

/// By its broadest level surface.
void guess_label(Piece& piece, const Lump& lump, const Labelled& labelled) {
  Levels levels;
  for (const Facet& facet : lump) levels.add(facet);
  std::vector<Levels::Level> peaks = levels.peaks(0.04f);
  if (peaks.empty()) return;
  const float broadest_m2 = std::ranges::max(peaks, {}, &Levels::Level::area_m2).area_m2;
  std::erase_if(peaks,
                [&](const Levels::Level& level) { return level.area_m2 < 0.7f * broadest_m2; });
  const auto [middle_y, area_m2] = peaks.back();
  // A board that was modelled, or scanned from below too, has two faces.
  float y = middle_y;
  for (const Levels::Level& face : levels.peaks(0.004f)) {
    if (face.y > y && face.y < middle_y + 0.08f && face.area_m2 > area_m2 / 4) y = face.y;
  }
  const float height_m = y - foot_y(piece);
  const float share = area_m2 / (piece.size_m.x() * piece.size_m.z());
  const float length_m = std::max(piece.size_m.x(), piece.size_m.z());
  if (height_m > 0.3f && height_m < 0.6f && piece.size_m.y() > height_m + 0.2f && area_m2 > 0.1f) {
    if (length_m < 1.2f || !labelled.couches) piece.label = length_m < 1.2f ? "chair" : "couch";
  } else if (height_m > 0.3f && height_m < 1.15f && area_m2 > 0.25f && share > 0.35f &&
             !labelled.tables) {
    piece.label = "table";
    piece.world_from_box.position.y() = foot_y(piece) + height_m / 2;
    piece.size_m.y() = height_m;
  }
}

bool stands_apart(const Lump& lump, const RealRoom& room, const Walls& walls) {
  float surface_m2 = 0;
  float clear_m2 = 0;
  for (const Facet& facet : lump) {
    const auto juts_from = [&](const Piece& piece) {
      return !is_table(piece) && distance_m(piece, facet.middle()) < jutting_m;
    };
    surface_m2 += facet.area_m2().norm();
    if (!walls.near(facet.middle(), jutting_m) && std::ranges::none_of(room.pieces, juts_from))
      clear_m2 += facet.area_m2().norm();
  }
  return surface_m2 > least_surface_m2 && clear_m2 > least_clear_share * surface_m2;
}

}  // namespace

void take_named_furniture(RealRoom& room, const Model& model) {
  constexpr std::array known{"table",    "desk", "couch",   "sofa", "chair",
                             "armchair", "bed",  "storage", "plant"};
  std::map<std::string, std::vector<Facet>> named;
  for (const ModelPart& part : model.parts) {
    std::string label = as_label(part.node);
    label.erase(label.find_last_not_of("0123456789_") + 1);
    if (std::ranges::find(known, label) == known.end()) continue;
    for (const Triangle& triangle : part.mesh.triangles)
      named[label].emplace_back(part.mesh, triangle);
  }
  for (const auto& [label, facets] : named) {
    for (const Lump& lump : lumps_of(facets)) {
      Box bounds;
      for (const Facet& facet : lump) {
        for (const Vec3& corner : facet.corners) bounds.extend(corner);
      }
      if (room.pieces.size() < most_room_pieces)
        room.pieces.push_back(fitted_round(lump, label, bounds.min().y()));
    }
  }
}

void find_furniture(RealRoom& room) {
  const Labelled labelled{std::ranges::any_of(room.pieces, is_table),
                          std::ranges::any_of(room.pieces, [](const Piece& piece) {
                            return piece.label == "couch" || piece.label == "sofa";
                          })};
  for (Piece& piece : room.pieces) {
    const bool stands = foot_y(piece) < room.floor_y + 2 * floor_bumps_m;
    if (piece.label == "other" && stands && piece.size_m.maxCoeff() <= longest_m)
      guess_label(piece, lump_in(piece, room), labelled);
  }
  const Walls walls(room);
  std::vector<Piece> found;
  for (const Lump& lump : lumps_of(unclaimed(room, walls))) {
    if (!stands_apart(lump, room, walls)) continue;
    Piece piece = fitted_round(lump, "other", room.floor_y);
    if (piece.size_m.maxCoeff() > longest_m) continue;
    guess_label(piece, lump, labelled);
    found.push_back(piece);
  }
  // So that `table` is the largest table.
  std::ranges::stable_sort(found, std::greater(),
                           [](const Piece& piece) { return piece.size_m.prod(); });
  found.resize(std::min(found.size(), most_room_pieces - room.pieces.size()));
  room.pieces.insert(room.pieces.end(), found.begin(), found.end());
}

}  // namespace umwelt
