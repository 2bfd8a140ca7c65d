#pragma once
#include "assets/gltf_document.hpp"
#include "assets/model.hpp"
#include "assets/rig.hpp"

// What rigid and rigged models read alike from a glTF file.
namespace umwelt {

/// The nodes of a document's default scene.
struct GltfTree {
  Rig rig;
  std::vector<const tinygltf::Node*> nodes;  ///< In the rig's order.
  std::vector<int> place_of;                 ///< In the rig, by the document's index; or `no_node`.
};

GltfTree tree_of(const GltfDocument& document);

/// In its node's frame. Empty for points and lines.
ModelPart surface_of(GltfDocument& document, const tinygltf::Primitive& primitive);

/// Adds a part to a running total, and refuses a model that grows too large.
void count_triangles(const GltfDocument& document, const ModelPart& part, std::size_t& total);

}  // namespace umwelt
