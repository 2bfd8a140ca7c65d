#pragma once
#include <cstdint>

namespace umwelt {

/// What a frame waits for, of all that has to be made before it can be drawn.
enum class Wait : std::uint8_t {
  for_all,     ///< As a picture must.
  for_things,  ///< Not for skins that are in no cache. Mannequins stand in until they are made.
  for_nothing  ///< What is new and large comes some frames late.
};

}  // namespace umwelt
