#pragma once
#include <optional>
#include <string_view>

#include "core/time.hpp"

namespace umwelt {

struct Track;

/// What someone's posture and face seem to say.
struct Attitude {
  std::string_view posture;  ///< One of `posture_names()`, or empty if they hold none.
  float warmth = 0;          ///< Of that posture: from -1, closed or hostile, to 1, friendly.
  float dominance = 0;       ///< Likewise: from -1, meek, to 1.
  float smile = 0;           ///< From -1, a scowl, to 1. It is 0 if the face was not read.
};

/// From the last glance that showed their chest, if that was at `since` or later. A hand may pass
/// through a posture on its way elsewhere, so take to heart only what lasts.
std::optional<Attitude> attitude_of(const Track& person, Tick since);

}  // namespace umwelt
