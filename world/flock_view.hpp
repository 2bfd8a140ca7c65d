#pragma once
#include <memory>
#include <string>
#include <vector>

#include "core/bird.hpp"
#include "core/pooled.hpp"

namespace umwelt {

/// Every bird of the scene's flocks.
struct FlockView {
  std::shared_ptr<const std::vector<std::string>> names;  ///< Of the flocks.
  pooled::Vector<Bird> birds;

  /// As in "pigeons.12".
  [[nodiscard]] std::string name_of(const Bird& bird) const {
    return (*names)[bird.flock] + '.' + std::to_string(bird.number);
  }
};

/// `later`, taken `t` of the way from `earlier`. Either may be null.
std::shared_ptr<const FlockView> mix(const std::shared_ptr<const FlockView>& earlier,
                                     const std::shared_ptr<const FlockView>& later, float t);

}  // namespace umwelt
