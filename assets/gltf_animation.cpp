#include "assets/animation_curves.hpp"
#include "assets/vrm.hpp"

namespace umwelt {
namespace {

using Between = AnimationCurve::Between;
using Property = AnimationCurve::Property;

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

  GltfTree tree = tree_of(document);
  tree.rig.humanoid_map = vrm_humanoid_map(document, tree);
  const std::map<std::string, Property> properties{{"translation", Property::translation},
                                                   {"rotation", Property::rotation},
                                                   {"scale", Property::scale}};
  std::vector<AnimationCurve> curves;
  for (const tinygltf::AnimationChannel& channel : chosen.channels) {
    const auto property = properties.find(channel.target_path);
    if (property == properties.end() || channel.target_node < 0) continue;
    const int node = document.item(tree.place_of, channel.target_node, "node");
    const auto& sampler = document.item(chosen.samplers, channel.sampler, "sampler");
    if (node != no_node) curves.push_back(read_curve(document, sampler, node, property->second));
  }
  Animation animation = sample_curves(std::move(tree.rig), curves, origin);
  animation.files = document.files();
  return animation;
}

}  // namespace umwelt
