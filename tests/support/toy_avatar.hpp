#pragma once
#include <fmt/format.h>
#include <fmt/ranges.h>

#include <vector>

#include "body/skeleton.hpp"
#include "tests/support/scratch.hpp"

namespace umwelt::test {

/// Writes a glTF person made of one small octahedron at each of the built-in human's joints, with a
/// rigid hat and a morph target that lifts every vertex by a centimetre.
struct ToyAvatar {
  enum class Naming : std::uint8_t { vrm_names, unnamed, vrm1_map };

  static constexpr float radius_m = 0.025f;
  static constexpr float hat_m = 0.16f;  ///< Its middle, over the head's joint.

  Naming naming = Naming::vrm_names;
  float units_per_metre = 1;
  Quat file_from_ours = about_y(pi);
  Pose pose = make_skeleton({}).rest;
  std::vector<Joint> left_out;
  std::string shape = "eyeBlinkLeft";  ///< The morph target's name.
  std::string preset = "blink";        ///< Or with a VRM map, that of the expression that it makes.

  std::filesystem::path write(Scratch& folder) const {
    std::vector<Joint> joints;
    for (int i = 0; i < joint_count; ++i) {
      if (std::ranges::count(left_out, joint_at(i)) == 0) joints.push_back(joint_at(i));
    }
    // With no bind matrices, each vertex is in the frame of its bone.
    std::vector<float> positions, weights, lifts, bones;
    for (std::size_t bone = 0; bone < joints.size(); ++bone) {
      for (int corner = 0; corner < 24; ++corner) {
        const int axis = corner % 3;
        const float side = (corner / 3 >> axis & 1) != 0 ? radius_m : -radius_m;
        append(positions, in_file(Vec3::Unit(axis) * side));
        append(lifts, in_file(up() * 0.01f));
        weights.insert(weights.end(), {1, 0, 0, 0});
        bones.insert(bones.end(), {static_cast<float>(bone), 0, 0, 0});
      }
    }
    std::string bytes;
    std::vector<std::string> accessors;
    const std::size_t count = 24 * joints.size();
    for (const std::vector<float>* values : {&positions, &lifts, &weights, &bones}) {
      accessors.push_back(fmt::format(
          R"({{"bufferView": 0, "byteOffset": {}, "componentType": 5126, "count": {}, "type": "VEC{}"}})",
          bytes.size(), count, values->size() / count));
      bytes.append(reinterpret_cast<const char*>(values->data()), values->size() * sizeof(float));
    }
    folder.write("toy.bin", bytes);
    std::vector<std::size_t> skin(joints.size());
    for (std::size_t i = 0; i < skin.size(); ++i) skin[i] = i;
    return folder.write(
        "toy.gltf",
        fmt::format(R"({{"asset": {{"version": "2.0"}},
      "nodes": [{}, {{"mesh": 0, "skin": 0}}, {{"mesh": 1, "translation": [{}]}}],
      "skins": [{{"joints": [{}]}}],
      "meshes": [{{"extras": {{"targetNames": ["{}"]}}, "primitives": [{{"targets": [{{"POSITION": 1}}],
                   "attributes": {{"POSITION": 0, "WEIGHTS_0": 2, "JOINTS_0": 3}}}}]}},
                 {{"primitives": [{{"attributes": {{"POSITION": 0}}}}]}}],
      "accessors": [{}], "bufferViews": [{{"buffer": 0, "byteLength": {}}}],
      "buffers": [{{"uri": "toy.bin", "byteLength": {}}}], "extensions": {{{}}}}})",
                    fmt::join(nodes(joints), ", "), text_of(up() * hat_m), fmt::join(skin, ", "),
                    naming == Naming::vrm1_map ? "shape 7" : shape, fmt::join(accessors, ", "),
                    bytes.size(), bytes.size(), naming == Naming::vrm1_map ? vrm1(joints) : ""));
  }

 private:
  [[nodiscard]] Vec3 in_file(const Vec3& v) const { return file_from_ours * v * units_per_metre; }
  [[nodiscard]] std::string text_of(const Vec3& v) const {
    const Vec3 there = in_file(v);
    return fmt::format("{}, {}, {}", there.x(), there.y(), there.z());
  }
  static void append(std::vector<float>& to, const Vec3& v) {
    to.insert(to.end(), {v.x(), v.y(), v.z()});
  }

  [[nodiscard]] Joint holder_of(Joint child) const {
    const Joint parent = parent_of(child);
    return std::ranges::count(left_out, parent) == 0 ? parent : holder_of(parent);
  }

  [[nodiscard]] std::vector<std::string> nodes(const std::vector<Joint>& joints) const {
    std::vector<std::string> all;
    for (const Joint which : joints) {
      std::vector<std::size_t> children;
      for (std::size_t i = 1; i < joints.size(); ++i) {
        if (holder_of(joints[i]) == which) children.push_back(i);
      }
      if (which == Joint::head) children.push_back(joints.size() + 1);
      const Vec3 from = which == Joint::hips ? Vec3::Zero() : pose[holder_of(which)].position;
      all.push_back(
          fmt::format(R"({{"name": "{}", "translation": [{}], "children": [{}]}})",
                      naming == Naming::vrm_names ? name_of(which) : fmt::format("n{}", all.size()),
                      text_of(pose[which].position - from), fmt::join(children, ", ")));
    }
    return all;
  }

  [[nodiscard]] std::string vrm1(const std::vector<Joint>& joints) const {
    std::vector<std::string> bones(joints.size());
    for (std::size_t i = 0; i < joints.size(); ++i)
      bones[i] = fmt::format(R"("{}": {{"node": {}}})", name_of(joints[i]), i);
    return fmt::format(
        R"("VRMC_vrm": {{"humanoid": {{"humanBones": {{{}}}}}, "expressions": {{"preset":
        {{"{}": {{"morphTargetBinds": [{{"node": {}, "index": 0, "weight": 1}}]}}}}}}}})",
        fmt::join(bones, ", "), preset, joints.size());
  }
};

}  // namespace umwelt::test
