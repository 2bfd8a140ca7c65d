#include "body/avatar/avatar.hpp"

#include "assets/user_file.hpp"
#include "body/avatar/fitting.hpp"
#include "body/coarse_body.hpp"
#include "body/expression.hpp"
#include "body/hand/sensors.hpp"
#include "body/morphs.hpp"
#include "core/random.hpp"
#include "core/shape.hpp"
#include "tests/support/refusal.hpp"
#include "tests/support/test_data.hpp"
#include "tests/support/toy_avatar.hpp"

namespace umwelt::test {
namespace {

using Naming = ToyAvatar::Naming;

/// The skin in the skeleton's rest pose, blended linearly.
Mesh skin_at_rest(const Avatar& avatar) {
  const Pose motions = skin_motions(avatar, 1, avatar.skeleton.rest);
  Mesh skin;
  for (const RiggedPart& part : avatar.parts) {
    Mesh mesh = part.surface.mesh;
    for (std::size_t i = 0; i < mesh.positions.size(); ++i) {
      const auto& [bones, weights] = part.influences[i];
      Vec3 sum = Vec3::Zero();
      for (std::size_t k = 0; k < 4; ++k)
        sum += motions.joints[bones[k]] * mesh.positions[i] * weights[k];
      mesh.positions[i] = sum;
    }
    append(skin, mesh);
  }
  return skin;
}

void check_rests_as_ours(const Avatar& avatar, float within_m) {
  const Skeleton ours = make_skeleton({});
  for (int i = 1; i < joint_count; ++i) {
    CAPTURE(name_of(joint_at(i)));
    // A raised arm brings its collarbone down with it.
    const bool is_arm = name_of(joint_at(i)).ends_with("UpperArm");
    CHECK((avatar.skeleton.local.joints[i].position - ours.local.joints[i].position).norm() <
          within_m + (is_arm ? 0.02f : 0));
    CHECK(avatar.skeleton.rest.joints[i].rotation.angularDistance(ours.rest.joints[i].rotation) <
          0.01f);
  }
}

/// Turns a joint and all that hangs on it.
void turn(Pose& pose, Joint first, int count, const Quat& by) {
  const Vec3 pivot = pose[first].position;
  for (Transform& frame : std::span(pose.joints).subspan(index_of(first), count))
    frame.position = pivot + by * (frame.position - pivot);
}

}  // namespace

TEST_CASE("An avatar fits alike in any unit, axes, heading, rest pose and naming") {
  const Naming naming = GENERATE(Naming::vrm_names, Naming::unnamed, Naming::vrm1_map);
  const std::uint64_t seed = GENERATE(0U, 1U, 2U, 3U, 4U, 5U);
  CAPTURE(naming, seed);
  Random random(seed, "avatar");
  constexpr std::array units{1.0f, 100.0f, 39.37f, 1000.0f};
  ToyAvatar toy{.naming = naming, .units_per_metre = units[seed % units.size()]};
  toy.file_from_ours = about_x(seed % 2 == 0 ? 0 : pi / 2) * about_y(random.uniform(0, 2 * pi));
  const float raised_rad = radians(random.uniform(-20, 48));
  for (const Side side : sides) {
    const Joint elbow = joint(side, Limb::lower_arm);
    if (seed % 3 == 0)
      turn(toy.pose, elbow, 17, about(toy.pose[elbow].rotation * up(), sign(side) * 0.7f));
    turn(toy.pose, joint(side, Limb::upper_arm), 18, about_z(sign(side) * raised_rad));
  }
  for (Transform& frame : toy.pose.joints) frame.position += Vec3(3, 1, -2);

  Scratch folder;
  const Avatar avatar = load_avatar(toy.write(folder));
  // Eyes without names cannot be told from other bones of a face, and are guessed.
  check_rests_as_ours(avatar, naming == Naming::unnamed ? 0.06f : 0.002f);
  CHECK(avatar.height_m == Approx(1.515f + ToyAvatar::hat_m + ToyAvatar::radius_m).margin(0.005));
  REQUIRE_FALSE(avatar.parts.back().morphs[blink].moves.empty());
  CHECK(avatar.parts.back().morphs[blink].moves[0].position.isApprox(up() * 0.01f, 0.02f));
}

TEST_CASE("Joints that an avatar lacks are made up near where a person has them") {
  ToyAvatar toy{.left_out = {Joint::chest, Joint::upper_chest, Joint::neck}};
  for (const Side side : sides) {
    for (const Limb limb : {Limb::eye, Limb::toes, Limb::shoulder})
      toy.left_out.push_back(joint(side, limb));
    for (int i = 0; i < 15; ++i) toy.left_out.push_back(joint(side, fingers[i / 3], i % 3));
  }
  Scratch folder;
  check_rests_as_ours(load_avatar(toy.write(folder)), 0.09f);
}

TEST_CASE("A file that is no humanoid is refused with the names of the bones not found") {
  Scratch folder;
  ToyAvatar toy;
  for (int i = 0; i < 17; ++i)
    toy.left_out.push_back(joint_at(index_of(joint(left, Limb::lower_arm)) + i));
  check_refused([&] { return load_avatar(toy.write(folder)); },
                "not found: leftLowerArm, leftHand.");

  ToyAvatar on_all_fours{.naming = Naming::unnamed};
  for (const Side side : sides)
    turn(on_all_fours.pose, joint(side, Limb::upper_leg), 4, about_x(pi / 2));
  check_refused([&] { return load_avatar(on_all_fours.write(folder)); },
                "not found: hips, head, leftUpperLeg");

  check_refused([&] { return load_avatar(folder.write("a.fbx", "hello")); },
                "a.fbx: this is not an FBX");
  check_refused([&] { return load_avatar(folder.write("a.obj", "")); }, "must be a .glb");
  if (const auto mug = data_file("places/objects/mug.glb"))
    check_refused([&] { return load_avatar(*mug); }, "mug.glb: this is not a humanoid");
}

TEST_CASE("The user's word on a bone outranks the file's") {
  Scratch folder;
  const std::filesystem::path file = ToyAvatar{}.write(folder);
  const Rig rig = read_rigged_model(file).rig;
  const Humanoid humanoid = find_humanoid(rig, {{Joint::spine, "chest"}}, {});
  CHECK(rig.nodes[humanoid[Joint::spine]].name == "chest");
  CHECK(rig.nodes[humanoid[Joint::head]].name == "head");
  check_refused([&] { return load_avatar(file, {{Joint::head, "Kopf"}}); }, "\"Kopf\" for head");
}

TEST_CASE("Common names are enough, whatever the rest pose") {
  // Hips, spine, neck and head; then a leg from the hips, and an arm from the spine. @ is the side.
  const auto [names, sided] = GENERATE(table<std::string, std::string>(
      {{"rig:Hips,Spine,Neck,Head,@UpLeg,@Leg,@Foot,@Shoulder,@Arm,@ForeArm,@Hand,@HandIndex1",
        "Left,Right"},
       {"HIPS,SPINE,NECK,HEAD,@UPLEG,@LEG,@FOOT,@SHOULDER,@ARM,@FOREARM,@HAND,@HANDINDEX1",
        "LEFT,RIGHT"},
       {"Bip01 Pelvis,Bip01 Spine,Bip01 Neck,Bip01 Head,Bip01 @ Thigh,Bip01 @ Calf,Bip01 @ Foot,"
        "Bip01 @ Clavicle,Bip01 @ UpperArm,Bip01 @ Forearm,Bip01 @ Hand,Bip01 @ Finger1",
        "L,R"},
       {"pelvis,spine_01,neck_01,head,thigh_@,calf_@,foot_@,clavicle_@,upperarm_@,lowerarm_@,hand_@"
        ",index_01_@",
        "l,r"},
       {"hip,abdomen,neck,head,@ThighBend,@Shin,@Foot,@Collar,@ShldrBend,@ForeArm,@Hand,@Index1",
        "l,r"},
       {"DEF-spine,DEF-spine.001,DEF-neck,DEF-head,DEF-thigh.@,DEF-shin.@,DEF-foot.@,DEF-shoulder.@"
        ","
        "DEF-upper_arm.@,DEF-forearm.@,DEF-hand.@,DEF-f_index.01.@",
        "L,R"},
       {"J_Bip_C_Hips,J_Bip_C_Spine,J_Bip_C_Neck,J_Bip_C_Head,J_Bip_@_UpperLeg,J_Bip_@_LowerLeg,"
        "J_Bip_@_Foot,J_Bip_@_Shoulder,J_Bip_@_UpperArm,J_Bip_@_LowerArm,J_Bip_@_Hand,J_Bip_@_"
        "Index1",
        "L,R"},
       {"Pelvis,Spine1,Neck,Head,@_Hip,@_Knee,@_Ankle,@_Collar,@_Shoulder,@_Elbow,@_Wrist,@_Index1",
        "L,R"}}));
  CAPTURE(names);
  const auto field = [](const std::string& list, int index) {
    std::size_t from = 0;
    for (; index > 0; --index) from = list.find(',', from) + 1;
    return list.substr(from, list.find(',', from) - from);
  };
  Rig rig;
  for (int i = 0; i < 4; ++i) rig.nodes.push_back({field(names, i), i - 1});
  for (const Side side : sides) {
    for (int i = 4; i < 12; ++i) {
      std::string name = field(names, i);
      name.replace(name.find('@'), 1, field(sided, side));
      const int previous = static_cast<int>(rig.nodes.size()) - 1;
      rig.nodes.push_back({name, i == 4 || i == 7 ? i / 7 : previous});
    }
  }
  const Humanoid humanoid = find_humanoid(rig, {}, {});
  std::vector expected{Joint::hips, Joint::spine, Joint::neck, Joint::head};
  for (const Side side : sides) {
    for (const Limb limb : {Limb::upper_leg, Limb::lower_leg, Limb::foot, Limb::shoulder,
                            Limb::upper_arm, Limb::lower_arm, Limb::hand})
      expected.push_back(joint(side, limb));
    expected.push_back(joint(side, index_finger, 0));
  }
  for (std::size_t node = 0; node < expected.size(); ++node)
    CHECK(humanoid[expected[node]] == static_cast<int>(node));
}

TEST_CASE(
    "Real avatars keep their height, and their sensors and coarse bodies lie on their skins") {
  const auto [name, height_m, has_face] =
      GENERATE(table<std::string, float, bool>({{"valid_Black_F_1_Casual.glb", 1.74f, true},
                                                {"valid_Asian_M_1_Casual.glb", 1.81f, true},
                                                {"rocketbox_Male_Adult_08_facial.fbx", 1.83f, true},
                                                {"makehuman_mixamo.glb", 1.75f, true},
                                                {"quaternius_male.glb", 1.83f, false},
                                                {"cryptovoxels.vrm", 1.49f, false},
                                                {"CesiumMan.glb", 1.51f, false}}));
  CAPTURE(name);
  const auto file = data_file("people/avatars/" + name);
  if (!file) return;
  const Avatar avatar = load_avatar(*file);
  const Skeleton& skeleton = avatar.skeleton;
  const Shape skin(skin_at_rest(avatar));
  CHECK(avatar.height_m == Approx(height_m).margin(0.025));
  CHECK(skin.bounds().max().y() == Approx(avatar.height_m).margin(0.02));
  CHECK(skin.bounds().min().y() == Approx(0).margin(0.005));
  CHECK(avatar.warnings.size() == (name.ends_with(".fbx") ? 1U : 0U));
  for (int morph = 0; morph < morph_count; ++morph) {
    CHECK(std::ranges::any_of(avatar.parts, [&](const RiggedPart& part) {
            return !part.morphs[morph].moves.empty();
          }) == has_face);
  }

  // These two have mittens, so their thumbs are made up.
  const bool has_fingers = name != "CesiumMan.glb" && name != "cryptovoxels.vrm";
  for (const Side side : sides) {
    for (const Sphere& sensor :
         HandRig{&skeleton, side}.sensors(skeleton.rest[joint(side, Limb::hand)], {}))
      CHECK(skin.nearest(sensor.centre, sensor.radius_m + (has_fingers ? 0.008f : 0.06f)));
  }
  const std::vector<BodyPart> parts = coarse_body(skeleton);
  const auto is_covered = [&](const Vec3& point) {
    return std::ranges::any_of(parts, [&](const BodyPart& part) {
      const Vec3 local = skeleton.rest[part.joint].inverse() * point;
      return (closest_on_segment(part.from, part.to, local) - local).norm() <
             std::max(part.from_radius_m, part.to_radius_m) + 0.04f;
    });
  };
  const std::vector<Vec3>& points = skin.mesh().positions;
  CHECK(100 * std::ranges::count_if(points, is_covered) > 90 * std::ssize(points));
}

TEST_CASE("A skeleton's shape alone gives the limbs that its names do") {
  const std::string name =
      GENERATE("valid_Asian_M_1_Casual.glb", "rocketbox_Male_Adult_08_facial.fbx",
               "makehuman_mixamo.glb", "quaternius_male.glb", "cryptovoxels.vrm");
  CAPTURE(name);
  const auto file = data_file("people/avatars/" + name);
  if (!file) return;
  Rig rig = read_rigged_model(*file).rig;
  const Humanoid named = find_humanoid(rig, {}, {});
  rig.humanoid_map.clear();
  for (RigNode& node : rig.nodes) node.name.clear();
  const Humanoid shaped = find_humanoid(rig, {}, {});
  CHECK(shaped[Joint::head] == named[Joint::head]);
  for (const Side side : sides) {
    for (const Limb limb : {Limb::upper_leg, Limb::lower_leg, Limb::foot, Limb::upper_arm,
                            Limb::lower_arm, Limb::hand})
      CHECK(shaped[joint(side, limb)] == named[joint(side, limb)]);
    for (const Finger finger : fingers)
      CHECK(shaped[joint(side, finger, 0)] == named[joint(side, finger, 0)]);
  }
}

TEST_CASE("Speech falls back on whatever shapes an avatar has") {
  Scratch folder;
  const auto lift_m = [&](const ToyAvatar& toy, Morph morph) {
    const Avatar avatar = load_avatar(toy.write(folder));
    float sum_m = 0;
    for (const MorphTarget::Move& move : avatar.parts.back().morphs[morph].moves)
      sum_m += move.vertex == 0 ? move.position.y() : 0;
    return sum_m;
  };
  const ToyAvatar vrm{.naming = ToyAvatar::Naming::vrm1_map, .preset = "ou"};
  CHECK(lift_m(vrm, viseme_ou) == Approx(0.01).margin(2e-4));
  CHECK(lift_m(vrm, viseme_ch) == Approx(0.005).margin(2e-4));
  CHECK(lift_m(vrm, blink) == 0);
  const ToyAvatar arkit{.shape = "jawOpen"};
  CHECK(lift_m(arkit, viseme_aa) > 1.5f * lift_m(arkit, viseme_ih));
  CHECK(lift_m(arkit, viseme_ih) > 0);
  CHECK(lift_m(arkit, viseme_p) == 0);
  CHECK(lift_m({.shape = "viseme_FF"}, viseme_f) == Approx(0.01).margin(2e-4));
}

TEST_CASE("Every morph moves a real avatar's face, by as much as a face moves") {
  const std::string name = GENERATE("valid_Asian_M_1_Casual.glb",
                                    "rocketbox_Male_Adult_08_facial.fbx", "makehuman_mixamo.glb");
  const auto file = data_file("people/avatars/" + name);
  if (!file) return;
  const Avatar avatar = load_avatar(*file);
  for (int morph = 0; morph < morph_count; ++morph) {
    float most_m = 0;
    for (const RiggedPart& part : avatar.parts) {
      for (const MorphTarget::Move& move : part.morphs[morph].moves)
        most_m = std::max(most_m, move.position.norm());
    }
    CAPTURE(name, morph_names[morph]);
    CHECK(most_m > 0.0008f);
    CHECK(most_m < 0.04f);
  }
}

TEST_CASE("With no shapes, a jaw's bone opens the mouth") {
  const auto file = data_file("people/avatars/rocketbox_Male_Adult_08_facial.fbx");
  if (!file) return;
  RiggedModel model = read_rigged_model(*file);
  for (RiggedPart& part : model.parts) part.morphs.clear();
  const Humanoid humanoid = find_humanoid(model.rig, {}, {});
  mix_expressions(model, humanoid);
  Vec3 sum = Vec3::Zero();
  for (const RiggedPart& part : model.parts) {
    for (const MorphTarget::Move& move : part.morphs[viseme_aa].moves) sum += move.position;
  }
  CHECK(sum.normalized().dot(humanoid.up) < -0.6f);
}

TEST_CASE("A damaged compressed avatar is refused") {
  const auto file = data_file("people/avatars/valid_Asian_M_1_Casual.glb");
  if (!file) return;
  const std::string bytes = read_user_file(*file);
  Scratch folder;
  check_refused(
      [&] { return load_avatar(folder.write("cut.glb", bytes.substr(0, bytes.size() / 2))); },
      "cut.glb: ");
  std::string changed = bytes;
  changed.replace(changed.find("ATTRIBUTES"), 10, "TRIANGLES ");
  check_refused([&] { return load_avatar(folder.write("odd.glb", changed)); },
                "meshopt is damaged");
}

}  // namespace umwelt::test
