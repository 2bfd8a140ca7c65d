#pragma once
#include <cstdint>

namespace umwelt {

/// What a member of a crowd is doing.
enum class MemberState : std::uint8_t {
  gone,      ///< She has left. A newcomer may take her index.
  away,      ///< Taken out of the crowd for now: a full actor plays her.
  walking,   ///< To her goal or her next stop, or with her leader.
  staying,   ///< At a stop, or with nowhere to go.
  startled,  ///< She has noticed an emergency, and stands a moment before she acts.
  fleeing,
  helping,  ///< On her way to someone stranded, or leading them out.
  stranded  ///< She cannot get out alone, and waits for help.
};

constexpr bool is_present(MemberState state) { return state > MemberState::away; }

}  // namespace umwelt
