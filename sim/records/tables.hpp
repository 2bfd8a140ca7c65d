#pragma once
#include <span>
#include <string>
#include <string_view>

#include "sim/simulation.hpp"

// The rows of tracks.csv and beliefs.csv.
namespace umwelt {

constexpr std::string_view tracks_header = "t,name,x,y,z,qx,qy,qz,qw\n";
constexpr std::string_view beliefs_header = "t,actor,name,x,y,z,sigma,sensed_at,sense\n";

/// Whether the tables take rows at this tick, to come as near to `rate_hz` as ticks allow.
bool is_sampled(Tick tick, float rate_hz);

std::string tracks_rows(const Snapshot& world, bool with_joints);
std::string beliefs_rows(Tick tick, std::string_view actor, std::span<const BelievedPlace> places);

}  // namespace umwelt
