#include <fmt/format.h>

#include "assets/gltf_scene.hpp"
#include "assets/rigged_model.hpp"
#include "assets/vrm.hpp"

namespace umwelt {
namespace {

constexpr std::size_t most_morph_values = 200'000'000;

Vec3 triple_at(const std::vector<double>& numbers, std::size_t i) {
  if (3 * i >= numbers.size()) return Vec3::Zero();
  return Eigen::Map<const Eigen::Vector3d>(&numbers[3 * i]).cast<float>();
}

std::string target_name(const tinygltf::Mesh& mesh, const tinygltf::Primitive& primitive,
                        std::size_t target) {
  for (const tinygltf::Value* extras : {&mesh.extras, &primitive.extras}) {
    if (!extras->Has("targetNames")) continue;
    const auto& names = extras->Get("targetNames").Get<tinygltf::Value::Array>();
    if (target < names.size()) return names[target].Get<std::string>();
  }
  return "";
}

/// Makes the shape that the file asks for by default, such as a build, part of the mesh.
void apply_defaults(RiggedPart& part, const std::vector<double>& weights) {
  for (std::size_t i = 0; i < std::min(weights.size(), part.morphs.size()); ++i) {
    for (const MorphTarget::Move& move : part.morphs[i].moves)
      part.surface.mesh.positions[move.vertex] += move.position * static_cast<float>(weights[i]);
  }
}

class Reader {
 public:
  explicit Reader(const std::filesystem::path& file)
      : document_(file),
        gltf_(document_.gltf()),
        tree_(tree_of(document_)),
        frames_(rest_frames(tree_.rig)),
        binds_(vrm_binds(document_)) {}

  RiggedModel read() {
    RiggedModel model{.rig = tree_.rig};
    model.rig.humanoid_map = vrm_humanoid_map(document_, tree_);
    std::size_t triangles = 0;
    for (int place = 0; place < static_cast<int>(tree_.nodes.size()); ++place) {
      const tinygltf::Node& node = *tree_.nodes[place];
      if (node.mesh < 0) continue;
      const tinygltf::Mesh& mesh = document_.item(gltf_.meshes, node.mesh, "mesh");
      const std::vector<SkinBone> skin = skin_of(node);
      for (const tinygltf::Primitive& primitive : mesh.primitives) {
        RiggedPart part{.surface = surface_of(document_, primitive)};
        count_triangles(document_, part.surface, triangles);
        if (!skin.empty()) read_influences(primitive, skin.size(), part);
        read_morphs(mesh, primitive, part);
        apply_defaults(part, node.weights.empty() ? mesh.weights : node.weights);
        add_presets(node.mesh, part);
        if (primitive.material >= 0 && !part.surface.mesh.positions.empty())
          dress(gltf_.materials[primitive.material], !model.rig.humanoid_map.empty(), part);
        settle(part, skin, skin.empty() ? SkinBone{place, frames_[place]} : skin.front());
        model.parts.push_back(std::move(part));
      }
    }
    model.files = document_.files();
    return model;
  }

 private:
  [[nodiscard]] std::vector<SkinBone> skin_of(const tinygltf::Node& node) const {
    if (node.skin < 0) return {};
    const tinygltf::Skin& skin = document_.item(gltf_.skins, node.skin, "skin");
    std::vector<double> matrices;
    if (skin.inverseBindMatrices >= 0) matrices = document_.numbers(skin.inverseBindMatrices, 16);
    std::vector<SkinBone> bones;
    for (const int joint : skin.joints) {
      const int place = document_.item(tree_.place_of, joint, "node");
      if (place == no_node) document_.fail(fmt::format("joint {} is not in the scene", joint));
      Eigen::Affine3f bone_from_mesh = Eigen::Affine3f::Identity();
      if (const std::size_t at = 16 * bones.size(); at < matrices.size())
        bone_from_mesh.affine() =
            Eigen::Map<const Eigen::Matrix4d>(&matrices[at]).topRows<3>().cast<float>();
      bones.push_back({place, frames_[place] * bone_from_mesh});
    }
    return bones;
  }

