#pragma once
#include <filesystem>
#include <span>

#include "assets/model.hpp"
#include "assets/rig.hpp"

namespace umwelt {

/// The bones that move a vertex, the heaviest first. The weights add up to 1, or all are 0.
struct Influences {
  std::array<int, 4> bones{};
  std::array<float, 4> weights{};

  /// Adds to a bone's weight. Of more than four bones, the lightest is dropped.
  void add(int bone, float weight);
  void normalise();
};

struct MorphTarget {
  struct Move {
    std::uint32_t vertex;
    Vec3 position;
    Vec3 normal;
  };
  std::string name;         ///< A VRM preset's is as in VRM 1.0, after "preset:".
  std::vector<Move> moves;  ///< Of the vertices that move at all.
};

struct RiggedPart {
  ModelPart surface;                   ///< In the file's frame, as its nodes rest.
  std::vector<Influences> influences;  ///< One per vertex; the bones are the rig's nodes.
  std::vector<MorphTarget> morphs;
  std::string material_name;
  std::string missing_texture;  ///< The name of one that was not found.
  bool is_cut_out = false;      ///< Its texture gives its outline, as with hair and lashes.
};

/// A model with a skeleton, in its file's own unit and axes.
struct RiggedModel {
  Rig rig;
  std::vector<RiggedPart> parts;
  std::vector<std::filesystem::path> files;  ///< Each that was read, the model's own first.
};

/// Reads glTF, GLB, VRM or FBX, with at least one triangle. Throws InputError.
RiggedModel read_rigged_model(const std::filesystem::path& file);

// The formats behind `read_rigged_model`, and what they share.
RiggedModel read_rigged_gltf(const std::filesystem::path& file);
RiggedModel read_rigged_fbx(const std::filesystem::path& file);

/// One of the bones of a file's skin.
struct SkinBone {
  int node;
  Eigen::Affine3f file_from_mesh;  ///< For a vertex that follows it alone.
};

/// Takes a part as stored, whose influences count through `skin`, to how RiggedPart has it.
/// Vertices with no influences are rigid, and follow `holder`.
void settle(RiggedPart& part, std::span<const SkinBone> skin, const SkinBone& holder);

}  // namespace umwelt
