#pragma once
#include "body/skeleton.hpp"

namespace umwelt {

/// From shoulder joint to wrist, and from hip joint to ankle.
float arm_length_m(const Skeleton& skeleton);
float leg_length_m(const Skeleton& skeleton);

/// Poses shoulder, arm and hand from the upper chest to `wrist`. Out of reach, the straight arm
/// points at it and the hand stops short. The fingers are not posed.
void solve_arm(const Skeleton& skeleton, Pose& pose, Side side, const Transform& wrist);
/// The same, with the elbow toward `pole` and not where it would hang.
void solve_arm(const Skeleton& skeleton, Pose& pose, Side side, const Transform& wrist,
               const Vec3& pole);
/// Turns the hand back to where a wrist can go against its forearm. False if it had to.
bool limit_wrist(Pose& pose, Side side);

/// Brings a posed arm to a hand that is where it is. The elbow goes on pointing where it did, and
/// the arm keeps the size that it has in the pose, but the upper arm stretches if it must.
void stretch_arm_to(const Skeleton& skeleton, Pose& pose, Side side, const Transform& wrist);

/// How far the hips must come down for each leg to reach its ankle. Negative if they could rise.
float least_sink_m(const Skeleton& skeleton, const Transform& hips,
                   const std::array<Transform, 2>& ankles);
/// Poses thigh, shin and foot from the hips to `ankle`, with the knee over the foot, and the toes
/// turned to `toes`.
void solve_leg(const Skeleton& skeleton, Pose& pose, Side side, const Transform& ankle,
               const Quat& toes);

}  // namespace umwelt
