#pragma once
#include "body/clip/capture.hpp"

namespace umwelt {

/// What one foot has to do with the floor.
struct FootContact {
  bool planted = false;
  float lift = 0;     ///< Of the sole's lowest point, in leg lengths.
  float bearing = 0;  ///< `planted`, but rising before it and falling after.
};

struct Contacts {
  /// Where the floor seems to be in each frame, since a capture volume is seldom quite level.
  std::vector<float> floor_m;
  std::array<std::vector<FootContact>, 2> feet;
};

/// A foot is planted while its heel or its ball is low and slow.
Contacts find_foot_contacts(const Capture& capture);

}  // namespace umwelt
