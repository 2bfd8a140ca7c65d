#pragma once
#include <string>
#include <string_view>
#include <vector>

#include "perception/gestures/glimpse.hpp"

namespace umwelt {

/// What the user can say of a motion file.
struct GlimpseHints {
  std::optional<float> metres_per_unit;
  /// Of the rows of a table that has no times. Any other file is looked at this often, at most.
  std::optional<double> rate_hz;
};

/// A table of joints' places, with a row for each frame and columns such as `HandLeft_x` (Kinect)
/// or `leftHand_x` (VRM). A joint with empty cells, or at the very origin, did not show.
/// Nothing if no header names a hand or a wrist. Throws InputError, naming `file`.
std::optional<std::vector<Glimpse>> parse_joint_csv(std::string_view text, const std::string& file,
                                                    const GlimpseHints& hints);

/// Those that an eye would get which looks `rate_hz` times a second.
std::vector<Glimpse> thinned(std::vector<Glimpse> glimpses, double rate_hz);

}  // namespace umwelt
