#pragma once
#include <span>
#include <vector>

#include "actors/crowd/member.hpp"
#include "actors/crowd/neighbourhood.hpp"

namespace umwelt::crowd {

/// What shows of someone, beside their place.
struct Body {
  static constexpr std::uint32_t first_outsider = 1U << 31U;

  Vec2 velocity_mps;
  Vec2 facing;
  std::uint32_t who = 0;  ///< A member's index, or `first_outsider` and on.

  [[nodiscard]] bool is_outsider() const { return who >= first_outsider; }
};

/// Everyone who is there to be seen or bumped into, by slot.
class Bodies : public Neighbourhood {
 public:
  void gather(std::span<const Member> members, std::span<const Outsider> outsiders);

  [[nodiscard]] const Body& operator[](std::uint32_t slot) const { return bodies_[slot]; }
  [[nodiscard]] Body& operator[](std::uint32_t slot) { return bodies_[slot]; }

 private:
  std::vector<Body> bodies_;
  std::vector<Body> unsorted_;
  std::vector<Vec2> unsorted_places_;
};

}  // namespace umwelt::crowd
