#pragma once
#include <fmt/format.h>

#include "assets/bvh.hpp"
#include "tests/support/scenario.hpp"

namespace umwelt::test {

/// The blend into a clip is over by then. The blend out begins only when the clip has ended.
constexpr double clip_blend_s = 0.5;

struct Errors {
  double squares = 0;
  int count = 0;
  float worst = 0;

  void add(float error) { add({error * error, 1, std::abs(error)}); }
  void add(const Errors& more) {
    squares += more.squares;
    count += more.count;
    worst = std::max(worst, more.worst);
  }
  [[nodiscard]] double rms() const { return std::sqrt(squares / std::max(count, 1)); }
};

struct ClipTrial {
  Errors elbows_deg;
  Errors knees_deg;
  /// How far a foot goes in each stretch of 0.2 s or more in which the recording's is at rest.
  Errors slips_m;
  float deepest_m = 0;  ///< Of an ankle or a ball, below where it is on a flat foot.
};

inline float bend_deg(const Vec3& a, const Vec3& b, const Vec3& c) {
  return degrees(std::atan2((b - a).cross(c - b).norm(), (b - a).dot(c - b)));
}

/// A recording's limbs, straight from the file, with none of the product's retargeting.
class RecordedLimbs {
 public:
  explicit RecordedLimbs(const std::filesystem::path& file) : bvh_(read_bvh(file)) {
    for (std::size_t i = 0; i < bvh_.frame_count; ++i) frames_.push_back(world_frames(bvh_, i));
  }

  [[nodiscard]] float bend_deg_at(Side side, bool of_leg, double time_s) const {
    return at(time_s, [&](std::size_t frame) {
      const auto [a, b, c] = limb(side, of_leg, frame);
      return bend_deg(a, b, c);
    });
  }

  /// In leg lengths a second.
  [[nodiscard]] float ankle_speed_at(Side side, double time_s) const {
    const auto [hip, knee, ankle] = limb(side, true, 0);
    const float leg = (knee - hip).norm() + (ankle - knee).norm();
    const auto ankle_at = [&](double when_s) {
      return at(when_s, [&](std::size_t frame) { return limb(side, true, frame)[2]; });
    };
    return (ankle_at(time_s + 0.05) - ankle_at(time_s - 0.05)).norm() / (0.1f * leg);
  }

 private:
  template <class Measure>
  [[nodiscard]] std::invoke_result_t<Measure, std::size_t> at(double time_s,
                                                              Measure measure) const {
    const double place =
        std::clamp(time_s / bvh_.frame_s, 0.0, static_cast<double>(frames_.size() - 1));
    const auto frame = static_cast<std::size_t>(place);
    return mix(measure(frame), measure(std::min(frame + 1, frames_.size() - 1)),
               static_cast<float>(place - std::floor(place)));
  }

  [[nodiscard]] std::array<Vec3, 3> limb(Side side, bool of_leg, std::size_t frame) const {
    constexpr std::array<std::array<const char*, 3>, 4> names{{{"Arm", "ForeArm", "Hand"},
                                                               {"UpLeg", "Leg", "Foot"},
                                                               {"Shldr", "ForeArm", "Hand"},
                                                               {"Thigh", "Shin", "Foot"}}};
    const bool is_daz = bvh_.nodes.front().name == "hip";
    const std::string prefix =
        is_daz ? std::array{"l", "r"}[side] : std::array{"Left", "Right"}[side];
    std::array<Vec3, 3> places;
    for (int i = 0; i < 3; ++i) {
      const int node = bvh_.find(prefix + names[(is_daz ? 2 : 0) + (of_leg ? 1 : 0)][i]);
      places[i] = frames_[frame].at(node).position;
    }
    return places;
  }

  Bvh bvh_;
  std::vector<std::vector<Transform>> frames_;
};

/// Of an actor with these keys, as in "height: 1.5".
inline Appearance appearance_of(const std::string& keys) {
  return parse_scene("actors: [{name: ada, " + keys + "}]").actors.front().appearance;
}

/// Plays a clip in a whole simulation, and measures the poses that it ends each tick with.
inline ClipTrial try_clip(const std::filesystem::path& file, const Appearance& appearance) {
  Scene scene = parse_scene(fmt::format(
      "floor: [60, 60]\nactors: [{{name: ada, senses: false, do: [play: '{}']}}]", file.string()));
  scene.actors.front().appearance = appearance;
  Scenario run(std::move(scene));
  const RecordedLimbs recorded(file);
  struct Rest {
    int ticks = 0;
    Vec3 ankle = Vec3::Zero();
    Vec3 ball = Vec3::Zero();
    float slip_m = 0;
  };
  std::array<Rest, 2> rests;
  ClipTrial trial;
  run.run([&] {
    const double time_s = seconds_at(run.world().tick);
    if (time_s < clip_blend_s) return;
    const PersonState& ada = run.world().people.front();
    for (const Side side : sides) {
      const auto place = [&](Limb limb) { return ada.pose[joint(side, limb)].position; };
      trial.elbows_deg.add(
          bend_deg(place(Limb::upper_arm), place(Limb::lower_arm), place(Limb::hand)) -
          recorded.bend_deg_at(side, false, time_s));
      trial.knees_deg.add(
          bend_deg(place(Limb::upper_leg), place(Limb::lower_leg), place(Limb::foot)) -
          recorded.bend_deg_at(side, true, time_s));
      for (const Limb limb : {Limb::foot, Limb::toes}) {
        const float flat_m = ada.person->skeleton.rest[joint(side, limb)].position.y();
        trial.deepest_m = std::max(trial.deepest_m, flat_m - place(limb).y());
      }

      Rest& rest = rests[side];
      const bool at_rest = recorded.ankle_speed_at(side, time_s) < 0.15f && !run.ended();
      if (!at_rest && rest.ticks >= ticks_in(0.2)) trial.slips_m.add(rest.slip_m);
      if (!at_rest || rest.ticks == 0) rest = {0, place(Limb::foot), place(Limb::toes)};
      rest.ticks += at_rest ? 1 : 0;
      // A foot that pivots on its heel or its ball has not slipped.
      rest.slip_m =
          std::max(rest.slip_m, std::min(horizontal(place(Limb::foot) - rest.ankle).norm(),
                                         horizontal(place(Limb::toes) - rest.ball).norm()));
    }
  });
  return trial;
}

}  // namespace umwelt::test
