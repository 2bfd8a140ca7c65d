#pragma once
#include "actors/mind/behaviour.hpp"
#include "core/freedom.hpp"

namespace umwelt {

/// A door as she believes it to stand: an upright panel that swings or slides on the level.
struct Leaf {
  Surface surface;
  std::string_view name;
  Freedom freedom;  ///< In the model's frame.
  Vec3 root;        ///< Its bottom corner at the hinge, or at the end that slides away first.
  Vec3 along;       ///< Unit, from there to its free edge.
  float width_m = 0;
  float height_m = 0;

  [[nodiscard]] bool slides() const { return freedom.type == Freedom::Type::slider; }
  [[nodiscard]] Vec3 edge() const { return root + along * width_m; }
  [[nodiscard]] Leaf moved(float travel) const;
  /// How far the face that looks along `outward` is from its middle plane.
  [[nodiscard]] float face_m(const Vec3& outward) const;
  /// The corners of whatever stands out from that face at the height of a hand.
  [[nodiscard]] std::vector<Vec3> handle_on(const Vec3& outward) const;
};

/// Nothing unless it is mounted as a door is, and is large enough for one.
std::optional<Leaf> leaf_of(const Track& track);

/// A gap in a wall that a leaf bars, as seen from one side. Its *opening* is in metres for a leaf
/// that slides. For one that swings it is in radians, and positive toward that side.
struct Doorway {
  Leaf shut;  ///< The leaf, if it were in line with the gap.
  Vec3 out;   ///< Unit, toward that side.
  float width_m = 0;

  /// The ground so far along from the root, and so far out.
  [[nodiscard]] Vec3 at(float along_m, float out_m) const;
  /// The inverse.
  [[nodiscard]] Vec2 place_of(const Vec3& point) const;
  /// The opening at which the leaf's middle plane would be at the point.
  [[nodiscard]] float angle_of(const Vec3& point) const;
  [[nodiscard]] float opening_of(const Leaf& leaf) const;
  [[nodiscard]] Leaf leaf_at(float opening) const { return shut.moved(opening * travel_sign()); }
  /// Whether an opening is travel along the leaf's axis (1) or against it (-1).
  [[nodiscard]] float travel_sign() const;
  /// The way that the face which is toward her when shut looks at some opening.
  [[nodiscard]] Vec3 out_at(float opening) const;
  [[nodiscard]] bool is_crossed(const Vec3& from, const Vec3& to) const;
  /// Of someone who faces it, the hand on the side of the root.
  [[nodiscard]] Side root_side() const { return shut.along.cross(out).y() < 0 ? left : right; }
};

/// The one that a hinged leaf would bar if it were shut, from the side that it is open to.
std::optional<Doorway> doorway_shut_by(const Belief& belief, const Leaf& leaf);
/// Nothing if there is room to walk past the leaf as it stands.
std::optional<Doorway> doorway_barred_by(const Belief& belief, const Leaf& leaf);

}  // namespace umwelt
