#pragma once
#include <variant>

#include "actors/mind/behaviour.hpp"
#include "actors/mind/seats/brinks.hpp"
#include "body/seated_build.hpp"

namespace umwelt {

/// Why a place will not do. The later in this list, the nearer it came.
enum class Unfit : std::uint8_t {
  too_low,
  too_high,
  not_level,
  no_room,  ///< For her legs, or her body.
  out_of_reach,
  cluttered,
  taken,
};

/// A place where she could sit.
struct Perch {
  Seat seat;
  Vec3 stance;            ///< The floor on which she stands, with her back to it.
  float discomfort = 0;   ///< About 1 for a bench against a sofa.
  bool is_table = false;  ///< High and large: she sits there only if she is told to.
};

/// The heights of the seats that she can use.
constexpr float lowest_seat_m = 0.28f;
float highest_seat_m(const Skeleton& skeleton);

/// Tries in thought to sit with her legs over a brink, among the fixtures that she knows.
std::variant<Perch, Unfit> try_sitting(const Me& me, const SeatedBuild& build, const Surface& thing,
                                       const Brink& brink);

/// Whoever she believes to be on it or before it, or whatever to lie there. Null if it is free.
const Track* occupant_of(const Me& me, const Perch& perch, EntityId thing);

}  // namespace umwelt
