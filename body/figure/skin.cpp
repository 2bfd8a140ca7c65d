#include "body/figure/skin.hpp"

#include <tbb/parallel_for.h>

#include <numeric>
#include <utility>

#include "body/figure/face.hpp"
#include "body/figure/meshing.hpp"
#include "body/figure/strands.hpp"
#include "body/figure/tailoring.hpp"
#include "core/shape.hpp"

namespace umwelt::figure {
namespace {

constexpr float metres_per_mm = 0.001f;

/// A softmax of the distances to each joint's forms. It depends on the place alone, so skin and
/// the clothes over it move together.
Binding bind(const DistanceField& carrier, const Vec3& point) {
  constexpr float across_the_seam = 7;
  const Vec3 on_left(std::abs(point.x()), point.y(), point.z());
  std::vector<std::pair<const Stroke*, float>> distances;
  float nearest = 1e9f;
  for (const Stroke& stroke : carrier.strokes()) {
    if (stroke.action != Stroke::add || !stroke.joint) continue;
    nearest = std::min(nearest, distances.emplace_back(&stroke, stroke.distance(on_left)).second);
  }

  std::array<float, joint_count> pulls{};
  const auto pull = [&](Joint which, float strength) {
    float& most = pulls[index_of(point.x() < 0 ? mirror_of(which) : which)];
    most = std::max(most, strength);
  };
  for (const auto& [stroke, distance] : distances) {
    const Joint own = stroke->joint.value_or(Joint::hips);
    const float strength = std::exp((nearest - distance) / stroke->softness);
    pull(own, strength);
    pull(mirror_of(own), strength * std::exp(-on_left.x() / across_the_seam));
  }

  Binding binding;
  for (int i = 0; i < 4; ++i) {
    const auto strongest = std::ranges::max_element(pulls) - pulls.begin();
    binding.joints[i] = static_cast<std::uint8_t>(strongest);
    binding.weights[i] = std::exchange(pulls[strongest], 0.0f);
  }
  const float total = std::accumulate(binding.weights.begin(), binding.weights.end(), 0.0f);
  for (float& weight : binding.weights) weight /= total;
  return binding;
}

Clay make_part(const Part& part, const Recipe& recipe) {
  const bool has_face = &part == &recipe.parts.at(recipe.face.part);
  const FaceCurves curves(recipe.face, part);
  Clay clay = surface_nets(part.solid, part.meshing.cell);
  remesh(clay, part.solid, part.meshing);
  tailor(clay, part, recipe);
  if (has_face) carve_face(clay, curves);
  mirror(clay);
  add_strands(clay, part);
  for (Vertex& v : clay.vertices) v.binding = bind(part.moves_with, v.position);
  if (has_face) clay.append(make_features(curves));
  return clay;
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

/// Adds the vertex, and what the morphs do to it, in the world's axes and units.
void add_finished(Skin& skin, const Vertex& vertex, const FaceCurves& curves) {
  SkinVertex& finished = skin.vertices.emplace_back(vertex);
  finished.position = turned_round(vertex.position) * metres_per_mm;
  finished.normal = turned_round(vertex.normal);
  std::array<Shift, morph_count> shifts;
  for (int morph = 0; morph < morph_count; ++morph) {
    const Shift shift = shift_of(vertex, curves.face().morphs[morph], curves);
    shifts[morph] = {turned_round(shift.position) * metres_per_mm, turned_round(shift.normal)};
    if (!shift.position.isZero()) finished.shifts = static_cast<std::int32_t>(skin.shifts.size());
  }
  if (finished.shifts >= 0) skin.shifts.push_back(shifts);
}

Skin sculpt(const Recipe& recipe) {
  std::vector<const Part*> parts;
  parts.reserve(recipe.parts.size());
  for (const auto& [name, part] : recipe.parts) parts.push_back(&part);
  std::vector<Clay> pieces(parts.size());
  tbb::parallel_for(std::size_t{0}, parts.size(),
                    [&](std::size_t i) { pieces[i] = make_part(*parts[i], recipe); });
  Clay whole;
  for (const Clay& piece : pieces) whole.append(piece);
  bake_openness(whole);

  Skin skin{.whole = whole.triangles, .forearms = cut_off_forearms(whole, recipe.forearm)};
  const FaceCurves curves(recipe.face, recipe.parts.at(recipe.face.part));
  for (const Vertex& vertex : whole.vertices) add_finished(skin, vertex, curves);
  return skin;
}

}  // namespace
}  // namespace umwelt::figure

umwelt::Skin umwelt::make_skin(Figure figure) {
  return figure::sculpt(figure::read_recipe(figure));
}
