#include "assets/rigged_model.hpp"

#include <algorithm>
#include <numeric>
#include <utility>

#include "assets/user_file.hpp"

namespace umwelt {
namespace {

using Matrix3 = Eigen::Matrix3f;

/// Turns normals as `axes` turns positions, whatever its scale.
Matrix3 for_normals(const Matrix3& axes) {
  const Matrix3 unit = axes / axes.col(0).stableNorm();
  Matrix3 cofactors;
  cofactors << unit.col(1).cross(unit.col(2)), unit.col(2).cross(unit.col(0)),
      unit.col(0).cross(unit.col(1));
  return cofactors * std::copysign(1.0f, cofactors.col(0).dot(unit.col(0)));
}

/// Splitting vertices at creases would part them from their weights and morphs.
void make_smooth_normals(ModelPart& part) {
  const std::vector<Vec3>& at = part.mesh.positions;
  part.normals.assign(at.size(), Vec3::Zero());
  for (const Triangle& corners : part.mesh.triangles) {
    const Vec3 area = (at[corners[1]] - at[corners[0]]).cross(at[corners[2]] - at[corners[0]]);
    for (const std::uint32_t corner : corners) part.normals[corner] += area;
  }
  for (Vec3& normal : part.normals) normal.normalize();
}

void check_and_finish(RiggedPart& part, const Origin& origin) {
  const auto is_finite = [](const auto& vector) { return vector.allFinite(); };
  ModelPart& surface = part.surface;
  if (!std::ranges::all_of(surface.mesh.positions, is_finite))
    throw InputError(origin, "a vertex's position is not a finite number");
  if (!std::ranges::all_of(surface.uvs, is_finite)) surface.uvs.clear();
  if (!std::ranges::all_of(surface.colours, is_finite)) surface.colours.clear();
  if (surface.uvs.empty()) surface.material.texture = nullptr;
  if (surface.normals.empty() || !std::ranges::all_of(surface.normals, is_finite))
    make_smooth_normals(surface);
  for (MorphTarget& morph : part.morphs) {
    std::erase_if(morph.moves, [&](const MorphTarget::Move& move) {
      return !is_finite(move.position) || !is_finite(move.normal);
    });
  }
}

}  // namespace

void Influences::add(int bone, float weight) {
  if (!(weight > 0)) return;
  std::size_t slot = 0;
  while (slot < 3 && bones[slot] != bone) ++slot;
  if (bones[slot] == bone) weight += weights[slot];
  if (weight <= weights[slot]) return;
  for (; slot > 0 && weights[slot - 1] < weight; --slot) {
    bones[slot] = bones[slot - 1];
    weights[slot] = weights[slot - 1];
  }
  bones[slot] = bone;
  weights[slot] = weight;
}

void Influences::normalise() {
  const float sum = std::accumulate(weights.begin(), weights.end(), 0.0f);
  for (float& weight : weights) weight = sum > 0 ? weight / sum : 0;
}

void settle(RiggedPart& part, std::span<const SkinBone> skin, const SkinBone& holder) {
  ModelPart& surface = part.surface;
  part.influences.resize(surface.mesh.positions.size());
  std::vector<Matrix3> axes(part.influences.size());
  for (std::size_t vertex = 0; vertex < axes.size(); ++vertex) {
    Influences stored = std::exchange(part.influences[vertex], {});
    const bool is_rigid = stored.weights[0] == 0;
    if (is_rigid) stored.weights[0] = 1;
    stored.normalise();
    Eigen::Matrix<float, 3, 4> blend = Eigen::Matrix<float, 3, 4>::Zero();
    for (std::size_t i = 0; i < 4 && stored.weights[i] > 0; ++i) {
      const SkinBone& bone = is_rigid ? holder : skin[stored.bones[i]];
      blend += stored.weights[i] * bone.file_from_mesh.affine();
      part.influences[vertex].add(bone.node, stored.weights[i]);
    }
    axes[vertex] = blend.leftCols<3>();
    surface.mesh.positions[vertex] = axes[vertex] * surface.mesh.positions[vertex] + blend.col(3);
    if (!surface.normals.empty())
      surface.normals[vertex] = (for_normals(axes[vertex]) * surface.normals[vertex]).normalized();
  }
  for (MorphTarget& morph : part.morphs) {
    for (auto& [vertex, position, normal] : morph.moves) {
      position = axes[vertex] * position;
      normal = for_normals(axes[vertex]) * normal;
    }
  }
}

RiggedModel read_rigged_model(const std::filesystem::path& file) {
  const Origin origin{file.string()};
  const std::string extension = extension_of(file);
  if (extension != ".glb" && extension != ".gltf" && extension != ".vrm" && extension != ".fbx")
    throw InputError(origin, "an avatar must be a .glb, .gltf, .vrm or .fbx file");
  RiggedModel model = extension == ".fbx" ? read_rigged_fbx(file) : read_rigged_gltf(file);
  std::erase_if(model.parts,
                [](const RiggedPart& part) { return part.surface.mesh.triangles.empty(); });
  if (model.parts.empty()) throw InputError(origin, "the avatar has no triangles");
  for (const Eigen::Affine3f& frame : rest_frames(model.rig)) {
    if (!frame.matrix().allFinite()) throw InputError(origin, "a node's place is not finite");
  }
  for (RiggedPart& part : model.parts) check_and_finish(part, origin);
  return model;
}

}  // namespace umwelt
