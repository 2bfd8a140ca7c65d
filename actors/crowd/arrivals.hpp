#pragma once
#include "actors/crowd/bodies.hpp"
#include "actors/crowd/purpose.hpp"

namespace umwelt::crowd {

struct Newcomer {
  Member member;
  Purpose purpose;
};

/// Makes the members of one party: those who are there at the start, and those who flow in.
class Arrivals {
 public:
  Arrivals(const CrowdsSetup& setup, std::uint16_t party, std::uint64_t seed);

  std::vector<Newcomer> at_the_start();
  void wait_a_step();
  /// Gives the next group if it is due and there is room for it to come in.
  std::vector<Newcomer> next_group(const Bodies& bodies, std::span<const Vec2> just_in);

  [[nodiscard]] bool has_more() const;
  [[nodiscard]] Random& random() { return random_; }

 private:
  Newcomer make(const Vec2& place, float pace_deviations);

  const CrowdsSetup* setup_;
  const Party* party_;
  std::uint16_t index_;
  Random random_;
  std::uint32_t made_ = 0;
  float owed_ = 0;  ///< How many people are due.
  std::size_t next_size_ = 1;
};

}  // namespace umwelt::crowd
