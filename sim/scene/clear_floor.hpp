#pragma once
#include <optional>
#include <span>
#include <vector>

#include "assets/real_room.hpp"
#include "world/snapshot.hpp"

namespace umwelt {

/// Finds places in a real room for the people and things that a scene gives none. All of them are
/// on its largest stretch of open floor, so that each can get to the others.
class ClearFloor {
 public:
  /// The first of `things` is the floor.
  ClearFloor(const RealRoom& room, std::span<const ThingState> things);

  /// Someone or something is there.
  void take(const Vec3& place) { taken_.push_back(place); }
  // Each takes the place that it gives. Nothing if there is no room to stand.
  std::optional<Vec3> place_a_person();
  /// For someone who may stay there, and must not shut the others in. In a cramped room, that may
  /// be in a nook beside the stretch.
  std::optional<Vec3> place_a_bystander();
  /// Out of the way, but where someone can stoop for it.
  std::optional<Vec3> place_a_thing();

  /// Of the places with room to stand and turn, that are not taken.
  [[nodiscard]] std::optional<Vec3> nearest_to(const Vec3& point) const;
  [[nodiscard]] const Vec3& middle() const { return middle_; }

  struct Spot {
    Vec3 ground;
    float clear_m = 0;  ///< All round, at any height of a body.
  };

 private:
  [[nodiscard]] float worth(const Spot& spot, float ample_m, float worth_of_centre) const;
  std::optional<Vec3> take_best(float ample_m, float worth_of_centre);
  /// What someone standing there would cut off: each taken place, and the whole floor, counts 1.
  [[nodiscard]] float cut_off_by(const Vec3& place) const;

  float square_m_;
  std::vector<Spot> spots_;
  std::vector<Spot> nooks_;  ///< Off that stretch, but within talking distance of it.
  Vec3 middle_ = Vec3::Zero();
  std::vector<Vec3> taken_;
};

}  // namespace umwelt
