#include "sim/records/scenery.hpp"

#include <fmt/format.h>

#include "assets/user_file.hpp"
#include "assets/yaml.hpp"

namespace umwelt {
namespace {

/// Each costs a load of the scene.
constexpr int most_omissions = 200;

void erase_keys(Field& map, std::initializer_list<std::string_view> keys) {
  std::erase_if(map.children,
                [&](const Field& entry) { return std::ranges::count(keys, entry.key) > 0; });
}

/// None of this shows in the poses, and it may name tasks or files that are no more.
void erase_conduct(Field& root) {
  const auto erase = [](Field& person) {
    erase_keys(person, {"do", "knows", "gestures", "motion", "scale"});
    if (person.find("avatar") == nullptr) erase_keys(person, {"bones"});
  };
  erase_keys(root, {"networks", "files"});
  for (Field& part : root.children) {
    if (part.key == "user") erase(part);
    if (part.key == "actors") std::ranges::for_each(part.children, erase);
  }
}

/// A thing that moves is worth seeing in any shape.
void replace_by_box(Field& thing) {
  erase_keys(thing, {"model", "prop", "scale", "up"});
  thing.children.push_back(parse_yaml("box: [0.1, 0.1, 0.1]", "a stand-in box").children.front());
}

/// Removes the innermost entry that the error blames, by its line or as the name of a bad file.
bool omit(Field& field, const Origin& blamed) {
  // The file may have been found in the run folder, and not where the scene says.
  const std::string file_name = '/' + std::filesystem::path(blamed.file).filename().string();
  const auto is_blamed = [&](const Field& part) {
    return (part.origin.file == blamed.file && part.origin.line == blamed.line) ||
           (part.kind == Field::Kind::scalar && part.scalar.ends_with(file_name));
  };
  for (auto part = field.children.begin(); part != field.children.end(); ++part) {
    if (omit(*part, blamed)) return true;
    const bool is_in_a_vector =
        field.kind == Field::Kind::list && part->kind == Field::Kind::scalar;
    if (is_in_a_vector || !is_blamed(*part)) continue;
    if ((part->key == "model" || part->key == "prop") && field.find("mass") != nullptr) {
      replace_by_box(field);
    } else {
      field.children.erase(part);
    }
    return true;
  }
  return false;
}

}  // namespace

Scene load_scenery(const std::filesystem::path& recorded_scene, const SceneOptions& changes) {
  Field root = parse_yaml(read_user_text(recorded_scene, largest_yaml_mb), recorded_scene.string());
  std::vector<InputError> omitted;
  while (true) {
    try {
      Scene scene = scene_of(root, recorded_scene.parent_path(), changes);
      if (omitted.size() > 1) {
        scene.warnings.push_back(fmt::format(
            "what no longer loads is left out, or shown as a box. First, {}", omitted[1].what()));
      }
      return scene;
    } catch (const InputError& error) {
      omitted.push_back(error);
      const Field* format = root.find("format");
      if (format == nullptr || format->scalar != "1") throw;
      if (omitted.size() == 1) {
        erase_conduct(root);
      } else if (std::ssize(omitted) > most_omissions || !omit(root, error.origin())) {
        throw InputError(omitted[1]);
      }
    }
  }
}

}  // namespace umwelt
