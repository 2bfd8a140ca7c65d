#pragma once
#include "core/ids.hpp"

namespace umwelt {

/// The upper half of all ids is kept for the members of crowds.
constexpr std::uint32_t first_member_id = 1U << 23U;

/// Of that member of one of so many crowds. It is hers whether or not a full actor plays her.
constexpr EntityId member_id(std::uint32_t number, std::uint32_t crowd, std::uint32_t crowds) {
  return EntityId{first_member_id + (number * crowds + crowd) % first_member_id};
}
constexpr bool is_member(EntityId id) { return static_cast<std::uint32_t>(id) >= first_member_id; }

}  // namespace umwelt
