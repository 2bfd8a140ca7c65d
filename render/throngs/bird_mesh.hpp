#pragma once
#include <vector>

#include "core/mesh.hpp"

namespace umwelt {

/// A pigeon as it flies: level, with its wings straight out, over the origin and facing -Z.
struct BirdMesh {
  // bird.vert goes by these numbers.
  enum Part : std::uint8_t { body, head, wing, tail, leg };
  enum Feathers : std::uint8_t { breast, neck, crown, coverts, tips, beak, feet, eye };

  struct Vertex {
    Vec3 position;
    Vec3 normal;
    Vec3 folded;  ///< Where it is once the wings are shut and the tail is narrow.
    float part;
    float feathers;
  };

  std::vector<Vertex> vertices;
  std::vector<Triangle> triangles;
};

BirdMesh make_bird_mesh();

}  // namespace umwelt
