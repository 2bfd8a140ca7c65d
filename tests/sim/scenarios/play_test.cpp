#include "actors/motion/motion.hpp"
#include "body/clip/limbs.hpp"
#include "body/limb_ik.hpp"
#include "sim/user/input_source.hpp"
#include "tests/support/bvh_writer.hpp"
#include "tests/support/clip_trial.hpp"
#include "tests/support/refusal.hpp"
#include "tests/support/scratch.hpp"
#include "tests/support/test_data.hpp"

using namespace umwelt;
using namespace umwelt::test;

namespace {

const Skeleton& performer() {
  static const Skeleton skeleton = make_skeleton({Figure::man, 1.8f});
  return skeleton;
}

/// A pose each tick: he sets off, walks 3 m with a fist raised, and stops.
std::vector<Pose> performed_walk() {
  Motion motion(performer(), {}, Random(1));
  WantedPose now = motion.step({}, Vec3::Zero());
  std::vector<Pose> poses;
  for (Tick tick = 0; tick <= ticks_in(5); ++tick) {
    poses.push_back(now.pose);
    Intent intent;
    const float left_m = 3 + now.ground.position.z();
    if (tick > ticks_in(0.6) && left_m > 0.04f) intent.stride = {{0, 0, -3}, left_m, 1.2f};
    intent.hands[right] = {now.ground * Transform{{0.2f, 1.3f, -0.35f}, about_z(-1)},
                           curled_hand(0.8f)};
    now = motion.step(intent, now.ground.position);
  }
  return poses;
}

struct Studio {
  explicit Studio(const BvhDialect& dialect = {}) {
    folder.write("walk.bvh", BvhWriter(performer(), dialect).write(poses, tick_s));
  }
  [[nodiscard]] Scene scene(const std::string& text) const {
    return parse_scene(text, folder.path());
  }
  [[nodiscard]] Scene playing(const std::string& tasks, const std::string& things = "") const {
    return scene("things: [" + things + "]\nactors: [{name: ada, knows: all, do: [" + tasks +
                 "]}]");
  }

  Scratch folder;
  std::vector<Pose> poses = performed_walk();
};

const PersonState& first(const Scenario& run) { return run.world().people.front(); }

float wrist_height_m(const Scenario& run, Side side) {
  return first(run).pose[joint(side, Limb::hand)].position.y();
}

/// The furthest that any joint moves in a tick, until a second after the tasks have ended. Knees
/// are left out, because near straight they flick in any walk.
float longest_step_m(Scenario& run) {
  float longest_m = 0;
  for (Tick after = 0; after < ticks_in(1); after += run.ended() ? 1 : 0) {
    const Pose before = first(run).pose;
    run.step();
    for (int i = 0; i < joint_count; ++i) {
      if (is_leg(parent_of(joint_at(i)))) continue;
      longest_m = std::max(longest_m,
                           (first(run).pose.joints[i].position - before.joints[i].position).norm());
    }
  }
  return longest_m;
}

}  // namespace

TEST_CASE("A clip plays the same whatever its unit, up axis, heading and zero pose") {
  const Studio studio(GENERATE(BvhDialect{}, BvhDialect{1, {{10, 0, 3}, about_y(2)}},
                               BvhDialect{0.0254f, {{0, 0, 0}, about_x(pi / 2) * about_y(-1)}},
                               BvhDialect{0.37f, {{1, -4, 0}, about_y(pi)}, true}));
  Scenario run(
      studio.scene("actors: [{name: ada, figure: man, height: 1.8, at: [2, 0, 1], facing: [5, 0, "
                   "1], do: [play: walk.bvh]}]"));
  const Transform start = first(run).ground;
  Errors places_m;
  Errors turns_rad;
  run.run([&] {
    if (seconds_at(run.world().tick) < clip_blend_s) return;
    for (const Joint which :
         {Joint::hips, Joint::head, joint(left, Limb::lower_leg), joint(right, Limb::foot),
          joint(left, Limb::lower_arm), joint(right, Limb::hand)}) {
      const Transform performed = start * studio.poses.at(run.world().tick)[which];
      places_m.add((first(run).pose[which].position - performed.position).norm());
      turns_rad.add(first(run).pose[which].rotation.angularDistance(performed.rotation));
    }
  });
  CHECK(seconds_at(run.outcome().ended) == Approx(5).margin(0.02));
  CHECK(curl_of(ring_finger, first(run).hands[right].shape[ring_finger]) ==
        Approx(0.8).margin(0.05));
  CHECK(places_m.worst < 0.08f);
  CHECK(turns_rad.rms() < radians(6));
}

