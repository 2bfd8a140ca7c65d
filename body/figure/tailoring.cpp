#include "body/figure/tailoring.hpp"

#include <utility>

#include "body/figure/relief.hpp"

namespace umwelt::figure {
namespace {

/// Vertices that `cut` made lie within this of their contour.
constexpr float on_the_cut = 0.05f;

void drop_hidden(Clay& clay, const Part& cover, float seen_into) {
  drop_triangles(clay, [&](const Vertex& v) {
    return cover.solid(v.position) < 0 && cover.openings(v.position) > seen_into;
  });
}

/// The left half in one colour, less its openings and what other parts hide.
void cut_out(Clay& half, const Part& part, const Recipe& recipe) {
  for (Vertex& v : half.vertices) {
    v.colour = part.colour;
    v.finish = part.finish;
  }
  for (const std::string& name : part.under) {
    const Part& cover = recipe.parts.at(name);
    drop_hidden(half, cover, cover.seen_into);
  }
  cut(half, std::cref(part.openings));
  drop_triangles(half, [&](const Vertex& v) { return part.openings(v.position) < on_the_cut; });
}

/// Turns the openings' edges in, so that the cloth seems to have thickness.
void add_hems(Clay& clay, const DistanceField& openings, float hem) {
  const auto on_edge = [&](const Vertex& v) { return openings(v.position) < 10 * on_the_cut; };
  extrude(clay, on_edge, 1, [&](Vertex& v, int) {
    v.position -= v.normal * hem;
    v.normal = (0.3f * v.normal - openings.gradient(v.position)).normalized();
    v.colour *= 0.7f;
  });
}

void add_tint(Clay& clay, const Tint& tint) {
  for (Vertex& v : clay.vertices) {
    const float within = smoothstep(tint.blur, -tint.blur, tint.region(v.position));
    v.colour = mix(v.colour, tint.colour, tint.amount * within);
  }
}

void add_panel(Clay& clay, const Panel& panel) {
  cut(clay, std::cref(panel.region));
  Clay patch{clay.vertices};
  for (const Triangle& t : std::exchange(clay.triangles, {})) {
    float level = 0;
    for (const Index corner : t) level += panel.region(clay.at(corner));
    (level < 0 ? patch : clay).triangles.push_back(t);
  }
  drop_unused_vertices(patch);
  for (Vertex& v : patch.vertices) {
    v.position += v.normal * panel.height;
    v.colour = panel.colour.value_or(v.colour);
    v.grain = panel.ribs ? grain_of(*panel.ribs, v) : Grain();
  }
  const auto on_rim = [&](const Vertex& v) {
    return panel.region(v.position - v.normal * panel.height) > -on_the_cut;
  };
  extrude(patch, on_rim, 1, [&](Vertex& v, int) {
    v.position -= v.normal * panel.height;
    v.colour *= 0.55f;
  });
  clay.append(patch);
}

}  // namespace

void tailor_plainly(Clay& half, const Part& part, const Recipe& recipe) {
  // From afar nobody sees into an opening, and coarse layers would cross.
  constexpr float overlap = 12;
  for (const auto& [name, other] : recipe.parts) {
    if (&other != &part && other.finish == Finish::cloth) drop_hidden(half, other, overlap);
  }
  cut_out(half, part, recipe);
  for (const Tint& tint : part.tints) add_tint(half, tint);
  for (const Panel& panel : part.panels) {
    if (panel.colour) add_tint(half, {panel.region, *panel.colour, 0.45f, 2});
  }
  drop_unused_vertices(half);
  // It stands in for the hair that would lie on it.
  const float pile = part.locks.empty() ? part.tufts.height : 9;
  for (Vertex& v : half.vertices) v.position += v.normal * pile;
}

void tailor(Clay& half, const Part& part, const Recipe& recipe) {
  cut_out(half, part, recipe);
  add_hems(half, part.openings, part.hem);
  for (const Tint& tint : part.tints) add_tint(half, tint);
  for (const Panel& panel : part.panels) add_panel(half, panel);
  drop_unused_vertices(half);
}

std::vector<Triangle> cut_off_forearms(Clay& whole, const Placement& forearm) {
  constexpr float from_elbow = 70;
  constexpr float clear_of_body = 150;
  constexpr int dome_rings = 6;
  const auto on_left = [](const Vec3& v, float side) { return side < 0 ? mirrored(v) : v; };
  const auto local = [&](const Vec3& p) { return forearm.to_local(on_left(p, p.x())); };
  const auto past_cut = [&](const Vec3& p) { return local(p).x() - from_elbow; };

  Clay arms = whole;
  drop_triangles(
      arms, [&](const Vertex& v) { return local(v.position).tail<2>().norm() > clear_of_body; });
  cut(arms, past_cut);
  drop_triangles(arms, [&](const Vertex& v) { return past_cut(v.position) < on_the_cut; });
  const auto on_cut = [&](const Vertex& v) { return past_cut(v.position) < on_the_cut; };
  extrude(arms, on_cut, dome_rings, [&](Vertex& v, int ring) {
    const float side = v.position.x();
    const float angle = pi / 2 * static_cast<float>(ring) / dome_rings;
    const Vec3 middle = on_left(forearm.to_body({from_elbow, 0, 0}), side);
    const Vec3 back = on_left(-forearm.axes.col(0), side);
    const Vec3 out = v.position - middle;
    v.position = middle + out * std::cos(angle) + back * (30 * std::sin(angle));
    v.normal = (v.normal * std::cos(angle) + back * std::sin(angle)).normalized();
  });
  whole.vertices = std::move(arms.vertices);
  return std::move(arms.triangles);
}

}  // namespace umwelt::figure
