#include "body/figure/mannequin.hpp"

#include "assets/primitives.hpp"
#include "body/coarse_body.hpp"
#include "body/figure/looks.hpp"
#include "body/figure/recipe.hpp"

namespace umwelt {
namespace {

bool is_past_elbow(Joint on) {
  return index_of(on) >= trunk_joint_count &&
         place_in_side(on) >= static_cast<int>(Limb::lower_arm);
}

/// Null where it is bare.
const Styled* clothing_on(Joint on, const Looks& looks) {
  if (on == Joint::neck || on == Joint::head || is_past_elbow(on)) return nullptr;
  if (index_of(on) < trunk_joint_count) return on == Joint::hips ? &looks.bottom : &looks.top;
  const auto limb = static_cast<Limb>(place_in_side(on));
  if (limb == Limb::foot) return &looks.shoes;
  return limb == Limb::upper_arm ? &looks.top : &looks.bottom;
}

Vec3 outward_from(const BodyPart& part, const Vec3& point) {
  const Vec3 axis = part.to - part.from;
  const float along = saturate((point - part.from).dot(axis) / (axis.squaredNorm() + 1e-12f));
  return (point - part.from - along * axis).normalized();
}

}  // namespace

Skin mannequin_skin(const Appearance& appearance) {
  const Looks looks = looks_of(appearance);
  const Skeleton skeleton = make_skeleton(figure::reference_appearance(appearance));
  Skin skin;
  for (const BodyPart& part : coarse_body(skeleton)) {
    const Transform& frame = skeleton.rest[part.joint];
    const Styled* clothing = clothing_on(part.joint, looks);
    const Mesh mesh = capsule_mesh(part.from, part.from_radius_m, part.to, part.to_radius_m);
    const auto base = static_cast<std::uint32_t>(skin.vertices.size());
    for (const Vec3& position : mesh.positions) {
      skin.vertices.push_back(
          {.position = frame * position,
           .normal = frame.rotation * outward_from(part, position),
           .colour = clothing != nullptr ? clothing->colour : looks.skin,
           .finish = clothing != nullptr ? Finish::cloth : Finish::skin,
           .binding = {.joints = {static_cast<std::uint8_t>(index_of(part.joint))}}});
    }
    for (const auto& [a, b, c] : mesh.triangles) {
      skin.levels[0].push_back({base + a, base + b, base + c});
      if (is_past_elbow(part.joint)) skin.forearms.push_back(skin.levels[0].back());
    }
  }
  std::ranges::fill(skin.levels, std::vector(skin.levels[0]));
  return skin;
}

}  // namespace umwelt
