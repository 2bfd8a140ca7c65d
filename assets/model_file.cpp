#include "assets/model_file.hpp"

#include <algorithm>
#include <utility>

#include "assets/ply.hpp"
#include "assets/surfaces.hpp"
#include "assets/user_file.hpp"

namespace umwelt {
namespace {

template <class Vector>
bool all_finite(const std::vector<Vector>& vectors) {
  return std::ranges::all_of(vectors, [](const Vector& v) { return v.allFinite(); });
}

void check_and_finish(ModelPart& part, const Origin& origin) {
  if (!all_finite(part.mesh.positions))
    throw InputError(origin, "a vertex's position is not a finite number");
  for (const Triangle& triangle : part.mesh.triangles) {
    if (std::ranges::max(triangle) >= part.mesh.positions.size()) {
      throw InputError(origin, "a triangle names a vertex that does not exist");
    }
  }
  // Exporters do write such things, and they spoil only the looks.
  if (!all_finite(part.uvs)) part.uvs.clear();
  if (!all_finite(part.colours)) part.colours.clear();
  if (part.uvs.empty()) part.material.texture = nullptr;
  const auto is_unit = [](const Vec3& normal) {
    return std::abs(normal.squaredNorm() - 1) < 0.01f;
  };
  if (part.normals.empty() || !std::ranges::all_of(part.normals, is_unit))
    make_normals(part, radians(40));
  part.node = printable(part.node);
}

}  // namespace

ModelFile read_model(const std::filesystem::path& file) {
  const Origin origin{file.string()};
  const std::string extension = extension_of(file);
  if (extension != ".glb" && extension != ".gltf" && extension != ".obj" && extension != ".ply") {
    throw InputError(origin, "a model must be a .glb, .gltf, .obj or .ply file");
  }
  ModelFile read = extension == ".obj"   ? read_obj(file)
                   : extension == ".ply" ? read_ply(file)
                                         : read_gltf(file);
  std::erase_if(read.model.parts,
                [](const ModelPart& part) { return part.mesh.triangles.empty(); });
  if (read.model.parts.empty()) throw InputError(origin, "the model has no triangles");
  for (ModelPart& part : read.model.parts) check_and_finish(part, origin);
  return read;
}

void transform(ModelPart& part, const Eigen::Affine3f& matrix) {
  const Eigen::Matrix3f axes = matrix.linear();
  const bool mirrors = axes.col(0).cross(axes.col(1)).dot(axes.col(2)) < 0;
  Eigen::Matrix3f cofactors;
  cofactors << axes.col(1).cross(axes.col(2)), axes.col(2).cross(axes.col(0)),
      axes.col(0).cross(axes.col(1));
  if (mirrors) {
    cofactors = -cofactors;
    for (Triangle& triangle : part.mesh.triangles) std::swap(triangle[1], triangle[2]);
  }
  for (Vec3& position : part.mesh.positions) position = matrix * position;
  for (Vec3& normal : part.normals) normal = (cofactors * normal).normalized();
}

Mesh mesh_of(const Model& model) {
  Mesh mesh;
  for (const ModelPart& part : model.parts) append(mesh, part.mesh);
  return mesh;
}

}  // namespace umwelt
