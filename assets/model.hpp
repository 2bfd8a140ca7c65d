#pragma once
#include <memory>
#include <string>
#include <vector>

#include "assets/image.hpp"
#include "core/mesh.hpp"

namespace umwelt {

/// Colours are linear.
struct Material {
  Vec3 colour = Vec3::Constant(0.7f);
  float opacity = 1;
  std::shared_ptr<const Image> texture;  ///< Multiplies the colour; may be null.
  float alpha_cutoff = 0;                ///< Texels less opaque than this are holes.
  float roughness = 0.7f;
  float metallic = 0;
  Vec3 emission = Vec3::Zero();
  bool casts_shadow = true;
};

/// Triangles of one material, in the model's frame.
struct ModelPart {
  std::string node;  ///< The named node that it belongs to; empty if none.
  Mesh mesh;
  std::vector<Vec3> normals;  ///< One per position.
  std::vector<Vec2> uvs;      ///< One per position, or none; (0, 0) is the texture's top left.
  std::vector<Vec3> colours;  ///< One per position, or none; multiplies the material's.
  Material material;
};

/// How a rigid thing looks.
struct Model {
  std::vector<ModelPart> parts;
};

}  // namespace umwelt
