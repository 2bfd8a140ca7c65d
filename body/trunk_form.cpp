#include "body/trunk_form.hpp"

#include "body/figure/looks.hpp"

namespace umwelt {
namespace {

constexpr float usual_hip_y_m = 0.885f;
constexpr float usual_shoulder_y_m = 1.345f;

/// Half the width, the front and the back of data/figure/body.yaml at one height, in millimetres.
struct Girth {
  float y_mm;
  std::array<float, 3> hers;
  std::array<float, 3> more_if_man;
  std::array<float, 3> more_if_fat;
};
constexpr std::array<Girth, 7> girths{{{800, {157, 74, 71}, {0, 0, 0}, {19, 11, 12}},
                                       {885, {160, 77, 107}, {0, 0, -5}, {20, 13, 15}},
                                       {960, {137, 82, 98}, {-2, 4, 3}, {15, 38, 14}},
                                       {1040, {104, 76, 76}, {21, 11, 11}, {29, 53, 14}},
                                       {1130, {96, 78, 74}, {23, 10, 11}, {16, 30, 14}},
                                       {1230, {113, 105, 87}, {33, 0, 16}, {15, 19, 15}},
                                       {1330, {118, 63, 82}, {32, 13, 14}, {8, 14, 9}}}};

std::vector<TrunkForm::Section> built_in_sections(const Appearance& appearance, float scale) {
  constexpr float cloth_mm = 11;
  const Looks looks = looks_of(appearance);
  const float man = appearance.figure == Figure::man ? 1 : 0;
  // Age thickens the waist as a little fat does.
  const float fat = std::max(looks.build.fat, 0.3f * looks.build.fat) +
                    0.3f * saturate((looks.age_years - 28) / 50);
  std::vector<TrunkForm::Section> sections;
  for (const Girth& girth : girths) {
    const auto size_m = [&](std::size_t i) {
      return (girth.hers[i] + man * girth.more_if_man[i] + fat * girth.more_if_fat[i] + cloth_mm) *
             scale / 1000;
    };
    sections.push_back({girth.y_mm * scale / 1000, size_m(0), size_m(1), size_m(2)});
  }
  return sections;
}

std::vector<TrunkForm::Section> avatar_sections(const Skeleton& skeleton) {
  std::vector<TrunkForm::Section> sections;
  const float widest_m = skeleton.rest[joint(right, Limb::upper_arm)].position.x();
  for (const BodyPart& part : skeleton.parts) {
    if (part.joint > Joint::upper_chest) continue;
    const Vec3 end = skeleton.rest[part.joint] * part.to;
    const float radius_m = part.to_radius_m + 0.004f;
    // The top band takes in the shoulders, but the arms hang from those.
    const float half_width_m =
        sections.size() < 2 ? end.x() + radius_m : std::min(end.x() + radius_m, widest_m);
    sections.push_back({end.y(), std::max(half_width_m, 0.02f), std::max(radius_m - end.z(), 0.02f),
                        std::max(radius_m + end.z(), 0.02f)});
  }
  return sections;
}

/// From the middle to the surface along a level unit vector. It is squarer than an ellipse.
float radius_along(const TrunkForm::Section& section, const Vec3& way) {
  const float across = std::abs(way.x()) / section.half_width_m;
  const float along = std::abs(way.z()) / (way.z() < 0 ? section.front_m : section.back_m);
  const float squares = across * across + along * along;
  return 1 / std::sqrt(squares - 0.6f * across * across * along * along / squares);
}

}  // namespace

TrunkForm::TrunkForm(const Skeleton& skeleton, const Appearance& appearance)
    : sections_(avatar_sections(skeleton)),
      hip_y_m_(skeleton.rest[joint(left, Limb::upper_leg)].position.y()),
      shoulder_y_m_(skeleton.rest[joint(left, Limb::upper_arm)].position.y()) {
  if (sections_.empty()) sections_ = built_in_sections(appearance, skeleton.scale);
  for (int i = 0; i < 4; ++i) joint_y_m_[i] = skeleton.rest.joints[i].position.y();
}

void TrunkForm::follow(const Skeleton& skeleton, const Pose& pose) {
  for (int i = 0; i < 4; ++i) motions_[i] = pose.joints[i] * skeleton.rest.joints[i].inverse();
}

TrunkForm::Section TrunkForm::section_at(float y_m) const {
  const auto above = std::ranges::find_if(sections_, [&](const Section& s) { return s.y_m > y_m; });
  if (above == sections_.begin()) return sections_.front();
  if (above == sections_.end()) return sections_.back();
  const Section& below = *std::prev(above);
  const float t = (y_m - below.y_m) / (above->y_m - below.y_m);
  return {y_m, mix(below.half_width_m, above->half_width_m, t),
          mix(below.front_m, above->front_m, t), mix(below.back_m, above->back_m, t)};
}

Transform TrunkForm::motion_at(float y_m) const {
  constexpr float blend_m = 0.04f;
  Transform motion = motions_[0];
  for (std::size_t i = 1; i < motions_.size(); ++i) {
    const float share = smoothstep(-blend_m, blend_m, y_m - joint_y_m_[i]);
    if (share > 0) motion = share == 1 ? motions_[i] : mix(motion, motions_[i], share);
  }
  return motion;
}

Transform TrunkForm::surface(float round_rad, float height_m) const {
  const float y_m = mix(hip_y_m_, shoulder_y_m_,
                        (height_m - usual_hip_y_m) / (usual_shoulder_y_m - usual_hip_y_m));
  const Vec3 way = heading(-round_rad);
  return motion_at(y_m) * Transform{up() * y_m + way * radius_along(section_at(y_m), way)};
}

Vec3 TrunkForm::way_out(const Vec3& centre, float radius_m) const {
  const Vec3 roughly = motions_[1].inverse() * centre;
  if (horizontal(roughly).norm() > shoulder_y_m_ - hip_y_m_) return Vec3::Zero();
  const Transform motion = motion_at(roughly.y());
  const Vec3 point = motion.inverse() * centre;
  const float out_m = horizontal(point).norm();
  if (out_m < 1e-4f) return Vec3::Zero();
  const Vec3 way = horizontal(point) / out_m;
  // It tapers to nothing above the shoulders and down the thighs.
  const float trunk_m = shoulder_y_m_ - hip_y_m_;
  const float level = (point.y() - hip_y_m_) / trunk_m;
  const float there = smoothstep(1.25f, 1, level) * smoothstep(-0.7f, -0.3f, level);
  const float depth_m = there * (radius_along(section_at(point.y()), way) + radius_m) - out_m;
  return depth_m > 0 ? Vec3(motion.rotation * way * depth_m) : Vec3::Zero();
}

}  // namespace umwelt
