#include "assets/vrm.hpp"

namespace umwelt {
namespace {

using tinygltf::Value;
using Path = std::initializer_list<const char*>;

const Value nothing;

const Value& at(const Value& root, Path path) {
  const Value* value = &root;
  for (const char* key : path) value = value->Has(key) ? &value->Get(key) : &nothing;
  return *value;
}

const Value& extension(const GltfDocument& document, const char* name, Path path) {
  const auto found = document.gltf().extensions.find(name);
  return found == document.gltf().extensions.end() ? nothing : at(found->second, path);
}

// A value of another type gives an empty one of these.
const Value::Array& items(const Value& value) { return value.Get<Value::Array>(); }
const Value::Object& entries(const Value& value) { return value.Get<Value::Object>(); }
const std::string& text(const Value& value) { return value.Get<std::string>(); }
int index(const Value& value) { return value.IsInt() ? value.GetNumberAsInt() : -1; }
float number(const Value& value) {
  return value.IsNumber() ? static_cast<float>(value.GetNumberAsDouble()) : 0;
}

/// VRM 0 counted a thumb's links as a finger's, and had other words for feelings and vowels.
std::string renamed(const std::string& name) {
  for (const auto& [old_end, new_end] :
       {std::pair<std::string_view, const char*>{"ThumbProximal", "ThumbMetacarpal"},
        {"ThumbIntermediate", "ThumbProximal"}}) {
    if (name.ends_with(old_end)) return name.substr(0, name.size() - old_end.size()) + new_end;
  }
  const std::map<std::string, std::string> presets{
      {"joy", "happy"}, {"fun", "relaxed"}, {"sorrow", "sad"}, {"a", "aa"},
      {"e", "ee"},      {"i", "ih"},        {"o", "oh"},       {"u", "ou"}};
  return presets.contains(name) ? presets.at(name) : name;
}

}  // namespace

std::map<std::string, int> vrm_humanoid_map(const GltfDocument& document, const GltfTree& tree) {
  std::map<std::string, int> map;
  const auto add = [&](const std::string& name, const Value& bone) {
    const int node = index(at(bone, {"node"}));
    if (node >= 0) map[name] = document.item(tree.place_of, node, "node");
  };
  for (const Value& bone : items(extension(document, "VRM", {"humanoid", "humanBones"})))
    add(renamed(text(at(bone, {"bone"}))), bone);
  for (const auto& [name, bone] :
       entries(extension(document, "VRMC_vrm", {"humanoid", "humanBones"})))
    add(name, bone);
  return map;
}

std::vector<VrmBind> vrm_binds(const GltfDocument& document) {
  std::vector<VrmBind> binds;
  for (const Value& group :
       items(extension(document, "VRM", {"blendShapeMaster", "blendShapeGroups"}))) {
    for (const Value& bind : items(at(group, {"binds"}))) {
      binds.push_back({renamed(text(at(group, {"presetName"}))), index(at(bind, {"mesh"})),
                       index(at(bind, {"index"})), number(at(bind, {"weight"})) / 100});
    }
  }
  for (const auto& [preset, expression] :
       entries(extension(document, "VRMC_vrm", {"expressions", "preset"}))) {
    for (const Value& bind : items(at(expression, {"morphTargetBinds"}))) {
      binds.push_back({preset,
                       document.item(document.gltf().nodes, index(at(bind, {"node"})), "node").mesh,
                       index(at(bind, {"index"})), number(at(bind, {"weight"}))});
    }
  }
  return binds;
}

}  // namespace umwelt
