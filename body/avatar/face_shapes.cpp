#include <algorithm>

#include "body/avatar/fitting.hpp"
#include "body/morphs.hpp"

namespace umwelt {
namespace {

/// A shape's name ends like this, in letters and digits only. A `*` is left or right, or l or r.
struct Ingredient {
  std::string_view name;
  float weight;
};
using Recipe = std::vector<Ingredient>;

/// For VRM, ARKit, VALID, MakeHuman and plainly named shapes. The first that fits is used.
std::vector<Recipe> recipes_for(Morph morph) {
  switch (morph) {
    case blink:
      return {{{"presetblink", 1}}, {{"eyeblink*", 1}}, {{"*eyecloseh", 1}}, {{"eye*closure", 1}},
              {{"eyesclosed", 1}},  {{"blink*", 1}},    {{"blink", 1}}};
    case soft_smile:
      return {{{"presetrelaxed", 0.5f}},
              {{"mouthsmile*", 0.35f}},
              {{"*smilecloseh", 0.4f}},
              {{"mouthcornerpuller", 0.35f}},
              {{"smile", 0.35f}}};
    case smile:
      return {{{"presethappy", 0.8f}},
              {{"mouthsmile*", 0.85f}, {"cheeksquint*", 0.5f}},
              {{"*smileopenh", 0.7f}, {"*squinth", 0.3f}},
              {{"mouthcornerpuller", 0.9f}, {"eye*slit", 0.3f}},
              {{"smile", 0.9f}}};
    case brow_down:
      return {{{"presetangry", 0.8f}},
              {{"browdown*", 1}, {"mouthfrown*", 0.6f}},
              {{"*browdownh", 0.6f}, {"*mouthsadh", 0.6f}},
              {{"eyebrows*down", 1}, {"mouthdepression", 0.5f}}};
    case surprise:
      return {
          {{"presetsurprised", 1}},
          {{"browinnerup", 0.9f}, {"browouterup*", 0.9f}, {"eyewide*", 0.8f}, {"jawopen", 0.2f}},
          {{"*browuph", 0.6f}, {"*eyeopenh", 0.8f}, {"mouthopenh", 0.3f}},
          {{"eyebrows*up", 0.9f}, {"eye*openedup", 0.7f}, {"mouthopen", 0.2f}}};
    case jaw_open:
      return {
          {{"presetaa", 1}}, {{"jawopen", 0.6f}}, {{"mouthopenh", 0.8f}}, {{"mouthopen", 0.6f}}};
    default:
      return {};
  }
}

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

}  // namespace

void mix_expressions(std::vector<RiggedPart>& parts) {
  std::array<Recipe, morph_count> chosen;
  for (int morph = 0; morph < morph_count; ++morph) {
    const std::vector<Recipe> recipes = recipes_for(static_cast<Morph>(morph));
    const auto fitting = std::ranges::find_if(recipes, [&](const Recipe& recipe) {
      return std::ranges::any_of(parts, [&](const RiggedPart& part) {
        return !shapes_for(part, recipe.front().name).empty();
      });
    });
    if (fitting != recipes.end()) chosen[morph] = *fitting;
  }
  for (RiggedPart& part : parts) {
    std::vector<MorphTarget> mixed(morph_count);
    for (int morph = 0; morph < morph_count; ++morph)
      mixed[morph] = mix_shapes(part, chosen[morph]);
    part.morphs = std::move(mixed);
  }
}

}  // namespace umwelt
