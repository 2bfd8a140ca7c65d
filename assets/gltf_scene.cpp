#include "assets/gltf_scene.hpp"

#include <fmt/format.h>

#include <numeric>
#include <utility>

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

std::vector<int> roots(const GltfDocument& document) {
  if (!document.gltf().scenes.empty())
    return document.item(document.gltf().scenes, std::max(document.gltf().defaultScene, 0), "scene")
        .nodes;
  std::vector<int> parentless(document.gltf().nodes.size());
  std::iota(parentless.begin(), parentless.end(), 0);
  for (const tinygltf::Node& node : document.gltf().nodes) {
    for (const int child : node.children) {
      document.item(document.gltf().nodes, child, "node");
      parentless[child] = -1;
    }
  }
  std::erase(parentless, -1);
  return parentless;
}

/// Empty if the primitive lacks it. `count` is how many vertices there are, if that is known.
template <int size>
std::vector<Vector<size>> attribute(const GltfDocument& document,
                                    const tinygltf::Primitive& primitive, const std::string& name,
                                    std::size_t count) {
  const auto found = primitive.attributes.find(name);
  if (found == primitive.attributes.end()) return {};
  const std::vector<double> numbers = document.numbers(found->second, size);
  std::vector<Vector<size>> vectors(numbers.size() / size);
  if (count != 0 && vectors.size() != count) document.fail(name + " and POSITION differ in length");
  for (std::size_t i = 0; i < numbers.size(); ++i)
    vectors[i / size][i % size] = static_cast<float>(numbers[i]);
  return vectors;
}

std::vector<std::uint32_t> indices_of(const GltfDocument& document,
                                      const tinygltf::Primitive& primitive, std::size_t vertices) {
  std::vector<std::uint32_t> indices;
  if (primitive.indices < 0) {
    indices.resize(vertices);
    std::iota(indices.begin(), indices.end(), 0);
    return indices;
  }
  for (const double index : document.numbers(primitive.indices, 1)) {
    const bool exists = index >= 0 && index < static_cast<double>(vertices);
    if (!exists)
      document.fail(fmt::format("a triangle names vertex {}, of only {}", index, vertices));
    indices.push_back(static_cast<std::uint32_t>(index));
  }
  return indices;
}

Material material_of(GltfDocument& document, const tinygltf::Material& source) {
  const tinygltf::PbrMetallicRoughness& pbr = source.pbrMetallicRoughness;
  const Vector<4> colour =
      vector_or<4>(pbr.baseColorFactor, Vector<4>::Ones()).cwiseMax(0).cwiseMin(1);
  Material material{.colour = colour.head<3>(),
                    .roughness = saturate(static_cast<float>(pbr.roughnessFactor))};
  if (source.alphaMode == "BLEND") material.opacity = colour.w();
  if (const auto glass = source.extensions.find("KHR_materials_transmission");
      glass != source.extensions.end() && glass->second.Has("transmissionFactor")) {
    // Even the clearest glass reflects a little.
    const double through = glass->second.Get("transmissionFactor").GetNumberAsDouble();
    material.opacity *= 1 - 0.85f * saturate(static_cast<float>(through));
  }
  if (source.alphaMode == "MASK")
    material.alpha_cutoff = saturate(static_cast<float>(source.alphaCutoff));
  // These factors only scale a map where there is one, and only the colour's map is read.
  if (pbr.metallicRoughnessTexture.index < 0)
    material.metallic = saturate(static_cast<float>(pbr.metallicFactor));
  if (source.emissiveTexture.index < 0)
    material.emission = vector_or<3>(source.emissiveFactor, Vec3::Zero()).cwiseMax(0).cwiseMin(1);

  if (pbr.baseColorTexture.index >= 0) {
    const tinygltf::Texture& texture =
        document.item(document.gltf().textures, pbr.baseColorTexture.index, "texture");
    const tinygltf::Value* webp = member(texture.extensions, "EXT_texture_webp", "source");
    const int image = webp != nullptr ? webp->GetNumberAsInt() : texture.source;
    if (image >= 0) material.texture = document.image(image);
  }
  return material;
}

}  // namespace

GltfTree tree_of(const GltfDocument& document) {
  GltfTree tree;
  tree.place_of.assign(document.gltf().nodes.size(), no_node);
  std::vector<std::pair<int, int>> pending;
  const auto push = [&](const std::vector<int>& nodes, int parent) {
    for (std::size_t i = nodes.size(); i-- > 0;) pending.emplace_back(nodes[i], parent);
  };
  push(roots(document), no_node);
  while (!pending.empty()) {
    const auto [index, parent] = pending.back();
    pending.pop_back();
    const tinygltf::Node& node = document.item(document.gltf().nodes, index, "node");
    if (tree.place_of[index] != no_node)
      document.fail(fmt::format("node {} is its own ancestor, or has two parents", index));
    tree.place_of[index] = static_cast<int>(tree.nodes.size());
    tree.nodes.push_back(&node);
    tree.rig.nodes.push_back({node.name, parent, parent_from_node(node)});
    push(node.children, tree.place_of[index]);
  }
  return tree;
}

ModelPart surface_of(GltfDocument& document, const tinygltf::Primitive& primitive) {
  ModelPart part;
  if (primitive.mode < TINYGLTF_MODE_TRIANGLES || primitive.mode > TINYGLTF_MODE_TRIANGLE_FAN)
    return part;
  part.mesh.positions = attribute<3>(document, primitive, "POSITION", 0);
  const std::size_t count = part.mesh.positions.size();
  if (count == 0) return part;
  part.mesh.triangles = triangles_of(indices_of(document, primitive, count), primitive.mode);
  part.normals = attribute<3>(document, primitive, "NORMAL", count);
  part.colours = attribute<3>(document, primitive, "COLOR_0", count);
  if (primitive.material < 0) {
    if (!part.colours.empty()) part.material.colour = Vec3::Ones();
    return part;
  }
  const tinygltf::Material& material =
      document.item(document.gltf().materials, primitive.material, "material");
  const tinygltf::TextureInfo& texture = material.pbrMetallicRoughness.baseColorTexture;
  part.material = material_of(document, material);
  part.uvs = attribute<2>(document, primitive, fmt::format("TEXCOORD_{}", texture.texCoord), count);
  apply_texture_transform(part.uvs, texture);
  return part;
}

void count_triangles(const GltfDocument& document, const ModelPart& part, std::size_t& total) {
  // Vertices that no triangle uses cost memory all the same.
  total += std::max(part.mesh.triangles.size(), part.mesh.positions.size() / 3);
  if (total > most_model_triangles)
    document.fail(fmt::format("the model is over the limit of {} triangles", most_model_triangles));
}

}  // namespace umwelt
