#include "perception/memory/witnesses.hpp"

#include <algorithm>
#include <utility>

#include "perception/memory/projector.hpp"

namespace umwelt {
namespace {

using Facet = Witnesses::Facet;
using Grade = Witnesses::Grade;

constexpr float place_m = 0.8f;       ///< A thing has up to three witnesses in a cube of this size.
constexpr float clearance_m = 0.05f;  ///< How far behind a facet a ray must end.
constexpr float least_cosine = 0.2f;  ///< Between a ray and a facet's normal.
/// Rays this close together are taken to miss nothing. So things too thin for a patch can go too.
constexpr float finest_spacing_m = 0.012f;

Vec3 centre_of(const Facet& facet) { return (facet[0] + facet[1] + facet[2]) / 3; }
/// Twice as long as the facet's area.
Vec3 normal_of(const Facet& facet) { return (facet[1] - facet[0]).cross(facet[2] - facet[0]); }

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

/// Given that the four rays round its `centre`, a result of `to_image`, all go on past it.
bool is_disproved(EntityId entity, const Facet& facet, const Vec3& centre, const View& view,
                  const Projector& projector) {
  // A facet may stand a little off the true surface, so a ray that skims it proves nothing.
  const Vec3 normal = normal_of(facet);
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

/// Whether all of the box is outside one side of the view.
bool is_out_of_view(const Box& box, const Projector& projector) {
  const Vec3 centre = box.center() - projector.eye;
  const Vec3 half = box.sizes() / 2;
  return ((projector.sides * centre + projector.sides.cwiseAbs() * half).array() < 0).any();
}

std::uint32_t key_of(const Facet& facet, Grade grade) {
  if (grade == Grade::speck) return 0;  // One speck does for an entity.
  unsigned slant = 0;
  normal_of(facet).cwiseAbs().maxCoeff(&slant);
  const Vec3 place = centre_of(facet) / place_m;
  const auto field = [&](unsigned axis) {
    const auto whole = static_cast<std::int64_t>(std::floor(place[axis]));
    return (static_cast<std::uint32_t>(whole) & 0x3ffU) << (10 * axis);
  };
  return (slant + 1) << 30U | field(0) | field(1) | field(2);
}

}  // namespace

void Witnesses::offer(EntityId entity, const Facet& facet, Grade grade) {
  auto dossier = std::ranges::lower_bound(dossiers_, entity, {}, &Dossier::entity);
  if (dossier == dossiers_.end() || dossier->entity != entity) {
    dossier = dossiers_.insert(dossier, {entity});
  }
  dossier->bounds.extend(centre_of(facet));
  const Witness offered{facet, key_of(facet, grade), grade};
  const auto worth = [](const Witness& witness) {
    return std::pair(witness.grade, normal_of(witness.facet).squaredNorm());
  };
  const auto held = std::ranges::lower_bound(dossier->witnesses, offered.key, {}, &Witness::key);
  if (held == dossier->witnesses.end() || held->key != offered.key) {
    dossier->witnesses.insert(held, offered);
  } else if (worth(offered) > worth(*held)) {
    *held = offered;
  }
}

bool Witnesses::Dossier::outranks(const Witness& witness) const {
  return witness.grade != Grade::sure && std::ranges::any_of(witnesses, [&](const Witness& other) {
           return other.grade > witness.grade &&
                  (other.facet[0] - witness.facet[0]).norm() < 2 * place_m;
         });
}

[[gnu::flatten]] std::vector<EntityId> Witnesses::catch_moved(const View& view) {
  const Projector projector(view.camera);
  std::vector<EntityId> moved;
  std::erase_if(dossiers_, [&](const Dossier& dossier) {
    const auto proves_it = [&](const Witness& witness) {
      const Vec3 centre = projector.to_image(centre_of(witness.facet));
      return projector.shows(centre) && is_seen_past(centre, view) &&
             is_disproved(dossier.entity, witness.facet, centre, view, projector) &&
             !dossier.outranks(witness);
    };
    if (is_out_of_view(dossier.bounds, projector) ||
        std::ranges::none_of(dossier.witnesses, proves_it))
      return false;
    moved.push_back(dossier.entity);
    return true;
  });
  return moved;
}

void Witnesses::keep_if(const std::function<bool(const Vec3&)>& remembered) {
  for (Dossier& dossier : dossiers_) {
    std::erase_if(dossier.witnesses,
                  [&](const Witness& witness) { return !remembered(centre_of(witness.facet)); });
    dossier.witnesses.shrink_to_fit();
  }
  std::erase_if(dossiers_, [](const Dossier& dossier) { return dossier.witnesses.empty(); });
  dossiers_.shrink_to_fit();
}

std::size_t Witnesses::bytes() const {
  std::size_t total = dossiers_.capacity() * sizeof(Dossier);
  for (const Dossier& dossier : dossiers_) total += dossier.witnesses.capacity() * sizeof(Witness);
  return total;
}

}  // namespace umwelt
