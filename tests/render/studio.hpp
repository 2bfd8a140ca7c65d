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
  /// The share of pixels that are further than `by` from the other's.
  [[nodiscard]] float share_unlike(const Photo& other, float by) const {
    int count = 0;
    for (int y = 0; y < image.height; ++y) {
      for (int x = 0; x < image.width; ++x)
        count += (pixel(x, y) - other.pixel(x, y)).norm() > by ? 1 : 0;
    }
    return static_cast<float>(count) / static_cast<float>(image.width * image.height);
  }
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
    renderer.prepare(snapshot, std::move(diagram), wait);
    renderer.draw(viewpoint, canvas.target());
    return {viewpoint, read_image(canvas.target())};
  }

  std::array<Photo, 2> shoot_in_stereo(const Viewpoint& middle, int size = 200) {
    const std::array canvases{Canvas(size, size), Canvas(size, size)};
    std::array<EyeView, 2> eyes;
    for (const Side side : sides) {
      eyes[side] = {middle, canvases[side].target()};
      eyes[side].viewpoint.world_from_eye =
          middle.world_from_eye * Transform{{side == left ? -0.032f : 0.032f, 0, 0}};
      (side == left ? eyes[side].viewpoint.field.right : eyes[side].viewpoint.field.left) *= 0.8f;
    }
    renderer.prepare(snapshot, {}, wait);
    renderer.draw(eyes);
    return {Photo{eyes[left].viewpoint, read_image(eyes[left].target)},
            Photo{eyes[right].viewpoint, read_image(eyes[right].target)}};
  }

  OffscreenContext context;
  Renderer renderer;
  Snapshot snapshot;
  Wait wait = Wait::for_all;
  std::uint32_t last_id = 0;
};

}  // namespace umwelt::test
