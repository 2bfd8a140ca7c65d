#pragma once
#include "app/composite/camera/matcher.hpp"
#include "app/composite/depth/depth_view.hpp"

namespace umwelt {

/// What a first pass over recorded footage finds. So a fault shows before anything is written, and
/// the room is whole before she takes a step in it.
struct FootageSurvey {
  std::vector<std::optional<CameraMatch>> matches;  ///< For each frame.
  std::vector<DepthView> glimpses;                  ///< Small, and of some frames only.
};

/// Warns of frames that have no match. Throws InputError if none has one.
FootageSurvey survey(Footage& footage, CameraMatcher& matcher);

/// Says how the camera was matched, and how well.
void print_matching(std::span<const std::optional<CameraMatch>> matches, float scale);

}  // namespace umwelt
