#pragma once
#include <memory>
#include <string>
#include <vector>

#include "actors/crowd/navigation_field.hpp"

namespace umwelt {
namespace crowd {

/// How much a member perceives. docs/crowds.md says what each level knows.
enum class Level : std::uint8_t { full, sight, flow };

/// Somewhere to go, with the way there.
struct Destination {
  std::vector<Area> areas;                   ///< Any of them will do.
  std::shared_ptr<const Guidance> guidance;  ///< The scene's. Null if it gives none.
  std::shared_ptr<const NavigationField> field;
};

constexpr int nowhere = -1;

/// One entry of a scene's `crowds`.
struct Party {
  std::string name;
  Level level = Level::sight;
  Area area;
  std::vector<Vec2> places;  ///< Of those who are there at the start.
  int goal = nowhere;        ///< Among the destinations.
  float pace_mps = 1.36f;    ///< With nobody in the way, on average.
  float pace_spread_mps = 0.16f;
};

}  // namespace crowd

/// A scene's crowds, with all that their members know at the start.
struct CrowdsSetup {
  crowd::FloorPlan plan;
  float floor_y = 0;
  std::vector<crowd::Party> parties;
  std::vector<crowd::Destination> destinations;
};

}  // namespace umwelt
