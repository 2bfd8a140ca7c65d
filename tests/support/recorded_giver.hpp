#pragma once
#include <fstream>
#include <map>
#include <sstream>

#include "sim/user/faulty_tracker.hpp"
#include "tests/support/passing_trial.hpp"

namespace umwelt::test {

/// The giver's right hand in the sample of Handovers@RPL (Khanna, Björkman and Smith), from when it
/// lifts the baton until it stops. In the frame of a giver who stands on the origin and faces -Z.
inline std::vector<Transform> recorded_reach(const std::filesystem::path& file) {
  std::ifstream in(file);
  std::vector<std::string> names;
  std::vector<Transform> hand;
  for (std::string line; std::getline(in, line);) {
    std::istringstream cells(line);
    std::map<std::string, float> row;
    std::size_t column = 0;
    for (std::string cell; std::getline(cells, cell, ','); ++column) {
      if (column == names.size()) {
        names.push_back(cell);
      } else {
        row[names[column]] = std::stof(cell);
      }
    }
    if (row.empty() || row["time_s"] < 2 || row["time_s"] > 3.25f) continue;
    // It is Z up, and the giver faces +X.
    const Quat ours = look_along({1, 0, 0}, {0, 0, 1}).conjugate();
    const Vec3 at(row["giver_rhand_x"] - row["giver_hip_x"],
                  row["giver_rhand_y"] - row["giver_hip_y"], row["giver_rhand_z"]);
    const Quat turn(row["giver_rhand_q0"], row["giver_rhand_q1"], row["giver_rhand_q2"],
                    row["giver_rhand_q3"]);
    hand.push_back({ours * at, ours * turn.normalized()});
  }
  return hand;
}

/// She stands 1.25 m from the giver, as the recorded taker did.
inline std::string baton_scene(std::uint64_t seed) {
  return fmt::format(R"(format: 1
seed: {}
things:
  - {{name: stand, box: [0.1, 0.74, 0.1], at: [0.35, 0.37, -0.33]}}
  - {{name: object, box: [0.035, 0.035, 0.3], mass: 0.4, rests_on: stand}}
actors:
  - {{name: ada, at: [0, 0, -1.25], facing: [0, 0, 0], do: [wait: 2.5, receive: user]}}
user: {{at: [0, 0, 0], facing: [0, 0, -1]}}
)",
                     seed);
}

/// Closes a hand on the near end of the baton, moves it as recorded, keeps it there until she has
/// gripped, and opens it as long afterwards as the recorded giver did.
class RecordedGiver {
 public:
  RecordedGiver(std::vector<Transform> reach, const TrackingFaults& faults, std::uint64_t seed)
      : reach_(std::move(reach)), tracker_(faults, seed) {}

  static constexpr float sets_off_s = 4;
  static constexpr float stops_s = sets_off_s + 1.25f;

  Input next(const Scenario& run) {
    constexpr float recorded_hz = 120;
    constexpr float transfer_s = 0.43f;
    const auto now_s = static_cast<float>(seconds_at(run.world().tick));
    const float frame = std::clamp((now_s - sets_off_s) * recorded_hz, 0.0f,
                                   static_cast<float>(reach_.size()) - 1.001f);
    const auto before = static_cast<std::size_t>(frame);
    const Transform recorded = mix(reach_[before], reach_[before + 1], frame - std::floor(frame));
    const Transform& first = reach_.front();

    TrackedHand hand{true, recorded, curled_hand(smoothstep(1.2f, 1.5f, now_s))};
    hand.wrist.rotation = recorded.rotation * first.rotation.conjugate() * about_x(radians(-25)) *
                          about_z(radians(-20));
    hand.wrist.position.y() += 0.15f * smoothstep(1, 0.2f, now_s);
    if (const Event* gripped = run.event("ada", "grasped", "object")) {
      const float since_s = now_s - static_cast<float>(seconds_at(gripped->tick)) - transfer_s;
      hand.shape = curled_hand(smoothstep(0.1f, -0.1f, since_s));
      hand.wrist.position += Vec3(0.1f, 0.1f, 0.2f) * smoothstep(0.1f, 0.6f, since_s);
    }
    return {tracker_.track({true, {{0, 1.55f, -0.09f}}, {TrackedHand{}, hand}})};
  }

 private:
  std::vector<Transform> reach_;
  FaultyTracker tracker_;
};

}  // namespace umwelt::test
