#include "assets/animation.hpp"

#include <array>

#include "assets/text.hpp"
#include "tests/support/refusal.hpp"
#include "tests/support/scratch.hpp"

using namespace umwelt;
using namespace umwelt::test;

namespace {

const std::string small_bvh = R"(HIERARCHY
ROOT Bip01 Pelvis
{
  OFFSET 7 7 7
  CHANNELS 6 Xposition Yposition Zposition Zrotation Xrotation Yrotation
  JOINT rig:Arm {
    OFFSET 2 0 0
    CHANNELS 3 Yrotation Xrotation Zrotation
    End Site
    {
      OFFSET 1 0 0
    }
  }
}
MOTION
Frames: 2
Frame Time: .5
0 0 0 0 0 0 0 0 0
1 2 3 90 0 +9e1 0 90 90
)";

std::string replaced(std::string text, const std::string& old_text, const std::string& new_text) {
  for (auto at = text.find(old_text); at != std::string::npos;
       at = text.find(old_text, at + new_text.size())) {
    text.replace(at, old_text.size(), new_text);
  }
  return text;
}

/// Three animations of one parent, from the same two times, and a child a unit along its X.
const std::string small_gltf = R"({"asset": {"version": "2.0"},
  "nodes": [{"name": "child", "translation": [1, 0, 0]}, {"name": "parent", "children": [0], "scale": [2, 2, 2]}],
  "buffers": [{"uri": "keys.bin", "byteLength": 112}],
  "bufferViews": [{"buffer": 0, "byteLength": 112}],
  "accessors": [{"bufferView": 0, "componentType": 5126, "count": 2, "type": "SCALAR"},
    {"bufferView": 0, "byteOffset": 8, "componentType": 5126, "count": 2, "type": "VEC4"},
    {"bufferView": 0, "byteOffset": 40, "componentType": 5126, "count": 6, "type": "VEC3"}],
  "animations": [
    {"name": "turn", "samplers": [{"input": 0, "output": 1}],
     "channels": [{"sampler": 0, "target": {"node": 1, "path": "rotation"}}]},
    {"name": "snap", "samplers": [{"input": 0, "output": 1, "interpolation": "STEP"}],
     "channels": [{"sampler": 0, "target": {"node": 1, "path": "rotation"}}]},
    {"name": "toss", "samplers": [{"input": 0, "output": 2, "interpolation": "CUBICSPLINE"}],
     "channels": [{"sampler": 0, "target": {"node": 1, "path": "translation"}}]}]})";

Animation read_small_gltf(const std::string& json, const std::string& name) {
  constexpr float h = 0.70710678f;
  constexpr std::array<float, 28> keys{1, 3, 0, 0, 0, 1, 0,  0, h, h, 0, 0, 0, 0,
                                       0, 0, 0, 4, 0, 0, -4, 0, 0, 0, 0, 0, 0, 0};
  Scratch folder;
  folder.write("keys.bin", {reinterpret_cast<const char*>(keys.data()), sizeof(keys)});
  return read_animation(folder.write("small.gltf", json), name);
}

/// The same two nodes. The parent turns by 90 degrees in a second.
const std::string small_fbx = R"(; FBX 7.4.0 project file
FBXHeaderExtension: {
  FBXVersion: 7400
}
GlobalSettings: {
  Properties70: {
    P: "TimeMode", "enum", "", "", 6
  }
}
Objects: {
  Model: 1, "Model::parent", "LimbNode" {
    Properties70: {
      P: "PreRotation", "Vector3D", "Vector", "", 90, 0, 0
      P: "Lcl Translation", "Lcl Translation", "", "A", 0, 5, 0
    }
  }
  Model: 2, "Model::child", "LimbNode" {
    Properties70: {
      P: "Lcl Translation", "Lcl Translation", "", "A", 1, 0, 0
    }
  }
  AnimationStack: 3, "AnimStack::turn", "" {
  }
  AnimationLayer: 4, "AnimLayer::base", "" {
  }
  AnimationCurveNode: 5, "AnimCurveNode::R", "" {
  }
  AnimationCurve: 6, "AnimCurve::", "" {
    KeyTime: *2 {
      a: 0,46186158000
    }
    KeyValueFloat: *2 {
      a: 0,90
    }
  }
}
Connections: {
  C: "OO", 1, 0
  C: "OO", 2, 1
  C: "OO", 4, 3
  C: "OO", 5, 4
  C: "OP", 5, 1, "Lcl Rotation"
  C: "OP", 6, 5, "d|Z"
}
)";

Vec3 place_of(const Animation& animation, const std::string& name, float share) {
  const auto node = std::ranges::find(animation.rig.nodes, name, &RigNode::name);
  REQUIRE(node != animation.rig.nodes.end());
  const long frame = std::lround(share * static_cast<float>(animation.frames.size() - 1));
  return animation.frames[frame][node - animation.rig.nodes.begin()].position;
}

}  // namespace

