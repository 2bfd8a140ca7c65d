#pragma once
#include "render/viewpoint.hpp"
#include "world/snapshot.hpp"

namespace umwelt {

/// Someone's view on a flat screen: wide enough to show a thing held in the hand.
inline Viewpoint first_person(const PersonState& state, float aspect) {
  return {between_eyes(state.pose), FieldOfView::symmetric(radians(72), aspect), state.person->id};
}

}  // namespace umwelt
