#pragma once
#include "tests/support/handover_trial.hpp"

namespace umwelt::test {

constexpr std::array<const char*, 7> avatar_files{"valid_Black_F_1_Casual.glb",
                                                  "valid_Asian_M_1_Casual.glb",
                                                  "rocketbox_Male_Adult_08_facial.fbx",
                                                  "makehuman_mixamo.glb",
                                                  "quaternius_male.glb",
                                                  "cryptovoxels.vrm",
                                                  "CesiumMan.glb"};

/// A seeded handover, with the avatar as the actor who receives.
inline Scene avatar_handover(const std::filesystem::path& avatar,
                             const std::filesystem::path& objects, std::uint64_t seed) {
  return parse_scene(handover_scene(objects, seed), ".",
                     {.overrides = {"actors.ada.avatar=" + avatar.string()}});
}

/// The avatar carries an object from a table, or for every fifth seed from the floor, to a counter.
/// Gives the reason if it does not end up there.
inline std::string try_fetch(const std::filesystem::path& avatar,
                             const std::filesystem::path& objects, std::uint64_t seed) {
  Random random(seed, "fetch");
  const ScannedObject& object = one_hand_objects[seed % one_hand_objects.size()];
  const float yaw_deg = random.uniform(0, 360);
  Scenario run(fmt::format(R"(format: 1
seed: {}
things:
  - {{name: table, box: [0.7, 0.74, 0.6], at: [0, 0.37, -2]}}
  - {{name: counter, box: [0.8, 0.9, 0.5], at: [2, 0.45, 0]}}
  - {{name: object, model: "{}.glb", mass: {}, rests_on: {}, at: [{}, 0, -1.9], yaw: {}}}
actors: [{{name: ada, avatar: "{}", knows: all, do: [fetch: {{what: object, to: counter}}]}}]
)",
                           seed, (objects / object.name).string(), object.mass_kg,
                           seed % 5 == 4 ? "floor" : "table", seed % 5 == 4 ? -1.2 : 0.1, yaw_deg,
                           avatar.string()));
  run.run();
  run.run_for(1);
  if (run.outcome().state != TaskState::done)
    return run.outcome().reason.empty() ? "timed out" : run.outcome().reason;
  return run.world().thing("object")->centre().y() > 0.9f ? "" : "it is not on the counter";
}

}  // namespace umwelt::test
