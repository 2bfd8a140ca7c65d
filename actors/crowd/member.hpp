#pragma once
#include <cstdint>

#include "actors/crowd/setup.hpp"
#include "core/member_state.hpp"

namespace umwelt::crowd {

/// A member's body, and what she wants of it in this step.
struct Member {
  Vec2 place;
  Vec2 velocity_mps = Vec2::Zero();
  Vec2 facing{0, -1};
  Vec2 way = Vec2::Zero();  ///< Unit, where she wants to go; or zero, to stand.
  float pace_mps = 0;       ///< How fast, if she has room.
  float barred_s = 0;  ///< How long others have stood in her way. In time she shoulders through.
  float height_m = 0;
  std::uint32_t number = 0;
  std::uint16_t party = 0;
  MemberState state = MemberState::walking;
  Level level = Level::sight;
};

/// The user or a full actor: someone whom members avoid, and cannot push.
struct Outsider {
  Vec2 place;
  Vec2 velocity_mps;
  Vec2 facing;
};

}  // namespace umwelt::crowd
