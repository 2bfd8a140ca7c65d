#pragma once
#include "actors/crowd/bodies.hpp"
#include "actors/crowd/purpose.hpp"

// Groups with leaders, after Musse and Thalmann (1997). A group is nothing but its followers'
// minds.
namespace umwelt::crowd {

/// The most dominant of them leads the others.
void form_group(std::span<const std::uint32_t> members, const Situation& situation);
/// Makes groups of near neighbours among the `count` members from `first`.
void form_groups(std::uint32_t first, std::size_t count, const Between& size, Random& random,
                 const Situation& situation);
std::size_t group_size(const Between& size, Random& random);

/// While she can see her leader she takes on where they are going, and keeps her place by them.
/// Gives whether she can.
bool follow_leader(Member& me, Purpose& purpose, const Situation& situation);
/// On meeting a leader who is more dominant than her own, she may go with them instead.
void consider_switching(std::uint32_t index, const Bodies& bodies, const Situation& situation);

}  // namespace umwelt::crowd