  /// Empty if there is no such attribute.
  [[nodiscard]] std::vector<double> per_vertex(const std::map<std::string, int>& attributes,
                                               const std::string& name, int width,
                                               const RiggedPart& part) const {
    const std::size_t count = part.surface.mesh.positions.size();
    if (count == 0 || !attributes.contains(name)) return {};
    std::vector<double> numbers = document_.numbers(attributes.at(name), width);
    if (numbers.size() != count * width) document_.fail(name + " and its mesh differ in length");
    return numbers;
  }

  void read_influences(const tinygltf::Primitive& primitive, std::size_t bones,
                       RiggedPart& part) const {
    part.influences.resize(part.surface.mesh.positions.size());
    for (const std::string set : {"0", "1"}) {
      const std::vector<double> joints = per_vertex(primitive.attributes, "JOINTS_" + set, 4, part);
      const std::vector<double> weights =
          per_vertex(primitive.attributes, "WEIGHTS_" + set, 4, part);
      for (std::size_t i = 0; i < std::min(joints.size(), weights.size()); ++i) {
        if (!(weights[i] > 0)) continue;
        const bool exists = joints[i] >= 0 && joints[i] < static_cast<double>(bones);
        if (!exists)
          document_.fail(fmt::format("a vertex follows joint {}, of only {}", joints[i], bones));
        part.influences[i / 4].add(static_cast<int>(joints[i]), static_cast<float>(weights[i]));
      }
    }
  }

  void read_morphs(const tinygltf::Mesh& mesh, const tinygltf::Primitive& primitive,
                   RiggedPart& part) {
    const std::size_t vertices = part.surface.mesh.positions.size();
    count_morph_values(primitive.targets.size() * vertices);
    for (const std::map<std::string, int>& target : primitive.targets) {
      const std::vector<double> positions = per_vertex(target, "POSITION", 3, part);
      const std::vector<double> normals = per_vertex(target, "NORMAL", 3, part);
      MorphTarget morph{target_name(mesh, primitive, part.morphs.size())};
      for (std::uint32_t vertex = 0; vertex < vertices; ++vertex) {
        const Vec3 move = triple_at(positions, vertex);
        if (!move.isZero(0)) morph.moves.push_back({vertex, move, triple_at(normals, vertex)});
      }
      part.morphs.push_back(std::move(morph));
    }
  }

  void count_morph_values(std::size_t more) {
    morph_values_ += more;
    if (morph_values_ > most_morph_values)
      document_.fail(
          fmt::format("its morph targets are over the limit of {} vertices", most_morph_values));
  }

  void add_presets(int mesh, RiggedPart& part) {
    const int targets = static_cast<int>(part.morphs.size());
    for (const VrmBind& bind : binds_) {
      if (bind.mesh != mesh || bind.target < 0 || bind.target >= targets) continue;
      MorphTarget morph{"preset:" + bind.preset, part.morphs[bind.target].moves};
      count_morph_values(morph.moves.size());
      for (MorphTarget::Move& move : morph.moves) {
        move.position *= bind.weight;
        move.normal *= bind.weight;
      }
      part.morphs.push_back(std::move(morph));
    }
  }

  void dress(const tinygltf::Material& source, bool is_vrm, RiggedPart& part) const {
    Material& material = part.surface.material;
    part.material_name = source.name;
    part.is_cut_out = source.alphaMode == "BLEND" || source.alphaMode == "MASK";
    // Toon and unlit materials leave glTF's default, which is metal.
    if (is_vrm || source.extensions.contains("KHR_materials_unlit")) material.metallic = 0;
    const int texture = source.pbrMetallicRoughness.baseColorTexture.index;
    if (texture < 0 || material.texture != nullptr) return;
    const int image = gltf_.textures[texture].source;
    part.missing_texture = image >= 0 ? document_.item(gltf_.images, image, "image").uri : "";
    if (part.missing_texture.empty()) part.missing_texture = fmt::format("texture {}", texture);
  }

  GltfDocument document_;
  const tinygltf::Model& gltf_;
  GltfTree tree_;
  std::vector<Eigen::Affine3f> frames_;
  std::vector<VrmBind> binds_;
  std::size_t morph_values_ = 0;
};

}  // namespace

RiggedModel read_rigged_gltf(const std::filesystem::path& file) { return Reader(file).read(); }

}  // namespace umwelt
