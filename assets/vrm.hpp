#pragma once
#include "assets/gltf_scene.hpp"

// What VRM 0 and 1 add to a glTF file, in VRM 1.0's terms. Both are empty for plain glTF.
namespace umwelt {

std::map<std::string, int> vrm_humanoid_map(const GltfDocument& document, const GltfTree& tree);

/// One morph target's share in a preset expression.
struct VrmBind {
  std::string preset;
  int mesh;
  int target;
  float weight;
};

std::vector<VrmBind> vrm_binds(const GltfDocument& document);

}  // namespace umwelt
