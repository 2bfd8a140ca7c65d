#pragma once
#include "body/clip/take.hpp"

namespace umwelt {

/// For each joint of the trunk, each hand and foot, and each limb's first joint: our axes in its
/// node's frame.
using Calibration = std::array<Quat, joint_count>;

/// Trusts the zero pose only if it is a person standing, and learns the rest from the motion:
/// which way elbows and knees close, and how a foot lies when it is flat. `take` has +Y up.
Calibration calibrate(const RiggedTake& take, float leg_m);

/// The frame of a limb's bone that runs `along` and closes about `hinge`.
Quat bone_frame(Joint limb, const Vec3& along, const Vec3& hinge);

}  // namespace umwelt
