#pragma once
#include <memory>
#include <optional>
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

/// Counts along `CrowdsSetup::destinations`.
using DestinationId = std::int16_t;
constexpr DestinationId nowhere = -1;

/// What a number is drawn from, evenly.
struct Between {
  float low = 0;
  float high = 0;
};

/// A place to stay a while, on the way.
struct Stop {
  DestinationId at = nowhere;
  Between stay_s{5, 15};
  std::optional<Vec2> facing;  ///< A point.
};
constexpr std::size_t most_stops = 32;
constexpr std::size_t most_exits = 32;

struct Inflow {
  Area at;
  float per_s = 0;
  std::optional<std::uint32_t> total;  ///< Nothing if it never ends.
};

struct Sociability {
  Between size{1, 1};
  float switching = 0;  ///< The chance of joining a stronger leader, on meeting one.
};

/// How a crowd takes an emergency. The shares are of its members.
struct Preparedness {
  std::vector<DestinationId> exits;  ///< All know the first. With none, nobody flees.
  Between response_s{1, 3};
  float know_exits = 1;
  float need_help = 0;
  float give_help = 0.3f;
};

/// One entry of a scene's `crowds`.
struct Party {
  std::string name;
  Level level = Level::sight;
  Area area;
  std::vector<Vec2> places;  ///< Of those who are there at the start.
  DestinationId goal = nowhere;
  float pace_mps = 1.36f;  ///< With nobody in the way, on average.
  float pace_spread_mps = 0.16f;
  std::vector<Stop> stops;  ///< Before the goal; or without one, round and round.
  bool any_order = false;
  Inflow inflow;
  Sociability groups;
  Preparedness emergency;

  [[nodiscard]] bool has_an_end() const {
    return goal != nowhere && (inflow.per_s == 0 || inflow.total);
  }
};

}  // namespace crowd

/// A scene's crowds, with all that their members know at the start.
struct CrowdsSetup {
  crowd::FloorPlan plan;
  float floor_y = 0;
  std::vector<crowd::Party> parties;
  std::vector<crowd::Destination> destinations;

  /// Whether a member of the party can stand there, and get from there to where she goes.
  [[nodiscard]] bool is_fit_for(const crowd::Party& party, const Vec2& place) const;
};

}  // namespace umwelt
