#pragma once
#include <optional>
#include <span>
#include <string_view>

#include "core/strike.hpp"
#include "perception/percepts.hpp"

namespace umwelt {

/// A blow that is on its way.
struct SeenStrike {
  Strike strike = Strike::straight;
  Side side = left;
  Vec3 target = Vec3::Zero();  ///< Where it is likely to land.
  Tick cued_at = 0;            ///< Of the glance that first showed it.
};

/// What the people in sight are doing with their bodies and hands.
class SeenGestures {
 public:
  /// Of the last glance that showed them.
  [[nodiscard]] std::optional<SeenStrike> strike_by(EntityId /*person*/) const { return {}; }
  /// The last glance in which they were making that gesture, if any has shown it.
  [[nodiscard]] std::optional<Tick> last_shown(EntityId /*person*/,
                                               std::string_view /*gesture*/) const {
    return {};
  }
};

}  // namespace umwelt
