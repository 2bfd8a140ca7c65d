#include "body/figure/skin.hpp"

#include <tbb/parallel_for.h>

#include "body/figure/face.hpp"
#include "body/figure/levels.hpp"
#include "body/figure/meshing.hpp"
#include "body/figure/relief.hpp"
#include "body/figure/rigging.hpp"
#include "body/figure/strands.hpp"
#include "body/figure/tailoring.hpp"
#include "core/shape.hpp"

namespace umwelt::figure {
namespace {

constexpr float metres_per_mm = 0.001f;

/// A part, twice over.
struct Piece {
  const Part* part;
  std::size_t first_spring;
  Clay fine;
  Clay plain;  ///< One smooth sheet, which can be simplified much further.
};

void make_piece(Piece& piece, const Recipe& recipe) {
  const Part& part = *piece.part;
  const bool has_face = &part == &recipe.parts.at(recipe.face.part);
  const FaceCurves curves(recipe.face, part);
  Clay& clay = piece.fine = surface_nets(part.solid, part.meshing.cell);
  remesh(clay, part.solid, part.meshing);

  piece.plain = clay;
  tailor_plainly(piece.plain, part, recipe);
  mirror(piece.plain);
  rig(piece.plain, part, piece.first_spring);

  tailor(clay, part, recipe);
  if (has_face) carve_face(clay, curves);
  mirror(clay);
  add_relief(clay, part);
  add_strands(clay, part);
  rig(clay, part, piece.first_spring);
  if (has_face) clay.append(make_features(curves));
}

/// The share of rays, spread as light is gathered, that leave the vertex unhindered.
float openness_of(const Vertex& vertex, const Shape& figure) {
  constexpr int rays = 32;
  constexpr float reach_m = 0.11f;
  constexpr float golden_angle = 2.39996f;
  const Vec3 origin = (vertex.position + 0.9f * vertex.normal) * metres_per_mm;
  const Quat to_surface = rotation_between(up(), vertex.normal);
  float open = 0;
  for (int ray = 0; ray < rays; ++ray) {
    const auto n = static_cast<float>(ray);
    const float sine = std::sqrt(0.92f * (n + 0.5f) / rays);
    const Vec3 direction = heading(n * golden_angle) * sine + up() * arch(sine, 0.5f);
    if (!figure.cast(origin, to_surface * direction, reach_m)) ++open;
  }
  return open / rays;
}

void blur_openness(Clay& clay) {
  std::vector<Vec2> sums(clay.vertices.size(), Vec2::Zero());
  for (const Triangle& triangle : clay.triangles) {
    Vec2 sum(0, 3);
    for (const Index corner : triangle) sum.x() += clay.vertices[corner].openness;
    for (const Index corner : triangle) sums[corner] += sum;
  }
  for (Index i = 0; i < sums.size(); ++i) clay.vertices[i].openness = sums[i].x() / sums[i].y();
}

void bake_openness(Clay& clay) {
  Mesh mesh{.triangles = clay.triangles};
  for (const Vertex& v : clay.vertices) mesh.positions.emplace_back(v.position * metres_per_mm);
  const Shape shape(std::move(mesh));
  tbb::parallel_for(std::size_t{0}, clay.vertices.size(), [&](std::size_t i) {
    Vertex& v = clay.vertices[i];
    // These are painted, since at rest the lids and lips would leave them black.
    if (v.finish != Finish::eye && v.finish != Finish::mouth) v.openness = openness_of(v, shape);
  });
  blur_openness(clay);
  blur_openness(clay);
}

Vec3 in_world(const Vec3& point) { return turned_round(point) * metres_per_mm; }

/// Adds the vertex, and what morphs and muscles do to it, in the world's axes and units.
void add_finished(Skin& skin, const Vertex& vertex, const Recipe& recipe) {
  const FaceCurves curves(recipe.face, recipe.parts.at(recipe.face.part));
  std::vector<Shift> shifts = swellings_of(vertex, recipe.body);
  std::ranges::copy(tucks_of(vertex), std::back_inserter(shifts));
  for (std::uint32_t morph = 0; morph < morph_count; ++morph) {
    Shift shift = shift_of(vertex, recipe.face.morphs[morph], curves);
    shift.driver = morph;
    if (!shift.position.isZero() || shift.shade > 0) shifts.push_back(shift);
  }
  SkinVertex& finished = skin.vertices.emplace_back(vertex);
  finished.position = in_world(vertex.position);
  finished.normal = turned_round(vertex.normal);
  finished.grain.slope = turned_round(vertex.grain.slope);
  finished.first_shift = static_cast<std::uint32_t>(skin.shifts.size());
  finished.shift_count = static_cast<std::uint32_t>(shifts.size());
  for (const Shift& shift : shifts) {
    skin.shifts.push_back(
        {in_world(shift.position), turned_round(shift.normal), shift.driver, shift.shade});
  }
}

Skin sculpt(const Recipe& recipe) {
  Skin skin;
  std::vector<Piece> pieces;
  for (const auto& [name, part] : recipe.parts) {
    pieces.push_back({&part, skin.springs.size()});
    for (const Swing& swing : part.swings) {
      skin.springs.push_back({in_world(swing.root), in_world(swing.tip), swing.period_s,
                              swing.reach * metres_per_mm,
                              static_cast<std::uint32_t>(swing.joint)});
    }
  }
  tbb::parallel_for(std::size_t{0}, pieces.size(),
                    [&](std::size_t i) { make_piece(pieces[i], recipe); });
  Clay fine;
  Clay plain;
  for (const Piece& piece : pieces) {
    fine.append(piece.fine);
    plain.append(piece.plain);
  }
  bake_openness(fine);
  skin.levels[0] = fine.triangles;
  skin.levels[1] = simplified(fine, 26'000);
  skin.levels[2] = simplified(fine, 10'000);
  skin.forearms = cut_off_forearms(fine, recipe.forearm);

  plain.triangles = simplified(plain, 2'000);
  drop_unused_vertices(plain);
  // Rays would find its coarse layers crossing.
  for (Vertex& v : plain.vertices) v.openness = 0.9f;
  for (const Vertex& vertex : fine.vertices) add_finished(skin, vertex, recipe);
  const auto base = static_cast<Index>(skin.vertices.size());
  for (const Vertex& vertex : plain.vertices) add_finished(skin, vertex, recipe);
  const auto after_base = [&](std::vector<Triangle> triangles) {
    for (Triangle& t : triangles) t = {t[0] + base, t[1] + base, t[2] + base};
    return triangles;
  };
  skin.levels[3] = after_base(plain.triangles);
  skin.levels[4] = after_base(simplified(plain, 480));
  return skin;
}

}  // namespace
}  // namespace umwelt::figure

umwelt::Skin umwelt::make_skin(const Appearance& appearance) {
  return figure::sculpt(figure::read_recipe(appearance));
}