TEST_CASE("A clip's travel is scaled by the legs, and a wall stops it") {
  const Studio studio;
  Scenario child(studio.scene("actors: [{name: ada, height: 1.2, do: [play: walk.bvh]}]"));
  child.run();
  const float share = leg_length_m(first(child).person->skeleton) / leg_length_m(performer());
  CHECK(first(child).ground.position.z() == Approx(-3 * share).margin(0.06));

  Scenario walled(studio.playing("play: {clip: walk.bvh, speed: 3}",
                                 "{name: wall, box: [4, 2, 0.1], at: [0, 1, -1.5]}"));
  walled.run();
  CHECK(first(walled).ground.position.z() == Approx(-1.3).margin(0.06));
}

TEST_CASE("A T-pose before the first frame does not turn the clip") {
  Studio studio;
  studio.poses.front() = rest_pose(performer(), {{4, 0, 0}, about_y(2)});
  studio.folder.write("walk.bvh", BvhWriter(performer()).write(studio.poses, tick_s));
  Scenario run(studio.playing("play: walk.bvh"));
  run.run();
  CHECK((first(run).ground.position - Vec3(0, 0, -2.8f)).norm() < 0.15f);
}

TEST_CASE("Nothing jumps as clips begin, end, go round or take over from each other") {
  const std::string tasks = GENERATE(
      "play: wave, play: bow, play: {clip: bow, seconds: 1.6}, play: {clip: wave, seconds: 1}",
      "play: {clip: walk.bvh, seconds: 2.5}, walk_to: [1, 0, -4], play: {clip: walk.bvh, repeat: "
      "2}",
      "play: {clip: bow, wait: false}, wait: 1.5, walk_to: [0, 0, -2]",
      "play: {clip: walk.bvh, parts: legs, wait: false}, play: {clip: bow, parts: [head, arms]}");
  CAPTURE(tasks);
  Scenario run(Studio().playing(tasks));
  CHECK(longest_step_m(run) < 0.06f);
  CHECK(first(run).pose[Joint::head].position.y() > 1.45f);
}

TEST_CASE("She bows without moving her feet") {
  Scenario run("actors: [{name: ada, do: [play: {clip: bow, speed: 2}]}]");
  run.run_for(clip_blend_s);
  const Pose start = first(run).pose;
  Errors slips_m;
  Errors nods_m;
  run.run([&] {
    const Pose& pose = first(run).pose;
    nods_m.add(pose[Joint::head].position.y() -
               first(run).person->skeleton.rest[Joint::head].position.y());
    for (const Joint foot : {joint(left, Limb::foot), joint(right, Limb::toes)}) {
      slips_m.add((pose[foot].position - start[foot].position).norm());
    }
  });
  CHECK(nods_m.worst > 0.12f);
  CHECK(slips_m.worst < 0.002f);
  CHECK(seconds_at(run.outcome().ended) < 2);
}

TEST_CASE("She waves while she walks, and her legs do not know") {
  Scenario waving(
      "actors: [{name: ada, senses: false, knows: all, do: [play: {clip: wave, wait: false}, "
      "walk_to: [0, 0, -4]]}]");
  Scenario plain(
      "actors: [{name: ada, senses: false, knows: all, do: [wait: 0, walk_to: [0, 0, -4]]}]");
  for (Scenario* run : {&waving, &plain}) run->run_for(1.5);
  CHECK(first(waving).ground.position.z() < -0.5f);
  CHECK(wrist_height_m(waving, right) > 1.25f);
  for (const Joint which : {joint(left, Limb::foot), joint(left, Limb::hand), Joint::head}) {
    CHECK(first(waving).pose[which].position == first(plain).pose[which].position);
  }
  waving.run();
  CHECK(wrist_height_m(waving, right) < 1);
}

TEST_CASE("A hand that holds something keeps it through a clip") {
  Scenario run(R"(
things:
  - {name: table, box: [0.8, 0.74, 0.6], at: [0, 0.37, -1]}
  - {name: shelf, box: [0.8, 0.74, 0.6], at: [2.5, 0.37, 0]}
  - {name: can, cylinder: [0.03, 0.12], mass: 0.2, rests_on: table, at: [0, 0, -0.85]}
actors:
  - name: ada
    knows: all
    do: [play: {clip: wave, parts: arms, seconds: 90, wait: false}, fetch: {what: can, to: shelf}]
)");
  run.run();
  CHECK(run.outcome(1).state == TaskState::done);
  CHECK(run.event("ada", "dropped", "can") == nullptr);
}

