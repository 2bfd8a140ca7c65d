#pragma once
#include "body/figure/looks.hpp"
#include "body/skeleton.hpp"
#include "core/ids.hpp"

// How the members of crowds look. A skin takes a second to make, so they share a few, called cuts,
// and each has her own height and dyes.
namespace umwelt {

constexpr int cut_count = 8;

/// The taller she is, the likelier it is a man's.
int cut_of(EntityId member, float height_m);
Dyes dyes_of(EntityId member);

/// With the colours that dyes take the place of.
Appearance appearance_of_cut(int cut);
/// Heights go in steps of 2 cm, so that members can share skeletons too.
const Skeleton& skeleton_of_cut(int cut, float height_m);
/// For a full actor who is to look as that member does.
Appearance appearance_of_member(EntityId member, float height_m);

}  // namespace umwelt
