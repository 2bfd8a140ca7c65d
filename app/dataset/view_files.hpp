#pragma once
#include <string>

#include "sim/simulation.hpp"

// The bytes of the files that hold an eye's view.
namespace umwelt {

std::string ids_file(const View& view);
std::string depth_file(const View& view);
std::string camera_file(const View& view, Tick tick, const std::string& actor,
                        const Simulation& simulation);

}  // namespace umwelt
