#pragma once
#include <filesystem>
#include <vector>

#include "assets/model.hpp"

namespace umwelt {

constexpr std::size_t most_model_triangles = 5'000'000;

struct ModelFile {
  Model model;
  std::vector<std::filesystem::path> files;  ///< Each that was read, the model's own first.
};

/// Reads glTF, GLB or OBJ as a rigid model with at least one triangle. Throws InputError.
/// A texture or material file that is missing leaves plain colours.
ModelFile read_model(const std::filesystem::path& file);

/// Moves each vertex, and keeps normals and windings true, in a mirror too.
void transform(ModelPart& part, const Eigen::Affine3f& matrix);

/// All of its triangles.
Mesh mesh_of(const Model& model);

// The formats behind `read_model`, which checks what they give and makes missing normals.
ModelFile read_gltf(const std::filesystem::path& file);
ModelFile read_obj(const std::filesystem::path& file);

}  // namespace umwelt
