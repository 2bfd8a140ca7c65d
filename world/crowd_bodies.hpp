#pragma once
#include "body/skeleton.hpp"

namespace umwelt {

struct CrowdView;

/// The bodies of a crowd's members through one of its steps. Only where their feet stand is kept,
/// and a pose is worked out when an eye or a picture asks for it.
class CrowdBodies {
 public:
  /// Where someone is in a steady gait. It is all that can be told from afar.
  struct Cycle {
    float speed_mps = 0;
    float phase = 0;  ///< From 0, as the left foot lands, to 1.
  };

  virtual ~CrowdBodies() = default;

  /// Of a member who is present in a view of this step. The fingers are not posed.
  [[nodiscard]] virtual Pose pose_of(const CrowdView& view, std::size_t index,
                                     const Skeleton& skeleton) const = 0;
  [[nodiscard]] virtual Cycle cycle_of(const CrowdView& view, std::size_t index) const = 0;
  /// Over the origin, facing -Z.
  [[nodiscard]] virtual Pose pose_in(const Cycle& cycle, const Skeleton& skeleton) const = 0;
};

}  // namespace umwelt
