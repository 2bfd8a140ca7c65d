#include <fmt/format.h>

#include <map>
#include <numeric>
#include <utility>

#include "assets/gltf_document.hpp"
#include "assets/model_file.hpp"

namespace umwelt {
namespace {

using Affine = Eigen::Affine3f;

template <int size>
using Vector = Eigen::Matrix<float, size, 1>;

template <int size>
Vector<size> vector_or(const std::vector<double>& numbers, const Vector<size>& fallback) {
  if (numbers.size() < size) return fallback;
  return Eigen::Map<const Eigen::Matrix<double, size, 1>>(numbers.data()).template cast<float>();
}

Affine parent_from_node(const tinygltf::Node& node) {
  Affine matrix = Affine::Identity();
  if (node.matrix.size() == 16) {
    matrix.affine() = vector_or<16>(node.matrix, Vector<16>::Zero()).reshaped(4, 4).topRows<3>();
    return matrix;
  }
  const Quat rotation(vector_or<4>(node.rotation, {0, 0, 0, 1}));
  matrix.linear() = rotation.normalized().toRotationMatrix() *
                    vector_or<3>(node.scale, Vec3::Ones()).asDiagonal();
  matrix.translation() = vector_or<3>(node.translation, Vec3::Zero());
  return matrix;
}

std::vector<Triangle> triangles_of(const std::vector<std::uint32_t>& indices, int mode) {
  std::vector<Triangle> triangles;
  for (std::size_t i = 0; i + 2 < indices.size(); i += mode == TINYGLTF_MODE_TRIANGLES ? 3 : 1) {
    Triangle triangle{indices[mode == TINYGLTF_MODE_TRIANGLE_FAN ? 0 : i], indices[i + 1],
                      indices[i + 2]};
    if (mode == TINYGLTF_MODE_TRIANGLE_STRIP && i % 2 == 1) std::swap(triangle[1], triangle[2]);
    triangles.push_back(triangle);
  }
  return triangles;
}

/// A member of an extension's object; null if either is missing.
const tinygltf::Value* member(const tinygltf::ExtensionMap& extensions,
                              const std::string& extension, const std::string& key) {
  const auto found = extensions.find(extension);
  return found != extensions.end() && found->second.Has(key) ? &found->second.Get(key) : nullptr;
}

void apply_texture_transform(std::vector<Vec2>& uvs, const tinygltf::TextureInfo& texture) {
  const auto pair = [&](const std::string& key, const Vec2& fallback) {
    const tinygltf::Value* value = member(texture.extensions, "KHR_texture_transform", key);
    if (value == nullptr || value->ArrayLen() != 2) return fallback;
    return Vec2(value->Get(0).GetNumberAsDouble(), value->Get(1).GetNumberAsDouble());
  };
  const Vec2 offset = pair("offset", Vec2::Zero());
  const Vec2 scale = pair("scale", Vec2::Ones());
  const tinygltf::Value* angle = member(texture.extensions, "KHR_texture_transform", "rotation");
  const Eigen::Matrix2f turn =
      Eigen::Rotation2Df(angle != nullptr ? static_cast<float>(-angle->GetNumberAsDouble()) : 0)
          .matrix();
  for (Vec2& uv : uvs) uv = offset + turn * uv.cwiseProduct(scale);
}

class Reader {
 public:
  explicit Reader(const std::filesystem::path& file) : document_(file), gltf_(document_.gltf()) {}

  ModelFile read() {
    struct Visit {
      int node;
      Affine model_from_parent;
      std::string name;  ///< Of the nearest named node above.
    };
    std::vector<Visit> pending;
    const auto push = [&](const std::vector<int>& nodes, const Affine& matrix,
                          const std::string& name) {
      for (std::size_t i = nodes.size(); i-- > 0;) pending.push_back({nodes[i], matrix, name});
    };
    push(roots(), Affine::Identity(), "");

    std::vector<bool> visited(gltf_.nodes.size());
    while (!pending.empty()) {
      const Visit visit = std::move(pending.back());
      pending.pop_back();
      const tinygltf::Node& node = document_.item(gltf_.nodes, visit.node, "node");
      if (visited[visit.node])
        document_.fail(fmt::format("node {} is its own ancestor, or has two parents", visit.node));
      visited[visit.node] = true;

      const Affine model_from_node = visit.model_from_parent * parent_from_node(node);
      const std::string name = node.name.empty() ? visit.name : unique(node.name);
      if (node.mesh >= 0)
        add_mesh(document_.item(gltf_.meshes, node.mesh, "mesh"), model_from_node, name);
      push(node.children, model_from_node, name);
    }
    return {std::move(model_), document_.files()};
  }

 private:
  [[nodiscard]] std::vector<int> roots() const {
    if (!gltf_.scenes.empty())
      return document_.item(gltf_.scenes, std::max(gltf_.defaultScene, 0), "scene").nodes;
    std::vector<int> parentless(gltf_.nodes.size());
    std::iota(parentless.begin(), parentless.end(), 0);
    for (const tinygltf::Node& node : gltf_.nodes) {
      for (const int child : node.children) {
        document_.item(gltf_.nodes, child, "node");
        parentless[child] = -1;
      }
    }
    std::erase(parentless, -1);
    return parentless;
  }

