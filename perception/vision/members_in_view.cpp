#include "perception/vision/members_in_view.hpp"

#include "assets/rooms/outline.hpp"
#include "body/figure/wardrobe.hpp"
#include "core/pooled.hpp"
#include "perception/vision/member_shapes.hpp"
#include "world/crowd_bodies.hpp"
#include "world/crowd_view.hpp"

namespace umwelt {
namespace {

/// Behind this many, there is seldom a gap to see another through.
constexpr std::size_t most_drawn = 160;
constexpr std::size_t most_posed = 16;
/// Further off, an arm is under a pixel wide.
constexpr float posed_within_m = 7;
/// Of a body from the point under it, with what it may go in the rest of the crowd's step.
constexpr float reach_m = 0.9f;

}  // namespace

const std::string& MemberNames::of(EntityId member, const CrowdView& crowd) {
  const auto [entry, is_new] = names_.try_emplace(member);
  if (is_new) entry->second = crowd.name_of(member);
  return entry->second;
}

pooled::Vector<std::uint32_t> nearest_members(const CrowdView& crowd, const Vec3& place,
                                              const Vec3& ahead, float half_angle_rad,
                                              float range_m, std::size_t most) {
  const Vec2 from = on_plan(place);
  const Vec2 along = on_plan(ahead).normalized();
  const float least_cosine = std::cos(std::min(half_angle_rad, pi));
  pooled::Vector<std::pair<float, std::uint32_t>> near;
  for (std::uint32_t i = 0; i < crowd.size(); ++i) {
    const CrowdView::Passage& member = (*crowd.passages)[i];
    const Vec2 way = member.from.place - from;
    if (way.squaredNorm() > (range_m + reach_m) * (range_m + reach_m) || !is_present(member.state))
      continue;
    const float distance_m = way.norm();
    if (way.dot(along) + reach_m >= distance_m * least_cosine) near.emplace_back(distance_m, i);
  }
  const auto end = near.begin() + static_cast<std::ptrdiff_t>(std::min(most, near.size()));
  std::ranges::partial_sort(near, end);
  pooled::Vector<std::uint32_t> indices;
  for (auto one = near.begin(); one != end; ++one) indices.push_back(one->second);
  return indices;
}

Pose pose_of_member(const CrowdView& crowd, std::size_t index) {
  const float height_m = (*crowd.passages)[index].height_m;
  const Skeleton& skeleton = skeleton_of_cut(cut_of(crowd.id_of(index), height_m), height_m);
  Pose pose = crowd.bodies->pose_of(crowd, index, skeleton);
  for (const Side side : sides) shape_hand(skeleton, pose, side, relaxed_hand());
  return pose;
}

const DrawList& MembersInView::add_to(const DrawList& rest, const CrowdView& crowd,
                                      const MemberShapes& shapes, const Transform& eye,
                                      const VisionParams& params) {
  drawables_ = rest;
  members_.clear();
  const Vec3 ahead = eye.rotation * forward();
  // A field that is tilted takes in more of the compass.
  const float half_angle_rad = params.fov_rad / 2 + std::abs(pitch_of(ahead));
  for (const std::uint32_t index :
       nearest_members(crowd, eye.position, ahead, half_angle_rad, params.range_m, most_drawn)) {
    const CrowdMember one = crowd[index];
    const MemberShapes::Body& body = shapes.of(one.height_m);
    Member& member = members_.emplace_back(Member{crowd.id_of(index), one.ground()});
    if (members_.size() > most_posed || (one.position - eye.position).norm() > posed_within_m) {
      drawables_.add({&body.outline, member.ground, surface_id(member.id, index_of(Joint::chest))});
      continue;
    }
    const Pose& pose = member.pose.emplace(pose_of_member(crowd, index));
    for (const auto& [on, mesh] : body.parts)
      drawables_.add({&mesh, pose[on], surface_id(member.id, index_of(on))});
  }
  return drawables_;
}

const MembersInView::Member* MembersInView::find(EntityId id) const {
  const auto found = std::ranges::find(members_, id, &Member::id);
  return found == members_.end() ? nullptr : &*found;
}

}  // namespace umwelt
