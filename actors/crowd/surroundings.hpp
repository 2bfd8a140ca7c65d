#pragma once
#include <functional>
#include <optional>
#include <span>
#include <string_view>

#include "actors/crowd/member.hpp"

namespace umwelt::crowd {

/// An alarm, as it is at someone's ears.
struct HeardAlarm {
  float level_db = 0;
  Vec3 direction;
};

/// What there is for members to perceive, beside each other and the plan.
struct Surroundings {
  std::span<const Outsider> outsiders;
  /// Empty while no alarm sounds anywhere.
  std::function<std::optional<HeardAlarm>(const Member&)> listen;
  GroundGrid smoke_grid;
  std::span<const float> extinction_per_m;  ///< Of smoke, in each cell. Empty if there is none.
};

/// Something that a member noticed or did, for the record.
struct News {
  std::uint32_t member = 0;
  std::string_view kind;
  std::string_view what;  ///< Empty if it is `other`.
  std::uint32_t other = 0;
  std::optional<HeardAlarm> alarm;
};

}  // namespace umwelt::crowd
