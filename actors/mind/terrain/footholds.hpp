#pragma once
#include "actors/mind/terrain/abilities.hpp"
#include "actors/mind/terrain/relief.hpp"
#include "actors/planned_step.hpp"

namespace umwelt {

/// Both feet, each by the middle of its sole.
struct Stance {
  std::array<Vec3, 2> soles;
  float yaw_rad = 0;
  Side moved = left;  ///< The foot that came down last.

  [[nodiscard]] const Vec3& front() const { return soles[moved]; }
  [[nodiscard]] const Vec3& back() const { return soles[other(moved)]; }
};

/// Where on a relief a foot can go, and what it takes to get it there.
class Footholds {
 public:
  struct Spot {
    Vec3 at;
    float toll_m = 0;  ///< For being near an edge.
  };
  struct Effort {
    Feat feat = Feat::step;
    float toll_m = 0;
    float measure_m = 0;
    float clear_y = 0;
    bool is_plain = false;  ///< Walking would have done.
  };
  static constexpr float block_m = 2 * Relief::cell_m;

  Footholds(const Me& me, const Vec3& from) : relief_(me.belief, from), can_(me) {}

  static Square block_at(const Vec3& point);
  /// The best place for a sole within a block of two columns by two. In the open, where any
  /// place would do, only every fourth block has one.
  const std::optional<Spot>& spot_in(Square block);
  /// The back foot brought up beside the front one, if there is room for it.
  std::optional<Stance> gathered(const Stance& stance);
  /// Of moving the back foot to `to`. Nothing if she cannot.
  std::optional<Effort> step(const Stance& from, const Vec3& to);
  std::optional<Effort> jump(const Stance& from, const Stance& to);
  /// The lowest thing over her as she steps from one point to the next, or soon will be.
  float ceiling_y(const Vec3& from, const Vec3& to, float yaw_rad);

  Relief& relief() { return relief_; }
  [[nodiscard]] const Abilities& can() const { return can_; }

 private:
  std::optional<Spot> spot_at(Square square);
  /// With no room for the standing leg's knee to go out to the side when it follows.
  bool is_by_a_wall(const Stance& from);
  bool is_in_the_open(const Vec3& point);

  Relief relief_;
  Abilities can_;
  std::unordered_map<std::uint64_t, std::optional<Spot>> spots_;
};

}  // namespace umwelt
