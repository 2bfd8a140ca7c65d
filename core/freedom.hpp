#pragma once
#include <cstdint>

#include "core/geometry.hpp"

namespace umwelt {

/// The one way that a mounted thing can move, in its model's frame. This much shows to the eye: how
/// far it goes, and whether at all, does not.
struct Freedom {
  enum class Type : std::uint8_t {
    hinge,
    slider,
    button,  ///< A short slider, which is pressed along `axis`.
    mover,   ///< It goes by itself.
  };

  Type type = Type::hinge;
  Vec3 at = Vec3::Zero();  ///< A point of a hinge's axis.
  Vec3 axis = up();        ///< Unit.

  /// What takes the model through so many radians or metres.
  [[nodiscard]] Transform displacement(float travel) const {
    if (type != Type::hinge) return {axis * travel};
    const Quat turn = about(axis, travel);
    return {at - turn * at, turn};
  }
  /// How far a point of the model moves for each radian or metre of travel.
  [[nodiscard]] Vec3 way_of(const Vec3& point) const {
    return type == Type::hinge ? Vec3(axis.cross(point - at)) : axis;
  }
  /// The travel from one pose of the model to another.
  [[nodiscard]] float travel_between(const Transform& from, const Transform& to) const {
    const Transform moved = from.inverse() * to;
    return axis.dot(type == Type::hinge ? rotation_vector(moved.rotation) : moved.position);
  }
  /// The same, in the frame that the model is posed in.
  [[nodiscard]] Freedom placed(const Transform& pose) const {
    return {type, pose * at, pose.rotation * axis};
  }
};

}  // namespace umwelt
