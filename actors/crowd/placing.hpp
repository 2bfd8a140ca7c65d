#pragma once
#include <functional>
#include <span>
#include <vector>

#include "actors/crowd/plane.hpp"
#include "core/random.hpp"

namespace umwelt::crowd {

/// Places for `count` people, scattered evenly over the points of `area` that pass the test, row by
/// row. They keep off `taken` if there is room to. If not all fit, it gives as many as do.
std::vector<Vec2> scatter(const Area& area, std::size_t count,
                          const std::function<bool(const Vec2&)>& is_fit,
                          std::span<const Vec2> taken, Random& random);

inline Vec2 anywhere_in(const Area& area, Random& random) {
  const float x = random.uniform();
  return area.min() + area.sizes().cwiseProduct(Vec2(x, random.uniform()));
}

}  // namespace umwelt::crowd
