#include "actors/mind/behaviours/approach.hpp"

#include <fmt/format.h>

#include "actors/mind/behaviours/walk.hpp"
#include "actors/mind/manners.hpp"

namespace umwelt {

Behaviour approach(const std::string& person, float distance_m, float slack_m) {
  return [person, distance_m, slack_m, walk = Walk()](const Me& me) mutable {
    const Track* track = me.belief.find(person);
    if (track == nullptr) return fail(fmt::format("lost sight of {}", person));
    return walk(me, {track->position, distance_m, distance_m + slack_m}, person, face_of(*track));
  };
}

Behaviour come_within_earshot(const std::string& person) {
  constexpr float earshot_m = 2.6f;
  return [person, coming = approach(person, 1.4f, 1)](const Me& me) {
    const Track* track = me.belief.find(person);
    const bool is_near = track != nullptr &&
                         (track->position - me.belief.here()).norm() < earshot_m &&
                         has_clear_line_to(me.belief, face_of(*track));
    return is_near ? succeed("is within earshot") : coming(me);
  };
}

}  // namespace umwelt
