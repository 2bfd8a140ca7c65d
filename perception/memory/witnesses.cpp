#include "perception/memory/witnesses.hpp"

#include <algorithm>
#include <utility>

#include "perception/memory/projector.hpp"

namespace umwelt {
namespace {

using Facet = Witnesses::Facet;
using Grade = Witnesses::Grade;

constexpr float place_m = 0.8f;  ///< A thing has up to three witnesses in a cube of this size.
constexpr int largest_patch_px = 16;
constexpr float flatness_m = 0.02f;
constexpr float steepest_patch = 6;   ///< Depth over width. Beyond it, pixels may straddle a gap.
constexpr float clearance_m = 0.05f;  ///< How far behind a facet a ray must end.
constexpr float least_cosine = 0.2f;  ///< Between a ray and a facet's normal.
/// Rays this close together are taken to miss nothing. So things too thin for a patch can go too.
constexpr float finest_spacing_m = 0.012f;

Vec3 centre_of(const Facet& facet) { return (facet[0] + facet[1] + facet[2]) / 3; }

bool contains(const std::array<Vec2, 3>& triangle, const Vec2& point) {
  std::array<float, 3> sides{};
  for (std::size_t i = 0; i < 3; ++i) {
    const Vec2 from = triangle[i] - point;
    const Vec2 to = triangle[(i + 1) % 3] - point;
    sides[i] = from.x() * to.y() - from.y() * to.x();
  }
  return std::ranges::min(sides) > 0 || std::ranges::max(sides) < 0;
}

/// The four pixels round a result of `to_image` that the view shows.
std::array<int, 4> pixels_round(const Vec3& p, const EyeCamera& camera) {
  const int first = std::min(static_cast<int>(p.y() / p.z()), camera.height - 2) * camera.width +
                    std::min(static_cast<int>(p.x() / p.z()), camera.width - 2);
  return {first, first + 1, first + camera.width, first + camera.width + 1};
}

bool is_seen_past(const Vec3& p, const View& view) {
  return std::ranges::all_of(pixels_round(p, view.camera), [&](int pixel) {
    return view.clear_to_m(pixel) > p.z() + clearance_m;
  });
}

bool is_still_at(const Vec3& p, EntityId entity, const View& view) {
  return std::ranges::any_of(pixels_round(p, view.camera), [&](int pixel) {
    return entity_of(view.ids[pixel]) == entity && view.depth_m[pixel] < p.z() + 2 * clearance_m;
  });
}

bool is_disproved(EntityId entity, const Facet& facet, const View& view,
                  const Projector& projector) {
  const Vec3 centre = projector.to_image(centre_of(facet));
  if (!projector.shows(centre) || !is_seen_past(centre, view)) return false;

  // A facet may stand a little off the true surface, so a ray that skims it proves nothing.
  const Vec3 normal = (facet[1] - facet[0]).cross(facet[2] - facet[0]);
  const Vec3 sight = (centre_of(facet) - projector.eye).normalized();
  if (std::abs(normal.dot(sight)) < least_cosine * normal.norm()) return false;

  std::array<Vec2, 3> outline;
  for (std::size_t i = 0; i < 3; ++i) {
    const Vec3 corner = projector.to_image(facet[i]);
    // Its corners were really seen, whatever holes lie between them.
    if (corner.z() <= 0 || (projector.shows(corner) && is_still_at(corner, entity, view)))
      return false;
    // A hair wider, since from where it was first seen its corners are pixels' centres.
    outline[i] = mix(centre, corner, 1.002f).hnormalized();
  }
  const Vec2 first = centre.hnormalized().array().floor();
  return centre.z() < finest_spacing_m * view.camera.focal_px || contains(outline, first) ||
         contains(outline, first + Vec2(1, 0)) || contains(outline, first + Vec2(0, 1)) ||
         contains(outline, first + Vec2(1, 1));
}

/// Splits a view into the largest squares that each show one plane of one entity.
struct PatchFinder {
  const View& view;
  std::span<const EntityId> transient;
  float reach_m;
  Witnesses& witnesses;
  Projector projector{view.camera};
  EntityId last_speck = EntityId::none;

  [[nodiscard]] float depth(int column, int row) const {
    return view.depth_m[row * view.camera.width + column];
  }
  [[nodiscard]] EntityId entity(int column, int row) const {
    return entity_of(view.ids[row * view.camera.width + column]);
  }
  [[nodiscard]] Vec3 point(int column, int row) const {
    return projector.to_world(column, row, depth(column, row));
  }

