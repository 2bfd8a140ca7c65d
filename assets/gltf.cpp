#include <fmt/format.h>

#include <map>
#include <utility>

#include "assets/gltf_scene.hpp"
#include "assets/model_file.hpp"

namespace umwelt {
namespace {

std::string unique(const std::string& name, std::map<std::string, int>& uses) {
  const int earlier = uses[name]++;
  return earlier == 0 ? name : unique(fmt::format("{}.{}", name, earlier), uses);
}

/// Each node's own name, made unique; or that of the nearest named node above it.
std::vector<std::string> names_of(const Rig& rig) {
  std::map<std::string, int> uses;
  std::vector<std::string> names;
  for (const RigNode& node : rig.nodes) {
    if (!node.name.empty()) {
      names.push_back(unique(node.name, uses));
    } else {
      names.push_back(node.parent == no_node ? "" : names[node.parent]);
    }
  }
  return names;
}

}  // namespace

ModelFile read_gltf(const std::filesystem::path& file) {
  GltfDocument document(file);
  const GltfTree tree = tree_of(document);
  const std::vector<Eigen::Affine3f> model_from_node = rest_frames(tree.rig);
  const std::vector<std::string> names = names_of(tree.rig);
  Model model;
  std::size_t triangles = 0;
  for (std::size_t node = 0; node < tree.nodes.size(); ++node) {
    if (tree.nodes[node]->mesh < 0) continue;
    for (const tinygltf::Primitive& primitive :
         document.item(document.gltf().meshes, tree.nodes[node]->mesh, "mesh").primitives) {
      ModelPart part = surface_of(document, primitive);
      count_triangles(document, part, triangles);
      part.node = names[node];
      transform(part, model_from_node[node]);
      model.parts.push_back(std::move(part));
    }
  }
  return {std::move(model), document.files()};
}

}  // namespace umwelt
