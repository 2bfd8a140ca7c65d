#pragma once
#include <string>

#include "sim/scene/scene.hpp"

// Scenes of full actors who know nothing at first, and walk from spot to spot without end.
namespace umwelt::bench {

struct Throng {
  Scene scene;
  std::string place;
};

/// In each of several copies of the house, side by side. Without its file, in the made-up interior.
Throng walkers_indoors(int in_each, int houses = 1);
/// On an open square that has 10 square metres for each.
Throng walkers_on_a_square(int count);

}  // namespace umwelt::bench
