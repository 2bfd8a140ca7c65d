#include "body/dynamics/manikin.hpp"

#include "body/coarse_body.hpp"
#include "body/hand/finger_joints.hpp"
#include "core/pooled.hpp"

namespace umwelt::dynamics {
namespace {

constexpr double mass_at_scale_one_kg = 65;
/// Flesh wobbles, so nothing about a person spins as easily as a thin rod does. It also lets the
/// steps be longer.
constexpr double least_inertia = 0.015;

struct Anatomy {
  Joint joint;
  double mass_share;  ///< After de Leva (1996), rounded.
  double strength_nm;
  Vec3 least_deg;
  Vec3 most_deg;
};

pooled::Vector<Anatomy> anatomy() {
  pooled::Vector<Anatomy> all{{Joint::hips, 0.12, 400, Vec3::Zero(), Vec3::Zero()},
                              {Joint::spine, 0.15, 220, {-35, -20, -18}, {15, 20, 18}},
                              {Joint::chest, 0.16, 180, {-25, -20, -15}, {12, 20, 15}},
                              {Joint::neck, 0.07, 45, {-45, -60, -30}, {35, 60, 30}}};
  for (const Side side : sides) {
    // They are written for the right side.
    const auto add = [&](Limb limb, double share, double strength_nm, Vec3 least, Vec3 most) {
      if (side == left) {
        least.tail<2>().swap(most.tail<2>());
        least.tail<2>() *= -1;
        most.tail<2>() *= -1;
      }
      all.push_back({joint(side, limb), share, strength_nm, least, most});
    };
    add(Limb::upper_leg, 0.14, 220, {-15, -35, -12}, {85, 25, 40});
    add(Limb::lower_leg, 0.06, 160, {-140, -3, -2}, {0, 3, 2});
    add(Limb::upper_arm, 0.028, 70, {-45, -35, -70}, {70, 110, 90});
    add(Limb::lower_arm, 0.022, 45, {-3, 0, -60}, {3, 140, 60});
  }
  return all;
}

/// Spreads a link's mass over its spheres, by their volumes.
void weigh(Link& link, std::span<const Sphere> flesh) {
  const auto volume = [](const Sphere& sphere) { return std::pow<double>(sphere.radius_m, 3); };
  double total = 0;
  for (const Sphere& sphere : flesh) total += volume(sphere);
  for (const Sphere& sphere : flesh)
    link.centre += sphere.centre.cast<double>() * (volume(sphere) / total);
  link.inertia = least_inertia * Matrix::Identity();
  for (const Sphere& sphere : flesh) {
    const Vector off = sphere.centre.cast<double>() - link.centre;
    const double spread = off.squaredNorm() + 0.4 * sphere.radius_m * sphere.radius_m;
    link.inertia += link.mass_kg * volume(sphere) / total *
                    (spread * Matrix::Identity() - off * off.transpose());
  }
}

}  // namespace

Manikin::Manikin(const Skeleton& skeleton)
    : mass_kg_(mass_at_scale_one_kg * skeleton.scale * skeleton.scale) {
  const Pose& rest = skeleton.rest;
  for (const Anatomy& part : anatomy()) {
    const int parent = links_.empty() ? -1 : static_cast<int>(link_of(parent_of(part.joint)));
    const Quat on = parent < 0 ? Quat::Identity() : rest[segments_[parent].joint].rotation;
    segments_.push_back({part.joint, part.strength_nm * std::pow<double>(skeleton.scale, 3),
                         part.least_deg * radians(1), part.most_deg * radians(1),
                         on.conjugate() * rest[part.joint].rotation});
    links_.push_back({.parent = parent, .mass_kg = part.mass_share * mass_kg_});
  }
  for (const BodyPart& part : coarse_body(skeleton)) {
    if (is_finger(part.joint)) continue;
    Segment& segment = segments_[link_of(part.joint)];
    const Transform own_from_part = rest[segment.joint].inverse() * rest[part.joint];
    segment.flesh.push_back({own_from_part * part.from, part.from_radius_m});
    segment.flesh.push_back({own_from_part * part.to, part.to_radius_m});
  }
  for (std::size_t i = 0; i < links_.size(); ++i) weigh(links_[i], segments_[i].flesh);
}

std::size_t Manikin::link_of(Joint which) const {
  const auto found = std::ranges::find(segments_, which, &Segment::joint);
  return found != segments_.end() ? found - segments_.begin() : link_of(parent_of(which));
}

Linkage Manikin::linkage_in(const Pose& pose) const {
  Linkage linkage{links_};
  for (std::size_t i = 1; i < links_.size(); ++i) {
    const Transform& parent = pose[segments_[links_[i].parent].joint];
    linkage.links[i].joint = (parent.inverse() * pose[segments_[i].joint].position).cast<double>();
  }
  return linkage;
}

State Manikin::state_in(const Pose& pose) const {
  State state{.position = pose[Joint::hips].position.cast<double>(),
              .spins_radps = pooled::Vector<Vector>(links_.size(), Vector::Zero())};
  for (const Segment& segment : segments_)
    state.rotations.push_back(pose[segment.joint].rotation.cast<double>().normalized());
  return state;
}

void Manikin::strike(const Linkage& linkage, State& state, Joint part, const Vec3& point,
                     const Vec3& impulse_ns, double most_radps) const {
  dynamics::strike(linkage, state, link_of(part), point.cast<double>(), impulse_ns.cast<double>());
  const Vector whole_ns = momentum_ns(linkage, state);
  for (Vector& spin_radps : state.spins_radps)
    spin_radps /= std::max(spin_radps.norm() / most_radps, 1.0);
  state.velocity_mps += (whole_ns - momentum_ns(linkage, state)) / mass_kg_;
}

Pose Manikin::moved(const Pose& pose, const State& state) const {
  pooled::Vector<Transform> moves;
  for (const JointMotion& motion : joint_motions(linkage_in(pose), state)) {
    const std::size_t i = moves.size();
    moves.push_back(Transform{motion.position.cast<float>(), state.rotations[i].cast<float>()} *
                    pose[segments_[i].joint].inverse());
  }
  Pose result;
  for (int i = 0; i < joint_count; ++i) {
    result.joints[i] = moves[link_of(joint_at(i))] * pose.joints[i];
    result.joints[i].rotation.normalize();
  }
  return result;
}

}  // namespace umwelt::dynamics
