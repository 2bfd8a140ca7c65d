#include <fmt/format.h>

#include "assets/animation_curves.hpp"
#include "assets/gltf_document.hpp"

namespace umwelt {
namespace {

using Between = AnimationCurve::Between;
using Property = AnimationCurve::Property;

Eigen::Affine3f placement_of(const tinygltf::Node& node) {
  Eigen::Affine3d frame = Eigen::Affine3d::Identity();
  if (node.matrix.size() == 16) frame.matrix() = Eigen::Matrix4d(node.matrix.data());
  if (node.translation.size() == 3) frame.translate(Eigen::Vector3d(node.translation.data()));
  if (node.rotation.size() == 4)
    frame.rotate(Eigen::Quaterniond(node.rotation.data()).normalized());
  if (node.scale.size() == 3) frame.scale(Eigen::Vector3d(node.scale.data()));
  return frame.cast<float>();
}

/// Adds the document's nodes to `rig`, and gives the index there of each.
std::vector<int> read_nodes(const GltfDocument& document, Rig& rig) {
  const std::vector<tinygltf::Node>& nodes = document.gltf().nodes;
  if (nodes.size() > most_rig_nodes) {
    document.fail(fmt::format("it is over the limit of {} nodes", most_rig_nodes));
  }
  std::vector<int> parents(nodes.size(), no_node);
  for (int i = 0; i < std::ssize(nodes); ++i) {
    for (const int child : nodes[i].children) {
      if (document.item(parents, child, "node") != no_node) {
        document.fail(fmt::format("node {} has two parents", child));
      }
      parents[child] = i;
    }
  }
  std::vector<int> order;
  for (int i = 0; i < std::ssize(nodes); ++i) {
    if (parents[i] == no_node) order.push_back(i);
  }
  std::vector<int> in_rig(nodes.size(), no_node);
  for (int i = 0; i < std::ssize(order); ++i) {
    const int index = order[i];
    in_rig[index] = i;
    rig.nodes.push_back({nodes[index].name,
                         parents[index] == no_node ? no_node : in_rig[parents[index]],
                         placement_of(nodes[index])});
    order.insert(order.end(), nodes[index].children.begin(), nodes[index].children.end());
  }
  if (order.size() != nodes.size()) document.fail("a node is its own ancestor");
  return in_rig;
}

AnimationCurve read_curve(const GltfDocument& document, const tinygltf::AnimationSampler& sampler,
                          int node, Property property) {
  AnimationCurve curve{node, property};
  if (sampler.interpolation == "STEP") curve.between = Between::step;
  if (sampler.interpolation == "CUBICSPLINE") curve.between = Between::cubic;
  curve.times_s = document.numbers(sampler.input, 1);
  const int width = property == Property::rotation ? 4 : 3;
  const std::vector<double> numbers = document.numbers(sampler.output, width);
  curve.values.resize(numbers.size() / width, Eigen::Vector4f::Zero());
  for (std::size_t i = 0; i < numbers.size(); ++i) {
    curve.values[i / width][static_cast<int>(i % width)] = static_cast<float>(numbers[i]);
  }
  return curve;
}

}  // namespace

Animation read_gltf_animation(const std::filesystem::path& file, const std::string& name) {
  const Origin origin{file.string()};
  const GltfDocument document(file);
  std::vector<std::string> names;
  for (const tinygltf::Animation& one : document.gltf().animations) names.push_back(one.name);
  const tinygltf::Animation& chosen =
      document.gltf().animations[choose_animation(names, name, origin)];

  Rig rig;
  const std::vector<int> in_rig = read_nodes(document, rig);
  const std::map<std::string, Property> properties{{"translation", Property::translation},
                                                   {"rotation", Property::rotation},
                                                   {"scale", Property::scale}};
  std::vector<AnimationCurve> curves;
  for (const tinygltf::AnimationChannel& channel : chosen.channels) {
    const auto property = properties.find(channel.target_path);
    if (property == properties.end() || channel.target_node < 0) continue;
    curves.push_back(
        read_curve(document, document.item(chosen.samplers, channel.sampler, "sampler"),
                   document.item(in_rig, channel.target_node, "node"), property->second));
  }
  Animation animation = sample_curves(std::move(rig), curves, origin);
  animation.files = document.files();
  return animation;
}

}  // namespace umwelt
