#pragma once
#include <filesystem>
#include <string>
#include <vector>

#include "actors/motion/gait/curves.hpp"
#include "body/pose.hpp"

namespace umwelt {

/// The joints that gait is read from, in metres with +Y up.
struct BodyPoints {
  struct OneSide {
    Vec3 hip, knee, ankle, toes, shoulder, elbow, wrist;
  };
  std::array<OneSide, 2> sides;
};
BodyPoints points_of(const Pose& pose);

constexpr int samples_per_cycle = 50;
using Samples = std::array<float, samples_per_cycle>;

/// One leg's stride, from a landing to the next, at even steps of time. A right leg's is mirrored.
struct Cycle {
  std::string walker;
  float leg_m = 0;
  float speed_mps = 0;
  float duration_s = 0;
  float stance_share = 0;
  std::array<Samples, curve_names.size()> curves{};

  [[nodiscard]] const Samples& operator[](Curve curve) const {
    return curves[static_cast<std::size_t>(curve)];
  }
  /// The foot against the shin; toes up is positive.
  [[nodiscard]] Samples ankle() const;
};

/// The straight, steady, forward strides of a recording.
std::vector<Cycle> find_cycles(const std::vector<BodyPoints>& frames, float frame_s,
                               const std::string& walker);

/// The strides of every clip of this kind ("walk" or "run") that the index.csv of `mocap`/cmu and
/// `mocap`/accad lists, less the CMU clips that are not on their subject's own skeleton.
std::vector<Cycle> recorded_cycles(const std::filesystem::path& mocap, std::string_view kind);

}  // namespace umwelt
