#pragma once
#include <span>
#include <vector>

#include "actors/crowd/bodies.hpp"

namespace umwelt::crowd {

/// Contact: pushes apart those who are nearer than the minimum separation, and never into a wall.
class Separation {
 public:
  /// Leaves `bodies` as the members then stand. Gives whether anyone was moved far.
  bool step(std::span<Member> members, std::span<const Outsider> outsiders, const FloorPlan& plan,
            Bodies& bodies);

 private:
  struct Pair {
    std::uint32_t first;  ///< A member's slot.
    std::uint32_t second;
    float least_m;
    float first_share;  ///< Of the push: a half, or all of it against an outsider.
  };

  void find_pairs(std::span<const Member> members, const Bodies& bodies);
  /// Gives the deepest overlap that it met.
  float sweep(const FloorPlan& plan, Bodies& bodies) const;
  /// Gives the furthest that anyone was moved.
  float tell(std::span<Member> members, Bodies& bodies) const;

  std::vector<Pair> pairs_;
};

}  // namespace umwelt::crowd
