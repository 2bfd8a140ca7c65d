#pragma once
#include "actors/motion/gait/footwork.hpp"

namespace umwelt {

/// One foot goes to its print, up and over whatever is between, as the weight passes the other.
StepPose striding(const Skeleton& skeleton, const StepStart& start, const PlannedStep& step,
                  float at_s);
/// A standing jump: crouch, push, a ballistic flight, and a landing that the knees take up.
StepPose jumping(const Skeleton& skeleton, const StepStart& start, const PlannedStep& step,
                 float at_s);

}  // namespace umwelt
