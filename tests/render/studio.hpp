#pragma once
#include <memory>
#include <utility>

#include "render/offscreen_context.hpp"
#include "render/renderer.hpp"

namespace umwelt::test {

/// A picture, and where points of the world lie in it.
struct Photo {
  Viewpoint viewpoint;
  Image image;

  /// sRGB, from 0 to 255.
  [[nodiscard]] Vec3 pixel(int x, int y) const {
    const std::uint8_t* rgb = &image.rgba.at(std::size_t{4} * (y * image.width + x));
    return Eigen::Vector3i(rgb[0], rgb[1], rgb[2]).cast<float>();
  }
  [[nodiscard]] Vec3 at(const Vec3& point) const {
    const Vec3 p = viewpoint.world_from_eye.inverse() * point;
    const FieldOfView& field = viewpoint.field;
    const float across = (p.x() / -p.z() - field.left) / (field.right - field.left);
    const float down = (field.up - p.y() / -p.z()) / (field.up - field.down);
    return pixel(static_cast<int>(across * static_cast<float>(image.width)),
                 static_cast<int>(down * static_cast<float>(image.height)));
  }
  [[nodiscard]] float brightness_at(const Vec3& point) const { return at(point).mean(); }
};

inline Viewpoint looking(const Vec3& from, const Vec3& at, float field_deg = 50) {
  return {{from, look_along(at - from)}, FieldOfView::symmetric(radians(field_deg), 1)};
}

/// A snapshot to furnish, and all that it takes to draw it.
struct Studio {
  explicit Studio(const RenderQuality& quality = {4, 1024}) : renderer(quality) {}

  ThingState& add(Model model, const Vec3& at, float mass_kg = 0, bool real = false) {
    Mesh all;
    for (const ModelPart& part : model.parts) append(all, part.mesh);
    const Thing thing{.id = EntityId{++last_id},
                      .model = std::make_shared<const Model>(std::move(model)),
                      .shape = std::make_shared<const Shape>(all),
                      .mass_kg = mass_kg,
                      .real = real};
    return snapshot.things.emplace_back(ThingState{std::make_shared<const Thing>(thing), {at}});
  }

  PersonState& add(const Appearance& appearance, const Transform& ground = {}) {
    const Person person{EntityId{++last_id}, "", appearance, make_skeleton(appearance)};
    return snapshot.people.emplace_back(PersonState{std::make_shared<const Person>(person), ground,
                                                    rest_pose(person.skeleton, ground)});
  }

  Photo shoot(const Viewpoint& viewpoint, int size = 200, Diagram diagram = {}) {
    const Canvas canvas(size, size);
    diagram.reader = Reader::at_screen(viewpoint, 720, 720);
    renderer.prepare(snapshot, std::move(diagram));
    renderer.draw(viewpoint, canvas.target());
    return {viewpoint, read_image(canvas.target())};
  }

  OffscreenContext context;
  Renderer renderer;
  Snapshot snapshot;
  std::uint32_t last_id = 0;
};

}  // namespace umwelt::test
