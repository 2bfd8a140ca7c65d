#pragma once
#include <cstdint>

#include "actors/crowd/setup.hpp"
#include "core/member_state.hpp"

namespace umwelt::crowd {

/// A member's body, and what she has decided to do with it.
struct Member {
  Vec2 place;
  Vec2 velocity_mps = Vec2::Zero();
  Vec2 facing{0, -1};
  float height_m = 0;
  std::uint32_t number = 0;
  std::uint16_t party = 0;
  MemberState state = MemberState::walking;
  Level level = Level::sight;

  // She follows the field of `destination` at `pace_mps`, and adds `pull_mps` to that.
  DestinationId destination = nowhere;
  bool leaves_there = false;
  bool has_company = false;
  float pace_mps = 0;
  Vec2 pull_mps = Vec2::Zero();
  Vec2 gaze = Vec2::Zero();  ///< Unit, the way to face while she stands; or zero for any.
  float visibility_m = 100;

  // What that comes to in this step.
  Vec2 way = Vec2::Zero();  ///< Unit; or zero, to stand.
  float wish_mps = 0;
  float barred_s = 0;  ///< How long others have stood in her way. In time she shoulders through.
};

/// The user or a full actor: someone whom members avoid, and cannot push.
struct Outsider {
  Vec2 place;
  Vec2 velocity_mps;
  Vec2 facing;
};

}  // namespace umwelt::crowd
