#include <algorithm>

#include "assets/embedded.hpp"
#include "assets/yaml.hpp"
#include "body/avatar/fitting.hpp"
#include "body/morphs.hpp"

namespace umwelt {
namespace {

/// data/face_shapes.yaml explains the name.
struct Ingredient {
  std::string name;
  float weight;
};
using Recipe = std::vector<Ingredient>;

std::string letters_of(std::string_view name) {
  std::string letters;
  for (const char c : name) {
    if (c >= 'A' && c <= 'Z') letters += static_cast<char>(c - 'A' + 'a');
    if ((c >= 'a' && c <= 'z') || (c >= '0' && c <= '9')) letters += c;
  }
  return letters;
}

/// The part's shapes for an ingredient: for each side the first of that name, since some files
/// hold several sets. A preset may be made of many.
std::vector<const MorphTarget*> shapes_for(const RiggedPart& part, std::string_view pattern) {
  std::vector<std::string> endings{std::string(pattern)};
  if (const std::size_t star = pattern.find('*'); star != std::string_view::npos) {
    endings.clear();
    for (const char* side : {"left", "right", "l", "r"})
      endings.push_back(std::string(pattern).replace(star, 1, side));
  }
  std::vector<const MorphTarget*> shapes;
  for (const std::string& ending : endings) {
    for (const MorphTarget& shape : part.morphs) {
      if (!letters_of(shape.name).ends_with(ending)) continue;
      shapes.push_back(&shape);
      if (!pattern.starts_with("preset")) break;
    }
    if (shapes.size() >= 2) break;
  }
  return shapes;
}

MorphTarget mix_shapes(const RiggedPart& part, const Recipe& recipe) {
  MorphTarget mixed;
  for (const auto& [name, weight] : recipe) {
    for (const MorphTarget* shape : shapes_for(part, name)) {
      for (const auto& [vertex, position, normal] : shape->moves)
        mixed.moves.push_back({vertex, position * weight, normal * weight});
    }
  }
  return mixed;
}

/// The first of a morph's recipes that fits, with any other morphs in it written out.
Recipe recipe_for(std::string_view morph, const std::vector<RiggedPart>& parts) {
  static const Field all = parse_yaml(embedded("face_shapes.yaml"), "face_shapes.yaml");
  const auto has = [&](const std::string& name) {
    return name.starts_with('=') || std::ranges::any_of(parts, [&](const RiggedPart& part) {
             return !shapes_for(part, name).empty();
           });
  };
  const std::span<const Field> recipes = all[morph].items();
  const auto fitting = std::ranges::find_if(
      recipes, [&](const Field& one) { return has(one.entries().front().key); });
  if (fitting == recipes.end()) return {};
  Recipe recipe;
  for (const Field& entry : fitting->entries()) {
    const Recipe within = entry.key.starts_with('=') ? recipe_for(entry.key.substr(1), parts)
                                                     : Recipe{{entry.key, 1}};
    for (const auto& [name, weight] : within)
      recipe.push_back({name, weight * entry.number({0, 2})});
  }
  return recipe;
}

/// Our skeleton has no jaw, so a file's becomes one more shape.
void add_jaw_shape(RiggedModel& model, const Humanoid& humanoid) {
  const std::vector<RigNode>& nodes = model.rig.nodes;
  const auto mapped = model.rig.humanoid_map.find("jaw");
  const auto named = std::ranges::find_if(nodes, [](const RigNode& node) {
    const std::string name = letters_of(node.name);
    return name.find("jaw") != std::string::npos && name.find("upper") == std::string::npos;
  });
  const std::size_t jaw =
      mapped != model.rig.humanoid_map.end() ? mapped->second : named - nodes.begin();
  if (jaw >= nodes.size()) return;
  std::vector<bool> follows(nodes.size());
  for (std::size_t i = jaw; i < nodes.size(); ++i)
    follows[i] = i == jaw || (nodes[i].parent != no_node && follows[nodes[i].parent]);

  const Vec3 hinge = rest_frames(model.rig)[jaw].translation();
  const Quat drop = about(humanoid.forward.cross(humanoid.up).normalized(), radians(-10));
  for (RiggedPart& part : model.parts) {
    MorphTarget& shape = part.morphs.emplace_back(MorphTarget{"jawbone"});
    for (std::uint32_t vertex = 0; vertex < part.influences.size(); ++vertex) {
      const auto& [bones, weights] = part.influences[vertex];
      float share = 0;
      for (std::size_t i = 0; i < bones.size(); ++i)
        share += weights[i] > 0 && follows[bones[i]] ? weights[i] : 0;
      const Vec3 arm = part.surface.mesh.positions[vertex] - hinge;
      if (share > 0) shape.moves.push_back({vertex, (drop * arm - arm) * share, Vec3::Zero()});
    }
  }
}

}  // namespace

void mix_expressions(RiggedModel& model, const Humanoid& humanoid) {
  add_jaw_shape(model, humanoid);
  std::array<Recipe, morph_count> chosen;
  for (int morph = 0; morph < morph_count; ++morph)
    chosen[morph] = recipe_for(morph_names[morph], model.parts);
  for (RiggedPart& part : model.parts) {
    std::vector<MorphTarget> mixed(morph_count);
    for (int morph = 0; morph < morph_count; ++morph)
      mixed[morph] = mix_shapes(part, chosen[morph]);
    part.morphs = std::move(mixed);
  }
}

}  // namespace umwelt
