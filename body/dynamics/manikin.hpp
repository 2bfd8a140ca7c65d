#pragma once
#include "body/dynamics/linkage.hpp"
#include "body/skeleton.hpp"
#include "core/pooled.hpp"
#include "core/surfaces.hpp"

namespace umwelt::dynamics {

/// A skeleton as twelve links with a person's masses: pelvis, belly, chest, head, and two for each
/// limb. The other joints ride on those.
class Manikin {
 public:
  struct Segment {
    Joint joint;
    double strength_nm;  ///< Of the muscles at its joint.
    /// How far it turns on its parent from how it lies at rest, about its own axes.
    Vec3 least_rad;
    Vec3 most_rad;
    Quat at_rest;                    ///< On its parent.
    pooled::Vector<Sphere> flesh{};  ///< In its own frame.
  };

  explicit Manikin(const Skeleton& skeleton);

  [[nodiscard]] const pooled::Vector<Segment>& segments() const { return segments_; }
  [[nodiscard]] double mass_kg() const { return mass_kg_; }
  /// The link that carries a joint.
  [[nodiscard]] std::size_t link_of(Joint which) const;

  /// With each link's joint where this pose has it on its parent.
  [[nodiscard]] Linkage linkage_in(const Pose& pose) const;
  /// At rest.
  [[nodiscard]] State state_in(const Pose& pose) const;
  /// As `strike`, but flesh takes up what would spin a link faster than `most_radps`. The whole
  /// still gains all of the impulse.
  void strike(const Linkage& linkage, State& state, Joint part, const Vec3& point,
              const Vec3& impulse_ns, double most_radps) const;
  /// Moves each link of `pose`, with the joints that ride on it, to where the state has it.
  [[nodiscard]] Pose moved(const Pose& pose, const State& state) const;

 private:
  pooled::Vector<Segment> segments_;
  pooled::Vector<Link> links_;
  double mass_kg_;
};

/// Axis times angle, the short way round.
inline Vector turn_of(const Rotation& rotation) {
  return rotation_vector(rotation.cast<float>()).cast<double>();
}

}  // namespace umwelt::dynamics
