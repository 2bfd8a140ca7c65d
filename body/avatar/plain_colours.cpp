#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <set>

#include "assets/user_file.hpp"
#include "body/avatar/bone_name.hpp"
#include "body/avatar/fitting.hpp"

namespace umwelt {
namespace {

// Linear.
Vec3 skin() { return {0.52f, 0.31f, 0.22f}; }
Vec3 hair() { return {0.05f, 0.03f, 0.02f}; }

Vec3 eye_colour(const Transform& eye, const Vec3& position) {
  const float ahead = (position - eye.position).normalized().dot(forward());
  return mix(Vec3(0.75f, 0.72f, 0.68f), hair(), smoothstep(0.84f, 0.92f, ahead));
}

/// One texture often covers skin and clothes alike, so the colour goes by the place on the body.
Vec3 colour_on(const Avatar& avatar, Joint on, const Vec3& position) {
  for (const Side side : sides) {
    const int place = index_of(on) - index_of(joint(side, Limb::eye));
    if (place < 0 || place >= side_joint_count) continue;
    const auto limb = static_cast<Limb>(std::min(place, limb_joint_count - 1));
    if (limb == Limb::eye) return eye_colour(avatar.bound[on], position);
    if (limb == Limb::hand) return skin();
    if (limb == Limb::foot || limb == Limb::toes) return Vec3::Constant(0.04f);
  }
  if (on == Joint::head || on == Joint::neck) return skin();
  const bool is_below_waist = position.y() < avatar.bound[Joint::hips].position.y();
  const bool is_arm = index_of(on) > index_of(Joint::head) && parent_of(on) != Joint::hips &&
                      parent_of(parent_of(on)) != Joint::hips;
  return is_below_waist && !is_arm ? Vec3(0.06f, 0.07f, 0.1f) : Vec3(0.2f, 0.27f, 0.33f);
}

void paint(const Avatar& avatar, RiggedPart& part) {
  const BoneName name = parse_bone_name(part.material_name);
  const bool is_face = name.mentions("head") || name.mentions("face") || name.mentions("skin");
  ModelPart& surface = part.surface;
  surface.material.colour = Vec3::Ones();
  surface.material.metallic = 0;
  surface.colours.clear();
  for (std::size_t vertex = 0; vertex < part.influences.size(); ++vertex) {
    const Joint on = joint_at(part.influences[vertex].bones[0]);
    const bool is_eye = on == joint(left, Limb::eye) || on == joint(right, Limb::eye);
    Vec3 colour =
        is_face && !is_eye ? skin() : colour_on(avatar, on, surface.mesh.positions[vertex]);
    if (name.mentions("hair")) colour = hair();
    surface.colours.push_back(colour);
  }
}

}  // namespace

void paint_untextured(Avatar& avatar) {
  std::set<std::string> missing;
  std::size_t triangles = 0;
  for (RiggedPart& part : avatar.parts) {
    triangles += part.surface.mesh.triangles.size();
    if (part.missing_texture.empty()) continue;
    missing.insert(printable(part.missing_texture));
    paint(avatar, part);
  }
  if (missing.empty()) return;
  avatar.warnings.push_back(fmt::format("{}: plain colours stand in for missing textures: {}",
                                        avatar.files.front().string(), fmt::join(missing, ", ")));
  // Without their outlines, lashes and wisps are solid cards that hide the face.
  std::erase_if(avatar.parts, [&](const RiggedPart& part) {
    return part.is_cut_out && !part.missing_texture.empty() &&
           !parse_bone_name(part.material_name).mentions("hair") &&
           10 * part.surface.mesh.triangles.size() < triangles;
  });
}

}  // namespace umwelt
