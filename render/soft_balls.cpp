#include "render/soft_balls.hpp"

#include <cstddef>
#include <unordered_map>
#include <utility>

#include "world/soft/dented_surface.hpp"

namespace umwelt {
namespace {

/// In radii. A fingertip's dent in a ball that fits the hand is then some eight edges across.
constexpr float longest_edge = 0.08f;
constexpr std::size_t most_triangles = 64'000;

struct Place {
  Vec3 position;
  Vec3 normal;
};
struct Paint {
  Vec3 colour;
  Vec2 uv;
};

/// A part of a model, about the ball's middle.
struct Rind {
  Mesh mesh;
  std::vector<Paint> paint;
};

Rind rind_of(const ModelPart& part, const Vec3& middle) {
  Rind rind{part.mesh};
  for (std::size_t i = 0; i < part.mesh.positions.size(); ++i) {
    rind.mesh.positions[i] -= middle;
    rind.paint.push_back({i < part.colours.size() ? part.colours[i] : Vec3::Ones(),
                          i < part.uvs.size() ? part.uvs[i] : Vec2::Zero()});
  }
  return rind;
}

/// Cuts each triangle in four, with the new corners out on the ball.
void quarter(Rind& rind) {
  std::vector<Vec3>& positions = rind.mesh.positions;
  std::unordered_map<std::uint64_t, std::uint32_t> halves;
  const auto between = [&](std::uint32_t a, std::uint32_t b) {
    const auto [half, is_new] =
        halves.try_emplace(std::uint64_t{std::min(a, b)} << 32U | std::max(a, b), positions.size());
    if (is_new) {
      const float radius_m = (positions[a].norm() + positions[b].norm()) / 2;
      positions.emplace_back(Vec3(positions[a] + positions[b]).normalized() * radius_m);
      rind.paint.push_back({mix(rind.paint[a].colour, rind.paint[b].colour, 0.5f),
                            (rind.paint[a].uv + rind.paint[b].uv) / 2});
    }
    return half->second;
  };
  for (const auto& [a, b, c] : std::exchange(rind.mesh.triangles, {})) {
    const std::uint32_t ab = between(a, b);
    const std::uint32_t bc = between(b, c);
    const std::uint32_t ca = between(c, a);
    rind.mesh.triangles.insert(rind.mesh.triangles.end(),
                               {{a, ab, ca}, {ab, b, bc}, {ca, bc, c}, {ab, bc, ca}});
  }
}

/// All of a model's parts are cut alike, so that no crack opens between them.
int quarterings_for(const Shape& shape) {
  const Mesh& mesh = shape.mesh();
  float edge_m = 0;
  for (const Triangle& corners : mesh.triangles) {
    for (int i = 0; i < 3; ++i) {
      edge_m = std::max(edge_m,
                        (mesh.positions[corners[i]] - mesh.positions[corners[(i + 1) % 3]]).norm());
    }
  }
  const float enough_m = longest_edge * shape.bounds().sizes().maxCoeff() / 2;
  int times = 0;
  for (std::size_t count = 4 * mesh.triangles.size(); edge_m > enough_m && count <= most_triangles;
       count *= 4) {
    edge_m /= 2;
    ++times;
  }
  return times;
}

}  // namespace

const Dented* dents_of(const Snapshot& snapshot, const Thing& thing) {
  if (!thing.soft) return nullptr;
  const auto found = std::ranges::find(snapshot.dented, thing.id, &Dented::thing);
  return found == snapshot.dented.end() ? nullptr : &*found;
}

const std::deque<SoftBalls::Part>& SoftBalls::parts_of(const std::shared_ptr<const Thing>& ball,
                                                       ModelStore& textures) {
  const auto [entry, is_new] = balls_.try_emplace(ball);
  if (!is_new) return entry->second;
  const int quarterings = quarterings_for(*ball->shape);
  for (const ModelPart& source : ball->model->parts) {
    if (source.mesh.triangles.empty()) continue;
    Rind rind = rind_of(source, ball->shape->bounds().center());
    for (int i = 0; i < quarterings; ++i) quarter(rind);
    Part& part = entry->second.emplace_back(
        Part{rind.mesh.positions, gl::make_buffer(rind.paint.size() * sizeof(Place)),
             gl::make_buffer(rind.paint), gl::make_buffer(rind.mesh.triangles)});
    part.layout = make_part_layout(part.triangles);
    gl::set_attribute<Place>(part.layout, 0, part.places, 3, offsetof(Place, position));
    gl::set_attribute<Place>(part.layout, 1, part.places, 3, offsetof(Place, normal));
    gl::set_attribute<Paint>(part.layout, 2, part.paint, 3, offsetof(Paint, colour));
    gl::set_attribute<Paint>(part.layout, 3, part.paint, 2, offsetof(Paint, uv));
    const MeshPatch::Level whole{{0, static_cast<std::uint32_t>(rind.mesh.triangles.size())}};
    part.gpu = {.layout = &part.layout,
                .patches = {MeshPatch{.levels = {whole}}},
                .material = source.material,
                .texture = textures.texture_of(source.material.texture)};
  }
  return entry->second;
}

void SoftBalls::place(const ThingState& ball, const Dented& dented, ModelStore& textures,
                      Frame& frame) {
  const DentedSurface surface(*ball.thing->soft->table, dented.dents);
  const Vec3 middle = ball.thing->shape->bounds().center() + dented.shift_m;
  std::vector<Place> places;
  for (const Part& part : parts_of(ball.thing, textures)) {
    places.clear();
    Box bounds;
    for (const Vec3& offset : part.from_middle) {
      const auto [radius, normal] = surface.toward(offset.normalized());
      bounds.extend(places.emplace_back(Place{middle + offset * radius, normal}).position);
    }
    glNamedBufferSubData(part.places.name(), 0,
                         static_cast<GLsizeiptr>(std::span(places).size_bytes()), places.data());
    frame.parts.push_back(
        {&part.gpu, ball.thing->id, true, ball.pose, transformed(ball.pose, bounds)});
  }
}

void SoftBalls::forget_unused() {
  std::erase_if(balls_, [](const auto& entry) { return entry.first.expired(); });
}

}  // namespace umwelt
