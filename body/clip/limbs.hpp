#pragma once
#include "body/skeleton.hpp"

// A limb is named by its first joint, an upper arm or an upper leg.
namespace umwelt {

constexpr Joint middle_of(Joint limb) { return joint_at(index_of(limb) + 1); }
constexpr Joint end_of(Joint limb) { return joint_at(index_of(limb) + 2); }
constexpr bool is_leg(Joint limb) {
  return limb == joint(left, Limb::upper_leg) || limb == joint(right, Limb::upper_leg);
}

/// The axis about which its elbow or knee closes, in the limb's first joint's frame.
Vec3 hinge_of(Joint limb);
/// The angle between two directions, exact even when it is small.
float angle_between(const Vec3& a, const Vec3& b);
/// Of its elbow or knee, from the joints' positions. Straight is 0.
float bend_rad(const Pose& pose, Joint limb);
/// From its first joint to its last, at that bend.
float span_m(const Skeleton& skeleton, Joint limb, float bend_rad);

/// Brings a posed limb's wrist or ankle to `end` with the least change, so that the elbow or knee
/// goes on pointing where it did. Out of reach it stops short. Fingers and toes do not follow.
void reach_keeping_bend(const Skeleton& skeleton, Pose& pose, Joint limb, const Transform& end);
/// The same for an end that is where it is: the first bone stretches if it must.
void stretch_keeping_bend(const Skeleton& skeleton, Pose& pose, Joint limb, const Transform& end);

}  // namespace umwelt