  std::string unique(const std::string& name) {
    const int earlier = name_uses_[name]++;
    return earlier == 0 ? name : unique(fmt::format("{}.{}", name, earlier));
  }

  void add_mesh(const tinygltf::Mesh& mesh, const Affine& model_from_node,
                const std::string& name) {
    for (const tinygltf::Primitive& primitive : mesh.primitives) {
      const bool is_surface =
          primitive.mode >= TINYGLTF_MODE_TRIANGLES && primitive.mode <= TINYGLTF_MODE_TRIANGLE_FAN;
      if (!is_surface) continue;
      ModelPart part = part_of(primitive);
      // Vertices that no triangle uses cost memory all the same.
      triangles_ += std::max(part.mesh.triangles.size(), part.mesh.positions.size() / 3);
      if (triangles_ > most_model_triangles) {
        document_.fail(
            fmt::format("the model is over the limit of {} triangles", most_model_triangles));
      }
      part.node = name;
      transform(part, model_from_node);
      model_.parts.push_back(std::move(part));
    }
  }

  /// Empty if the primitive lacks it. `count` is how many vertices there are, if that is known.
  template <int size>
  [[nodiscard]] std::vector<Vector<size>> attribute(const tinygltf::Primitive& primitive,
                                                    const std::string& name,
                                                    std::size_t count) const {
    const auto found = primitive.attributes.find(name);
    if (found == primitive.attributes.end()) return {};
    const std::vector<double> numbers = document_.numbers(found->second, size);
    std::vector<Vector<size>> vectors(numbers.size() / size);
    if (count != 0 && vectors.size() != count)
      document_.fail(name + " and POSITION differ in length");
    for (std::size_t i = 0; i < numbers.size(); ++i)
      vectors[i / size][i % size] = static_cast<float>(numbers[i]);
    return vectors;
  }

  [[nodiscard]] std::vector<std::uint32_t> indices_of(const tinygltf::Primitive& primitive,
                                                      std::size_t vertices) const {
    std::vector<std::uint32_t> indices;
    if (primitive.indices < 0) {
      indices.resize(vertices);
      std::iota(indices.begin(), indices.end(), 0);
      return indices;
    }
    for (const double index : document_.numbers(primitive.indices, 1)) {
      const bool exists = index >= 0 && index < static_cast<double>(vertices);
      if (!exists)
        document_.fail(fmt::format("a triangle names vertex {}, of only {}", index, vertices));
      indices.push_back(static_cast<std::uint32_t>(index));
    }
    return indices;
  }

  ModelPart part_of(const tinygltf::Primitive& primitive) {
    ModelPart part;
    part.mesh.positions = attribute<3>(primitive, "POSITION", 0);
    const std::size_t count = part.mesh.positions.size();
    if (count == 0) return part;
    part.mesh.triangles = triangles_of(indices_of(primitive, count), primitive.mode);
    part.normals = attribute<3>(primitive, "NORMAL", count);
    part.colours = attribute<3>(primitive, "COLOR_0", count);
    if (primitive.material < 0) {
      if (!part.colours.empty()) part.material.colour = Vec3::Ones();
      return part;
    }
    const tinygltf::Material& material =
        document_.item(gltf_.materials, primitive.material, "material");
    const tinygltf::TextureInfo& texture = material.pbrMetallicRoughness.baseColorTexture;
    part.material = material_of(material);
    part.uvs = attribute<2>(primitive, fmt::format("TEXCOORD_{}", texture.texCoord), count);
    apply_texture_transform(part.uvs, texture);
    return part;
  }

  Material material_of(const tinygltf::Material& source) {
    const tinygltf::PbrMetallicRoughness& pbr = source.pbrMetallicRoughness;
    const Vector<4> colour =
        vector_or<4>(pbr.baseColorFactor, Vector<4>::Ones()).cwiseMax(0).cwiseMin(1);
    Material material{.colour = colour.head<3>(),
                      .roughness = saturate(static_cast<float>(pbr.roughnessFactor))};
    if (source.alphaMode == "BLEND") material.opacity = colour.w();
    if (source.alphaMode == "MASK")
      material.alpha_cutoff = saturate(static_cast<float>(source.alphaCutoff));
    // These factors only scale a map where there is one, and only the colour's map is read.
    if (pbr.metallicRoughnessTexture.index < 0)
      material.metallic = saturate(static_cast<float>(pbr.metallicFactor));
    if (source.emissiveTexture.index < 0)
      material.emission = vector_or<3>(source.emissiveFactor, Vec3::Zero()).cwiseMax(0).cwiseMin(1);

    if (pbr.baseColorTexture.index >= 0) {
      const tinygltf::Texture& texture =
          document_.item(gltf_.textures, pbr.baseColorTexture.index, "texture");
      const tinygltf::Value* webp = member(texture.extensions, "EXT_texture_webp", "source");
      const int image = webp != nullptr ? webp->GetNumberAsInt() : texture.source;
      if (image >= 0) material.texture = document_.image(image);
    }
    return material;
  }

  GltfDocument document_;
  const tinygltf::Model& gltf_;
  Model model_;
  std::map<std::string, int> name_uses_;
  std::size_t triangles_ = 0;
};

}  // namespace

ModelFile read_gltf(const std::filesystem::path& file) { return Reader(file).read(); }

}  // namespace umwelt
