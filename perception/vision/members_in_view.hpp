#pragma once
#include <map>
#include <optional>
#include <string>

#include "body/pose.hpp"
#include "core/pooled.hpp"
#include "perception/senses.hpp"
#include "perception/vision/draw_list.hpp"

namespace umwelt {

class MemberShapes;
struct CrowdView;

/// However many members show, she takes in only this many in a glance: the nearest.
constexpr std::size_t most_members_noticed = 12;

/// The names of the members that one actor has come across. Her percepts point into it.
class MemberNames {
 public:
  const std::string& of(EntityId member, const CrowdView& crowd);

 private:
  std::map<EntityId, std::string> names_;
};

/// The members that may show to one eye. Each eye picks its own, so that what it sees does not
/// depend on where any other is.
class MembersInView {
 public:
  struct Member {
    EntityId id;
    Transform ground;
    std::optional<Pose> pose;  ///< Of the nearest. The rest are outlines.
  };

  /// `rest`, with them. It lasts until the next call.
  const DrawList& add_to(const DrawList& rest, const CrowdView& crowd, const MemberShapes& shapes,
                         const Transform& eye, const VisionParams& params);
  /// Of the last call. Null for anyone or anything else.
  [[nodiscard]] const Member* find(EntityId id) const;

 private:
  DrawList drawables_;
  std::vector<Member> members_;
};

/// The indices of those within range, and within an angle of the level way `ahead`; nearest first.
pooled::Vector<std::uint32_t> nearest_members(const CrowdView& crowd, const Vec3& place,
                                              const Vec3& ahead, float half_angle_rad,
                                              float range_m, std::size_t most);
/// With the fingers.
Pose pose_of_member(const CrowdView& crowd, std::size_t index);

}  // namespace umwelt