  [[nodiscard]] bool is_flat(int left, int top, int size) const {
    if (left + size >= view.camera.width || top + size >= view.camera.height) return false;
    const EntityId own = entity(left, top);
    if (entity(left + size, top + size) != own || entity(left + size, top) != own ||
        entity(left, top + size) != own) {
      return false;
    }
    // On a plane, the inverse of depth is linear in the pixel's place.
    const float first = 1 / depth(left, top);
    const float across = (1 / depth(left + size, top) - first) / static_cast<float>(size);
    const float down = (1 / depth(left, top + size) - first) / static_cast<float>(size);
    if (size == 1 &&
        (std::abs(across) + std::abs(down)) * view.camera.focal_px > steepest_patch * first) {
      return false;
    }
    for (int y = 0; y <= size; ++y) {
      for (int x = 0; x <= size; ++x) {
        if (entity(left + x, top + y) != own) return false;
        const float z = depth(left + x, top + y);
        const float expected =
            first + across * static_cast<float>(x) + down * static_cast<float>(y);
        if (own != EntityId::none && std::abs(expected * z - 1) * z > flatness_m) return false;
      }
    }
    return true;
  }

  void search(int left, int top, int size) {
    if (left >= view.camera.width || top >= view.camera.height) return;
    const bool flat = is_flat(left, top, size);
    if (!flat && size > 1) {
      const int half = size / 2;
      for (int i = 0; i < 4; ++i) search(left + i % 2 * half, top + i / 2 * half, half);
      return;
    }
    const EntityId own = entity(left, top);
    if (depth(left, top) > reach_m || (!flat && own == last_speck)) return;
    if (own == view.viewer || std::ranges::binary_search(transient, own)) return;
    const int span = flat ? size : 0;
    if (!flat) last_speck = own;
    witnesses.offer(own, {point(left, top), point(left + span, top), point(left, top + span)},
                    static_cast<Grade>(std::min(span, 2)));
  }
};

}  // namespace

void Witnesses::offer(EntityId entity, const Facet& facet, Grade grade) {
  const Vec3 normal = (facet[1] - facet[0]).cross(facet[2] - facet[0]);
  const float area_m2 = normal.norm() / 2;
  std::uint64_t key = std::uint64_t{static_cast<std::uint32_t>(entity)} << 40U;
  if (grade != Grade::speck) {  // One speck does for an entity.
    unsigned slant = 0;
    normal.cwiseAbs().maxCoeff(&slant);
    const Vec3 place = centre_of(facet) / place_m;
    const auto field = [&](unsigned axis) {
      return (static_cast<std::uint64_t>(static_cast<std::int64_t>(std::floor(place[axis]))) &
              0xfffU)
             << (12 * axis);
    };
    key |= std::uint64_t{slant + 1} << 36U | field(0) | field(1) | field(2);
  }
  const auto found = std::ranges::lower_bound(witnesses_, key, {}, &Witness::key);
  if (found == witnesses_.end() || found->key != key) {
    witnesses_.insert(found, {key, entity, grade, area_m2, facet});
  } else if (std::pair(grade, area_m2) > std::pair(found->grade, found->area_m2)) {
    *found = {key, entity, grade, area_m2, facet};
  }
}

void Witnesses::collect(const View& view, std::span<const EntityId> transient, float reach_m) {
  PatchFinder finder{view, transient, reach_m, *this};
  for (int top = 0; top < view.camera.height; top += largest_patch_px) {
    for (int left = 0; left < view.camera.width; left += largest_patch_px) {
      finder.search(left, top, largest_patch_px);
    }
  }
}

void Witnesses::keep_if(const std::function<bool(const Vec3&)>& remembered) {
  std::erase_if(witnesses_,
                [&](const Witness& witness) { return !remembered(centre_of(witness.facet)); });
  witnesses_.shrink_to_fit();
}

bool Witnesses::is_outranked(const Witness& witness) const {
  return std::ranges::any_of(
      std::ranges::equal_range(witnesses_, witness.entity, {}, &Witness::entity),
      [&](const Witness& other) {
        return other.grade > witness.grade &&
               (other.facet[0] - witness.facet[0]).norm() < 2 * place_m;
      });
}

std::vector<EntityId> Witnesses::catch_moved(const View& view) {
  const Projector projector(view.camera);
  std::vector<EntityId> moved;
  for (const Witness& witness : witnesses_) {
    if (!moved.empty() && moved.back() == witness.entity) continue;
    if (is_disproved(witness.entity, witness.facet, view, projector) && !is_outranked(witness))
      moved.push_back(witness.entity);
  }
  if (!moved.empty()) {
    std::erase_if(witnesses_, [&](const Witness& witness) {
      return std::ranges::binary_search(moved, witness.entity);
    });
  }
  return moved;
}

}  // namespace umwelt
