#pragma once
#include <filesystem>
#include <span>

#include "bench/gestures/training.hpp"
#include "body/hand/hand_joints.hpp"
#include "perception/gestures/hand_sign.hpp"

namespace umwelt::bench {

/// A snapshot of a tracked hand.
struct HandPose {
  Side side = left;
  std::string label;
  HandSign sign = HandSign::none;  ///< Model-labelled, from the label.
  bool is_lookalike = false;       ///< Too like one of the signs to count either way.
  HandJoints joints;

  [[nodiscard]] HandPoints points() const;
};

std::vector<HandPose> read_hand_poses(const std::filesystem::path& file);
HandPoints with_noise(HandPoints points, float sigma_m, Random& random);

/// From these, as they are and as the built-in hand would make them, and from that hand's own.
Network fit_hand(std::span<const HandPose> poses);

}  // namespace umwelt::bench