TEST_CASE("A user's head and hands follow a recording, from where they stand") {
  const Studio studio({0.0254f, {{3, 0, 3}, about_y(1)}});
  Scenario run(
      studio.scene("user: {at: [1, 0, 0], facing: [1, 0, 9], height: 1.8, motion: walk.bvh}"));
  const auto source = scripted_user(run.simulation().scene(), run.world());
  const Transform start = first(run).ground;
  Errors places_m;
  for (const Pose& performed : studio.poses) {
    run.step(source->next(run.world()));
    if (run.world().tick < 10) continue;
    for (const Joint which : {Joint::head, joint(left, Limb::hand), joint(right, Limb::hand)}) {
      places_m.add((first(run).pose[which].position - start * performed[which].position).norm());
    }
  }
  CHECK(curl_of(thumb, first(run).hands[right].shape[thumb]) == Approx(0.8).margin(0.05));
  CHECK(places_m.worst < 0.06f);
  CHECK(first(run).ground.position.z() == Approx(3).margin(0.15));
}

TEST_CASE("A clip is checked with the scene, and recorded with it") {
  Studio studio;
  const Scene scene = studio.playing("play: walk.bvh, play: {clip: walk.bvh}, play: wave");
  const std::filesystem::path recorded = studio.folder.write("run/scene.yaml", scene.as_run);
  CHECK(load_scene(recorded.string()).actors[0].tasks.size() == 3);
  CHECK(changed_files(recorded).empty());

  studio.folder.write("door.bvh",
                      "HIERARCHY ROOT door { OFFSET 0 0 0 CHANNELS 1 Yrotation } MOTION Frames: 1 "
                      "Frame Time: 1\n0");
  const std::vector<std::array<std::string, 2>> cases{
      {"wav", "did you mean `wave`"},
      {"gone.bvh", "there is no file `gone.bvh`"},
      {"door.bvh", "leftUpperArm"},
      {"{parts: arms}", "`clip`"},
      {"{clip: wave, parts: [arms, tail]}", "tail"},
      {"{clip: wave, repeat: 2, seconds: 3}", "not both"},
      {"{clip: wave, up: z}", "`up` goes only with"},
      {"{clip: walk.bvh, bones: {head: nose}}", "nose"}};
  for (const auto& bad : cases)
    check_refused([&] { return studio.playing("play: " + bad[0]); }, bad[1]);
  check_refused([&] { return studio.scene("user: {motion: walk.bvh, scale: 1}"); },
                "metres for each");

  studio.folder.write("walk.bvh", "changed");
  CHECK(changed_files(recorded).size() == 1);
}

TEST_CASE("Real recordings keep their elbows and knees, on feet that neither skate nor sink") {
  const std::string name =
      GENERATE("cmu/16_17.bvh", "cmu/135_04.bvh", "cmu/07_01.bvh", "cmu/26_09.bvh",
               "accad/Male2_B9_WalkTurnLeft90.bvh", "accad/Male2_E5_HookLeft.bvh");
  const auto file = data_file("people/mocap/" + name);
  if (!file) return;
  for (const char* looks : {"height: 1.45", "height: 1.95, figure: man"}) {
    CAPTURE(name, looks);
    const ClipTrial trial = try_clip(*file, appearance_of(looks));
    CHECK(trial.knees_deg.count > 100);
    CHECK(trial.elbows_deg.worst < 8);
    CHECK(trial.knees_deg.worst < 8);
    CHECK(trial.slips_m.worst < 0.02f);
    CHECK(trial.deepest_m < 0.01f);
  }
}

TEST_CASE("Avatars keep a recording's elbows and knees, even with toes that lie on the floor") {
  const auto avatar = data_file(std::string("people/avatars/") +
                                GENERATE("quaternius_male.glb", "cryptovoxels.vrm"));
  const auto file = data_file("people/mocap/cmu/16_17.bvh");
  if (!avatar || !file) return;
  const ClipTrial trial = try_clip(*file, appearance_of("avatar: '" + avatar->string() + "'"));
  CHECK(trial.elbows_deg.worst < 8);
  CHECK(trial.knees_deg.worst < 8);
  CHECK(trial.slips_m.worst < 0.02f);
}
