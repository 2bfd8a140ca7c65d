#pragma once
#include <map>

#include "perception/memory/track.hpp"
#include "render/diagram/diagram.hpp"
#include "world/person.hpp"

namespace umwelt {

/// People's coarse bodies, as forms for a diagram.
class Mannequins {
 public:
  /// All of the body, or `only` what one joint carries.
  Form posed(const Person& person, const Pose& pose, const Ink& ink,
             std::optional<Joint> only = std::nullopt);

 private:
  std::map<EntityId, std::vector<std::pair<Joint, std::shared_ptr<const Shape>>>> bodies_;
};

/// Someone as last seen, standing where they are now believed to be. What did not show is at ease.
Pose remembered_pose(const Track& track, const Skeleton& skeleton);

}  // namespace umwelt
