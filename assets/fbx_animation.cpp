#include <assimp/config.h>
#include <assimp/scene.h>
#include <fmt/format.h>

#include <assimp/Importer.hpp>
#include <span>

#include "assets/animation_curves.hpp"
#include "assets/user_file.hpp"

namespace umwelt {
namespace {

using Property = AnimationCurve::Property;

Rig read_nodes(const aiNode& root, const Origin& origin) {
  Rig rig;
  std::vector<std::pair<const aiNode*, int>> order{{&root, no_node}};
  for (int i = 0; i < std::ssize(order); ++i) {
    const auto [node, parent] = order[i];
    const Eigen::Matrix4f matrix = Eigen::Matrix4f(node->mTransformation[0]).transpose();
    rig.nodes.push_back({node->mName.C_Str(), parent, Eigen::Affine3f(matrix)});
    for (const aiNode* child : std::span(node->mChildren, node->mNumChildren)) {
      order.emplace_back(child, i);
    }
    if (order.size() > most_rig_nodes) {
      throw InputError(origin, fmt::format("it is over the limit of {} nodes", most_rig_nodes));
    }
  }
  return rig;
}

Eigen::Vector4f numbers_of(const aiVector3D& v) { return {v.x, v.y, v.z, 0}; }
Eigen::Vector4f numbers_of(const aiQuaternion& q) { return {q.x, q.y, q.z, q.w}; }

std::vector<AnimationCurve> read_curves(const aiAnimation& animation, const Rig& rig) {
  constexpr double assimp_default_hz = 25;
  const double rate_hz =
      animation.mTicksPerSecond > 0 ? animation.mTicksPerSecond : assimp_default_hz;
  std::vector<AnimationCurve> curves;
  for (const aiNodeAnim* channel : std::span(animation.mChannels, animation.mNumChannels)) {
    const auto node = std::ranges::find(rig.nodes, channel->mNodeName.C_Str(), &RigNode::name);
    const auto add = [&](Property property, auto keys) {
      if (node == rig.nodes.end() || keys.empty()) return;
      AnimationCurve curve{static_cast<int>(node - rig.nodes.begin()), property};
      for (const auto& key : keys) {
        curve.times_s.push_back(key.mTime / rate_hz);
        curve.values.push_back(numbers_of(key.mValue));
      }
      curves.push_back(std::move(curve));
    };
    add(Property::translation, std::span(channel->mPositionKeys, channel->mNumPositionKeys));
    add(Property::rotation, std::span(channel->mRotationKeys, channel->mNumRotationKeys));
    add(Property::scale, std::span(channel->mScalingKeys, channel->mNumScalingKeys));
  }
  return curves;
}

}  // namespace

Animation read_fbx_animation(const std::filesystem::path& file, const std::string& name) {
  const Origin origin{file.string()};
  const std::string bytes = read_text_or_binary(file, "Kaydara FBX Binary");
  Assimp::Importer importer;
  importer.SetPropertyBool(AI_CONFIG_IMPORT_FBX_PRESERVE_PIVOTS, false);
  const aiScene* scene = importer.ReadFileFromMemory(bytes.data(), bytes.size(), 0, "fbx");
  if (scene == nullptr || scene->mRootNode == nullptr) {
    throw InputError(origin,
                     "this is not a valid FBX file: " + printable(importer.GetErrorString()));
  }
  std::vector<std::string> names;
  for (const aiAnimation* one : std::span(scene->mAnimations, scene->mNumAnimations)) {
    names.emplace_back(one->mName.C_Str());
  }
  const aiAnimation& chosen = *scene->mAnimations[choose_animation(names, name, origin)];
  const Rig rig = read_nodes(*scene->mRootNode, origin);
  Animation animation = sample_curves(rig, read_curves(chosen, rig), origin);
  animation.files = {file};
  return animation;
}

}  // namespace umwelt