TEST_CASE("BVH channels apply in their order, and positions replace the offset") {
  const std::string text =
      GENERATE(std::string(small_bvh), replaced(small_bvh, "Frames: 2", "Frames: 1"),
               "\xef\xbb\xbf" + replaced(small_bvh, "\n", " \r\n") + "\r\n\r\n",
               replaced(small_bvh, "\n", "\r"), replaced(small_bvh, "  ", "\t"));
  const Bvh bvh = parse_bvh(decode_text(text), "small.bvh");
  CHECK(bvh.frame_s == 0.5f);
  REQUIRE(bvh.frame_count == 2);
  CHECK(bvh.find("Bip01 Pelvis") == 0);
  CHECK(bvh.find("rig:Arm end") == 2);
  CHECK(world_frames(bvh, 0)[2].position == Vec3(3, 0, 0));
  CHECK((world_frames(bvh, 1)[1].position - Vec3(1, 2, 1)).norm() < 1e-5f);
  CHECK((world_frames(bvh, 1)[2].position - Vec3(1, 3, 1)).norm() < 1e-5f);
}

TEST_CASE("A BVH file that is wrong is refused with the line and the cause") {
  const std::vector<std::array<std::string, 3>> cases{
      {"HIERARCHY", "<html>", "small.bvh:1: expected `HIERARCHY`"},
      {"OFFSET 2 0 0", "OFFSET 2 0", "small.bvh:8: expected a number, not `CHANNELS`"},
      {"3 Yrotation", "3 Wrotation", "small.bvh:8: expected a channel"},
      {"}\nMOTION", "MOTION", "small.bvh:14: expected `JOINT`, `End Site` or `}`"},
      {"Frames: 2", "Frames: 3", "small.bvh:19: the file ends after 2 of its 3 frames"},
      {"Frames: 2", "Frames: 9000000", "small.bvh:16: there must be 1 to 500000 frames"},
      {".5", "0", "small.bvh:17: the frame time"},
      {"1 2 3", "1 2", "small.bvh:19: this frame has 8 numbers for 9 channels"},
      {"1 2 3", "1 nan 3", "small.bvh:19: expected a number"},
      {"1 2 3", "1,5,2 2 3", "not `1,5,2`"},
      {"End Site", replaced(std::string(200, '.'), ".", "JOINT a { OFFSET 0 0 0\n"), "100 deep"}};
  for (const auto& bad : cases) {
    check_refused([&] { return parse_bvh(replaced(small_bvh, bad[0], bad[1]), "small.bvh"); },
                  bad[2]);
  }
  for (std::size_t length = 0; length + 3 < small_bvh.size(); ++length) {
    check_refused([&] { return parse_bvh(small_bvh.substr(0, length), "small.bvh"); },
                  "small.bvh:");
  }
}

TEST_CASE("glTF keys are joined by arcs, steps or cubics") {
  const Animation turn = read_small_gltf(small_gltf, "");
  CHECK(turn.frame_s * static_cast<float>(turn.frames.size() - 1) == Approx(2));
  CHECK(turn.files.size() == 2);
  CHECK((place_of(turn, "child", 1 / 3.0f) - Vec3(std::sqrt(3.0f), 1, 0)).norm() < 1e-4f);
  const Animation snap = read_small_gltf(small_gltf, "snap");
  CHECK((place_of(snap, "child", 0.9f) - Vec3(2, 0, 0)).norm() < 1e-4f);
  CHECK((place_of(snap, "child", 1) - Vec3(0, 2, 0)).norm() < 1e-4f);
  // Thrown up at 4 a second and caught 2 seconds later.
  CHECK(place_of(read_small_gltf(small_gltf, "toss"), "child", 0.25f).y() == Approx(1.5));
}

TEST_CASE("A glTF animation that is missing or wrong is refused with the cause") {
  check_refused([] { return read_small_gltf(small_gltf, "tuen"); }, "did you mean `turn`");
  const std::vector<std::array<std::string, 3>> cases{
      {"\"animations\"", "\"extras\"", "holds no animation"},
      {"\"node\": 1", "\"node\": 5", "node 5 is used but does not exist"},
      {R"(2, "type": "VEC4)", R"(1, "type": "VEC4)", "not as many values as times"},
      {"\"rotation\"", "\"weights\"", "moves no node"}};
  for (const auto& bad : cases) {
    check_refused([&] { return read_small_gltf(replaced(small_gltf, bad[0], bad[1]), ""); },
                  bad[2]);
  }
}

TEST_CASE("An FBX take turns a bone after its pre-rotation") {
  Scratch folder;
  const Animation take = read_animation(folder.write("small.FBX", small_fbx), "turn");
  CHECK(take.frame_s * static_cast<float>(take.frames.size() - 1) == Approx(1));
  CHECK((place_of(take, "child", 0) - Vec3(1, 5, 0)).norm() < 1e-4f);
  CHECK((place_of(take, "child", 1 / 3.0f) - Vec3(std::sqrt(0.75f), 5, 0.5f)).norm() < 1e-3f);
  check_refused([&] { return read_animation(folder.write("bad.fbx", "no")); }, "not a valid FBX");
}
