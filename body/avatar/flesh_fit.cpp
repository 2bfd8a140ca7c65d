#include <algorithm>

#include "body/avatar/fitting.hpp"
#include "core/shape.hpp"

namespace umwelt {
namespace {

/// Leaves out a few stray points, such as a buckle or a lock of hair.
constexpr float trim = 0.015f;

/// The triangles that some joints carry, `count` of them from `first` on.
std::optional<Shape> skin_shape(const Avatar& avatar, Joint first, int count) {
  Mesh mesh;
  for (const RiggedPart& part : avatar.parts) {
    const auto is_carried = [&](std::uint32_t vertex) {
      const int place = part.influences[vertex].bones[0] - index_of(first);
      return place >= 0 && place < count;
    };
    for (const Triangle& corners : part.surface.mesh.triangles) {
      if (std::ranges::none_of(corners, is_carried)) continue;
      const auto next = static_cast<std::uint32_t>(mesh.positions.size());
      mesh.triangles.push_back({next, next + 1, next + 2});
      for (const std::uint32_t corner : corners)
        mesh.positions.push_back(part.surface.mesh.positions[corner]);
    }
  }
  return mesh.triangles.empty() ? std::nullopt : std::optional<Shape>(std::move(mesh));
}

/// Moves a sphere along a frame's Y, and sizes it, to lie between the skin above and below it.
/// It stays as it is where there is no skin, and one too thick for a hand lies on the palm's side.
void fit_sphere(const std::optional<Shape>& skin, const Transform& frame, float x_mm, float z_mm,
                float mm, float& y_mm, float& radius_mm) {
  if (!skin) return;
  constexpr float gap_mm = 45;
  const auto surface_y_mm = [&](float side) -> std::optional<float> {
    const auto hit = skin->cast(frame * Vec3(Vec3(x_mm, side * gap_mm, z_mm) * mm),
                                frame.rotation * up() * -side, 2 * gap_mm * mm);
    return hit ? std::optional(side * (gap_mm - hit->distance_m / mm)) : std::nullopt;
  };
  const std::optional<float> top = surface_y_mm(1);
  const std::optional<float> bottom = surface_y_mm(-1);
  if (!top || !bottom || *top - *bottom < radius_mm) return;
  radius_mm = std::min((*top - *bottom) / 2, 1.4f * radius_mm);
  y_mm = *bottom + radius_mm;
}

void fit_digit(const Avatar& avatar, const SkinPoints& skin, Joint base, HandFlesh::Digit& digit) {
  const float mm = avatar.skeleton.hand_scale / 1000;
  const std::optional<Shape> shape = skin_shape(avatar, base, 3);
  const auto link = [&](int i) { return joint_at(index_of(base) + i); };
  if (!skin[link(2)].empty()) {
    const float tip_mm = -extent_in(avatar.bound[link(2)], skin[link(2)]).min().z() / mm;
    digit.last_link_mm = std::clamp(tip_mm - digit.radius_mm[3], 6.0f, 35.0f);
  }
  const std::array<std::pair<int, float>, 4> places{
      {{0, 0.55f * avatar.skeleton.length_to(link(1)) / mm},
       {1, 0},
       {2, 0},
       {2, digit.last_link_mm}}};
  for (std::size_t i = 0; i < places.size(); ++i) {
    fit_sphere(shape, avatar.bound[link(places[i].first)], 0, -places[i].second, mm,
               digit.rise_mm[i], digit.radius_mm[i]);
  }
}

/// The longest capsule in a box.
BodyPart capsule_in(Joint on, const Box& box, int axis) {
  const float radius_m = (box.sizes().sum() - box.sizes()[axis]) / 4;
  const Vec3 half = Vec3::Unit(axis) * std::max(box.sizes()[axis] / 2 - radius_m, 0.001f);
  return {on, box.center() - half, radius_m, box.center() + half, radius_m};
}

/// A capsule from joint to joint, as thick as the skin is near each.
BodyPart limb_part(const Avatar& avatar, const SkinPoints& skin, Joint end) {
  const Joint on = parent_of(end);
  const Vec3 bone = avatar.skeleton.local[end].position;
  const Quat along = rotation_between(forward(), bone);
  const Transform frame = avatar.bound[on] * Transform{Vec3::Zero(), along};
  const Transform into_frame = frame.inverse();
  const auto section = [&](float from, float to, float at, Vec3& centre, float& radius_m) {
    std::vector<Vec3> band;
    std::ranges::copy_if(skin[on], std::back_inserter(band), [&](const Vec3& point) {
      const float part = -(into_frame * point).z() / bone.norm();
      return part > from && part < to;
    });
    if (band.empty()) return;
    const Box box = extent_in(frame, band, trim);
    centre = along * Vec3(box.center().x(), box.center().y(), -at * bone.norm());
    radius_m = (box.sizes().x() + box.sizes().y()) / 4;
  };
  const float usual_m = 0.04f * avatar.skeleton.scale;
  BodyPart part{on, Vec3::Zero(), usual_m, bone, usual_m};
  section(0.15f, 0.45f, 0, part.from, part.from_radius_m);
  section(0.75f, 1, 1, part.to, part.to_radius_m);
  return part;
}

/// The trunk in four bands, each on the joint below it, whichever joints the file has.
void add_trunk(const Avatar& avatar, const SkinPoints& skin, std::vector<BodyPart>& parts) {
  std::vector<Vec3> trunk = skin.of(Joint::hips, 4);
  for (const Side side : sides) {
    for (const Limb limb : {Limb::shoulder, Limb::upper_leg})
      std::ranges::copy(skin[joint(side, limb)], std::back_inserter(trunk));
  }
  const float low_y = avatar.bound[joint(left, Limb::upper_leg)].position.y();
  const float step_m = (avatar.bound[joint(left, Limb::upper_arm)].position.y() - low_y) / 3.4f;
  for (int band = 0; band < 4; ++band) {
    const float y = low_y + (static_cast<float>(band) + 0.1f) * step_m;
    std::vector<Vec3> points;
    std::ranges::copy_if(trunk, std::back_inserter(points),
                         [&](const Vec3& point) { return std::abs(point.y() - y) < step_m / 2; });
    if (points.empty()) continue;
    int on = index_of(Joint::upper_chest);
    while (on > 0 && avatar.bound.joints[on].position.y() > y) --on;
    Box box = extent_in(avatar.bound.joints[on], points, trim);
    const float middle_y = box.center().y();
    box.min().y() = middle_y - box.sizes().z() / 2;
    box.max().y() = middle_y + box.sizes().z() / 2;
    parts.push_back(capsule_in(joint_at(on), box, 0));
  }
}

}  // namespace

HandFlesh fit_hand_flesh(const Avatar& avatar, const SkinPoints& skin, Side side) {
  HandFlesh flesh;
  for (const Finger finger : fingers)
    fit_digit(avatar, skin, joint(side, finger, 0), flesh.digits[finger]);

  const float mm = avatar.skeleton.hand_scale / 1000;
  const auto knuckle_mm = [&](Finger finger) -> Vec3 {
    return avatar.skeleton.local[joint(side, finger, 0)].position / mm;
  };
  // The built-in palm is 86 mm long and 50 mm across its knuckles.
  const float longer = -knuckle_mm(middle_finger).z() / 86;
  const float wider = std::abs(knuckle_mm(index_finger).x() - knuckle_mm(little_finger).x()) / 50;
  const Joint hand = joint(side, Limb::hand);
  const std::optional<Shape> shape = skin_shape(avatar, hand, 1);
  const auto underside_mm = [&] { return flesh.palm[1].y_mm - flesh.palm[1].radius_mm; };
  const float usual_underside_mm = underside_mm();
  for (auto& [x_mm, y_mm, z_mm, radius_mm] : flesh.palm) {
    x_mm *= wider;
    z_mm *= longer;
    fit_sphere(shape, avatar.bound[hand], -sign(side) * x_mm, z_mm, mm, y_mm, radius_mm);
  }
  flesh.hollow_mm.y() += underside_mm() - usual_underside_mm;
  flesh.hollow_mm.z() *= longer;
  return flesh;
}

std::vector<BodyPart> fit_body_parts(const Avatar& avatar, const SkinPoints& skin) {
  std::vector<BodyPart> parts;
  const auto add_lump = [&](Joint on, int joints, int axis) {
    const Box box = extent_in(avatar.bound[on], skin.of(on, joints), trim / 3);
    if (!box.isEmpty()) parts.push_back(capsule_in(on, box, axis));
  };
  add_trunk(avatar, skin, parts);
  parts.push_back(limb_part(avatar, skin, Joint::head));
  add_lump(Joint::head, 1, 1);
  for (const Side side : sides) {
    for (const Limb end : {Limb::lower_leg, Limb::foot, Limb::lower_arm, Limb::hand})
      parts.push_back(limb_part(avatar, skin, joint(side, end)));
    add_lump(joint(side, Limb::foot), 2, 2);
  }
  return parts;
}

}  // namespace umwelt
