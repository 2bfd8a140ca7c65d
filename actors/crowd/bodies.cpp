#include "actors/crowd/bodies.hpp"

namespace umwelt::crowd {

void Bodies::gather(std::span<const Member> members, std::span<const Outsider> outsiders) {
  unsorted_.clear();
  unsorted_places_.clear();
  const auto add = [&](const auto& someone, std::uint32_t who) {
    unsorted_.push_back({someone.velocity_mps, someone.facing, who});
    unsorted_places_.push_back(someone.place);
  };
  for (std::uint32_t i = 0; i < members.size(); ++i) {
    if (is_present(members[i].state)) add(members[i], i);
  }
  for (std::uint32_t i = 0; i < outsiders.size(); ++i) add(outsiders[i], Body::first_outsider + i);
  sort(unsorted_places_);
  bodies_.resize(size());
  for (std::uint32_t slot = 0; slot < size(); ++slot) bodies_[slot] = unsorted_[given_at(slot)];
}

}  // namespace umwelt::crowd
