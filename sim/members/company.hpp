#pragma once
#include <span>

#include "sim/scene/scene.hpp"

namespace umwelt {

class Lexicon;

/// What an actor who joins a run is made from, beside her own setup. It must outlive her.
struct Company {
  const Scene& scene;
  std::span<const std::string> people;
  std::shared_ptr<const Lexicon> lexicon;
};

}  // namespace umwelt
